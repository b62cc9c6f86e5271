import type { Task } from '../../core/task.js';
import { logistic } from '../shared/stones.js';
import type { Board, Side } from './board.js';
import { areInLine, NOWHERE, ODDS } from './evaluate.js';
import { blocks, listMoves, takeBest } from './moves.js';
import { Habits } from './habits.js';
import { CELLS } from './lines.js';
import { Memo } from './memo.js';
import { DOUBLE_THREE, FOUR_AND_MORE, FOUR_THREE, MAKES_FIVE, MAKES_FOUR, UNSTOPPABLE } from './shapes.js';

/** A win scores this, less the stones on the board when it comes. */
export const WIN = 8000;
export const DECIDED = WIN - 1000;
const INFINITE = WIN + 100;
const MAX_ESTIMATE = 16 * ODDS;
/** Not a score: the position needs its moves tried. */
const OPEN = INFINITE + 1;

/** Depth is spent in these steps: a free move costs most, an answer to a three less, and a block of a four nothing. */
export const FREE_MOVE = 8;
const ANSWER = 4;
export const MAX_DEPTH = 30 * FREE_MOVE;
/**
 * A move is first tried less deeply: by a step for this much less promise, and by these for each doubling of its rank.
 * A threat loses only half as much.
 */
const PROMISE_PER_STEP = 80;
const STEPS_PER_DOUBLING = 4;
/** A move that would fall this far short of depth is not tried, unless all before it lose. */
const HOPELESS_STEPS = 13;
/** An estimate stands without a search when it is this far above or below what matters, and more for each step of depth. */
const AHEAD = 100;
const AHEAD_PER_STEP = 11;
const BEHIND = 550;
const BEHIND_PER_STEP = 40;
/** No deeper search is begun past this share of the nodes: the first while the choice holds, the second when in doubt. */
const SURE_SHARE = 0.22;
const DOUBT_SHARE = 0.6;
/** A score that falls by this much casts doubt, as a new favourite does, for so many searches. */
const SETBACK = 60;
const DOUBTING_SEARCHES = 2;
/** So many of the moves that failed before a refutation are held against their cells. */
const BLAMED = 8;
const LEAF_FOURS = 8;
const MAX_MEMO_BITS = 18;

/** An entry of the memo is a score, a cell, a depth and the kind of bound, in 14, 8, 8 and 2 bits. */
const AT_LEAST = 1;
const AT_MOST = 2;

const lateness = (rank: number) => STEPS_PER_DOUBLING * (31 - Math.clz32(rank));

export interface RootMove {
  cell: number;
  /** Added to the move's score, to vary the play. */
  bonus: number;
  /** Exact for the first move tried and for any that beat it, and an upper bound for the others. */
  score: number;
}

export const chanceOf = (score: number): number =>
  Math.abs(score) > DECIDED ? +(score > 0) : logistic(score / ODDS);

/** Principal-variation search, which follows forcing and promising lines further than the others. */
export class Search {
  readonly #board: Board;
  readonly #memo: Memo;
  /** A stack of the moves yet to be tried, each its promise above a byte for its cell. */
  readonly #moves = new Int32Array((CELLS * CELLS) / 2 + CELLS);
  readonly #habits = new Habits();
  /** By stones on the board, the first moves tried there. */
  readonly #tried = new Uint8Array(CELLS * BLAMED);
  readonly #budget: number;
  readonly #maxNodes: number;

  constructor(board: Board, nodes: number) {
    this.#board = board;
    this.#budget = nodes;
    this.#maxNodes = board.nodes + nodes;
    this.#memo = new Memo(board, Math.min(MAX_MEMO_BITS, 32 - Math.clz32(nodes)));
  }

  get isSpent(): boolean {
    return this.#board.nodes > this.#maxNodes;
  }

  /** Brings the best move to the front. Out of nodes, it leaves there the best of those that it finished. */
  *rank(moves: RootMove[], depth: number): Task<void> {
    const board = this.#board;
    let alpha = -INFINITE;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index];
      if (board.threat(move.cell, 0) === MAKES_FIVE) {
        move.score = WIN - board.stones - 1;
        moves.unshift(...moves.splice(index, 1));
        return;
      }
      const reduction = index && lateness(index);
      const floor = alpha - move.bonus;
      board.place(move.cell, 0);
      let score = index
        ? -(yield* this.#search(depth - FREE_MOVE - reduction, -floor - 1, -floor))
        : INFINITE;
      if (score > floor) score = -(yield* this.#search(depth - FREE_MOVE, -INFINITE, -floor));
      board.lift(move.cell, 0);
      if (this.isSpent) return;
      move.score = Math.abs(score) > DECIDED ? score : score + move.bonus;
      if (move.score > alpha) {
        alpha = move.score;
        moves.unshift(...moves.splice(index, 1));
      }
    }
  }

