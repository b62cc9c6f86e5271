import type { Task } from '../../core/task.js';
import type { Board, Side } from './board.js';
import { Memo } from './memo.js';
import { MAKES_FIVE, MAKES_FOUR, UNSTOPPABLE } from './shapes.js';

const MEMO_BITS = 15;
/** Marks a position that no number of fours wins. */
const HOPELESS = 255;
/** Beyond the promise of any move. */
const FAVOURED = 1 << 20;

/** Threat search: wins in which every move makes a four, so that every reply is forced. */
export class Fours {
  readonly #board: Board;
  /** The most fours that each position is known not to be won with. */
  readonly #failures: Memo;
  /** By fours left, the move that won last; it usually wins again in a similar position. */
  readonly #lastWins: number[] = [];
  /** Counts the lines that were given up for want of depth. */
  #cutShort = 0;

  constructor(board: Board) {
    this.#board = board;
    this.#failures = new Memo(board, MEMO_BITS);
  }

  /** The first move of the shortest such win, or -1. */
  *findShortest(side: Side, maxFours: number): Task<number> {
    let cell = -1;
    for (let fours = 1; fours <= maxFours && cell < 0; fours++) cell = yield* this.find(side, fours);
    return cell;
  }

  /** The first move of a win that makes at most this many fours before its five, or -1. It tries every order. */
  *find(side: Side, fours: number): Task<number> {
    const board = this.#board;
    const foe = 1 - side;
    if (board.count(side, MAKES_FIVE)) return board.find(side, MAKES_FIVE);
    if (board.count(foe, MAKES_FIVE) > 1) return -1;
    const block = board.count(foe, MAKES_FIVE) ? board.find(foe, MAKES_FIVE) : -1;
    if (block >= 0 && board.threat(block, side) >= UNSTOPPABLE) return block;
    if (block < 0 && board.count(side, UNSTOPPABLE)) return board.find(side, UNSTOPPABLE);

    const known = Math.max(1, this.#failures.get(side));
    if (known >= fours) {
      if (known !== HOPELESS) this.#cutShort++;
      return -1;
    }
    const cutShortBefore = this.#cutShort;
    for (const cell of this.#listFours(side, block, this.#lastWins[fours])) {
      if (board.shouldYield()) yield;
      board.place(cell, side);
      const reply = board.find(side, MAKES_FIVE);
      board.place(reply, foe);
      const wins = (yield* this.find(side, fours - 1)) >= 0;
      board.lift(reply, foe);
      board.lift(cell, side);
      if (wins) return (this.#lastWins[fours] = cell);
    }
    this.#failures.set(side, this.#cutShort === cutShortBefore ? HOPELESS : fours);
    return -1;
  }

  #listFours(side: Side, block: number, favourite: number): number[] {
    const board = this.#board;
    if (block >= 0) return board.threat(block, side) >= MAKES_FOUR ? [block] : [];
    const cells: number[] = [];
    for (let threat = MAKES_FOUR; threat < UNSTOPPABLE; threat++)
      for (let cell = -1; (cell = board.find(side, threat, cell + 1)) >= 0;) cells.push(cell);
    const weights = board.moveWeights(side);
    const promise = (cell: number) => (cell === favourite ? FAVOURED : board.promise(cell, side, weights));
    return cells.sort((one, other) => promise(other) - promise(one));
  }
}
