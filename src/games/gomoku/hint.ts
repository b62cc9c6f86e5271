import { runSliced } from '../../core/scheduler.js';
import type { Task } from '../../core/task.js';
import type { Hint } from '../../runtime/game.js';
import { LEVELS, think } from './ai.js';
import { Board } from './board.js';
import type { GomokuState } from './engine.js';
import { Fours } from './fours.js';
import { MAKES_FIVE, MAKES_FOUR, UNSTOPPABLE } from './shapes.js';

function* explain({ cells, turn }: GomokuState, cell: number): Task<string> {
  const board = yield* Board.from(cells, turn);
  if (board.threat(cell, 0) === MAKES_FIVE) return 'hint.five';
  if (board.threat(cell, 1) === MAKES_FIVE) return 'hint.blockFive';
  if ((yield* new Fours(board).find(0, LEVELS.expert.fours)) >= 0) return 'hint.fours';
  if (board.count(1, UNSTOPPABLE) && board.threat(cell, 1) >= MAKES_FOUR) return 'hint.blockThree';
  board.place(cell, 0);
  return board.count(0, UNSTOPPABLE) || board.count(0, MAKES_FIVE) ? 'hint.attack' : 'hint.build';
}

/** The move that `expert` would play, and what it does. */
export async function hint(state: GomokuState, signal?: AbortSignal): Promise<Hint> {
  const [, cell] = await runSliced(think(state, 'expert'), signal);
  return { text: await runSliced(explain(state, cell), signal), cell };
}
