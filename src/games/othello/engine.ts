import type { Engine } from '../../core/engine.js';
import { range } from '../shared/numbers.js';
import {
  BLACK,
  countStones,
  declareWinner,
  EMPTY,
  isComputerToMove,
  otherColour,
  startStones,
  STONE_RULES,
  WHITE,
  type Colour,
  type MoveRequest,
  type PlaceAction,
  type Stone,
  type StoneState,
} from '../shared/stones.js';
import { createBoards, listFlips, listMoves, SQUARES } from './bitboard.js';

export const SIZE = 8;
export const CORNERS = [0, 7, 56, 63];

export interface OthelloState extends StoneState {
  /** The cells open to the side whose turn it is. */
  legal: number[];
  /** The side that has had to pass since a person last moved, or `EMPTY`. */
  passed: Stone;
}

export type OthelloEffect =
  { type: 'place'; cell: number; colour: Colour; flips: number[] } | { type: 'pass'; colour: Colour };

export interface Solution {
  /** Such as `d3`, or `pass`. */
  move: string;
  /** The mover's final lead in discs, with empty squares going to the winner. */
  score: number;
}

const OPENING: Record<number, Stone> = { 27: WHITE, 28: BLACK, 35: BLACK, 36: WHITE };

export const squareName = (cell: number): string => 'abcdefgh'[cell % SIZE] + (Math.floor(cell / SIZE) + 1);

export const flipsAt = ({ cells, turn }: OthelloState, cell: number): number[] =>
  listFlips(createBoards(cells, turn), cell);

const legalCells = (cells: Stone[], turn: Colour) => listMoves(createBoards(cells, turn), 0);

const engine: Engine<OthelloState, PlaceAction, OthelloEffect> = {
  ...STONE_RULES,
  id: 'othello',
  rulesVersion: 1,
  actions: { place: [{ min: 0, max: SQUARES - 1 }] },
  opponent: { version: 2, isToMove: isComputerToMove, load: () => import('./ai.js') },

  init(options, random) {
    const cells = range(SQUARES).map((cell) => OPENING[cell] ?? EMPTY);
    return { ...startStones(options, random, cells), legal: legalCells(cells, BLACK), passed: EMPTY };
  },

  apply(state, [, cell], turn) {
    if (!state.legal.includes(cell)) return false;
    const { cells, turn: colour } = state;
    const other = otherColour(colour);
    const flips = flipsAt(state, cell);
    for (const changed of [cell, ...flips]) cells[changed] = colour;
    state.last = cell;
    if (colour !== state.computer) state.passed = EMPTY;
    turn.emit({ type: 'place', cell, colour, flips });

    state.legal = legalCells(cells, other);
    if (state.legal.length) state.turn = other;
    else if ((state.legal = legalCells(cells, colour)).length) {
      state.passed = other;
      turn.emit({ type: 'pass', colour: other });
    } else {
      const lead = countStones(cells, BLACK) - countStones(cells, WHITE);
      declareWinner(state, lead > 0 ? BLACK : lead < 0 ? WHITE : EMPTY, Math.abs(lead));
    }
    return true;
  },
};

export default engine;

/** Perfect play from a position: 64 of X, O or - from a1 to h8, then the side to move. */
export const solve = async (position: string, options?: { signal?: AbortSignal }): Promise<Solution> =>
  (await import('./analysis.js')).solve(position, options);

/** The computer's move in a position, such as `d3`, or `pass`. */
export const chooseMove = async (position: string, request?: MoveRequest): Promise<string> =>
  (await import('./analysis.js')).chooseMove(position, request);
