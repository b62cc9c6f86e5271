import { lerp } from '../shared/numbers.js';
import { CELL } from './art.js';
import { COLUMNS, ROWS } from './engine.js';

export const WIDTH = COLUMNS * CELL;
export const HEIGHT = ROWS * CELL;

export type Point = { x: number; y: number };

export const centre = (cell: number): Point => ({
  x: ((cell % COLUMNS) + 0.5) * CELL,
  y: (Math.floor(cell / COLUMNS) + 0.5) * CELL,
});

/** The copy of `to` that lies next to `from`, which is off the board where the snake wraps. */
export const beside = (from: Point, to: Point): Point => ({
  x: to.x - Math.round((to.x - from.x) / WIDTH) * WIDTH,
  y: to.y - Math.round((to.y - from.y) / HEIGHT) * HEIGHT,
});

export const between = (from: Point, to: Point, amount: number): Point => ({
  x: lerp(from.x, to.x, amount),
  y: lerp(from.y, to.y, amount),
});
