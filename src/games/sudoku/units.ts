import { range } from '../shared/numbers.js';

/** A digit in a cell. */
export type Mark = readonly [cell: number, digit: number];

/** Cells are numbered `row * 9 + column`. */
export const CELLS = range(81);
export const DIGITS = range(9).map((index) => index + 1);

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

export const [ROWS, COLUMNS, BOXES] = [rowOf, columnOf, boxOf].map((unitOf) =>
  range(9).map((unit) => CELLS.filter((cell) => unitOf(cell) === unit)),
);
export const LINES = [...ROWS, ...COLUMNS];
export const UNITS = [...BOXES, ...LINES];

/** A cell's box, row and column. */
export const unitsOf = (cell: number): number[][] => [
  BOXES[boxOf(cell)],
  ROWS[rowOf(cell)],
  COLUMNS[columnOf(cell)],
];

/** For each cell, the twenty that may not hold the same digit. */
export const PEERS = CELLS.map((cell) => [...new Set(unitsOf(cell).flat())].filter((peer) => peer !== cell));

/** A set of digits is nine bits, the lowest for 1. The empty cell's 0 is the empty set. */
export const bitOf = (digit: number): number => (1 << digit) >> 1;
export const digitsIn = (set: number): number[] => DIGITS.filter((digit) => set & bitOf(digit));

/** For each empty cell, the set of digits that no peer holds. */
export const candidatesOf = (digits: readonly number[]): number[] =>
  digits.map((digit, cell) =>
    digit ? 0 : PEERS[cell].reduce((set, peer) => set & ~bitOf(digits[peer]), 511),
  );

/** Updates candidates, or notes, for a digit that was written in a cell. */
export function ruleOut(sets: number[], cell: number, digit: number): void {
  sets[cell] = 0;
  for (const peer of PEERS[cell]) sets[peer] &= ~bitOf(digit);
}

/** Each digit that has one place left in a unit, with that place. */
export function* hiddenSinglesIn(candidates: readonly number[], units: number[][]): Generator<Mark> {
  for (const unit of units) {
    let once = 0;
    let twice = 0;
    for (const cell of unit) {
      twice |= once & candidates[cell];
      once |= candidates[cell];
    }
    for (const cell of unit) {
      if (candidates[cell] & ~twice) yield [cell, digitsIn(candidates[cell] & ~twice)[0]];
    }
  }
}

export const isInConflict = (digits: readonly number[], cell: number): boolean =>
  digits[cell] > 0 && PEERS[cell].some((peer) => digits[peer] === digits[cell]);
