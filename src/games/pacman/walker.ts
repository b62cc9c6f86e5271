import { OPPOSITE, STEPS, type Direction } from '../../core/grid.js';
import { cellAhead, columnOf, rowOf } from './maze.js';

/** The steps that a cell is divided into. Speeds are in steps a tick, so 4 is one cell a second. */
export const CELL_STEPS = 240;

/** It is `along` steps on its way from the centre of `cell` to the next. */
export interface Walker {
  cell: number;
  heading: Direction;
  along: number;
  /** Steps made in the last tick. */
  stride: number;
}

/** The centre, in cells. `back` looks that many steps into the past. */
export function positionOf({ cell, heading, along }: Walker, back = 0): [x: number, y: number] {
  const share = (along - back) / CELL_STEPS;
  return [columnOf(cell) + STEPS[heading][0] * share, rowOf(cell) + STEPS[heading][1] * share];
}

export const nearestCell = ({ cell, heading, along }: Walker): number =>
  along > CELL_STEPS / 2 ? cellAhead(cell, heading) : cell;

export function turnBack(walker: Walker): void {
  if (walker.along) {
    walker.cell = cellAhead(walker.cell, walker.heading);
    walker.along = CELL_STEPS - walker.along;
  }
  walker.heading = OPPOSITE[walker.heading];
}

/** At the centre of each cell `choose` gives the way on, or nothing to stand still. */
export function walk(walker: Walker, speed: number, choose: () => Direction | undefined): void {
  walker.stride = 0;
  while (walker.stride < speed) {
    const heading = walker.along ? walker.heading : choose();
    if (!heading) return;
    const steps = Math.min(speed - walker.stride, CELL_STEPS - walker.along);
    walker.heading = heading;
    walker.stride += steps;
    walker.along = (walker.along + steps) % CELL_STEPS;
    if (!walker.along) walker.cell = cellAhead(walker.cell, heading);
  }
}
