import { readScore, type ScoreRecord } from './scores.js';
import type { Store } from './store.js';

/** Whose rounds a record counts. It is stored with the counts, so no merge can take them for another's. */
export interface Counters {
  /** A random name for those of this browser, which are whatever the others leave. */
  by?: unknown;
  /** The rounds played and won under every other name. */
  others?: unknown;
}

/** 0.1.0 named no counts. Theirs follows from the record, since there may be no room to store one. */
export function readCounters(store: Store, key: string): Counters {
  const { by, others } = store.read<Counters>(key) ?? {};
  const record = readScore(store, key);
  const { played, won } = record;
  if (by || others || !(played || won)) return { by, others };
  return { others: { [Object.values(record).join('_').replace(/\W/g, 'x')]: [played, won] } };
}

/** The record of one game at one difficulty. It reads again before each write, so another tab's best is never lowered. */
export class Scoreboard {
  record: ScoreRecord;
  #isUnsaved = false;
  /** Whether the round on show has raised the best, as one does whose score counts before its end. */
  #hasRaised = false;
  readonly #store: Store;
  readonly #key: string;

  constructor(store: Store, game: string, difficulty = 'normal') {
    this.#store = store;
    this.#key = `score:${game}:${difficulty}`;
    this.record = readScore(store, this.#key);
  }

  reload(): void {
    this.record = readScore(this.#store, this.#key);
  }

  /** A saved round is taken up again. A best of its score that has no time yet is its own. */
  goOnFrom(score: number): void {
    this.#hasRaised = score === this.record.best && this.record.bestTimeMs === null;
  }

  count(tally: 'played' | 'won'): void {
    if (tally === 'played') this.#hasRaised = false;
    this.#change((record) => record[tally]++);
  }

  /**
   * `timeMs` is null for a round that was not played out. Time breaks a tie only for a win: losing sooner is no better.
   * Returns whether this is a new best.
   */
  submit(score: number, timeMs: number | null, won = false): boolean {
    return this.#change((record) => {
      const isQuicker = won && timeMs !== null && timeMs < (record.bestTimeMs ?? Infinity);
      const isBest = score > record.best || (score === record.best && (isQuicker || this.#hasRaised));
      this.#hasRaised ||= isBest;
      if (isBest) Object.assign(record, { best: score, bestTimeMs: timeMs });
      return isBest;
    });
  }

  #change<T>(change: (record: ScoreRecord) => T): T {
    const { best, bestTimeMs } = this.record;
    this.reload();
    // Another tab cannot have known of a best that was only in this one's memory.
    if (this.#isUnsaved && best > this.record.best && this.#store.read(this.#key))
      Object.assign(this.record, { best, bestTimeMs });
    const result = change(this.record);
    const { by = Math.random().toString(36).slice(2), others } = readCounters(this.#store, this.#key);
    this.#isUnsaved = !!this.#store.write(this.#key, { ...this.record, by, others });
    return result;
  }
}
