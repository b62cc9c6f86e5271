import { randomBytes } from 'node:crypto';
import { drawInvitation } from 'mini-games-panel/online/serving';
import type { Db } from '../database/schema.js';
import { drawId } from '../players.js';
import { ROOM_FORMAT, type Created, type RoomEvent } from './events.js';
import { rowOf } from './log.js';

const SWEPT_AT_ONCE = 100;
/** In place of the time of joining. A room that was left may still show the player's name, so it is kept track of. */
const LEFT = 0;

/** Finds rooms: by invitation, by member and by age. */
export class Directory {
  readonly #db: Db;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Stores a room with its owner in it, and gives its id. */
  async create(
    setup: Pick<Created, 'game' | 'rulesVersion' | 'options' | 'seats'>,
    player: string,
    seat: number,
    request: string,
  ): Promise<string> {
    const at = Date.now();
    // Ids that sort by age keep the logs in use together on the disk.
    const id = at.toString(36) + drawId();
    const invitation = drawInvitation();
    const secret = randomBytes(32).toString('base64url');
    const events: RoomEvent[] = [
      { type: 'created', format: ROOM_FORMAT, invitation, secret, ...setup },
      { type: 'joined', player, seat },
    ];
    // If the invitation or the request is taken, this fails whole, and the client asks again.
    await this.#db.transaction().execute(async (db) => {
      await db.insertInto('mg_rooms').values({ id, invitation, request, created_at: at }).execute();
      await db.insertInto('mg_members').values({ player, room: id, joined_at: at }).execute();
      const entries = events.map((event, place) => rowOf(id, place, { at, event }));
      await db.insertInto('mg_entries').values(entries).execute();
    });
    return id;
  }

  async find(by: 'invitation' | 'request', value: string): Promise<string | undefined> {
    const rooms = this.#db.selectFrom('mg_rooms').select('id');
    return (await rooms.where(by, '=', value).executeTakeFirst())?.id;
  }

  /** Those that they have not left, last joined first. */
  async roomsOf(player: string, most?: number): Promise<string[]> {
    const listed = this.#rowsOf(player).where('joined_at', '>', LEFT).orderBy('joined_at', 'desc');
    return (await (most ? listed.limit(most) : listed).execute()).map(({ room }) => room);
  }

  /** Those that they have left too. */
  async everyRoomOf(player: string): Promise<string[]> {
    return (await this.#rowsOf(player).execute()).map(({ room }) => room);
  }

  async list(player: string, room: string): Promise<void> {
    const joined_at = Date.now();
    await this.#db
      .insertInto('mg_members')
      .values({ player, room, joined_at })
      .onConflict((conflict) =>
        conflict
          .columns(['player', 'room'])
          .doUpdateSet({ joined_at })
          .where('mg_members.joined_at', '=', LEFT),
      )
      .execute();
  }

  async unlist(player: string, room: string): Promise<void> {
    const rows = this.#db.updateTable('mg_members').set({ joined_at: LEFT });
    await rows.where('player', '=', player).where('room', '=', room).execute();
  }

  async forget(player: string, room: string): Promise<void> {
    await this.#db.deleteFrom('mg_members').where('player', '=', player).where('room', '=', room).execute();
  }

  /** Deletes some of the rooms made before a time, and says whether there may be more. */
  async sweep(before: number): Promise<boolean> {
    const db = this.#db;
    const old = db.selectFrom('mg_rooms').select('id').where('created_at', '<', before).limit(SWEPT_AT_ONCE);
    const ids = (await old.execute()).map(({ id }) => id);
    if (!ids.length) return false;
    await db.deleteFrom('mg_entries').where('room', 'in', ids).execute();
    await db.deleteFrom('mg_parts').where('holder', 'in', ids).execute();
    await db.deleteFrom('mg_members').where('room', 'in', ids).execute();
    await db.deleteFrom('mg_rooms').where('id', 'in', ids).execute();
    return true;
  }

  #rowsOf(player: string) {
    return this.#db.selectFrom('mg_members').select('room').where('player', '=', player);
  }
}
