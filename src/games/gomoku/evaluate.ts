import type { Task } from '../../core/task.js';
import { range } from '../shared/numbers.js';
import { CELLS, SIZE } from './lines.js';
import { CROSSINGS, prepareShapes, REACH, SHAPE_KINDS } from './shapes.js';

/** A score is a logarithm of odds: this much more makes a win, or the choice of a move, e times as likely. */
export const ODDS = 256;
/** Weights are finer than scores by this many bits, since many small ones add up. */
export const FINE_BITS = 2;
export const WEIGHT_ODDS = ODDS << FINE_BITS;

/** A table has a weight for each shape, and then one for each pair of shapes that cross. */
export const TABLE = SHAPE_KINDS + (SHAPE_KINDS * (SHAPE_KINDS + 1)) / 2;
const NEARNESS_KINDS = 7;

// A position is scored by a small network. Each unit weighs these inputs, and counts only where its sum is positive:
export const MOVER_SHAPES = 0;
export const WAITER_SHAPES = TABLE;
/** One input for each bit of `Board.threatKinds`. */
export const THREATS = 2 * TABLE;
export const THREAT_BITS = 8;
export const CONSTANT = THREATS + THREAT_BITS;
export const INPUTS = CONSTANT + 1;
/** The even units add to the score, and the odd ones take from it. */
export const UNITS = 8;
/** One word holds an even unit's sum above the next unit's, so one addition serves both. */
export const UNIT_PAIRS = UNITS / 2;

// The promise of a move is a sum of these, with other weights in each mood that the mover may be in:
export const ATTACK = 0;
export const DEFENCE = TABLE;
export const NEAR_LAST = 2 * TABLE;
export const NEAR_OWN_LAST = NEAR_LAST + NEARNESS_KINDS;
export const MOVE_TERMS = NEAR_OWN_LAST + NEARNESS_KINDS;
export const MOOD = { behind: 0, level: 1, ahead: 2, facingFork: 3, facingThree: 4 };
export const MOODS = Object.keys(MOOD).length;

const CROSSINGS_PER_YIELD = 32;

/** What scripts/fit-gomoku.ts writes. */
export interface Fitted {
  /** By input and unit. */
  network: number[];
  /** By mood and term. */
  moves: number[][];
}

export interface MoveWeights {
  terms: Int32Array;
  /** By crossing: the promise of making it, and of taking it from the other side. */
  attack: Int32Array;
  defence: Int32Array;
}

export interface Weights {
  /** By crossing, by whether it is the mover's or the waiter's, and by pair of units. */
  worths: Int32Array;
  /** By kinds of threat and pair of units, what they add with the constant. */
  bases: Int32Array;
  moods: MoveWeights[];
}

/** The places in a table that add up to a crossing, whose shapes are sorted with the best first. */
export const termsOf = (shapes: number[]): number[] =>
  shapes
    .filter(Boolean)
    .flatMap((shape, index, made) => [
      shape,
      ...made.slice(index + 1).map((lesser) => SHAPE_KINDS + (shape * (shape + 1)) / 2 + lesser),
    ]);

/** The inputs other than shapes that are 1. */
export const inputsOf = (threatKinds: number): number[] => [
  CONSTANT,
  ...range(THREAT_BITS).flatMap((bit) => ((threatKinds >> bit) & 1 ? [THREATS + bit] : [])),
];

export function* unpackWeights({ network, moves }: Fitted): Task<Weights> {
  yield* prepareShapes();
  const addInput = (sums: Int32Array, row: number, input: number) => {
    for (let pair = 0, at = input * UNITS; pair < UNIT_PAIRS; pair++, at += 2)
      sums[row * UNIT_PAIRS + pair] += (network[at] << 16) + network[at + 1];
  };
  const worths = new Int32Array(CROSSINGS.length * UNITS);
  const moods = moves.map((terms) => ({
    terms: Int32Array.from(terms),
    attack: new Int32Array(CROSSINGS.length),
    defence: new Int32Array(CROSSINGS.length),
  }));
  for (const [crossing, shapes] of CROSSINGS.entries()) {
    for (const term of termsOf(shapes)) {
      addInput(worths, crossing * 2, MOVER_SHAPES + term);
      addInput(worths, crossing * 2 + 1, WAITER_SHAPES + term);
      for (const { terms, attack, defence } of moods) {
        attack[crossing] += terms[ATTACK + term];
        defence[crossing] += terms[DEFENCE + term];
      }
    }
    if (crossing % CROSSINGS_PER_YIELD === 0) yield;
  }
  const bases = new Int32Array(UNIT_PAIRS << THREAT_BITS);
  for (let kinds = 0; kinds < 1 << THREAT_BITS; kinds++)
    for (const input of inputsOf(kinds)) addInput(bases, kinds, input);
  return { worths, bases, moods };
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
