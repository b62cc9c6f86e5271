import { runSliced } from '../../core/scheduler.js';
import { readRequest } from '../shared/request.js';
import { STONE_RULES, type MoveRequest } from '../shared/stones.js';
import { pickSquare, solveExactly } from './ai.js';
import {
  countEmpties,
  createBoards,
  finalLead,
  findMoves,
  pass,
  PLY,
  SQUARES,
  type Boards,
} from './bitboard.js';
import { squareName, type Solution } from './engine.js';

const MAX_POSITION_LENGTH = 1000;
/** Each further empty square about triples the work. */
const MAX_SOLVED_EMPTIES = 34;

/** Letter case and white space do not matter, `.` is also an empty square, and a `;` starts a comment. */
export function readPosition(position: unknown): Boards {
  if (typeof position !== 'string')
    throw new TypeError('position must be text: 64 of X, O or -, then the side to move');
  if (position.length > MAX_POSITION_LENGTH)
    throw new RangeError(`position is longer than ${MAX_POSITION_LENGTH} characters`);
  const marks = position.split(';')[0].replace(/\s/g, '').replaceAll('.', '-');
  const [stray] = marks.match(/[^xo-]/iu) ?? [];
  if (stray) throw new RangeError(`position holds "${stray}", but a square is X, O or -`);
  if (marks.length !== SQUARES + 1) {
    throw new RangeError(
      `position needs 64 squares and then the side to move, but has ${marks.length} marks in all`,
    );
  }
  const cells = [...marks.toUpperCase()].map((mark) => '-XO'.indexOf(mark));
  const mover = cells.pop();
  if (!mover) throw new RangeError('the side to move must be X or O');
  return createBoards(cells, mover);
}

export async function solve(position: string, options?: { signal?: AbortSignal }): Promise<Solution> {
  const boards = readPosition(position);
  const empties = countEmpties(boards, 0);
  const passes = !findMoves(boards, 0);
  if (passes) {
    pass(boards, 0);
    if (!findMoves(boards, PLY)) return { move: 'pass', score: finalLead(boards, 0, empties) };
    boards.copyWithin(0, PLY, 2 * PLY);
  }
  if (empties > MAX_SOLVED_EMPTIES) {
    throw new RangeError(
      `position has ${empties} empty squares, and solve takes at most ${MAX_SOLVED_EMPTIES}`,
    );
  }
  const { square, lead } = await runSliced(solveExactly(boards), options?.signal);
  // A draw is 0, never -0.
  return passes ? { move: 'pass', score: 0 - lead } : { move: squareName(square), score: lead + 0 };
}

export async function chooseMove(position: string, request?: MoveRequest): Promise<string> {
  const boards = readPosition(position);
  const { difficulty, random } = readRequest(request, STONE_RULES);
  const square = await runSliced(pickSquare(boards, difficulty, random), request?.signal);
  return square < 0 ? 'pass' : squareName(square);
}
