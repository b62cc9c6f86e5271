import type { Db } from '../database/schema.js';
import { drawId } from '../players.js';

export const BEAT_MS = 1000;
/** A longer silence of every node is an outage. */
const SILENCE_MS = 2 * BEAT_MS;

/** Knows when no node was up, or none could reach the database, so that no clock is charged for that time. */
export class Uptime {
  readonly node = drawId();
  readonly #db: Db;
  /** Oldest first. */
  readonly #outages: { began_at: number; ended_at: number }[] = [];
  #aliveAt = 0;
  #beating?: Promise<void>;

  constructor(db: Db) {
    this.#db = db;
  }

  /** False when an outage may just have ended. `beat` then finds out. */
  get isCurrent(): boolean {
    return Date.now() - this.#aliveAt <= SILENCE_MS;
  }

  /** How much of the time from `since` until now was outage. */
  lostSince(since: number): number {
    let lost = 0;
    for (let index = this.#outages.length - 1; this.#outages[index]?.ended_at > since; index--) {
      const { began_at, ended_at } = this.#outages[index];
      lost += ended_at - Math.max(began_at, since);
    }
    return lost;
  }

  beat(): Promise<void> {
    return (this.#beating ??= this.#beat().finally(() => (this.#beating = undefined)));
  }

  /** An outage is stored before the sign of life that ends it, so whoever sees the one finds the other. */
  async #beat(): Promise<void> {
    const db = this.#db;
    const { last } = await db
      .selectFrom('mg_nodes')
      .select(({ fn }) => fn.max('alive_at').as('last'))
      .executeTakeFirstOrThrow();
    const now = Date.now();
    if (last && now - last > SILENCE_MS) {
      await db
        .insertInto('mg_outages')
        .values({ began_at: last, ended_at: now })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    await db
      .insertInto('mg_nodes')
      .values({ id: this.node, alive_at: now })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ alive_at: now }))
      .execute();
    const news = await db
      .selectFrom('mg_outages')
      .selectAll()
      .where('began_at', '>', this.#outages.at(-1)?.began_at ?? 0)
      .orderBy('began_at')
      .execute();
    this.#outages.push(...news);
    this.#aliveAt = now;
  }
}
