import type { Engine, GameState, Turn } from '../../core/engine.js';
import { nextInt, type Random } from '../../core/random.js';
import { readRequest, type SeededRequest } from '../shared/request.js';
import { timeScore } from '../shared/numbers.js';
import { surroundings, type Field } from './field.js';
import { layFairMines } from './lay.js';

export const FIELDS: Readonly<Record<string, Field>> = {
  easy: { width: 9, height: 9, mineCount: 10 },
  normal: { width: 16, height: 16, mineCount: 40 },
  hard: { width: 30, height: 16, mineCount: 99 },
};

export const COVERED = -1;
export const FLAGGED = -2;
export const EXPLODED = -3;

export interface MinesweeperState extends GameState, Field {
  /** An open cell's number, or `COVERED`, `FLAGGED` or `EXPLODED`. */
  cells: number[];
  /** Empty until the first reveal. */
  mines: number[];
  /** In a shared round, the cell that the first reveal opens wherever it is aimed. */
  start: number | null;
  random: Random;
}

export type MinesweeperAction = readonly ['reveal' | 'flag' | 'chord', cell: number];

export type MinesweeperEffect =
  | { type: 'open'; cell: number; opened: number[] }
  | { type: 'flag' | 'unflag' | 'explode' | 'cleared'; cell: number };

const ANY_CELL = [{ min: 0, max: FIELDS.hard.width * FIELDS.hard.height - 1 }];

const countOf = (cells: number[], kind: number) => cells.filter((cell) => cell === kind).length;

/** Mines less flags, right or wrong. */
export const minesLeft = ({ mineCount, cells }: MinesweeperState): number =>
  mineCount - countOf(cells, FLAGGED);

/** Opens the cells aimed at, and spreads from every cell that touches no mine. */
function open(state: MinesweeperState, cell: number, targets: number[], turn: Turn<MinesweeperEffect>) {
  const { cells, mines } = state;
  const around = surroundings(state);
  const isMine = new Set(mines);
  const opened = new Set(targets.filter((target) => !isMine.has(target)));
  for (const next of opened) {
    cells[next] = around[next].filter((other) => isMine.has(other)).length;
    // A flag beside a blank cell is certainly wrong, so it is swept away too.
    if (!cells[next]) around[next].forEach((other) => cells[other] < 0 && opened.add(other));
  }
  if (opened.size) turn.emit({ type: 'open', cell, opened: [...opened] });

  for (const mine of targets.filter((target) => isMine.has(target))) {
    cells[mine] = EXPLODED;
    state.outcome = 'lost';
    turn.emit({ type: 'explode', cell: mine });
  }
  if (!state.outcome && countOf(cells, COVERED) === minesLeft(state)) {
    for (const mine of mines) cells[mine] = FLAGGED;
    state.outcome = 'won';
    state.score = timeScore(turn.ticks);
    turn.emit({ type: 'cleared', cell });
  }
}

const engine: Engine<MinesweeperState, MinesweeperAction, MinesweeperEffect> = {
  id: 'minesweeper',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'easy',
  actions: { reveal: ANY_CELL, flag: ANY_CELL, chord: ANY_CELL },
  dealsAtFirstAction: true,

  init({ difficulty }, random, shared) {
    const field = FIELDS[difficulty];
    const size = field.width * field.height;
    // Drawn from a copy, so that `layMines` gives this round's board from the same seed.
    const start = shared ? nextInt([...random], size) : null;
    return { ...field, score: 0, outcome: null, cells: Array(size).fill(COVERED), mines: [], start, random };
  },

  apply(state, [name, cell], turn) {
    const { cells } = state;
    if (cell >= cells.length) return false;

    if (!state.mines.length) {
      if (name !== 'reveal') return false;
      const first = state.start ?? cell;
      state.mines = layFairMines(state, first, state.random);
      open(state, first, [first], turn);
    } else if (name === 'flag') {
      if (cells[cell] >= 0) return false;
      cells[cell] = cells[cell] === FLAGGED ? COVERED : FLAGGED;
      turn.emit({ type: cells[cell] === FLAGGED ? 'flag' : 'unflag', cell });
    } else if (name === 'reveal') {
      if (cells[cell] !== COVERED) return false;
      open(state, cell, [cell], turn);
    } else {
      const touching = surroundings(state)[cell];
      const covered = touching.filter((other) => cells[other] === COVERED);
      const flags = touching.filter((other) => cells[other] === FLAGGED);
      if (flags.length !== cells[cell] || !covered.length) return false;
      open(state, cell, covered, turn);
    }
    return true;
  },

  isClockRunning: (state) => state.mines.length > 0,
  progress: ({ cells, mineCount }) => cells.filter((cell) => cell >= 0).length / (cells.length - mineCount),
};

export default engine;

export interface MineRequest extends SeededRequest {
  /** The cell of the first reveal: `row * width + column`. */
  first: number;
}

/** A board that opens an area at `first` and can be cleared from there without a guess. */
export function layMines(request: MineRequest) {
  const { difficulty, random } = readRequest(request, engine);
  const first = request?.first;
  const field = FIELDS[difficulty];
  const { width, height } = field;
  if (typeof first !== 'number') throw new TypeError('first must be a number: the cell of the first reveal');
  if (!Number.isInteger(first) || first < 0 || first >= width * height)
    throw new RangeError(`first must be a whole number from 0 to ${width * height - 1}, not ${first}`);
  return { width, height, mines: layFairMines(field, first, random) };
}
