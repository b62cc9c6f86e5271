import { setImmediate as breathe } from 'node:timers/promises';
import type { RoundResult } from 'mini-games-panel/online/serving';
import { Batches } from '../batches.js';
import type { Db, Schema } from '../database/schema.js';
import type { Sample } from './pace.js';

const BATCH = 200;
export const PAGE = 200;

/** Where a round's log lies: under its attempt, or under its room with a lane for each heat and seat. */
export interface Shelf {
  holder: string;
  lane: string;
}

/** One upload as it is stored, with how the round stood after it. */
export interface Part extends Sample {
  moves: string;
  /** Of the round's actions so far. */
  count: number;
  score: number;
  /** The score is above that of the deal. */
  hasEarned: boolean;
  progress?: number;
  /** Only the last has one. */
  result?: RoundResult;
}

type Row = Schema['mg_parts'];

const keyOf = ({ holder, lane }: Shelf) => `${holder} ${lane}`;

/** The logs of all streamed rounds. Parts that come together are committed together. */
export class Parts {
  readonly #db: Db;
  readonly #batches = new Batches(BATCH, (rows: Row[]) => this.#write(rows));

  constructor(db: Db) {
    this.#db = db;
  }

  /** Resolves once it is committed, or to false if another node has taken that place. A round appends one at a time. */
  append({ holder, lane }: Shelf, place: number, part: Part): Promise<boolean> {
    return this.#batches.add({ holder, lane, place, part: JSON.stringify(part) });
  }

  async page(shelf: Shelf, from: number, most = PAGE): Promise<Part[]> {
    const rows = await this.#of(shelf).where('place', '>=', from).orderBy('place').limit(most).execute();
    return rows.map(({ part }) => JSON.parse(part));
  }

  async *from(shelf: Shelf, place: number): AsyncGenerator<Part[]> {
    for (let from = place; ; from += PAGE) {
      const parts = await this.page(shelf, from);
      yield parts;
      if (parts.length < PAGE) return;
      await breathe();
    }
  }

  async last(shelf: Shelf): Promise<[place: number, part: Part] | undefined> {
    const row = await this.#of(shelf).select('place').orderBy('place', 'desc').limit(1).executeTakeFirst();
    return row && [row.place, JSON.parse(row.part)];
  }

  #of({ holder, lane }: Shelf) {
    return this.#db
      .selectFrom('mg_parts')
      .select('part')
      .where('holder', '=', holder)
      .where('lane', '=', lane);
  }

  async #write(rows: Row[]): Promise<boolean[]> {
    const stored = await this.#db
      .insertInto('mg_parts')
      // Two nodes that took the same keys in different orders would wait for each other.
      .values([...rows].sort((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1)))
      .onConflict((conflict) => conflict.doNothing())
      .returning(['holder', 'lane'])
      .execute();
    const keys = new Set(stored.map(keyOf));
    return rows.map((row) => keys.has(keyOf(row)));
  }
}
