import type { Difficulty, Engine, GameState, Turn } from '../../core/engine.js';
import { finish } from '../../core/task.js';
import { readRequest, type SeededRequest } from '../shared/request.js';
import { timeScore } from '../shared/numbers.js';
import { deal, DIFFICULTIES } from './deal.js';
import { fault, formatGrid, parseGrid } from './notation.js';
import { findSolutions } from './solver.js';
import { bitOf, candidatesOf, CELLS, columnOf, isInConflict, rowOf, ruleOut, unitsOf } from './units.js';

export { GIVENS } from './deal.js';

export interface SudokuState extends GameState {
  /** Null for a puzzle that was given rather than dealt. */
  difficulty: Difficulty | null;
  /** The puzzle as it was dealt, with 0 for the cells that the player fills. */
  givens: number[];
  /** Givens and entries. */
  digits: number[];
  /** Each cell's pencil marks: nine bits, the lowest for 1. */
  notes: number[];
}

export type SudokuAction =
  | readonly ['write' | 'note', cell: number, digit: number]
  | readonly ['erase', cell: number]
  | readonly ['noteAll'];

export type SudokuEffect =
  | { type: 'write' | 'conflict' | 'note' | 'erase' | 'solved'; cell: number }
  | { type: 'complete'; cell: number; cells: number[] }
  | { type: 'noteAll' };

const CELL = { min: 0, max: 80 };
const DIGIT = { min: 1, max: 9 };

function write(state: SudokuState, cell: number, digit: number, turn: Turn<SudokuEffect>) {
  const { digits, notes } = state;
  digits[cell] = digit;
  // A digit that conflicts is likely a slip, so it costs no pencil marks.
  if (isInConflict(digits, cell)) return turn.emit({ type: 'conflict', cell });
  ruleOut(notes, cell, digit);
  turn.emit({ type: 'write', cell });

  const isComplete = (cells: number[]) =>
    cells.every((other) => digits[other] && !isInConflict(digits, other));
  const cells = unitsOf(cell).filter(isComplete).flat();
  if (isComplete(CELLS)) {
    state.outcome = 'won';
    state.score = timeScore(turn.ticks);
    turn.emit({ type: 'solved', cell });
  } else if (cells.length) turn.emit({ type: 'complete', cell, cells });
}

const engine: Engine<SudokuState, SudokuAction, SudokuEffect> = {
  id: 'sudoku',
  rulesVersion: 1,
  difficulties: DIFFICULTIES,
  defaultDifficulty: 'easy',
  actions: { write: [CELL, DIGIT], note: [CELL, DIGIT], erase: [CELL], noteAll: [] },
  undoable: true,

  *init(options, random) {
    const givens = yield* deal(options, random);
    return {
      score: 0,
      outcome: null,
      difficulty: options.puzzle ? null : options.difficulty,
      givens,
      digits: [...givens],
      notes: CELLS.map(() => 0),
    };
  },

  // Counts every entry that is in no conflict, right or wrong: else it would tell which are right.
  progress({ givens, digits }) {
    const open = CELLS.filter((cell) => !givens[cell]);
    return open.filter((cell) => digits[cell] && !isInConflict(digits, cell)).length / open.length;
  },

  apply(state, action, turn) {
    const { digits, notes } = state;
    if (action[0] === 'noteAll') {
      const candidates = candidatesOf(digits);
      const bare = CELLS.filter((cell) => candidates[cell] && !notes[cell]);
      if (!bare.length) return false;
      for (const cell of bare) notes[cell] = candidates[cell];
      turn.emit({ type: 'noteAll' });
      return true;
    }

    const cell = action[1];
    if (state.givens[cell]) return false;
    if (action[0] === 'erase') {
      if (!digits[cell] && !notes[cell]) return false;
      (digits[cell] ? digits : notes)[cell] = 0;
      turn.emit({ type: 'erase', cell });
    } else if (action[0] === 'note') {
      if (digits[cell]) return false;
      notes[cell] ^= bitOf(action[2]);
      turn.emit({ type: 'note', cell });
    } else {
      if (digits[cell] === action[2]) return false;
      write(state, cell, action[2], turn);
    }
    return true;
  },

  readPuzzle(text) {
    const digits = parseGrid(text);
    const clash = CELLS.find((cell) => isInConflict(digits, cell));
    if (clash !== undefined) {
      throw fault('error.repeated', {
        digit: digits[clash],
        row: rowOf(clash) + 1,
        column: columnOf(clash) + 1,
      });
    }
    const { length } = findSolutions(digits);
    if (length !== 1) throw fault(length ? 'error.severalSolutions' : 'error.noSolution');
    if (digits.every(Boolean)) throw fault('error.full');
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
