import { runSliced } from '../../core/scheduler.js';
import type { Task } from '../../core/task.js';
import { readRequest } from '../shared/request.js';
import { logistic, STONE_RULES, type Assessment, type MoveRequest, type Position } from '../shared/stones.js';
import { DEEPENING_SHARE, pickSquare, PREPARATION_GAP, solveExactly, startSearch } from './ai.js';
import {
  countEmpties,
  createBoards,
  finalLead,
  findMoves,
  listMoves,
  pass,
  PLY,
  SQUARES,
  type Boards,
} from './bitboard.js';
import { squareName, type Solution } from './engine.js';
import { DISC } from './evaluate.js';

const MAX_POSITION_LENGTH = 1000;
/** Each further empty square about triples the work. */
const MAX_SOLVED_EMPTIES = 34;
/** Enough to assess every move of a game in a few seconds. */
const ASSESSMENT_NODES = 150_000;
const ASSESSMENT_TABLE_BITS = 14;
/** An estimated lead of this many discs, and one more for each ten empty squares, wins about three games in four. */
const CLEAR_LEAD = 3;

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

/** Scores the position and a legal move in it, both to the same depth. Without a move, it scores the best. */
export function* assess(
  { cells, turn }: Position,
  move?: number,
  maxNodes = ASSESSMENT_NODES,
): Task<Assessment> {
  const boards = createBoards(cells, turn);
  const moves = listMoves(boards, 0).map((square) => ({ square, bonus: 0, score: 0 }));
  if (!moves.length) throw new RangeError('the side to move has no move');
  const asked = moves.find(({ square }) => square === move);
  if (move !== undefined && !asked) throw new RangeError(`cell ${move} is not a legal move`);
  const empties = countEmpties(boards, 0);
  const search = yield* startSearch(boards, ASSESSMENT_TABLE_BITS, maxNodes);
  let found: Assessment | undefined;
  for (
    let depth = 1;
    depth <= empties && (!found || depth === empties || search.nodes < maxNodes * DEEPENING_SHARE);
    depth = depth < empties - PREPARATION_GAP ? depth + 1 : Math.max(depth + 1, empties)
  ) {
    const chanceOf = (score: number) =>
      depth < empties ? logistic(score / DISC / (CLEAR_LEAD + empties / 10)) : (Math.sign(score) + 1) / 2;
    // Only the first move and those that beat it get an exact score.
    if (asked) moves.unshift(...moves.splice(moves.indexOf(asked), 1));
    yield* search.rank(moves, empties, depth);
    if (found && search.nodes > maxNodes) break;
    const [best] = moves;
    found = { best: best.square, chance: chanceOf(best.score), moveChance: chanceOf((asked ?? best).score) };
  }
  // A side with a move has an empty square, so the loop ran.
  return found!;
}
