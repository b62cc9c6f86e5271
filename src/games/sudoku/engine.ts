import type { RoundOptions } from '../../core/engine.js';
import type { Random } from '../../core/random.js';
import { finish, type Task } from '../../core/task.js';
import { readRequest, type SeededRequest } from '../shared/request.js';
import { dealHard } from './deal-hard.js';
import { dealSimple, isSimple } from './deal.js';
import { formatGrid, parseGrid } from './notation.js';
import { rulesWith, type SudokuEngine } from './rules.js';
import { findSolutions } from './solver.js';
import { CELLS, columnOf, isInConflict, rowOf } from './units.js';

export { GIVENS } from './deal.js';
export type { SudokuAction, SudokuEffect, SudokuState } from './rules.js';

function* deal(options: RoundOptions, random: Random): Task<number[]> {
  if (options.puzzle) return parseGrid(options.puzzle);
  return yield* (isSimple(options.difficulty) ? dealSimple : dealHard)(options, random);
}

const engine: SudokuEngine = {
  ...rulesWith(deal),

  readPuzzle(text) {
    const digits = parseGrid(text);
    const clash = CELLS.find((cell) => isInConflict(digits, cell));
    if (clash !== undefined) {
      const place = `row ${rowOf(clash) + 1}, column ${columnOf(clash) + 1}`;
      throw new RangeError(`the puzzle has no solution: the ${digits[clash]} in ${place} is repeated`);
    }
    const { length } = findSolutions(digits);
    if (length !== 1) throw new RangeError(`the puzzle has ${length ? 'several solutions' : 'no solution'}`);
    if (digits.every(Boolean)) throw new RangeError('the puzzle has no empty cell');
    return formatGrid(digits);
  },
};

export default engine;

/** Up to two solutions, each of 81 digits: none, the only one, or two of several. */
export const solve = (puzzle: string): string[] => findSolutions(parseGrid(puzzle)).map(formatGrid);

/** The puzzle that a round with this seed and difficulty deals: 81 characters, with `.` for an empty cell. */
export function generate(request?: SeededRequest): string {
  const { difficulty, random } = readRequest(request, engine);
  return formatGrid(finish(deal({ difficulty }, random)));
}
