import { runSliced } from '../../core/scheduler.js';
import type { Hint } from '../../runtime/game.js';
import { think } from './ai.js';
import { createBoards, findMoves, play, PLY } from './bitboard.js';
import { CORNERS, flipsAt, squareName, type OthelloState } from './engine.js';

/** The move that `expert` would play, with what can be seen to speak for it. */
export async function hint(state: OthelloState, signal?: AbortSignal): Promise<Hint> {
  const [, cell] = await runSliced(think(state, 'expert'), signal);
  const boards = createBoards(state.cells, state.turn);
  const countReplies = (square: number) => (play(boards, 0, square) ? findMoves(boards, PLY) : 0);
  let text = 'hint.best';
  if (state.legal.length === 1) text = 'hint.only';
  else if (CORNERS.includes(cell)) text = 'hint.corner';
  else if (state.legal.every((other) => other === cell || countReplies(other) > countReplies(cell)))
    text = 'hint.squeeze';
  return { text, values: { square: squareName(cell) }, cell, because: flipsAt(state, cell) };
}
