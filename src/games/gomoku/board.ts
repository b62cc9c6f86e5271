import { nextWord, seedRandom } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import type { Colour, Stone } from '../shared/stones.js';
import {
  FINE_BITS,
  MOOD,
  NEAR_LAST,
  NEAR_OWN_LAST,
  nearness,
  NOWHERE,
  unpackWeights,
  type MoveWeights,
  type Weights,
} from './evaluate.js';
import { CELLS, DIRECTIONS, SIZE } from './lines.js';
import { Network } from './network.js';
import {
  crossingAt,
  DOUBLE_THREE,
  FOUR_THREE,
  MAKES_FOUR,
  POINTS,
  REACH,
  SHAPES,
  THREAT_KINDS,
  threatAt,
  UNSTOPPABLE,
} from './shapes.js';
import fitted from './weights.js';

const NODES_PER_YIELD = 120;
/** A side whose score is within this of nought is in a level mood. */
const LEVEL = 200;
/** A set of cells is this many words, a bit for each. */
const SET_WORDS = 8;

// A frame is all that is known of one position. It starts with an entry of `POINTS` by cell and side, 0 on a taken cell.
/** By side and threat, the set of cells that make it. */
const SETS = CELLS * 2;
/** By side and threat, the size of that set. */
const COUNTS = SETS + 2 * THREAT_KINDS * SET_WORDS;
/** By side, a bit for each threat that it has a cell for. */
const KINDS = COUNTS + 2 * THREAT_KINDS;
const FRAME = KINDS + 2;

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

/** By the blocked cells around one, the nine bits of those that it reaches. */
const SPANS = Int32Array.from({ length: 256 }, (_, blocked) => {
  let span = 0;
  for (let bit = REACH - 1; bit >= 0 && !((blocked >> bit) & 1); bit--) span |= 1 << bit;
  for (let bit = REACH; bit < 2 * REACH && !((blocked >> bit) & 1); bit++) span |= 2 << bit;
  return span;
});

/** The cells within `REACH` of any of these. */
function widen(stones: number): number {
  const beside = stones | (stones << 1) | (stones >> 1);
  return beside | (beside << 3) | (beside >> 3);
}

/** Moves a point from the set of one threat to that of another. The set of no threat is never read. */
function refile(frame: Int32Array, point: number, before: number, after: number): void {
  const side = point & 1;
  const from = side * THREAT_KINDS + before;
  const to = side * THREAT_KINDS + after;
  frame[SETS + from * SET_WORDS + (point >> 6)] ^= 1 << (point >> 1);
  frame[SETS + to * SET_WORDS + (point >> 6)] ^= 1 << (point >> 1);
  frame[COUNTS + to]++;
  const isEmptied = --frame[COUNTS + from] === 0;
  frame[KINDS + side] = (frame[KINDS + side] | (1 << after)) & ~(+isEmptied << before);
}

let unpacked: Weights | undefined;

/** 0 is the side that is thinking and 1 the other. */
export type Side = number;

/** A position that keeps, move by move, what each side would make by playing on each empty cell. */
export class Board {
  readonly taken = new Uint8Array(CELLS);
  /** The frame of the present position. */
  points = new Int32Array(FRAME);
  /** Two independent hashes of the stones. */
  readonly hash = new Int32Array(2);
  /** Stones placed so far: the unit that budgets are counted in. */
  nodes = 0;
  /** Stones on the board. */
  stones = 0;
  #nextYield = 0;
  readonly #moods: MoveWeights[];
  readonly #network: Network;
  /** The cells played, after two places for the moves before the first. */
  readonly #played = new Uint8Array(CELLS + 2);
  /** By line and side, that side's stones. */
  readonly #lines = new Int32Array(WALLS.length * 2);
  /** By stones on the board. Copying a frame for each stone is quicker than undoing its changes. */
  readonly #frames = [this.points];

  constructor(weights: Weights) {
    this.#moods = weights.moods;
    this.#network = new Network(weights);
    this.#played.fill(NOWHERE);
  }

  static *from(cells: readonly Stone[], mover: Colour): Task<Board> {
    const board = new Board((unpacked ??= yield* unpackWeights(fitted)));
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
    return this.points[COUNTS + side * THREAT_KINDS + threat];
  }

  /** Whether some empty cell has at least this threat. */
  has(side: Side, threat: number): boolean {
    return this.points[KINDS + side] >> threat !== 0;
  }