  /** Searches ever deeper, the longer the more the choice is in doubt. The best move ends up first. */
  *deepen(moves: RootMove[], maxDepth = MAX_DEPTH): Task<void> {
    for (let depth = FREE_MOVE, doubt = 0; depth <= maxDepth; depth += FREE_MOVE) {
      const { cell, score } = moves[0];
      yield* this.rank(moves, depth);
      doubt = moves[0].cell !== cell || moves[0].score < score - SETBACK ? DOUBTING_SEARCHES : doubt - 1;
      const spent = 1 - (this.#maxNodes - this.#board.nodes) / this.#budget;
      if (spent > (doubt > 0 ? DOUBT_SHARE : SURE_SHARE)) break;
      if (moves[0].score > DECIDED || moves.filter(({ score }) => score >= -DECIDED).length < 2) break;
    }
    // The nodes may run out just after the favourite was refuted.
    moves.sort((one, other) => +(one.score < -DECIDED) - +(other.score < -DECIDED));
  }

  *#search(depth: number, alpha: number, beta: number): Task<number> {
    const score = this.#glance(1, depth, alpha, beta);
    return score === OPEN ? yield* this.#expand(1, depth, alpha, beta, 0) : score;
  }

  /** The score, where it is known without trying moves; or `OPEN`. Most nodes end here, and so need no generator. */
  #glance(side: Side, depth: number, alpha: number, beta: number): number {
    const board = this.#board;
    const foe = 1 - side;
    const verdict = this.#verdict(side);
    if (verdict) return verdict;
    if (board.has(foe, MAKES_FIVE)) return OPEN;
    if (this.isSpent) return 0;

