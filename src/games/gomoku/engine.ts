import type { Engine } from '../../core/engine.js';
import {
  declareWinner,
  EMPTY,
  isComputerToMove,
  otherColour,
  startStones,
  STONE_RULES,
  type Colour,
  type MoveRequest,
  type PlaceAction,
  type Stone,
  type StoneState,
} from '../shared/stones.js';
import { CELLS, SIZE, winningRows } from './lines.js';

export { SIZE };

export interface GomokuState extends StoneState {
  /** The winning rows, each from end to end. */
  rows: number[][];
}

export interface GomokuEffect {
  type: 'place';
  cell: number;
  colour: Colour;
}

const engine: Engine<GomokuState, PlaceAction, GomokuEffect> = {
  ...STONE_RULES,
  id: 'gomoku',
  rulesVersion: 1,
  actions: { place: [{ min: 0, max: CELLS - 1 }] },
  opponent: { version: 2, isToMove: isComputerToMove, load: () => import('./ai.js') },

  init: (options, random) => ({ ...startStones(options, random, Array<Stone>(CELLS).fill(EMPTY)), rows: [] }),

  apply(state, [, cell], turn) {
    const { cells, turn: colour } = state;
    if (cells[cell]) return false;
    cells[cell] = colour;
    state.last = cell;
    state.rows = winningRows(cells, cell, colour);
    if (state.rows.length) declareWinner(state, colour);
    else if (!cells.includes(EMPTY)) declareWinner(state, EMPTY);
    else state.turn = otherColour(colour);
    turn.emit({ type: 'place', cell, colour });
    return true;
  },
};

export default engine;

/** The computer's reply to the moves so far, Black's first. Cells are `row * 15 + column`. */
export const chooseMove = async (moves: readonly number[], request?: MoveRequest): Promise<number> =>
  (await import('./analysis.js')).chooseMove(moves, request);
