import { DIRECTIONS, neighbour } from '../../core/grid.js';
import { range } from '../shared/numbers.js';

export const COLUMNS = 15;
export const ROWS = 13;
/** In pixels. */
export const CELL = 32;

// A brick's value is the number of shots that it still takes.
export const OPEN = 0;
export const CRACKED = 1;
export const BRICK = 2;
export const STEEL = 3;
export const WATER = 4;

/** One for each wave: the left half and the middle column. `#` brick, `S` steel, `~` water. */
const MAPS = [
  [
    '........',
    '..#..#..',
    '.##..#.S',
    '.##..#..',
    '........',
    'S..##.##',
    '...#..~~',
    '##.#....',
    '.....S.#',
    '.##....#',
    '.#S.##..',
    '.##.#...',
    '........',
  ],
  [
    '........',
    '..S.##..',
    '.##..#.#',
    '.....#.#',
    '~~.#....',
    '~~#~~~#~',
    '.....~#~',
    '.#S#....',
    '.#...##S',
    '...#....',
    '##.#.S#.',
    '...#....',
    '........',
  ],
  [
    '........',
    '..#S....',
    '.##..###',
    '....##..',
    'S#.S#..S',
    '....#.SS',
    '.~~.##..',
    '.~~..###',
    '...S....',
    '#.##.#S.',
    '..#..#..',
    '.S#.##..',
    '........',
  ],
];

/** Mirrors each row's left half and middle column. */
export const readMap = (halves: readonly string[]): number[] =>
  halves.flatMap((half) =>
    range(COLUMNS).map((column) => '.x#S~'.indexOf(half[Math.min(column, COLUMNS - 1 - column)])),
  );

export const buildMap = (wave: number): number[] => readMap(MAPS[wave - 1]);

export const bottomCell = (column: number): number => (ROWS - 1) * COLUMNS + column;

export const isBrick = (ground: number): boolean => ground === BRICK || ground === CRACKED;
export const stopsShells = (ground: number): boolean => ground !== OPEN && ground !== WATER;

export interface Point {
  x: number;
  y: number;
}

export const centreOf = (cell: number): Point => ({
  x: ((cell % COLUMNS) + 0.5) * CELL,
  y: (Math.floor(cell / COLUMNS) + 0.5) * CELL,
});

/** Returns -1 outside the field. */
export const cellAt = (x: number, y: number): number =>
  x < 0 || y < 0 || x >= COLUMNS * CELL || y >= ROWS * CELL
    ? -1
    : Math.floor(y / CELL) * COLUMNS + Math.floor(x / CELL);

/** Beyond the edge all is steel. */
export const groundAt = (terrain: readonly number[], x: number, y: number): number => {
  const cell = cellAt(x, y);
  return cell < 0 ? STEEL : terrain[cell];
};

/** For each cell, the cells beside it in the order of `DIRECTIONS`; -1 past the edge. */
export const NEIGHBOURS = range(COLUMNS * ROWS).map((cell) =>
  DIRECTIONS.map((direction) => neighbour(cell, direction, COLUMNS, ROWS)),
);

/** The cost of the way to `target` from stepping into each cell: 1 a cell, and 1 for each shot at a brick. */
export function costsTo(terrain: readonly number[], target: number): number[] {
  const costs: number[] = Array(terrain.length).fill(Infinity);
  costs[target] = 0;
  const queue = [target];
  for (const cell of queue) {
    for (const next of NEIGHBOURS[cell]) {
      if (next < 0 || terrain[next] > BRICK) continue;
      const cost = costs[cell] + 1 + terrain[next];
      if (cost >= costs[next]) continue;
      costs[next] = cost;
      queue.push(next);
    }
  }
  return costs;
}
