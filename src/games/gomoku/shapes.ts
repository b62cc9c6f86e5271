import type { Task } from '../../core/task.js';

/** What a stone would make along one line. Each shape is one stone short of the shape two above it. */
const NOTHING = 0;
const TWO = 3;
const OPEN_TWO = 4;
const OPEN_THREE = 6;
const FOUR = 7;
const OPEN_FOUR = 8;
const FIVE = 9;

/** By shape: nothing, which a lone stone counts as; two unused; a two, three and four, closed and open; a five. */
const SHAPE_WORTH = [0, 0, 0, 1, 4, 10, 40, 30, 50, 100];

/** What a stone would threaten along all four lines together. */
const QUIET = 0;
const DOUBLE_THREE = 1;
export const MAKES_FOUR = 2;
export const FOUR_THREE = 3;
/** An open four or two fours, which one stone cannot stop. */
export const UNSTOPPABLE = 4;
export const MAKES_FIVE = 5;
export const THREAT_KINDS = 6;

const THREAT_WORTH = [0, 50, 0, 70, 50, 0];
/** Two open twos or better that cross are worth more than their sum. */
const CROSSING_WORTH = 6;

/** A line is the four cells to each side of a point: a byte of one's own stones, below a byte of blocked cells. */
export const REACH = 4;

/** The shape of each line. */
export const SHAPES = new Uint8Array(1 << 16);
/** By a point's four shapes, at four bits each: those shapes, with three bits of threat and then its worth above. */
export const POINTS = new Int32Array(1 << 16);
export const threatAt = (point: number): number => (point >> 16) & 7;
export const worthAt = (point: number): number => point >> 19;

const ENTRIES_PER_YIELD = 256;
let isPrepared = false;

/** Needs the shapes of all lines with one more stone. */
function shapeOf(own: number, blocked: number): number {
  for (let start = 0; start <= REACH; start++) if (((own >> start) & 15) === 15) return FIVE;
  let best = NOTHING;
  let fives = 0;
  for (let bit = 1; bit < 256; bit <<= 1) {
    if ((own | blocked) & bit) continue;
    const next = SHAPES[own | bit | (blocked << 8)];
    best = Math.max(best, next);
    if (next === FIVE) fives++;
  }
  return fives > 1 ? OPEN_FOUR : fives ? FOUR : best - 2 < TWO ? NOTHING : best - 2;
}

function threatOf(shapes: number[]): number {
  const count = (shape: number) => shapes.filter((other) => other === shape).length;
  if (count(FIVE)) return MAKES_FIVE;
  if (count(OPEN_FOUR) || count(FOUR) > 1) return UNSTOPPABLE;
  if (count(FOUR)) return count(OPEN_THREE) ? FOUR_THREE : MAKES_FOUR;
  return count(OPEN_THREE) > 1 ? DOUBLE_THREE : QUIET;
}

/** Fills the tables, the first time that it is run. */
export function* prepareShapes(): Task<void> {
  if (isPrepared) return;
  for (let own = 255; own >= 0; own--) {
    for (let blocked = 0; blocked < 256; blocked++) {
      if (!(own & blocked)) SHAPES[own | (blocked << 8)] = shapeOf(own, blocked);
    }
    yield;
  }
  for (let point = 0; point < POINTS.length; point++) {
    if (point % ENTRIES_PER_YIELD === 0) yield;
    const shapes = [point & 15, (point >> 4) & 15, (point >> 8) & 15, point >> 12];
    if (shapes.some((shape) => shape > FIVE)) continue;
    const crossings = Math.max(0, shapes.filter((shape) => shape >= OPEN_TWO).length - 1);
    const threat = threatOf(shapes);
    const worth = shapes.reduce(
      (sum, shape) => sum + SHAPE_WORTH[shape],
      THREAT_WORTH[threat] + crossings * CROSSING_WORTH,
    );
    POINTS[point] = (worth << 19) | (threat << 16) | point;
  }
  isPrepared = true;
}
