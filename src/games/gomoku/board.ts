import { nextWord, seedRandom } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import type { Colour, Stone } from '../shared/stones.js';
import { CELLS, DIRECTIONS, SIZE } from './lines.js';
import {
  FOUR_THREE,
  MAKES_FIVE,
  POINTS,
  prepareShapes,
  REACH,
  SHAPES,
  THREAT_KINDS,
  threatAt,
  UNSTOPPABLE,
  worthAt,
} from './shapes.js';

const NODES_PER_YIELD = 120;
const MOVE_MARK = -1;
/** A stone changes its own two points and at most 64 others. Each takes two places on the trail. */
const TRAIL_PER_STONE = 1 + 2 * 66;

// Each row, column and diagonal is a word with a bit for each cell, and `REACH` bits of wall below them.
const LINES_PER_DIRECTION = 2 * SIZE;
const STRIDES = Int32Array.from(DIRECTIONS, ([across, down]) => across + down * SIZE);
/** By cell and direction: the line that it lies on, and the number of its bit there. */
const LINE_OF = new Uint8Array(CELLS * 4);
const BIT_OF = new Uint8Array(CELLS * 4);
/** By line, the bits that are off the board. */
const WALLS = new Int32Array(4 * LINES_PER_DIRECTION).fill(-1);
for (let cell = 0; cell < CELLS; cell++) {
  const [column, row] = [cell % SIZE, Math.floor(cell / SIZE)];
  [row, column, SIZE + row - column, row + column].forEach((number, direction) => {
    const line = (LINE_OF[cell * 4 + direction] = direction * LINES_PER_DIRECTION + number);
    const bit = (BIT_OF[cell * 4 + direction] = REACH + (direction === 1 ? row : column));
    WALLS[line] ^= 1 << bit;
  });
}

const keyRandom = seedRandom('gomoku');
const KEYS = new Int32Array(CELLS * 4).map(() => nextWord(keyRandom));

/** The four bits to each side of one, as a byte. */
const around = (line: number, bit: number) => ((line >> (bit - REACH)) & 15) | ((line >> (bit - 3)) & 240);

/** 0 is the side that is thinking and 1 the other. */
export type Side = number;

/** A position that keeps, move by move, what each side would make by playing on each empty cell. */
export class Board {
  readonly taken = new Uint8Array(CELLS);
  /** By cell and side, an entry of `POINTS`; 0 on a taken cell. */
  readonly points = new Int32Array(CELLS * 2);
  /** By side, the worth of all empty cells together. */
  readonly totals = new Int32Array(2);
  /** Two independent hashes of the stones. */
  readonly hash = new Int32Array(2);
  /** Stones placed so far: the unit that budgets are counted in. */
  nodes = 0;
  #nextYield = 0;
  /** By line and side, that side's stones. */
  readonly #lines = new Int32Array(WALLS.length * 2);
  /** For each stone, a mark and then the points that it changed, each after what it held. */
  readonly #trail = new Int32Array(CELLS * TRAIL_PER_STONE);
  #top = 0;
  /** By side and threat, the number of points. */
  readonly #counts = new Int32Array(2 * THREAT_KINDS);

  static *from(cells: readonly Stone[], mover: Colour): Task<Board> {
    yield* prepareShapes();
    const board = new Board();
    board.#counts[0] = board.#counts[THREAT_KINDS] = CELLS;
    for (let cell = 0; cell < CELLS; cell++) {
      if (cell % 32 === 0) yield;
      if (cells[cell]) board.place(cell, cells[cell] === mover ? 0 : 1);
    }
    return board;
  }

  threat(cell: number, side: Side): number {
    return threatAt(this.points[cell * 2 + side]);
  }

  worth(cell: number, side: Side): number {
    return worthAt(this.points[cell * 2 + side]);
  }

  count(side: Side, threat: number): number {
    return this.#counts[side * THREAT_KINDS + threat];
  }

  /** Whether the side to move has neither a winning threat to make nor one to answer. */
  isQuiet(side: Side): boolean {
    const deadly = (who: Side) => this.count(who, UNSTOPPABLE) + this.count(who, MAKES_FIVE);
    return !(deadly(0) + deadly(1) + this.count(side, FOUR_THREE));
  }

  /** The first empty cell with at least this threat, or -1. */
  find(side: Side, threat: number, from = 0): number {
    for (let cell = from; cell < CELLS; cell++) if (this.threat(cell, side) >= threat) return cell;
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
    this.#toggle(cell, side);
    this.#trail[this.#top++] = MOVE_MARK;
    this.#change(cell * 2, 0);
    this.#change(cell * 2 + 1, 0);
    for (let direction = 0; direction < 4; direction++) {
      const line = LINE_OF[cell * 4 + direction];
      const centre = BIT_OF[cell * 4 + direction];
      const own = this.#lines[line * 2 + side];
      const other = this.#lines[line * 2 + 1 - side];
      const walls = WALLS[line];
      for (let empty = ~(own | other | walls) & (511 << (centre - REACH)); empty; empty &= empty - 1) {
        const bit = 31 - Math.clz32(empty & -empty);
        const point = 2 * (cell + (bit - centre) * STRIDES[direction]) + side;
        this.#reshape(point, direction, SHAPES[around(own, bit) | (around(other | walls, bit) << 8)]);
        // With no stone in reach, the other side had no shape here to spoil.
        const theirs = around(other, bit);
        if (theirs) this.#reshape(point ^ 1, direction, SHAPES[theirs | (around(own | walls, bit) << 8)]);
      }
    }
  }

  /** Stones must be lifted in the reverse of the order that they were placed in. */
  lift(cell: number, side: Side): void {
    this.#toggle(cell, side);
    const trail = this.#trail;
    let top = this.#top;
    for (let point; (point = trail[--top]) !== MOVE_MARK;) this.#set(point, trail[--top]);
    this.#top = top;
  }

  #toggle(cell: number, side: Side): void {
    this.taken[cell] ^= 1;
    this.hash[0] ^= KEYS[cell * 4 + side];
    this.hash[1] ^= KEYS[cell * 4 + side + 2];
    for (let at = cell * 4; at < cell * 4 + 4; at++) this.#lines[LINE_OF[at] * 2 + side] ^= 1 << BIT_OF[at];
  }

  #reshape(point: number, direction: number, shape: number): void {
    const before = this.points[point] & 0xffff;
    const shapes = (before & ~(15 << (direction * 4))) | (shape << (direction * 4));
    if (shapes !== before) this.#change(point, POINTS[shapes]);
  }

  #change(point: number, value: number): void {
    this.#trail[this.#top++] = this.points[point];
    this.#trail[this.#top++] = point;
    this.#set(point, value);
  }

  #set(point: number, value: number): void {
    const before = this.points[point];
    const side = point & 1;
    this.points[point] = value;
    this.totals[side] += worthAt(value) - worthAt(before);
    if (threatAt(value) === threatAt(before)) return;
    this.#counts[side * THREAT_KINDS + threatAt(before)]--;
    this.#counts[side * THREAT_KINDS + threatAt(value)]++;
  }
}
