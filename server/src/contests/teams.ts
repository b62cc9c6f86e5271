import { cleanName, drawInvitation, OnlineError, type Team } from 'mini-games-panel/online/serving';
import type { Server } from 'socket.io';
import type { Db } from '../database/schema.js';
import { hash } from '../players.js';
import type { Limits } from '../limits.js';
import { announceEntries } from './entries.js';

/** People who see a board with only themselves on it. A team has no owner, and ends when its last member leaves. */
export class Teams {
  readonly #db: Db;
  readonly #limits: Limits;
  readonly #io: Server;

  constructor(db: Db, limits: Limits, io: Server) {
    this.#db = db;
    this.#limits = limits;
    this.#io = io;
  }

  /** A request that is sent again has the same `key`, and so makes no second team. */
  async create(player: string, typed: string, key: string): Promise<Team> {
    const name = cleanName(typed);
    if (!name) throw new OnlineError('name');
    const id = hash(`${player} ${key}`).slice(0, 20);
    await this.#demandSpare(player, id);
    await this.#db
      .insertInto('mg_teams')
      .values({ id, name, invitation: drawInvitation() })
      .onConflict((conflict) => conflict.column('id').doNothing())
      .execute();
    return this.join(id, player);
  }

  async find(invitation: string): Promise<string | undefined> {
    const teams = this.#db.selectFrom('mg_teams').select('id');
    return (await teams.where('invitation', '=', invitation).executeTakeFirst())?.id;
  }

  async membersOf(team: string): Promise<string[]> {
    const rows = await this.#db
      .selectFrom('mg_teammates')
      .select('player')
      .where('team', '=', team)
      .execute();
    return rows.map(({ player }) => player);
  }

  async show(id: string, viewer: string | undefined): Promise<Team> {
    const team = await this.#db.selectFrom('mg_teams').selectAll().where('id', '=', id).executeTakeFirst();
    if (!team) throw new OnlineError('no-team');
    const members = await this.membersOf(id);
    return { ...team, size: members.length, isMember: members.includes(viewer ?? '') };
  }

  async idsOf(player: string): Promise<string[]> {
    const rows = this.#db.selectFrom('mg_teammates').select('team').where('player', '=', player);
    return (await rows.orderBy('joined_at').execute()).map(({ team }) => team);
  }

  async join(team: string, player: string): Promise<Team> {
    const { teamMembers: most } = this.#limits;
    const { size, isMember } = await this.show(team, player);
    if (!isMember && size >= most) throw new OnlineError('team-full', { most });
    await this.#demandSpare(player, team);
    await this.#db
      .insertInto('mg_teammates')
      .values({ team, player, joined_at: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await this.#announce(team, player);
    return this.show(team, player);
  }

  async leave(team: string, player: string): Promise<void> {
    const db = this.#db;
    await db.deleteFrom('mg_teammates').where('team', '=', team).where('player', '=', player).execute();
    if (!(await this.membersOf(team)).length)
      await db.deleteFrom('mg_teams').where('id', '=', team).execute();
    await this.#announce(team, player);
  }

  /** Tells the team, and whoever watches a board, that a player has come or gone. */
  async #announce(team: string, player: string): Promise<void> {
    const told = [player, ...(await this.membersOf(team))];
    const rows = await this.#db.selectFrom('mg_players').select('key').where('id', 'in', told).execute();
    // To name nobody would be to tell everybody.
    if (rows.length) this.#io.to(rows.map(({ key }) => key)).emit('teams');
    await announceEntries(this.#db, player);
  }

  async #demandSpare(player: string, team: string): Promise<void> {
    const { teams: most } = this.#limits;
    const teams = await this.idsOf(player);
    if (teams.length >= most && !teams.includes(team)) throw new OnlineError('too-many-teams', { most });
  }
}
