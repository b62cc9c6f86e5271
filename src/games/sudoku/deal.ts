import type { Difficulty } from '../../core/engine.js';
import { shuffle, type Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import { range } from '../shared/numbers.js';
import { findSolutions } from './solver.js';
import { nextStep, takeStep } from './techniques.js';
import { BOXES, CELLS, DIGITS, candidatesOf } from './units.js';

/** In the order of the techniques' grades. */
export const DIFFICULTIES = ['easy', 'normal', 'hard', 'expert'] as const;
export const GIVENS = { easy: 45, normal: 35, hard: 30, expert: 26 };

const CENTRE = 40;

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

function fullGrid(random: Random): number[] {
  const digits = CELLS.map(() => 0);
  // The boxes of a diagonal share no line, so any filling of them can be completed.
  for (const box of [0, 4, 8]) {
    shuffle(random, [...DIGITS]).forEach((digit, place) => (digits[BOXES[box][place]] = digit));
  }
  // The search tries low digits first. Renaming them afterwards hides that.
  const renamed = shuffle(random, [...DIGITS]);
  return findSolutions(digits)[0].map((digit) => renamed[digit - 1]);
}

/** Empties opposite cells in pairs for as long as one solution remains. It may fail to get down to `givens`. */
function* dig(random: Random, givens: number): Task<number[] | undefined> {
  let digits = fullGrid(random);
  if (givens % 2 === 0) digits[CENTRE] = 0;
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
export function* dealPuzzle(difficulty: Difficulty, random: Random): Task<number[]> {
  for (;;) {
    const digits = yield* dig(random, GIVENS[difficulty]);
    if (digits && DIFFICULTIES[yield* gradeOf(digits)] === difficulty) return digits;
  }
}
