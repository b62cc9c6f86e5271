import type { Task } from '../../core/task.js';
import type { Hint } from '../../runtime/game.js';
import type { SudokuState } from './engine.js';
import { findSolutions } from './solver.js';
import { TECHNIQUES, nextStep, takeStep, type Step } from './techniques.js';
import { CELLS, DIGITS, PEERS, bitOf, candidatesOf, digitsIn, unitsOf, type Mark } from './units.js';

export interface SudokuHint extends Hint {
  cell: number;
  /** The digit for the cell; 0 when the cell's entry is wrong. */
  digit: number;
  /** The unit in which the digit has only this place. */
  area?: number[];
  /** The candidates that make up the patterns, and those that the patterns rule out. */
  pattern?: Mark[];
  strike?: Mark[];
}

const cellsOf = (marks: Mark[]) => [...new Set(marks.map(([cell]) => cell))];

function explainSingle(digits: number[], candidates: number[], { write, technique }: Step): SudokuHint {
  const [cell, digit] = write!;
  const holder = (seenFrom: number, wanted: number) =>
    PEERS[seenFrom].find((peer) => digits[peer] === wanted) ?? [];
  const hint = { text: `hint.${technique.name}`, values: { digit }, cell, digit } as const;
  if (technique.name === 'nakedSingle')
    return { ...hint, because: DIGITS.flatMap((other) => holder(cell, other)) };

  const area = unitsOf(cell).find((unit) =>
    unit.every((other) => other === cell || !(candidates[other] & bitOf(digit))),
  )!;
  const blockers = area.filter((other) => !digits[other]).flatMap((other) => holder(other, digit));
  return { ...hint, area, because: [...new Set(blockers)] };
}

/** Whether each step's pattern is there to be seen when its turn comes. */
function* holdsTogether(digits: number[], steps: Step[]): Task<boolean> {
  const candidates = candidatesOf(digits);
  for (const step of steps) {
    yield;
    const findings = [...step.technique.find(candidates)];
    if (!findings.some(({ pattern }) => `${pattern}` === `${step.pattern}`)) return false;
    takeStep(candidates, step);
  }
  return true;
}

/** Names the hardest technique on the way to a digit, leaving out the steps that the digit does not rest on. */
function* explainChain(digits: number[], steps: Step[], single: SudokuHint): Task<SudokuHint> {
  for (const step of steps.slice(0, -1).reverse()) {
    const fewer = steps.filter((other) => other !== step);
    if (yield* holdsTogether(digits, fewer)) steps = fewer;
  }
  const rank = (step: Step) => TECHNIQUES.indexOf(step.technique);
  const { technique, pattern, strike } = steps.reduce((hardest, step) =>
    rank(step) > rank(hardest) ? step : hardest,
  );
  // An XY-wing is made of three digits, but proves something about one.
  const subject = technique.name === 'xyWing' ? strike : pattern;
  const involved = digitsIn(subject.reduce((set, [, digit]) => set | bitOf(digit), 0));
  return {
    ...single,
    text: `hint.${technique.name}`,
    values: { digit: single.digit, digits: involved.join('/') },
    because: cellsOf(pattern),
    pattern: steps.slice(0, -1).flatMap((step) => step.pattern),
    strike: steps.flatMap((step) => step.strike),
  };
}

/** A wrong entry if there is one, or else the next digit and the technique that finds it. Notes are not trusted. */
export function* findHint({ givens, digits }: SudokuState): Task<SudokuHint> {
  const [solution] = findSolutions(givens);
  const wrong = CELLS.find((cell) => digits[cell] && digits[cell] !== solution[cell]);
  if (wrong !== undefined)
    return { text: 'hint.wrong', values: { digit: digits[wrong] }, cell: wrong, digit: 0 };

  const candidates = candidatesOf(digits);
  const steps: Step[] = [];
  for (let step; (step = nextStep(candidates)); takeStep(candidates, step)) {
    steps.push(step);
    yield;
    if (!step.write) continue;
    const single = explainSingle(digits, candidates, step);
    return steps.length > 1 ? yield* explainChain(digits, steps, single) : single;
  }

  // Only a puzzle that was given, not dealt, can be past the techniques.
  const choices = (cell: number) => digitsIn(candidates[cell]).length || Infinity;
  const cell = CELLS.reduce((best, other) => (choices(other) < choices(best) ? other : best));
  return { text: 'hint.trial', values: { digit: solution[cell] }, cell, digit: solution[cell] };
}
