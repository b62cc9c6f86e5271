import { Batches } from '../batches.js';
import type { Db, Schema } from '../database/schema.js';
import type { Entry } from './events.js';

/** The most entries in one statement, written or read. */
const BATCH = 200;
export const PAGE = 500;

export const rowOf = (room: string, place: number, { at, event }: Entry): Schema['mg_entries'] => ({
  room,
  place,
  at,
  event: JSON.stringify(event),
});

/** The logs of all rooms. Entries that come together are committed together. */
export class RoomLog {
  readonly #db: Db;
  readonly #batches = new Batches(BATCH, (rows: Schema['mg_entries'][]) => this.#write(rows));

  constructor(db: Db) {
    this.#db = db;
  }

  /** Resolves once it is committed, or to false if another node has taken that place. A room appends one at a time. */
  append(room: string, place: number, entry: Entry): Promise<boolean> {
    return this.#batches.add(rowOf(room, place, entry));
  }

  /** Up to a page of entries, from a place on. */
  async read(room: string, from: number): Promise<Entry[]> {
    const rows = await this.#db
      .selectFrom('mg_entries')
      .select(['at', 'event'])
      .where('room', '=', room)
      .where('place', '>=', from)
      .orderBy('place')
      .limit(PAGE)
      .execute();
    return rows.map(({ at, event }) => ({ at, event: JSON.parse(event) }));
  }

  async #write(rows: Schema['mg_entries'][]): Promise<boolean[]> {
    const stored = await this.#db
      .insertInto('mg_entries')
      // Two nodes that took the same keys in different orders would wait for each other.
      .values([...rows].sort((one, other) => (one.room < other.room ? -1 : 1)))
      .onConflict((conflict) => conflict.doNothing())
      .returning('room')
      .execute();
    const rooms = new Set(stored.map(({ room }) => room));
    return rows.map(({ room }) => rooms.has(room));
  }
}
