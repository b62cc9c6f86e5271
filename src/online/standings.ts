import type { RaceResult } from './contest-protocol.js';

type Placed = Pick<RaceResult, 'score' | 'timeMs' | 'progress'> & { ranked?: boolean };

/** By score, then progress, then the shorter time, unless there is nothing to show for it. A round that does not count is last. */
const compare = (one: Placed, other: Placed) =>
  +(one.ranked === false) - +(other.ranked === false) ||
  other.score - one.score ||
  (other.progress ?? 0) - (one.progress ?? 0) ||
  (one.score > 0 || one.progress === 1 ? one.timeMs - other.timeMs : 0);

/** Each racer's place, from 1. Those who are level share one. */
export const placeAmong = (racers: readonly (Placed | null)[], racer: Placed): number =>
  1 + racers.filter((other) => other && compare(other, racer) < 0).length;
