import { setTimeout as sleep } from 'node:timers/promises';
import type { Db, Schema } from '../database/schema.js';
import type { Entry } from './events.js';

/** The most entries in one statement, written or read. */
const BATCH = 200;
export const PAGE = 500;
/** A commit costs as much as ten entries, so a busy node lets them gather for a moment. */
const GATHER_MS = 4;

interface Waiting {
  row: Schema['mg_entries'];
  resolve(isStored: boolean): void;
  reject(error: unknown): void;
}

export const rowOf = (room: string, place: number, { at, event }: Entry): Schema['mg_entries'] => ({
  room,
  place,
  at,
  event: JSON.stringify(event),
});

/** The logs of all rooms. Entries that come together are committed together. */
export class RoomLog {
  readonly #db: Db;
  readonly #waiting: Waiting[] = [];
  #isWriting = false;

  constructor(db: Db) {
    this.#db = db;
  }

  /** Resolves once it is committed, or to false if another node has taken that place. A room appends one at a time. */
  append(room: string, place: number, entry: Entry): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ row: rowOf(room, place, entry), resolve, reject });
      this.#writeSoon();
    });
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

  #writeSoon(): void {
    if (this.#isWriting || !this.#waiting.length) return;
    this.#isWriting = true;
    setImmediate(async () => {
      const batch = this.#waiting.splice(0, BATCH);
      await this.#write(batch);
      if (batch.length > 1) await sleep(GATHER_MS);
      this.#isWriting = false;
      this.#writeSoon();
    });
  }

  async #write(batch: Waiting[]): Promise<void> {
    // Two nodes that took the same keys in different orders would wait for each other.
    const rows = batch.map(({ row }) => row).sort((one, other) => (one.room < other.room ? -1 : 1));
    try {
      const stored = await this.#db
        .insertInto('mg_entries')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .returning('room')
        .execute();
      const rooms = new Set(stored.map(({ room }) => room));
      for (const { row, resolve } of batch) resolve(rooms.has(row.room));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }
}
