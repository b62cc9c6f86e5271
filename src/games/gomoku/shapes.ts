import type { Task } from '../../core/task.js';

/** What a stone would make along one line. A lone stone counts as nothing. */
const NOTHING = 0;
const TWO = 1;
const OPEN_TWO = 2;
const THREE = 5;
const OPEN_THREE = 7;
const FOUR = 9;
const OPEN_FOUR = 10;
const FIVE = 11;
export const SHAPE_KINDS = 12;

/**
 * Best first: a shape, the shape that one more stone makes of it, and in how few ways at the least. The numbers between
 * the shapes are their grades, each for one more way. An open four is so a four with a second way to make five.
 */
const GROWTH = [
  { shape: FOUR, into: FIVE, ways: 1, grades: 2 },
  { shape: OPEN_THREE, into: OPEN_FOUR, ways: 1, grades: 2 },
  { shape: THREE, into: FOUR, ways: 2, grades: 2 },
  { shape: OPEN_TWO, into: OPEN_THREE, ways: 2, grades: 3 },
  { shape: TWO, into: THREE, ways: 1, grades: 1 },
];

/** What a stone would threaten along all four lines together. */
const QUIET = 0;
export const DOUBLE_THREE = 1;
export const MAKES_FOUR = 2;
/** A four and a closed three, which can become the next four. */
export const FOUR_AND_MORE = 3;
/** A four and an open three. */
export const FOUR_THREE = 4;
/** An open four or two fours, which one stone cannot stop. */
export const UNSTOPPABLE = 5;
export const MAKES_FIVE = 6;
export const THREAT_KINDS = 7;

/** A line is the four cells to each side of a point: a byte of one's own stones, below a byte of blocked cells. */
export const REACH = 4;

/** The shape of each line. */
export const SHAPES = new Uint8Array(1 << 16);
/** Each set of four shapes that can cross at a point, whatever their directions. The first is four times nothing. */
export const CROSSINGS: number[][] = [];
/** By a point's four shapes, at four bits each: those shapes, with three bits of threat and then its crossing above. */
export const POINTS = new Int32Array(1 << 16);
export const threatAt = (point: number): number => (point >> 16) & 7;
/** Whether a stone there would make a three, or more, along some line. The sum carries into the top bit of such a shape. */
export const makesThree = (point: number): boolean => ((point + (8 - THREE) * 0x1111) & 0x8888) !== 0;
export const crossingAt = (point: number): number => point >> 19;

const ENTRIES_PER_YIELD = 512;
let isPrepared = false;

/** Needs the shapes of all lines with one more stone. */
function shapeOf(own: number, blocked: number): number {
  for (let start = 0; start <= REACH; start++) if (((own >> start) & 15) === 15) return FIVE;
  for (const { shape, into, ways, grades } of GROWTH) {
    let found = 0;
    for (let free = 255 & ~(own | blocked); free; free &= free - 1)
      if (SHAPES[own | (free & -free) | (blocked << 8)] >= into) found++;
    if (found) return shape + Math.max(0, Math.min(grades - 1, found - ways));
  }
  return NOTHING;
}

function threatOf([best, second]: number[]): number {
  if (best === FIVE) return MAKES_FIVE;
  if (best === OPEN_FOUR || second === FOUR) return UNSTOPPABLE;
  if (best === FOUR) return second >= OPEN_THREE ? FOUR_THREE : second >= THREE ? FOUR_AND_MORE : MAKES_FOUR;
  return second >= OPEN_THREE ? DOUBLE_THREE : QUIET;
}

/** Fills the tables, the first time that it is run. Two runs that take turns write the same. */
export function* prepareShapes(): Task<void> {
  if (isPrepared) return;
  for (let own = 255; own >= 0; own--) {
    for (let blocked = 0; blocked < 256; blocked++) {
      if (!(own & blocked)) SHAPES[own | (blocked << 8)] = shapeOf(own, blocked);
    }
    yield;
  }
  for (let point = 0, crossing = 0; point < POINTS.length; point++) {
    if (point % ENTRIES_PER_YIELD === 0) yield;
    const shapes = [point & 15, (point >> 4) & 15, (point >> 8) & 15, point >> 12];
    if (shapes.some((shape) => shape > FIVE)) continue;
    // With its best shape in the lowest bits, a crossing comes before all its other orders.
    shapes.sort((one, other) => other - one);
    const first = shapes.reduceRight((bits, shape) => (bits << 4) | shape);
    if (first < point) POINTS[point] = POINTS[first] - first + point;
    else {
      CROSSINGS[crossing] = shapes;
      POINTS[point] = (crossing++ << 19) | (threatOf(shapes) << 16) | point;
    }
  }
  isPrepared = true;
}
