import type { Task } from '../../core/task.js';
import { CELLS, SIZE } from './lines.js';
import { CROSSINGS, prepareShapes, REACH, SHAPE_KINDS } from './shapes.js';

/** A score is a logarithm of odds: this much more makes a win, or the choice of a move, e times as likely. */
export const ODDS = 256;
/** Weights are finer than scores by this many bits, since many small ones add up. */
export const FINE_BITS = 2;
export const WEIGHT_ODDS = ODDS << FINE_BITS;

/** A table has a weight for each shape, and then one for each pair of shapes that cross. */
const TABLE = SHAPE_KINDS + (SHAPE_KINDS * (SHAPE_KINDS + 1)) / 2;
const NEARNESS_KINDS = 7;

// Where each part of the list of weights starts. These add up to the score of a position:
export const MOVER_WORTH = 0;
export const WAITER_WORTH = TABLE;
export const TEMPO = 2 * TABLE;
/** By the kinds of threat that the two sides could make, four bits each. */
export const THREATS = TEMPO + 1;
// These add up to the promise of a move:
export const ATTACK = THREATS + 256;
export const DEFENCE = ATTACK + TABLE;
export const NEAR_LAST = DEFENCE + TABLE;
export const NEAR_OWN_LAST = NEAR_LAST + NEARNESS_KINDS;
export const WEIGHT_COUNT = NEAR_OWN_LAST + NEARNESS_KINDS;

const CROSSINGS_PER_YIELD = 64;

export interface Weights {
  list: Int16Array;
  /** By crossing: its worth to the side to move in the top half, and to the other below, so one sum adds both. */
  worths: Int32Array;
  /** By crossing: the promise of making it, and of taking it from the other side. */
  attack: Int32Array;
  defence: Int32Array;
}

/** The places in a table that add up to a crossing, whose shapes are sorted with the best first. */
export const termsOf = (shapes: number[]): number[] =>
  shapes
    .filter(Boolean)
    .flatMap((shape, index, made) => [
      shape,
      ...made.slice(index + 1).map((lesser) => SHAPE_KINDS + (shape * (shape + 1)) / 2 + lesser),
    ]);

export function* unpackWeights(list: ArrayLike<number>): Task<Weights> {
  yield* prepareShapes();
  const [worths, attack, defence] = [0, 0, 0].map(() => new Int32Array(CROSSINGS.length));
  for (const [crossing, shapes] of CROSSINGS.entries()) {
    for (const term of termsOf(shapes)) {
      worths[crossing] += (list[MOVER_WORTH + term] << 16) + list[WAITER_WORTH + term];
      attack[crossing] += list[ATTACK + term];
      defence[crossing] += list[DEFENCE + term];
    }
    if (crossing % CROSSINGS_PER_YIELD === 0) yield;
  }
  return { list: Int16Array.from(list), worths, attack, defence };
}

/** Stands for a move that is not known. It is far from every cell. */
export const NOWHERE = CELLS;
const KNIGHT = REACH + 1;
const CLOSE = REACH + 2;

/** Cells on a grid so wide that a difference tells both distances. */
const WIDE = 2 * SIZE + 2;
const SPREAD = Int16Array.from({ length: CELLS + 1 }, (_, cell) =>
  cell === NOWHERE ? (SIZE + REACH) * WIDE : Math.floor(cell / SIZE) * WIDE + (cell % SIZE),
);
const NEARNESS = new Uint8Array(SPREAD[NOWHERE] + 1);
for (let down = 0; down <= REACH; down++) {
  for (let across = -REACH; across <= REACH; across++) {
    const steps = Math.max(down, Math.abs(across));
    const isStraight = !down || !across || down === Math.abs(across);
    NEARNESS[Math.abs(down * WIDE + across)] = isStraight
      ? steps
      : steps === 2
        ? KNIGHT
        : steps === 3
          ? CLOSE
          : 0;
  }
}

/** The steps between two cells that a five could hold; more than `REACH` for others close by; else 0. */
export const nearness = (cell: number, other: number): number =>
  NEARNESS[Math.abs(SPREAD[cell] - SPREAD[other])];

export function areInLine(cell: number, other: number): boolean {
  const steps = nearness(cell, other);
  return steps > 0 && steps <= REACH;
}
