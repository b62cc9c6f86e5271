import { createHash, randomBytes } from 'node:crypto';
import { cleanName, OnlineError, type Profile } from 'mini-games-panel/online/serving';
import type { Db } from './database/schema.js';

/** Whoever is at the other end of a connection. */
export interface Player extends Profile {
  /** A hash of what they proved themselves with. Rates are counted by it. */
  readonly key: string;
  /** Random, and the only trace of them in a log. Someone who has only looked has none, and no row. */
  id?: string;
}

/** What a site's own sign-in says of a request. */
export interface Identity {
  id: string | number;
  name: string;
}

export const hash = (text: string): string => createHash('sha256').update(text).digest('base64url');

export const drawId = (): string => randomBytes(12).toString('base64url');

/** The operator types it on a command line, where a leading `-` would make it a flag. */
const drawPlayerId = () => randomBytes(12).toString('hex');

export class Players {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  byToken(token: string, name = ''): Promise<Player> {
    return this.#recognise({ key: hash(`token:${token}`), name: cleanName(name), mayRename: true });
  }

  async bySite({ id, name }: Identity): Promise<Player> {
    if (!(typeof id === 'string' ? id : Number.isFinite(id)))
      throw new TypeError('identify must return {id, name}, or null');
    const given = cleanName(`${name ?? ''}`);
    const key = hash(`site:${id}`);
    const player = await this.#recognise({ key, name: given, mayRename: false });
    if (player.name !== given) await this.#setName(player, given);
    return player;
  }

  /** Another tab may have given them an id since this one connected. */
  async idOf(player: Player): Promise<string | undefined> {
    return (player.id ??= (await this.#rowOf(player))?.id);
  }

  /** Stores a player before their first room or contest, and refuses one who has been barred since they connected. */
  async enrol(player: Player): Promise<string> {
    if (!player.id) {
      const { key, name } = player;
      await this.#db
        .insertInto('mg_players')
        .values({ id: drawPlayerId(), key, name, is_name_fixed: 0, is_barred: 0, created_at: Date.now() })
        .onConflict((conflict) => conflict.column('key').doNothing())
        .execute();
    }
    const row = await this.#rowOf(player);
    if (!row || row.is_barred) throw new OnlineError(row ? 'barred' : 'signed-out');
    return (player.id = row.id);
  }

  async rename(player: Player, typed: string): Promise<void> {
    const name = cleanName(typed);
    if (!name) throw new OnlineError('name');
    if (!player.mayRename || !(await this.#setName(player, name))) throw new OnlineError('fixed-name');
  }

  /** By id. Someone who has deleted their data is not among them. */
  async namesOf(ids: readonly string[]): Promise<Map<string, string>> {
    const rows = await this.#db
      .selectFrom('mg_players')
      .select(['id', 'name'])
      .where('id', 'in', ids)
      .execute();
    return new Map(rows.map(({ id, name }) => [id, name]));
  }

  async blank(id: string): Promise<void> {
    await this.#db.updateTable('mg_players').set({ name: '' }).where('id', '=', id).execute();
  }

  /** A bar outlasts it. */
  async forget(id: string): Promise<void> {
    await this.#db.deleteFrom('mg_players').where('id', '=', id).where('is_barred', '=', 0).execute();
  }

  #rowOf({ key }: Player) {
    return this.#db.selectFrom('mg_players').selectAll().where('key', '=', key).executeTakeFirst();
  }

  async #recognise(player: Player): Promise<Player> {
    const row = await this.#rowOf(player);
    if (!row) return player;
    if (row.is_barred) throw new OnlineError('barred');
    return Object.assign(player, {
      id: row.id,
      name: row.name,
      mayRename: player.mayRename && !row.is_name_fixed,
    });
  }

  /** Returns false for a name that the operator has set. */
  async #setName(player: Player, name: string): Promise<boolean> {
    const row = await this.#rowOf(player);
    if (row?.is_name_fixed) return false;
    if (row) await this.#db.updateTable('mg_players').set({ name }).where('id', '=', row.id).execute();
    player.name = name;
    return true;
  }
}
