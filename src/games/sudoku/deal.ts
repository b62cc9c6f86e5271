import type { RoundOptions } from '../../core/engine.js';
import { shuffle, type Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import { range } from '../shared/numbers.js';
import { parseGrid } from './notation.js';
import { findSolutions } from './solver.js';
import { nextStep, takeStep } from './techniques.js';
import { BOXES, CELLS, DIGITS, PEERS, UNITS, candidatesOf, hiddenSinglesIn, ruleOut } from './units.js';

export const DIFFICULTIES = ['easy', 'normal', 'hard', 'expert'] as const;

export const GIVENS = { easy: 45, normal: 35, hard: 30, expert: 26 };

const CENTRE = 40;

/** A random solution. Cells are emptied in opposite pairs, so for an even count of givens the centre is left out. */
function fullGrid(random: Random, givens: number): number[] {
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
function* dealSimple({ difficulty }: RoundOptions, random: Random): Task<number[]> {
  const givens = GIVENS[difficulty];
  for (const solution = fullGrid(random, givens); ; yield) {
    const digits = [...solution];
    for (const cell of shuffle(random, range(CENTRE)).slice(givens >> 1))
      digits[cell] = digits[80 - cell] = 0;
    if (yieldsToSingles(digits, UNITS) && yieldsToSingles(digits, BOXES) === (difficulty === 'easy'))
      return digits;
  }
}

/** The grade of the hardest technique that a puzzle needs, or Infinity when the techniques cannot finish it. */
export function* gradeOf(digits: readonly number[]): Task<number> {
  const candidates = candidatesOf(digits);
  let grade = 0;
  while (candidates.some(Boolean)) {
    const step = nextStep(candidates);
    if (!step) return Infinity;
    takeStep(candidates, step);
    grade = Math.max(grade, step.technique.grade);
    yield;
  }
  return grade;
}

/** Empties opposite cells in pairs for as long as one solution remains. It may fail to get down to `givens`. */
function* dig(random: Random, givens: number): Task<number[] | undefined> {
  let digits = fullGrid(random, givens);
  let pairsToGo = CENTRE - Math.floor(givens / 2);
  for (const cell of shuffle(random, range(CENTRE))) {
    const fewer = [...digits];
    fewer[cell] = fewer[80 - cell] = 0;
    yield;
    if (findSolutions(fewer).length > 1) continue;
    digits = fewer;
    if (!--pairsToGo) return digits;
  }
}

/** A symmetric puzzle with one solution, which needs the techniques of its difficulty and none harder. */
function* dealHard({ difficulty }: RoundOptions, random: Random): Task<number[]> {
  for (;;) {
    const digits = yield* dig(random, GIVENS[difficulty]);
    if (digits && DIFFICULTIES[yield* gradeOf(digits)] === difficulty) return digits;
  }
}

export function* deal(options: RoundOptions, random: Random): Task<number[]> {
  if (options.puzzle) return parseGrid(options.puzzle);
  const isSimple = options.difficulty === 'easy' || options.difficulty === 'normal';
  return yield* (isSimple ? dealSimple : dealHard)(options, random);
}
