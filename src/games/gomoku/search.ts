import type { Task } from '../../core/task.js';
import type { Board, Side } from './board.js';
import type { Fours } from './fours.js';
import { CELLS } from './lines.js';
import { Memo } from './memo.js';
import { FOUR_THREE, MAKES_FIVE, MAKES_FOUR, threatAt, UNSTOPPABLE, worthAt } from './shapes.js';

/** A win scores this, less the moves that it takes. */
const WIN = 30_000;
export const DECIDED = WIN - 1000;
const INFINITE = WIN + 1000;

/** Depth is spent in these steps: a free move costs most, an answer to a three less, and a block of a four nothing. */
export const FREE_MOVE = 2;
const ANSWER = 1;
/** Past its depth, a search still answers threes down to here, so that it seldom stops amid an attack. */
const MIN_DEPTH = -2;
const LEAF_FOURS = 3;
/** The most moves tried in a quiet position. */
const WIDTH = 8;
/** In eighths: what is on the board counts more for the side to move. */
const INITIATIVE = 16;
const MEMO_BITS = 17;

const AT_LEAST = 1;
const AT_MOST = 2;

export interface RootMove {
  cell: number;
  /** Added to the move's score, to vary the play. */
  bonus: number;
  score: number;
}

const urgencyOf = (own: number, other: number) => 3 * worthAt(own) + 2 * worthAt(other);

export const urgency = ({ points }: Board, cell: number, side: Side): number =>
  urgencyOf(points[cell * 2 + side], points[cell * 2 + 1 - side]);

/** Alpha-beta over the most promising moves, which follows forcing lines further than quiet ones. */
export class Search {
  readonly #board: Board;
  readonly #fours: Fours;
  readonly #memo: Memo;
  readonly #keys = new Int32Array(CELLS);

  constructor(
    board: Board,
    fours: Fours,
    readonly maxNodes: number,
  ) {
    this.#board = board;
    this.#fours = fours;
    this.#memo = new Memo(board, MEMO_BITS);
  }

  get isSpent(): boolean {
    return this.#board.nodes > this.maxNodes;
  }

  /** The best move, with its score. Out of nodes, it is the best of those that were finished. */
  *findBest(moves: readonly RootMove[], depth: number): Task<RootMove> {
    const board = this.#board;
    let best = moves[0];
    let alpha = -INFINITE;
    for (const move of moves) {
      board.place(move.cell, 0);
      const score = -(yield* this.#search(1, depth - FREE_MOVE, 1, -INFINITE, move.bonus - alpha));
      board.lift(move.cell, 0);
      if (this.isSpent) break;
      move.score = score + move.bonus;
      if (move.score > alpha) alpha = (best = move).score;
    }
    return best;
  }

  *#search(side: Side, depth: number, ply: number, alpha: number, beta: number): Task<number> {
    const board = this.#board;
    const foe = 1 - side;
    if (board.shouldYield()) yield;
    if (board.count(side, MAKES_FIVE)) return WIN - ply;
    const fives = board.count(foe, MAKES_FIVE);
    if (fives > 1) return ply + 1 - WIN;
    if (!fives) {
      if (board.count(side, UNSTOPPABLE)) return WIN - ply - 2;
      if (board.count(side, FOUR_THREE) && (yield* this.#fours.find(side, LEAF_FOURS)) >= 0)
        return WIN - ply - 2 * LEAF_FOURS;
    }
    const mustAnswer = board.count(foe, UNSTOPPABLE) > 0;
    if (this.isSpent || (!fives && depth <= (mustAnswer ? MIN_DEPTH : 0))) return this.#evaluate(side);

    // An entry is a score, a cell, a depth and the kind of bound, in 16, 8, 6 and 2 bits.
    const entry = this.#memo.get(side);
    if (entry && ((entry >> 2) & 63) + MIN_DEPTH >= depth) {
      const score = entry >> 16;
      if ((entry & AT_LEAST && score >= beta) || (entry & AT_MOST && score <= alpha)) return score;
    }
    const moves = fives
      ? [board.find(foe, MAKES_FIVE)]
      : this.#listMoves(side, mustAnswer, depth, entry ? (entry >> 8) & 255 : -1);
    if (!moves.length) return 0;
    const nextDepth = depth - (fives ? 0 : mustAnswer ? ANSWER : FREE_MOVE);

    let best = -INFINITE;
    let bestCell = 0;
    for (let index = 0; index < moves.length && best < beta; index++) {
      const cell = moves[index];
      const floor = Math.max(alpha, best);
      const isScout = index > 0 && nextDepth > 0;
      board.place(cell, side);
      let score = 0;
      // Most nodes are quiet leaves, for which a generator would cost more than the work.
      if (nextDepth <= 0 && board.isQuiet(foe)) score = 0 - this.#evaluate(foe);
      else {
        if (isScout) score = -(yield* this.#search(foe, nextDepth, ply + 1, -floor - 1, -floor));
        if (!isScout || (score > floor && score < beta))
          score = -(yield* this.#search(foe, nextDepth, ply + 1, -beta, -floor));
      }
      board.lift(cell, side);
      if (score > best) {
        best = score;
        bestCell = cell;
      }
    }
    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.#memo.set(side, (best << 16) | (bestCell << 8) | (Math.max(0, depth - MIN_DEPTH) << 2) | bound);
    return best;
  }

  #evaluate(side: Side): number {
    const { totals } = this.#board;
    return ((totals[side] * INITIATIVE) >> 3) - totals[1 - side];
  }

  /** The most urgent first. Against an open three, only blocks and fours can help. */
  #listMoves(side: Side, mustAnswer: boolean, depth: number, knownBest: number): number[] {
    const { points, taken } = this.#board;
    const keys = this.#keys;
    const foe = 1 - side;
    const width = mustAnswer ? CELLS : WIDTH;
    let count = 0;
    let least = -1;
    // Of equals the later cell ranks first, so going backwards no equal has to be moved.
    for (let cell = CELLS - 1; cell >= 0; cell--) {
      const own = points[cell * 2 + side];
      const other = points[cell * 2 + foe];
      if (mustAnswer && threatAt(other) < MAKES_FOUR && (depth <= 0 || threatAt(own) < MAKES_FOUR)) continue;
      const key = ((cell === knownBest ? WIN : urgencyOf(own, other)) << 8) | cell;
      if (key < least || taken[cell]) continue;
      let place = count < width ? count++ : width - 1;
      for (; place && keys[place - 1] < key; place--) keys[place] = keys[place - 1];
      keys[place] = key;
      if (count === width) least = keys[width - 1];
    }
    const cells = [];
    for (let index = 0; index < count; index++) cells.push(keys[index] & 255);
    return cells;
  }
}
