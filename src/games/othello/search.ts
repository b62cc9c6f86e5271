import type { Task } from '../../core/task.js';
import { countBits, finalLead, findMoves, listMoves, pass, play, PLY, type Boards } from './bitboard.js';
import { DISC, evaluate, type Weights } from './evaluate.js';
import { DEPTH, INFINITE, LOWER, MOVE, Table, UPPER } from './table.js';

const NODES_PER_YIELD = 600;

/** With this few empty squares, sorting and the table cost more than they save. */
const SMALL_ENDGAME = 6;
/** From this many empty squares up, the exact search also orders its moves by the evaluation. */
const EVALUATED_ENDGAME = 11;
/** From this depth up, a move is ranked by the best reply to it. */
const LOOKAHEAD_DEPTH = 15;
/** How far back a move is ranked for each reply that it allows, since narrow branches are refuted sooner. */
const REPLY_COST = 2 * DISC;

const LEFT_QUADRANT = 0x0f0f0f0f;

export interface RootMove {
  square: number;
  /** Added to the move's score, to vary the play. */
  bonus: number;
  /** Exact for the best move and an upper bound for the others. */
  score: number;
}

/** The empty squares of one half of the board that lie in a quadrant with an odd number of them. */
const inOddQuadrants = (empty: number): number =>
  empty &
  ((-(countBits(empty & LEFT_QUADRANT) & 1) & LEFT_QUADRANT) |
    (-(countBits(empty & ~LEFT_QUADRANT) & 1) & ~LEFT_QUADRANT));

/** Principal-variation search. A depth that reaches the last empty square gives the exact result. */
export class Search {
  nodes = 0;
  #nextYield = NODES_PER_YIELD;
  readonly #boards: Boards;
  readonly #weights: Weights;
  readonly #table: Table;

  constructor(
    boards: Boards,
    weights: Weights,
    tableBits: number,
    readonly maxNodes = Infinity,
  ) {
    this.#boards = boards;
    this.#weights = weights;
    this.#table = new Table(tableBits);
  }

  /** Brings the best move to the front. Out of nodes, it leaves there the best of those that it finished. */
  *rank(moves: RootMove[], empties: number, depth: number): Task<void> {
    let alpha = -INFINITE;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index];
      const bonus = depth < empties ? move.bonus : 0;
      const limit = bonus - alpha;
      play(this.#boards, 0, move.square);
      let score = index ? -(yield* this.#search(PLY, empties - 1, depth - 1, limit - 1, limit)) : INFINITE;
      if (score > -limit) score = -(yield* this.#search(PLY, empties - 1, depth - 1, -INFINITE, limit));
      if (this.nodes > this.maxNodes) return;
      move.score = score + bonus;
      if (move.score > alpha) {
        alpha = move.score;
        moves.unshift(...moves.splice(index, 1));
      }
    }
  }

  *#search(at: number, empties: number, depth: number, alpha: number, beta: number): Task<number> {
    if (isShallow(empties, depth)) return this.#searchShallow(at, empties, depth, alpha, beta);
    if (++this.nodes > this.maxNodes) return 0;
    const boards = this.#boards;
    const { entries } = this.#table;
    const entry = this.#table.find(boards, at);
    if (entry >= 0 && entries[entry + DEPTH] >= depth) {
      const lower = entries[entry + LOWER];
      const upper = entries[entry + UPPER];
      if (lower >= beta || lower === upper) return lower;
      if (upper <= alpha) return upper;
    }

    const moves = listMoves(boards, at);
    if (!moves.length) {
      pass(boards, at);
      if (!findMoves(boards, at + PLY)) return DISC * finalLead(boards, at, empties);
      return -(yield* this.#search(at + PLY, empties, depth, -beta, -alpha));
    }
    this.#order(moves, at, empties, depth, entry < 0 ? -1 : entries[entry + MOVE]);

    const next = at + PLY;
    let best = -INFINITE;
    let bestMove = 0;
    for (let index = 0; index < moves.length && best < beta; index++) {
      if (this.nodes >= this.#nextYield) {
        this.#nextYield = this.nodes + NODES_PER_YIELD;
        yield;
      }
      const floor = Math.max(alpha, best);
      play(boards, at, moves[index]);
      let score;
      if (isShallow(empties - 1, depth - 1)) {
        score = -this.#searchShallow(next, empties - 1, depth - 1, -beta, -floor);
      } else {
        const ceiling = index ? floor + 1 : beta;
        score = -(yield* this.#search(next, empties - 1, depth - 1, -ceiling, -floor));
        if (score >= ceiling && score < beta) {
          score = -(yield* this.#search(next, empties - 1, depth - 1, -beta, -floor));
        }
      }
      if (score > best) {
        best = score;
        bestMove = moves[index];
      }
    }
    this.#table.store(
      boards,
      at,
      depth,
      best > alpha ? best : -INFINITE,
      best < beta ? best : INFINITE,
      bestMove,
    );
    return best;
  }

  /** Sorts the likeliest moves to the front. */
  #order(moves: number[], at: number, empties: number, depth: number, knownBest: number): void {
    const boards = this.#boards;
    const next = at + PLY;
    const exact = depth >= empties;
    for (let index = 0; index < moves.length; index++) {
      const square = moves[index];
      let cost = -INFINITE;
      if (square !== knownBest) {
        play(boards, at, square);
        this.nodes++;
        cost = exact ? REPLY_COST * countReplies(boards, next) : 0;
        if (!exact || empties >= EVALUATED_ENDGAME) {
          cost += this.#estimate(next, empties - 1, depth < LOOKAHEAD_DEPTH ? 0 : 1, INFINITE);
        } else if (square === 0 || square === 7 || square === 56 || square === 63) cost -= REPLY_COST;
      }
      const key = (cost << 6) | square;
      let place = index;
      for (; place && moves[place - 1] > key; place--) moves[place] = moves[place - 1];
      moves[place] = key;
    }
    for (let index = 0; index < moves.length; index++) moves[index] &= 63;
  }

  #searchShallow(at: number, empties: number, depth: number, alpha: number, beta: number): number {
    return depth < empties
      ? this.#estimate(at, empties, depth, beta)
      : this.#finish(at, empties, alpha, beta, false);
  }

