import { nextWord, seedRandom } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import type { Colour, Stone } from '../shared/stones.js';
import { cellAlong, CELLS } from './lines.js';
import { lineBit, prepareShapes, REACH, SHAPES, THREAT_KINDS, THREATS, WORTHS } from './shapes.js';

const NODES_PER_YIELD = 120;
const STEPS = [-4, -3, -2, -1, 1, 2, 3, 4];
/** By side: a stone is its own in that side's half of a pair of lines, and a block in the other half. */
const OWN_AND_BLOCK = [0x01000001, 0x00010100];
/** By side and step, the bits that stand for a stone in the lines of the cell that many steps from it. */
const BITS = Int32Array.from(OWN_AND_BLOCK.flatMap((bits) => STEPS.map((steps) => bits * lineBit(-steps))));
const MOVE_MARK = -1;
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
  /** By cell and direction, side 0's line below side 1's. */
  readonly #lines = new Int32Array(CELLS * 4);
  /** For each stone, a mark and then the points that it changed, each above the shapes that it had. */
  readonly #trail = new Int32Array(CELLS * 65);
  #top = 0;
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
    this.#toggleHash(cell, side);
    const trail = this.#trail;
    const points = this.#points;
    let top = this.#top;
    trail[top++] = MOVE_MARK;
    for (let index = 0; index < 32; index++) {
      const other = NEIGHBOURS[cell * 32 + index];
      // A taken cell can be skipped: by the time that it is empty again, this stone has gone too.
      if (other < 0 || this.taken[other]) continue;
      const lines = (this.#lines[other * 4 + (index >> 3)] ^= BITS[side * 8 + (index & 7)]);
      const shift = (index >> 3) * 4;
      for (let half = 0; half < 2; half++) {
        const point = other * 2 + half;
        const shapes = (points[point] & ~(15 << shift)) | (SHAPES[(lines >>> (16 * half)) & 0xffff] << shift);
        if (shapes === points[point]) continue;
        trail[top++] = (point << 16) | points[point];
        this.#reshape(point, shapes);
      }
    }
    this.#top = top;
  }

  /** Stones must be lifted in the reverse of the order that they were placed in. */
  lift(cell: number, side: Side): void {
    for (let index = 0; index < 32; index++) {
      const other = NEIGHBOURS[cell * 32 + index];
      if (other >= 0 && !this.taken[other])
        this.#lines[other * 4 + (index >> 3)] ^= BITS[side * 8 + (index & 7)];
    }
    let top = this.#top;
    for (let entry; (entry = this.#trail[--top]) !== MOVE_MARK;) this.#reshape(entry >> 16, entry & 0xffff);
    this.#top = top;
    this.#toggleHash(cell, side);
    this.taken[cell] = 0;
    this.#tally(cell * 2, 1);
    this.#tally(cell * 2 + 1, 1);
  }

  #addCell(cell: number): void {
    let shapes = 0;
    for (let direction = 0; direction < 4; direction++) {
      const walls = STEPS.filter((steps) => cellAlong(cell, direction, steps) < 0);
      const line = walls.reduce((bits, steps) => bits | (lineBit(steps) << 8), 0);
      this.#lines[cell * 4 + direction] = line | (line << 16);
      shapes |= SHAPES[line] << (direction * 4);
    }
    for (let point = cell * 2; point < cell * 2 + 2; point++) {
      this.#points[point] = shapes;
      this.#tally(point, 1);
    }
  }

  #toggleHash(cell: number, side: Side): void {
    this.hash[0] ^= KEYS[cell * 4 + side];
    this.hash[1] ^= KEYS[cell * 4 + side + 2];
  }

  #reshape(point: number, shapes: number): void {
    const before = this.#points[point];
    this.#points[point] = shapes;
    this.totals[point & 1] += WORTHS[shapes] - WORTHS[before];
    if (THREATS[shapes] === THREATS[before]) return;
    this.#counts[(point & 1) * THREAT_KINDS + THREATS[before]]--;
    this.#counts[(point & 1) * THREAT_KINDS + THREATS[shapes]]++;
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
