import type { Stone } from '../shared/stones.js';

export const SIZE = 15;
export const CELLS = SIZE * SIZE;
export const CENTRE = (CELLS - 1) / 2;
export const WINNING_LENGTH = 5;

export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/** The cell some steps away along a direction, backwards if negative, or -1 past the edge. */
export function cellAlong(cell: number, direction: number, steps: number): number {
  const column = (cell % SIZE) + DIRECTIONS[direction][0] * steps;
  const row = Math.floor(cell / SIZE) + DIRECTIONS[direction][1] * steps;
  return column < 0 || row < 0 || column >= SIZE || row >= SIZE ? -1 : row * SIZE + column;
}

/** The unbroken row, from end to end, that a stone of this colour on the cell is part of. */
export function rowThrough(
  cells: readonly Stone[],
  cell: number,
  direction: number,
  colour: Stone,
): number[] {
  const row = [cell];
  for (let next; cells[(next = cellAlong(row[0], direction, -1))] === colour;) row.unshift(next);
  for (let next; cells[(next = cellAlong(row[row.length - 1], direction, 1))] === colour;) row.push(next);
  return row;
}

/** The rows of five or more that a stone of this colour on the cell makes. */
export const winningRows = (cells: readonly Stone[], cell: number, colour: Stone): number[][] =>
  DIRECTIONS.map((_, direction) => rowThrough(cells, cell, direction, colour)).filter(
    (row) => row.length >= WINNING_LENGTH,
  );
