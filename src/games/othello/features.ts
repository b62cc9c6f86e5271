import { countBits, findMoves, pass, PLY, type Boards } from './bitboard.js';

/** Where each square of a pattern goes when the pattern is mirrored, which leaves its worth as it is. */
const LINE = [7, 6, 5, 4, 3, 2, 1, 0];
const CORNER = [0, 3, 6, 1, 4, 7, 2, 5, 8];
const LINE_SIZE = 6561;
const CORNER_SIZE = 19683;
const COUNT_SIZE = 65;

const EDGES = 0;
const SECOND_LINES = EDGES + LINE_SIZE;
const DIAGONALS = SECOND_LINES + LINE_SIZE;
const CORNERS = DIAGONALS + LINE_SIZE;
const OWN_MOVES = CORNERS + CORNER_SIZE;
const FOE_MOVES = OWN_MOVES + COUNT_SIZE;
const OWN_FRONTIER = FOE_MOVES + COUNT_SIZE;
const FOE_FRONTIER = OWN_FRONTIER + COUNT_SIZE;
const DISC_LEAD = FOE_FRONTIER + COUNT_SIZE;
const EMPTIES = DISC_LEAD + COUNT_SIZE;

export const FEATURE_COUNT = EMPTIES + COUNT_SIZE;

/** The features of the position last given to `findFeatures`, each below `FEATURE_COUNT`. */
export const features = new Int32Array(20);

/** Reads bits as base-3 digits, after moving each bit to the place that `order` gives it. */
function ternaryTable(order: readonly number[]): Uint16Array {
  const digits = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
  const table = new Uint16Array(1 << order.length);
  for (let bits = 1; bits < table.length; bits++) {
    table[bits] = table[bits & (bits - 1)] + digits[order[31 - Math.clz32(bits & -bits)]];
  }
  return table;
}

const TERNARY = ternaryTable([0, 1, 2, 3, 4, 5, 6, 7, 8]);
const FROM_H1 = ternaryTable([2, 1, 0, 5, 4, 3, 8, 7, 6]);
const FROM_A8 = ternaryTable([6, 7, 8, 3, 4, 5, 0, 1, 2]);
const FROM_H8 = ternaryTable([8, 7, 6, 5, 4, 3, 2, 1, 0]);

/** The feature that shares this one's weight. */
export function mirrorOf(feature: number): number {
  if (feature >= OWN_MOVES) return feature;
  const order = feature < CORNERS ? LINE : CORNER;
  let pattern = feature < CORNERS ? feature % LINE_SIZE : feature - CORNERS;
  let mirror = feature - pattern;
  for (const place of order) {
    mirror += (pattern % 3) * TERNARY[1 << place];
    pattern = (pattern / 3) | 0;
  }
  return mirror;
}

const file = (low: number, high: number, x: number): number =>
  TERNARY[Math.imul(((low >>> x) & 0x01010101) | (((high >>> x) & 0x01010101) << 4), 0x01020408) >>> 24];

const diagonal = (bits: number): number => TERNARY[Math.imul(bits, 0x01010101) >>> 24];

const block = (bits: number): number => (bits & 7) | ((bits >> 5) & 0o70) | ((bits >> 10) & 0o700);

function addPatterns(boards: Boards, at: number, digit: number): void {
  const low = boards[at];
  const high = boards[at + 1];
  features[0] += digit * TERNARY[low & 255];
  features[1] += digit * TERNARY[high >>> 24];
  features[2] += digit * file(low, high, 0);
  features[3] += digit * file(low, high, 7);
  features[4] += digit * TERNARY[(low >> 8) & 255];
  features[5] += digit * TERNARY[(high >> 16) & 255];
  features[6] += digit * file(low, high, 1);
  features[7] += digit * file(low, high, 6);
  features[8] += digit * diagonal((low & 0x08040201) | (high & 0x80402010));
  features[9] += digit * diagonal((low & 0x10204080) | (high & 0x01020408));
  features[10] += digit * TERNARY[block(low)];
  features[11] += digit * FROM_H1[block(low >> 5)];
  features[12] += digit * FROM_A8[block(high >> 8)];
  features[13] += digit * FROM_H8[block(high >> 13)];
}

const widen = (bits: number): number => bits | ((bits << 1) & 0xfefefefe) | ((bits >>> 1) & 0x7f7f7f7f);

/** Fills `features`. Uses the ply above `at` as scratch space. */
export function findFeatures(boards: Boards, at: number, empties: number): void {
  for (let index = 0; index < 4; index++) {
    features[index] = EDGES;
    features[index + 4] = SECOND_LINES;
    features[index + 10] = CORNERS;
  }
  features[8] = features[9] = DIAGONALS;
  addPatterns(boards, at, 1);
  addPatterns(boards, at + 2, 2);

  pass(boards, at);
  features[14] = OWN_MOVES + findMoves(boards, at);
  features[15] = FOE_MOVES + findMoves(boards, at + PLY);

  // Frontier discs touch an empty square, and so offer the other side moves.
  const wideLow = widen(~(boards[at] | boards[at + 2]));
  const wideHigh = widen(~(boards[at + 1] | boards[at + 3]));
  const nearLow = wideLow | (wideLow << 8) | (wideLow >>> 8) | (wideHigh << 24);
  const nearHigh = wideHigh | (wideHigh << 8) | (wideHigh >>> 8) | (wideLow >>> 24);
  features[16] = OWN_FRONTIER + countBits(boards[at] & nearLow) + countBits(boards[at + 1] & nearHigh);
  features[17] = FOE_FRONTIER + countBits(boards[at + 2] & nearLow) + countBits(boards[at + 3] & nearHigh);
  features[18] = DISC_LEAD + countBits(boards[at]) + countBits(boards[at + 1]) + (empties >> 1);
  features[19] = EMPTIES + empties;
}
