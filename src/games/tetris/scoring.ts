import type { Translate } from '../../core/faults.js';
import type { Spin } from './pieces.js';

const LINES_PER_LEVEL = 10;

/** By the number of lines. All points here are multiplied by the level. */
const LINE_POINTS: Record<Spin, number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 1600],
  full: [400, 800, 1200, 1600],
};
const ALL_CLEAR_POINTS = [0, 800, 1200, 1800, 2000];
const COMBO_POINTS = 50;
const BACK_TO_BACK_FACTOR = 1.5;

export interface Tally {
  score: number;
  lines: number;
  /** How many pieces in a row have cleared a line. */
  streak: number;
  /** How many clears in a row were four lines or a T-spin. */
  hardClears: number;
}

export interface Award {
  lines: number;
  spin: Spin;
  backToBack: boolean;
  /** 1 for the second clear in a row, and so on; otherwise 0. */
  combo: number;
  allClear: boolean;
  points: number;
}

export const levelOf = ({ lines }: Tally): number => 1 + Math.floor(lines / LINES_PER_LEVEL);

/** Adds what a locked piece has earned to the tally. */
export function award(tally: Tally, lines: number, spin: Spin, allClear: boolean): Award {
  const combo = lines && tally.streak;
  tally.streak = lines && combo + 1;
  if (lines) tally.hardClears = lines === 4 || spin !== 'none' ? tally.hardClears + 1 : 0;
  const backToBack = lines > 0 && tally.hardClears > 1;
  const points =
    levelOf(tally) *
    (LINE_POINTS[spin][lines] * (backToBack ? BACK_TO_BACK_FACTOR : 1) +
      COMBO_POINTS * combo +
      (allClear ? ALL_CLEAR_POINTS[lines] : 0));
  tally.score += points;
  tally.lines += lines;
  return { lines, spin, backToBack, combo, allClear, points };
}

/** What a landing earned, a phrase for each part. */
export const describeAward = ({ lines, spin, backToBack, allClear, points }: Award, t: Translate): string[] =>
  [
    backToBack && t('backToBack'),
    spin !== 'none' && t(`spin.${spin}`),
    lines && t(`lines.${lines}`),
    allClear && t('allClear'),
    points && `+${points}`,
  ].flatMap((phrase) => phrase || []);