  /** The first empty cell, from this one on, with just this threat; or -1. */
  find(side: Side, threat: number, from = 0): number {
    if (!this.count(side, threat)) return -1;
    const set = SETS + (side * THREAT_KINDS + threat) * SET_WORDS;
    for (let word = from >> 5, mask = -1 << from; word < SET_WORDS; word++, mask = -1) {
      const bits = this.points[set + word] & mask;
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
    return (
      ((this.points[KINDS + side] >> DOUBLE_THREE) & 15) |
      (((this.points[KINDS + 1 - side] >> DOUBLE_THREE) & 15) << 4)
    );
  }

  /** The score for the side to move, where neither side has a four or an open three. */
  evaluate(side: Side): number {
    return this.#network.score(this.stones, side, this.threatKinds(side));
  }

  /** A cell at which a side would make two threats at once, too fast for the other's threes; or -1. */
  fork(side: Side): number {
    const cell = this.find(side, FOUR_THREE);
    return cell >= 0 || this.has(1 - side, MAKES_FOUR) ? cell : this.find(side, DOUBLE_THREE);
  }

  mood(side: Side): number {
    if (this.has(1 - side, UNSTOPPABLE)) return MOOD.facingThree;
    if (this.fork(1 - side) >= 0) return MOOD.facingFork;
    const score = this.evaluate(side);
    return score < -LEVEL ? MOOD.behind : score > LEVEL ? MOOD.ahead : MOOD.level;
  }

  moveWeights(side: Side): MoveWeights {
    return this.#moods[this.mood(side)];
  }

  /** How likely a move is to be the best. */
  promise(cell: number, side: Side, { terms, attack, defence }: MoveWeights): number {
    return (
      (attack[crossingAt(this.points[cell * 2 + side])] +
        defence[crossingAt(this.points[cell * 2 + 1 - side])] +
        terms[NEAR_LAST + nearness(cell, this.played(1))] +
        terms[NEAR_OWN_LAST + nearness(cell, this.played(2))]) >>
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
    const frame = (this.#frames[this.stones] ??= new Int32Array(FRAME));
    frame.set(this.points);
    this.points = frame;
    this.#network.begin(this.stones);
    const lines = this.#lines;
    for (let whose = 0; whose < 2; whose++) {
      this.#change(frame, cell * 2 + whose, 0);
      for (let direction = 0; direction < 4; direction++) {
        const line = LINE_OF[cell * 4 + direction];
        const centre = BIT_OF[cell * 4 + direction];
        const own = lines[line * 2 + whose];
        const blocked = lines[line * 2 + 1 - whose] | WALLS[line];
        const stride = 2 * STRIDES[direction];
        const start = 2 * cell + whose - centre * stride;
        const shift = direction * 4;
        // Only an empty cell that both this stone and one of the side's own can reach may change its shape.
        let cells = (SPANS[around(blocked, centre)] << (centre - REACH)) & widen(own) & ~own;
        while (cells) {
          const bit = 31 - Math.clz32(cells);
          cells ^= 1 << bit;
          const point = start + bit * stride;
          const shape = SHAPES[around(own, bit) | (around(blocked, bit) << 8)];
          const shapes = (frame[point] & 0xffff & ~(15 << shift)) | (shape << shift);
          if (shapes !== (frame[point] & 0xffff)) this.#change(frame, point, POINTS[shapes]);
        }
      }
    }
  }

  /** Stones must be lifted in the reverse of the order that they were placed in. */
  lift(cell: number, side: Side): void {
    this.#toggle(cell, side);
    this.points = this.#frames[--this.stones];
  }

  #change(frame: Int32Array, point: number, after: number): void {
    const before = frame[point];
    frame[point] = after;
    this.#network.note(this.stones, point & 1, crossingAt(before), crossingAt(after));
    if (threatAt(before ^ after)) refile(frame, point, threatAt(before), threatAt(after));
  }

  #toggle(cell: number, side: Side): void {
    this.taken[cell] ^= 1;
    this.hash[0] ^= KEYS[cell * 4 + side];
    this.hash[1] ^= KEYS[cell * 4 + side + 2];
    for (let at = cell * 4; at < cell * 4 + 4; at++) this.#lines[LINE_OF[at] * 2 + side] ^= 1 << BIT_OF[at];
  }
}
