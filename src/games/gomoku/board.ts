import { nextWord, seedRandom } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import type { Colour, Stone } from '../shared/stones.js';
import { cellAlong, CELLS } from './lines.js';
import { lineBit, prepareShapes, REACH, SHAPES, THREAT_KINDS, THREATS, WORTHS } from './shapes.js';

const NODES_PER_YIELD = 120;
const STEPS = [-4, -3, -2, -1, 1, 2, 3, 4];
/** For each of `STEPS`, the bit that stands for a stone in the line of the cell that many steps from it. */
const BITS = Int32Array.from(STEPS, (steps) => lineBit(-steps));
/** The 32 cells in line with each cell, by direction and then step; -1 is off the board. */
const NEIGHBOURS = new Int16Array(CELLS * 8 * REACH).map((_, index) =>
  cellAlong(index >> 5, (index >> 3) & 3, STEPS[index & 7]),
);

const keyRandom = seedRandom('gomoku');
const KEYS = new Int32Array(CELLS * 4).map(() => nextWord(keyRandom));

/** 0 is the side that is thinking and 1 the other. */
export type Side = number;

/** A position that keeps, move by move, what each side would make by playing on each empty cell. */
export class Board {
  readonly taken = new Uint8Array(CELLS);
  /** By side, the worth of all empty cells together. */
  readonly totals = new Int32Array(2);
  /** Two independent hashes of the stones. */
  readonly hash = new Int32Array(2);
  /** Stones placed so far: the unit that budgets are counted in. */
  nodes = 0;
  #nextYield = 0;
  /** By cell, side and direction. */
  readonly #lines = new Uint16Array(CELLS * 8);
  /** By cell and side, the four shapes there. */
  readonly #points = new Uint16Array(CELLS * 2);
  /** By side and threat, the number of empty cells. */
  readonly #counts = new Int32Array(2 * THREAT_KINDS);

  static *from(cells: readonly Stone[], mover: Colour): Task<Board> {
    yield* prepareShapes();
    const board = new Board();
    for (let cell = 0; cell < CELLS; cell++) {
      board.#addCell(cell);
      if (cell % 32 === 0) yield;
    }
    for (let cell = 0; cell < CELLS; cell++) {
      if (cells[cell]) board.place(cell, cells[cell] === mover ? 0 : 1);
      if (cell % 32 === 0) yield;
    }
    return board;
  }

  threat(cell: number, side: Side): number {
    return THREATS[this.#points[cell * 2 + side]];
  }

  worth(cell: number, side: Side): number {
    return WORTHS[this.#points[cell * 2 + side]];
  }

  count(side: Side, threat: number): number {
    return this.#counts[side * THREAT_KINDS + threat];
  }

  /** The first empty cell with at least this threat, or -1. */
  find(side: Side, threat: number, from = 0): number {
    for (let cell = from; cell < CELLS; cell++)
      if (this.threat(cell, side) >= threat && !this.taken[cell]) return cell;
    return -1;
  }

  /** True often enough to keep a slice short even before the code is optimised. */
  shouldYield(): boolean {
    if (this.nodes < this.#nextYield) return false;
    this.#nextYield = this.nodes + NODES_PER_YIELD;
    return true;
  }

  place(cell: number, side: Side): void {
    this.nodes++;
    this.taken[cell] = 1;
    this.#tally(cell * 2, -1);
    this.#tally(cell * 2 + 1, -1);
    this.#toggle(cell, side);
  }

  /** Stones must be lifted in the reverse of the order that they were placed in. */
  lift(cell: number, side: Side): void {
    this.#toggle(cell, side);
    this.taken[cell] = 0;
    this.#tally(cell * 2, 1);
    this.#tally(cell * 2 + 1, 1);
  }

  #addCell(cell: number): void {
    for (let point = cell * 2; point < cell * 2 + 2; point++) {
      this.#tally(point, 1);
      for (let index = 0; index < 32; index++) {
        const isWall = NEIGHBOURS[cell * 32 + index] < 0;
        this.#change(point, index >> 3, isWall ? lineBit(STEPS[index & 7]) << 8 : 0);
      }
    }
  }

  #toggle(cell: number, side: Side): void {
    this.hash[0] ^= KEYS[cell * 4 + side];
    this.hash[1] ^= KEYS[cell * 4 + side + 2];
    for (let index = 0; index < 32; index++) {
      const other = NEIGHBOURS[cell * 32 + index];
      // A taken cell can be skipped: by the time that it is empty again, this stone has gone too.
      if (other < 0 || this.taken[other]) continue;
      this.#change(other * 2 + side, index >> 3, BITS[index & 7]);
      this.#change(other * 2 + 1 - side, index >> 3, BITS[index & 7] << 8);
    }
  }

  #change(point: number, direction: number, bit: number): void {
    const shape = SHAPES[(this.#lines[point * 4 + direction] ^= bit)];
    const difference = ((this.#points[point] >> (direction * 4)) & 15) ^ shape;
    if (!difference) return;
    this.#tally(point, -1);
    this.#points[point] ^= difference << (direction * 4);
    this.#tally(point, 1);
  }

  #tally(point: number, sign: number): void {
    const shapes = this.#points[point];
    this.totals[point & 1] += sign * WORTHS[shapes];
    this.#counts[(point & 1) * THREAT_KINDS + THREATS[shapes]] += sign;
  }
}

/** One number, other than 0, for each position and side to move. A newer entry may push an older one out. */
export class Memo {
  readonly #hash: Int32Array;
  readonly #entries: Int32Array;

  constructor(board: Board, bits: number) {
    this.#hash = board.hash;
    this.#entries = new Int32Array(2 << bits);
  }

  get(side: Side): number {
    const slot = this.#slot(side);
    return this.#entries[slot] === (this.#hash[1] ^ side) ? this.#entries[slot + 1] : 0;
  }

  set(side: Side, value: number): void {
    const slot = this.#slot(side);
    this.#entries[slot] = this.#hash[1] ^ side;
    this.#entries[slot + 1] = value;
  }

  #slot(side: Side): number {
    return ((this.#hash[0] ^ side) << 1) & (this.#entries.length - 1);
  }
}
