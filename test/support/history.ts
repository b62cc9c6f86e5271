import type { Row } from '../../src/runtime/finished-rounds.js';
import { recordRound } from '../../src/runtime/recording.js';
import type { Store } from '../../src/runtime/store.js';

export const DAY_MS = 86_400_000;

export const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function rowOf(
  endedAt: number,
  { game = 'snake', difficulty = 'normal', score = 1, outcome = 'lost', ranked = true, daily = '' } = {},
): Row {
  // The defaults widen these to strings.
  return [endedAt, `n${score}`, game, difficulty, score, outcome, 60_000, ranked, daily] as Row;
}

/** Three daily rounds and two others on each day up to `until`, going round the games. */
export function playDaily(store: Store, games: string[], days: number, until: number): void {
  for (let day = 0; day < days; day++) {
    for (let round = 0; round < 5; round++) {
      const endedAt = until - (days - 1 - day) * DAY_MS - (4 - round);
      const game = games[(day * 5 + round) % games.length];
      const score = 100 + ((day * 7919 + round * 31) % 400) + Math.floor(day / 4);
      recordRound(store, rowOf(endedAt, { game, score, daily: round < 3 ? dateOf(endedAt) : '' }));
    }
  }
}
