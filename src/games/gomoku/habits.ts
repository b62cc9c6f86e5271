import type { Side } from './board.js';
import { CELLS } from './lines.js';

/** A habit stays within this of nought. */
const FULL = 1024;
/** The promise that a full habit adds. */
const SWAY = 320;
/** The share of the way to full that one result moves a habit: this much, and more for each step of depth. */
const LEAST_PULL = 16;
const PULL_PER_STEP = 4;
const MOST_PULL = 400;

/** Which cells have lately refuted other moves in a search. They tend to do so again in the positions nearby. */
export class Habits {
  /** By side, by whether it was answering a three, and by cell. */
  readonly #habits = new Int32Array(4 * CELLS);

  static kind = (side: Side, isAnswer: boolean): number => (side * 2 + +isAnswer) * CELLS;

  /** Adds each listed move's habit to its promise. */
  sway(kind: number, moves: Int32Array, bottom: number, top: number): void {
    const habits = this.#habits;
    for (let at = bottom; at < top; at++)
      moves[at] += ((habits[kind + (moves[at] & 255)] * SWAY) / FULL) << 8;
  }

  learn(kind: number, cell: number, depth: number, hasRefuted: boolean): void {
    const pull = Math.min(MOST_PULL, LEAST_PULL + PULL_PER_STEP * depth);
    this.#habits[kind + cell] += (((hasRefuted ? FULL : -FULL) - this.#habits[kind + cell]) * pull) / FULL;
  }
}
