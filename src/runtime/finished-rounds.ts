import type { Difficulty, Outcome } from '../core/engine.js';
import { readRecordId } from './record-id.js';
import { Store } from './store.js';

const MAX_ROUNDS_PER_GAME = 200;

/** A finished round as it is stored. `daily` is the date of a daily round, and otherwise empty. */
export type Row = [
  endedAt: number,
  nonce: string,
  recordId: string,
  difficulty: Difficulty,
  score: number,
  outcome: Outcome,
  timeMs: number,
  ranked: boolean,
  daily: string,
];

const ROW_TYPES = 'number string string string number string number boolean string'.split(' ');

export const isRow = (row: unknown): row is Row =>
  Array.isArray(row) && ROW_TYPES.every((type, index) => typeof row[index] === type);

export interface FinishedRound {
  game: string;
  /** Only in a mode other than the game as it comes. */
  mode?: string;
  /** Only in a mode that has a best for each level. */
  level?: string;
  /** `normal` in a game that has no difficulties. */
  difficulty: Difficulty;
  score: number;
  outcome: Outcome;
  timeMs: number;
  /** As `Date.now()` gives it. */
  endedAt: number;
  /** Whether it was played with `seed="daily"`. */
  daily: boolean;
}

/** Whatever else stands under the keys is passed over. */
export const readRows = (store: Store, keys = store.keys('history:')): Row[] =>
  keys.flatMap((key) => store.read(key)).filter(isRow);

/** Newest first, each once, and no more of a game than are kept. The order in which they are given makes no difference. */
export function newest(rows: Row[]): Row[] {
  const counts = new Map<string, number>();
  return rows
    .sort((one, other) => {
      const at = one.findIndex((field, index) => field !== other[index]);
      return at < 0 ? 0 : one[at] < other[at] ? 1 : -1;
    })
    .filter(([endedAt, nonce, game], index) => {
      if (endedAt === rows[index - 1]?.[0] && nonce === rows[index - 1][1]) return false;
      counts.set(game, (counts.get(game) ?? 0) + 1);
      return counts.get(game)! <= MAX_ROUNDS_PER_GAME;
    });
}

export function roundOf([endedAt, , id, difficulty, score, outcome, timeMs, , daily]: Row): FinishedRound {
  return { ...readRecordId(id), difficulty, score, outcome, timeMs, endedAt, daily: !!daily };
}

/** The finished rounds kept under a `storage-key`, newest first: the last 200 of each game and mode. */
export const getHistory = (storageKey?: string): FinishedRound[] =>
  newest(readRows(new Store(storageKey))).map(roundOf);
