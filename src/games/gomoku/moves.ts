// The moves that are worth a thought. A listed move is its promise, above a byte for its cell.
import { shuffle, type Random } from '../../core/random.js';
import { range } from '../shared/numbers.js';
import type { Board, Side } from './board.js';
import { areInLine } from './evaluate.js';
import { CELLS, CENTRE } from './lines.js';
import { MAKES_FIVE, MAKES_FOUR, makesThree, UNSTOPPABLE } from './shapes.js';

/** Whether a move may stop the other side's open three. */
export function blocks(board: Board, cell: number, side: Side): boolean {
  const danger = board.find(1 - side, UNSTOPPABLE);
  return cell === danger || (board.threat(cell, 1 - side) >= MAKES_FOUR && areInLine(cell, danger));
}

/** Against an open three, only its blocks and fours can help. */
function listAnswers(board: Board, side: Side, moves: Int32Array, top: number): number {
  const weights = board.moveWeights(side);
  for (let threat = MAKES_FOUR; threat <= UNSTOPPABLE; threat++) {
    for (let cell = -1; (cell = board.find(side, threat, cell + 1)) >= 0;)
      moves[top++] = (board.promise(cell, side, weights) << 8) | cell;
    for (let cell = -1; (cell = board.find(1 - side, threat, cell + 1)) >= 0;) {
      if (board.threat(cell, side) < MAKES_FOUR && blocks(board, cell, side))
        moves[top++] = (board.promise(cell, side, weights) << 8) | cell;
    }
  }
  return top;
}

/** Against a fork, a move must stand in one of its lines, or else make a three or a four to hit back with. */
function listParries(board: Board, side: Side, fork: number, moves: Int32Array, top: number): number {
  const { points } = board;
  const weights = board.moveWeights(side);
  for (let cell = 0; cell < CELLS; cell++) {
    const isInTheWay = makesThree(points[cell * 2 + 1 - side]) && (cell === fork || areInLine(cell, fork));
    if (isInTheWay || makesThree(points[cell * 2 + side]))
      moves[top++] = (board.promise(cell, side, weights) << 8) | cell;
  }
  return top;
}

/** Adds the moves to a stack, and returns its new top. */
export function listMoves(board: Board, side: Side, moves: Int32Array, top: number): number {
  const five = board.find(board.has(side, MAKES_FIVE) ? side : 1 - side, MAKES_FIVE);
  if (five >= 0) {
    moves[top] = five;
    return top + 1;
  }
  if (board.has(1 - side, UNSTOPPABLE)) return listAnswers(board, side, moves, top);
  const fork = board.fork(1 - side);
  if (fork >= 0) return listParries(board, side, fork, moves, top);
  const { points } = board;
  const weights = board.moveWeights(side);
  for (let cell = 0; cell < CELLS; cell++)
    if (points[cell * 2] | points[cell * 2 + 1])
      moves[top++] = (board.promise(cell, side, weights) << 8) | cell;
  return top;
}

/** Takes the most promising move off the stack, whose top is then one lower. */
export function takeBest(moves: Int32Array, bottom: number, top: number): number {
  let place = bottom;
  let best = moves[bottom];
  for (let at = bottom + 1; at < top; at++) if (moves[at] > best) best = moves[(place = at)];
  moves[place] = moves[top - 1];
  return best;
}

/** The cells for side 0, the most promising first and equals by chance. Where no five fits any more, all empty ones. */
export function listCandidates(board: Board, random?: Random): number[] {
  const moves = new Int32Array(CELLS);
  const listed = [...moves.subarray(0, listMoves(board, 0, moves, 0))];
  if (!board.stones) return [CENTRE];
  if (!listed.length) return range(CELLS).filter((cell) => !board.taken[cell]);
  if (random) shuffle(random, listed);
  return listed.sort((one, other) => (other >> 8) - (one >> 8)).map((move) => move & 255);
}