  /** The evaluation, at a depth of no move or one. */
  #estimate(at: number, empties: number, depth: number, beta: number): number {
    const boards = this.#boards;
    this.nodes++;
    if (!depth) return evaluate(this.#weights, boards, at, empties);
    if (!findMoves(boards, at)) {
      pass(boards, at);
      if (!findMoves(boards, at + PLY)) return DISC * finalLead(boards, at, empties);
      return -this.#estimate(at + PLY, empties, depth, INFINITE);
    }
    let best = -INFINITE;
    for (let half = 0; half < 2; half++) {
      for (let bits = boards[at + 4 + half]; bits && best < beta; bits &= bits - 1) {
        play(boards, at, half * 32 + 31 - Math.clz32(bits & -bits));
        this.nodes++;
        best = Math.max(best, 0 - evaluate(this.#weights, boards, at + PLY, empties - 1));
      }
    }
    return best;
  }

  /** Plays out the last few squares, starting in the quadrants where the mover can have the last word. */
  #finish(at: number, empties: number, alpha: number, beta: number, passed: boolean): number {
    const boards = this.#boards;
    this.nodes++;
    if (!empties) return DISC * finalLead(boards, at, 0);
    let best = -INFINITE;
    for (let part = 0; part < (empties > 2 ? 4 : 2); part++) {
      const half = part & 1;
      let bits = ~(boards[at + half] | boards[at + 2 + half]);
      if (empties > 2) bits = part < 2 ? inOddQuadrants(bits) : bits ^ inOddQuadrants(bits);
      for (; bits; bits &= bits - 1) {
        if (!play(boards, at, half * 32 + 31 - Math.clz32(bits & -bits))) continue;
        if (empties === 1) return 0 - DISC * finalLead(boards, at + PLY, 0);
        const score = 0 - this.#finish(at + PLY, empties - 1, 0 - beta, 0 - Math.max(alpha, best), false);
        if (score >= beta) return score;
        if (score > best) best = score;
      }
    }
    if (best > -INFINITE) return best;
    if (passed) return DISC * finalLead(boards, at, empties);
    pass(boards, at);
    return 0 - this.#finish(at + PLY, empties, 0 - beta, 0 - alpha, true);
  }
}

/** Shallow searches are plain calls, too brief to need a yield. */
const isShallow = (empties: number, depth: number): boolean =>
  depth < empties ? depth < 2 : empties <= SMALL_ENDGAME;

/** A corner counts twice. */
const countReplies = (boards: Boards, at: number): number =>
  findMoves(boards, at) + countBits((boards[at + 4] & 0x81) | (boards[at + 5] & 0x81000000));
