import type { RoundOptions } from '../../core/engine.js';
import { shuffle, type Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import { range } from '../shared/numbers.js';
import { CENTRE, GIVENS, fullGrid } from './deal.js';
import { DIFFICULTIES } from './rules.js';
import { findSolutions } from './solver.js';
import { nextStep, takeStep } from './techniques.js';
import { candidatesOf } from './units.js';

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
export function* dealHard({ difficulty }: RoundOptions, random: Random): Task<number[]> {
  for (;;) {
    const digits = yield* dig(random, GIVENS[difficulty]);
    if (digits && DIFFICULTIES[yield* gradeOf(digits)] === difficulty) return digits;
  }
}
