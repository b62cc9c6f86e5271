// One board's entries in order. They are counted in runs, so that a rank is a sum over runs and a count within one,
// however many entries there are, and however alike.
import { sql } from 'kysely';
import type { RoundResult } from 'mini-games-panel/online/serving';
import type { Db, Schema } from '../database/schema.js';

/** A run that grows to twice this is cut in two. */
const RUN = 1000;

export type Place = Schema['mg_places'];

const hex = (value: number | bigint, digits: number) => value.toString(16).padStart(digits, '0');

/** Sorts as the rule for ties says: the higher score, a win, the shorter time, who finished first. */
export function sortKey(
  { score, outcome, timeMs }: RoundResult,
  finishedAt: number,
  attempt: string,
): string {
  // A number's bits sort as it does once a negative's are all flipped, and a positive's sign.
  const [bits] = new BigUint64Array(new Float64Array([0 - score]).buffer);
  const falling = bits ^ (bits >> 63n ? 2n ** 64n - 1n : 2n ** 63n);
  return hex(falling, 16) + +(outcome !== 'won') + hex(timeMs, 9) + hex(finishedAt, 11) + attempt;
}

/** The digit after the score's. */
export const isWin = (key: string): boolean => key[16] === '0';

/** Its changes belong in a transaction that holds the contest's row. */
export class Ladder {
  readonly #db: Db;
  readonly #list: string;
  readonly #run: number;

  constructor(db: Db, list: string, run = RUN) {
    this.#db = db;
    this.#list = list;
    this.#run = run;
  }

  /** Each entry with its player's name. */
  get #entries() {
    return this.#db
      .selectFrom('mg_places')
      .selectAll('mg_places')
      .select(({ selectFrom }) =>
        selectFrom('mg_players').select('name').whereRef('id', '=', 'mg_places.player').as('name'),
      )
      .where('list', '=', this.#list);
  }

  get #runs() {
    return this.#db.selectFrom('mg_runs').where('list', '=', this.#list);
  }

  async total(): Promise<number> {
    const { total } = await this.#runs
      .select(({ fn }) => fn.sum('size').as('total'))
      .executeTakeFirstOrThrow();
    return Number(total);
  }

  /** In no order. */
  async of(players: readonly string[]) {
    return players.length ? this.#entries.where('player', 'in', players).execute() : [];
  }

  async rankOf(key: string): Promise<number> {
    const list = this.#list;
    // One statement, so that it sees no run half cut.
    const { rows } = await sql<{ ahead: number | string }>`
      select
        (select coalesce(sum(size), 0) from mg_runs where list = ${list} and start < run.start) +
        (select count(*) from mg_places where list = ${list} and key >= run.start and key < ${key}) as ahead
      from ${this.#runOf(key)} as run`.execute(this.#db);
    return Number(rows[0]?.ahead ?? 0) + 1;
  }

  async page(offset: number, limit: number) {
    let [start, skipped] = ['', 0];
    for (const run of offset ? await this.#runs.select(['start', 'size']).orderBy('start').execute() : []) {
      start = run.start;
      if (skipped + run.size > offset)
        return this.#from(start)
          .offset(offset - skipped)
          .limit(limit)
          .execute();
      skipped += run.size;
    }
    return offset ? [] : this.#from(start).limit(limit).execute();
  }

  after(key: string, limit: number) {
    return this.#entries.where('key', '>', key).orderBy('key').limit(limit).execute();
  }

  async before(key: string, limit: number) {
    return (
      await this.#entries.where('key', '<', key).orderBy('key', 'desc').limit(limit).execute()
    ).reverse();
  }

  async add(place: Omit<Place, 'list'>): Promise<void> {
    const list = this.#list;
    await this.#db
      .insertInto('mg_places')
      .values({ ...place, list })
      .execute();
    const { start, size } = (await this.#runOf(place.key).executeTakeFirst()) ?? { start: '', size: 0 };
    if (size + 1 < 2 * this.#run) return this.#count(start, size + 1);
    const middle = await this.#db
      .selectFrom('mg_places')
      .select('key')
      .where('list', '=', list)
      .where('key', '>=', start)
      .orderBy('key')
      .offset(this.#run)
      .limit(1)
      .executeTakeFirstOrThrow();
    await this.#count(start, this.#run);
    await this.#count(middle.key, size + 1 - this.#run);
  }

  async remove(key: string): Promise<void> {
    await this.#db.deleteFrom('mg_places').where('list', '=', this.#list).where('key', '=', key).execute();
    const { start, size } = await this.#runOf(key).executeTakeFirstOrThrow();
    // The first run stays, so that every key has one.
    if (size > 1 || !start) return this.#count(start, size - 1);
    await this.#db.deleteFrom('mg_runs').where('list', '=', this.#list).where('start', '=', start).execute();
  }

  #from(start: string) {
    return this.#entries.where('key', '>=', start).orderBy('key');
  }

  #runOf(key: string) {
    return this.#runs.select(['start', 'size']).where('start', '<=', key).orderBy('start', 'desc').limit(1);
  }

  async #count(start: string, size: number): Promise<void> {
    await this.#db
      .insertInto('mg_runs')
      .values({ list: this.#list, start, size })
      .onConflict((conflict) => conflict.columns(['list', 'start']).doUpdateSet({ size }))
      .execute();
  }
}
