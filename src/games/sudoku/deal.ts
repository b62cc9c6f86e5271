import type { RoundOptions } from '../../core/engine.js';
import { shuffle, type Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import { range } from '../shared/numbers.js';
import { BOXES, CELLS, DIGITS, PEERS, UNITS, candidatesOf, hiddenSinglesIn, ruleOut } from './units.js';

export const GIVENS = { easy: 45, normal: 35, hard: 30, expert: 26 };

export const CENTRE = 40;

/** Whether `dealSimple` can deal this difficulty. None at all means the default. */
export const isSimple = (difficulty?: string | null): boolean =>
  !difficulty || difficulty === 'easy' || difficulty === 'normal';

/** A random solution. Cells are emptied in opposite pairs, so for an even count of givens the centre is left out. */
export function fullGrid(random: Random, givens: number): number[] {
  const digits = CELLS.map(() => 0);
  const fillFrom = (cell: number): boolean => {
    if (cell > 80) return true;
    for (const digit of shuffle(random, [...DIGITS])) {
      if (PEERS[cell].some((peer) => digits[peer] === digit)) continue;
      digits[cell] = digit;
      if (fillFrom(cell + 1)) return true;
    }
    digits[cell] = 0;
    return false;
  };
  fillFrom(0);
  if (givens % 2 === 0) digits[CENTRE] = 0;
  return digits;
}

/** Whether hidden singles in these units fill the grid, which also proves that it has one solution. */
function yieldsToSingles(digits: number[], units: number[][]): boolean {
  const candidates = candidatesOf(digits);
  for (let before; before !== `${candidates}`;) {
    before = `${candidates}`;
    for (const [cell, digit] of hiddenSinglesIn(candidates, units)) ruleOut(candidates, cell, digit);
  }
  return !candidates.some(Boolean);
}

/** A symmetric puzzle that yields to scanning its boxes (easy), or only to scanning its lines as well (normal). */
export function* dealSimple({ difficulty }: RoundOptions, random: Random): Task<number[]> {
  const givens = GIVENS[difficulty];
  for (const solution = fullGrid(random, givens); ; yield) {
    const digits = [...solution];
    for (const cell of shuffle(random, range(CENTRE)).slice(givens >> 1))
      digits[cell] = digits[80 - cell] = 0;
    if (yieldsToSingles(digits, UNITS) && yieldsToSingles(digits, BOXES) === (difficulty === 'easy'))
      return digits;
  }
}
