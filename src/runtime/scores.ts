import type { Difficulty } from '../core/engine.js';
import { eraseCenter } from './center-data.js';
import { readRecordId } from './record-id.js';
import { amountOf, Store } from './store.js';

export interface ScoreRecord {
  best: number;
  /** The play time of the best round; of equal scores, the quickest. */
  bestTimeMs: number | null;
  played: number;
  won: number;
}

/** By game id, then by difficulty. A game without difficulties is kept under `normal`. */
export type Scores = Record<string, Partial<Record<Difficulty, ScoreRecord>>>;

export function readScore(store: Store, key: string): ScoreRecord {
  const { best, bestTimeMs, played, won } = store.read<Partial<ScoreRecord>>(key) ?? {};
  return {
    best: amountOf(best),
    bestTimeMs: typeof bestTimeMs === 'number' ? bestTimeMs : null,
    played: amountOf(played),
    won: amountOf(won),
  };
}

/** By `recordId`. */
export function readScores(store: Store): Scores {
  const games = new Map<string, Scores[string]>();
  for (const key of store.keys('score:')) {
    const [, game, difficulty] = /^score:(.+):(\w+)$/s.exec(key) ?? [];
    if (game) games.set(game, { ...games.get(game), [difficulty]: readScore(store, key) });
  }
  return Object.fromEntries(games);
}

/** Best scores and counts of rounds, as kept under a `storage-key`. With a `mode`, those of the games that have it. */
export function getScores(
  storageKey?: string,
  only: { mode?: string; level?: string | number } = {},
): Scores {
  const wanted = Object.entries(readScores(new Store(storageKey))).flatMap(([id, records]) => {
    const { game, mode = 'classic', level } = readRecordId(id);
    const isWanted = mode === (only.mode ?? 'classic') && (!level || level === `${only.level}`);
    return isWanted ? [[game, records]] : [];
  });
  return Object.fromEntries(wanted);
}

/** Removes the scores, settings and saved rounds kept under a `storage-key`. The Game Center's records stay. */
export function clearData(storageKey?: string): void;
/** With `everything`, the Game Center's go too. The promise resolves once they have left the disk. */
export function clearData(storageKey: string | undefined, options: { everything?: boolean }): Promise<void>;
export function clearData(storageKey?: string, options?: { everything?: boolean }): Promise<void> | void {
  for (const store of [new Store(storageKey), new Store(storageKey, false)]) {
    for (const key of store.keys()) store.remove(key, true);
  }
  if (options) return options.everything ? eraseCenter(storageKey) : Promise.resolve();
}