    const isCalm = !board.has(foe, UNSTOPPABLE);
    const estimate = Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, board.evaluate(side)));
    if (isCalm && depth <= 0 && estimate >= beta) return estimate;
    const entry = this.#memo.get(side);
    if (entry) {
      const score = entry >> 18;
      const isDeep = ((entry >> 2) & 255) >= depth;
      if (entry & AT_LEAST && score >= beta && (isDeep || score > DECIDED)) return score;
      if (entry & AT_MOST && score <= alpha && (isDeep || score < -DECIDED)) return score;
    }
    const isScout = isCalm && beta === alpha + 1 && Math.abs(beta) < DECIDED;
    if (isScout && estimate - AHEAD - AHEAD_PER_STEP * depth >= beta && !board.has(foe, FOUR_THREE))
      return estimate;
    // A position with an entry has been tried for this before.
    const win = entry ? 0 : this.#winByFours(side, LEAF_FOURS, NOWHERE);
    if (win) return win;
    return (isCalm && depth <= 0) || (isScout && estimate + BEHIND + BEHIND_PER_STEP * depth <= alpha)
      ? estimate
      : OPEN;
  }

  *#expand(side: Side, depth: number, alpha: number, beta: number, bottom: number): Task<number> {
    const board = this.#board;
    const foe = 1 - side;
    if (board.shouldYield()) yield;
    const isForced = board.has(foe, MAKES_FIVE);
    const mustAnswer = !isForced && board.has(foe, UNSTOPPABLE);
    const entry = this.#memo.get(side);
    const moves = this.#moves;
    const stored = entry ? (entry >> 10) & 255 : NOWHERE;
    // Two positions can share a hash.
    const known = stored === NOWHERE || board.taken[stored] ? NOWHERE : stored;
    // The move that was best before often settles it, and then the others need no listing.
    let isListed = false;
    const habit = Habits.kind(side, mustAnswer);
    let tried = 0;
    let top = bottom;
    let likeliest = 0;
    let best = -INFINITE;
    let bestCell = known;
    for (let index = 0; best < beta; index++) {
      let cell = known;
      let reduction = 0;
      if (index || known === NOWHERE) {
        if (!isListed) {
          top = listMoves(board, side, moves, bottom);
          this.#habits.sway(habit, moves, bottom, top);
        }
        if (top === bottom) break;
        const move = takeBest(moves, bottom, top--);
        if (!isListed) likeliest = move >> 8;
        isListed = true;
        cell = move & 255;
        if (cell === known) continue;
        if (index) reduction = (((likeliest - (move >> 8)) / PROMISE_PER_STEP) | 0) + lateness(index);
      }
      const isBlock = mustAnswer && blocks(board, cell, side);
      if (mustAnswer && !isBlock && depth <= 0) {
        // This deep, fours are not played out; but one might still save the game.
        best = Math.max(best, -MAX_ESTIMATE);
        continue;
      }
      if (best > -MAX_ESTIMATE && reduction > Math.max(depth, 0) + HOPELESS_STEPS) {
        if (mustAnswer) continue;
        break;
      }
      const nextDepth = depth - (isForced ? 0 : isBlock ? ANSWER : FREE_MOVE);
      const floor = Math.max(alpha, best);
      let ceiling = index ? floor + 1 : beta;
      let score;
      board.place(cell, side);
      if (board.has(side, UNSTOPPABLE)) reduction >>= 1;
      // A move that beats the floor when tried cheaply is tried again: to the full depth, then for its exact score.
      for (;;) {
        score = this.#glance(foe, nextDepth - reduction, 0 - ceiling, 0 - floor);
        if (score === OPEN)
          score = yield* this.#expand(foe, nextDepth - reduction, 0 - ceiling, 0 - floor, top);
        score = 0 - score;
        if (score <= floor || score > DECIDED) break;
        if (reduction && nextDepth > 0) reduction = 0;
        else if (ceiling < beta && score < beta) ceiling = beta;
        else break;
      }
      board.lift(cell, side);
      if (score > best) best = score;
      if (score > floor) bestCell = cell;
      if (score < beta && tried < BLAMED) this.#tried[board.stones * BLAMED + tried++] = cell;
    }
    if (best === -INFINITE) return 0;
    if (best >= beta && !isForced && depth > 0) {
      this.#habits.learn(habit, bestCell, depth, true);
      while (tried) this.#habits.learn(habit, this.#tried[board.stones * BLAMED + --tried], depth, false);
    }
    const bound = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.#memo.set(side, (best << 18) | (bestCell << 10) | (Math.max(0, depth) << 2) | bound);
    return best;
  }

  /** The score of a position that is won or lost at a glance, or else 0. */
  #verdict(side: Side): number {
    const board = this.#board;
    const foe = 1 - side;
    const win = WIN - board.stones;
    if (board.has(side, MAKES_FIVE)) return win - 1;
    if (board.has(foe, MAKES_FIVE)) return board.count(foe, MAKES_FIVE) > 1 ? 2 - win : 0;
    if (board.has(side, UNSTOPPABLE)) return win - 3;
    // Only a four could answer two threats at once.
    const hasFork = board.has(side, FOUR_THREE) || board.count(side, DOUBLE_THREE) > 0;
    return hasFork && !board.has(foe, MAKES_FOUR) ? win - 5 : 0;
  }

  /** The score of a win by fours that each lead to the next, or 0. It is far quicker than `Fours`, and may miss one. */
  #winByFours(side: Side, fours: number, last: number): number {
    const board = this.#board;
    const foe = 1 - side;
    const block = board.find(foe, MAKES_FIVE);
    if (block >= 0) return board.threat(block, side) >= MAKES_FOUR ? this.#playFour(side, fours, block) : 0;
    for (let threat = FOUR_THREE; threat >= FOUR_AND_MORE; threat--) {
      for (let cell = -1; (cell = board.find(side, threat, cell + 1)) >= 0;) {
        const win = last === NOWHERE || areInLine(cell, last) ? this.#playFour(side, fours, cell) : 0;
        if (win) return win;
      }
    }
    return 0;
  }

  #playFour(side: Side, fours: number, cell: number): number {
    const board = this.#board;
    board.place(cell, side);
    const reply = board.find(side, MAKES_FIVE);
    board.place(reply, 1 - side);
    const score = this.#verdict(side) || (fours > 1 ? this.#winByFours(side, fours - 1, cell) : 0);
    board.lift(reply, 1 - side);
    board.lift(cell, side);
    return Math.max(0, score);
  }
}
