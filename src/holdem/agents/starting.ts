import { CLASS_SIZE, CLASSES, COMBOS } from './combos.js';
import { STARTING_HANDS, WIDTHS } from './starting-hands.js';

/** For each starting hand, the share of all hands that are better: near 0 for aces, near 1 for seven-deuce. */
export const PERCENTILE = new Float64Array(CLASSES);
const equities: number[][] = new Array(CLASSES);

let better = 0;
for (const [hand, ...thousandths] of STARTING_HANDS) {
  PERCENTILE[hand] = (better + CLASS_SIZE[hand] / 2) / COMBOS;
  equities[hand] = thousandths;
  better += CLASS_SIZE[hand];
}

/** The all-in equity of a starting hand against the best `width` of all hands. */
export function equityAgainst(hand: number, width: number): number {
  let upper = 1;
  while (upper < WIDTHS.length - 1 && WIDTHS[upper] < width) upper++;
  const along = Math.max(0, (width - WIDTHS[upper - 1]) / (WIDTHS[upper] - WIDTHS[upper - 1]));
  return (equities[hand][upper - 1] * (1 - along) + equities[hand][upper] * along) / 1000;
}

/** The share of hands that a sound player opens, by the number of seats still to act after it. */
const OPENING_SHARES = [0.3, 0.46, 0.43, 0.28, 0.21, 0.17, 0.15, 0.13, 0.12];
/** Heads-up the small blind also has the button. */
const HEADS_UP_SHARE = 0.78;

export const usualOpening = (behind: number, players: number): number =>
  players === 2 && behind ? HEADS_UP_SHARE : OPENING_SHARES[behind];

/** Multiplies the odds of a share, which so stays between 0 and 1. */
export const scaleOdds = (share: number, factor: number): number =>
  (share * factor) / (1 - share + share * factor);

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));
