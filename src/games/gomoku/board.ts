import { nextWord, seedRandom } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import type { Colour, Stone } from '../shared/stones.js';
import {
  FINE_BITS,
  NEAR_LAST,
  NEAR_OWN_LAST,
  nearness,
  NOWHERE,
  TEMPO,
  THREATS,
  unpackWeights,
  type Weights,
} from './evaluate.js';
import { CELLS, DIRECTIONS, SIZE } from './lines.js';
import { crossingAt, DOUBLE_THREE, POINTS, REACH, SHAPES, THREAT_KINDS, threatAt } from './shapes.js';
import fittedList from './weights.js';

const NODES_PER_YIELD = 120;
const MOVE_MARK = -1;
/** A stone changes its own two points and at most 64 others. Each takes two places on the trail. */
const TRAIL_PER_STONE = 3 + 2 * 66;
/** A set of cells is this many words, a bit for each. */
const SET_WORDS = 8;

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

let fitted: Weights | undefined;

/** 0 is the side that is thinking and 1 the other. */
export type Side = number;

/** A position that keeps, move by move, what each side would make by playing on each empty cell. */
export class Board {
  readonly taken = new Uint8Array(CELLS);
  /** By cell and side, an entry of `POINTS`; 0 on a taken cell. */
  readonly points = new Int32Array(CELLS * 2);
  /** Two independent hashes of the stones. */
  readonly hash = new Int32Array(2);
  /** Stones placed so far: the unit that budgets are counted in. */
  nodes = 0;
  /** Stones on the board. */
  stones = 0;
  #nextYield = 0;
  readonly #weights: Weights;
  /** By side, the worths of all empty cells together. */
  readonly #totals = new Int32Array(2);
  /** The cells played, after two places for the moves before the first. */
  readonly #played = new Uint8Array(CELLS + 2);
  /** By line and side, that side's stones. */
  readonly #lines = new Int32Array(WALLS.length * 2);
  /** For each stone, the totals before it, a mark, and then the points that it changed, each after what it held. */
  readonly #trail = new Int32Array(CELLS * TRAIL_PER_STONE);
  #top = 0;
  /** By side and threat, the set of cells and their number. */
  readonly #sets = new Int32Array(2 * THREAT_KINDS * SET_WORDS);
  readonly #counts = new Int32Array(2 * THREAT_KINDS);
  /** By side, a bit for each threat that it has a cell for. */
  readonly #kinds = new Int32Array(2);

  constructor(weights: Weights) {
    this.#weights = weights;
    this.#played.fill(NOWHERE);
  }

  static *from(cells: readonly Stone[], mover: Colour): Task<Board> {
    const board = new Board((fitted ??= yield* unpackWeights(fittedList)));
    for (let cell = 0; cell < CELLS; cell++) {
      if (cell % 32 === 0) yield;
      if (cells[cell]) board.place(cell, cells[cell] === mover ? 0 : 1);
    }
    // The order of these stones says nothing of the game.
    board.#played.fill(NOWHERE);
    return board;
  }

  threat(cell: number, side: Side): number {
    return threatAt(this.points[cell * 2 + side]);
  }

  count(side: Side, threat: number): number {
    return this.#counts[side * THREAT_KINDS + threat];
  }

  /** Whether some empty cell has at least this threat. */
  has(side: Side, threat: number): boolean {
    return this.#kinds[side] >> threat !== 0;
  }

  /** The first empty cell, from this one on, with just this threat; or -1. */
  find(side: Side, threat: number, from = 0): number {
    if (!this.count(side, threat)) return -1;
    const set = (side * THREAT_KINDS + threat) * SET_WORDS;
    for (let word = from >> 5, mask = -1 << from; word < SET_WORDS; word++, mask = -1) {
      const bits = this.#sets[set + word] & mask;
      if (bits) return word * 32 + 31 - Math.clz32(bits & -bits);
    }
    return -1;
  }

  /** The cell played this many moves ago, 1 or 2, or `NOWHERE`. */
  played(ago: number): number {
    return this.#played[this.stones + 2 - ago];
  }

  /** Which threats short of a win the side to move and the other could make, as a byte. */
  threatKinds(side: Side): number {
    return ((this.#kinds[side] >> DOUBLE_THREE) & 15) | (((this.#kinds[1 - side] >> DOUBLE_THREE) & 15) << 4);
  }

  /** The score for the side to move, where neither side has a four or an open three. */
  evaluate(side: Side): number {
    const { list } = this.#weights;
    const own = (this.#totals[side] + 0x8000) >> 16;
    const other = (this.#totals[1 - side] << 16) >> 16;
    return (own + other + list[TEMPO] + list[THREATS + this.threatKinds(side)]) >> FINE_BITS;
  }

  /** How likely a move is to be the best. */
  promise(cell: number, side: Side): number {
    const { list, attack, defence } = this.#weights;
    return (
      (attack[crossingAt(this.points[cell * 2 + side])] +
        defence[crossingAt(this.points[cell * 2 + 1 - side])] +
        list[NEAR_LAST + nearness(cell, this.played(1))] +
        list[NEAR_OWN_LAST + nearness(cell, this.played(2))]) >>
      FINE_BITS
    );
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
    this.#played[2 + this.stones++] = cell;
    this.#trail[this.#top++] = this.#totals[0];
    this.#trail[this.#top++] = this.#totals[1];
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
    this.#totals[1] = trail[--top];
    this.#totals[0] = trail[--top];
    this.#top = top;
    this.stones--;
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
    const before = this.points[point];
    const { worths } = this.#weights;
    this.#trail[this.#top++] = before;
    this.#trail[this.#top++] = point;
    this.#totals[point & 1] += worths[crossingAt(value)] - worths[crossingAt(before)];
    this.#set(point, value);
  }

  #set(point: number, value: number): void {
    const before = threatAt(this.points[point]);
    const after = threatAt(value);
    this.points[point] = value;
    if (before === after) return;
    if (before) this.#file(point, before, -1);
    if (after) this.#file(point, after, 1);
  }

  #file(point: number, threat: number, change: number): void {
    const side = point & 1;
    const set = side * THREAT_KINDS + threat;
    this.#sets[set * SET_WORDS + (point >> 6)] ^= 1 << (point >> 1);
    if ((this.#counts[set] += change)) this.#kinds[side] |= 1 << threat;
    else this.#kinds[side] &= ~(1 << threat);
  }
}
