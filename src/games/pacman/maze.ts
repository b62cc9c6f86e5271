import { DIRECTIONS, STEPS, type Direction } from '../../core/grid.js';

export const COLUMNS = 15;
export const ROWS = 19;

export const DOT = 1;
export const PELLET = 2;

/** `#` wall, `.` dot, `o` power pellet, `P` the player's start. The open row runs round the back. */
const PLAN = [
  '###############',
  '# ........... #',
  '#.###.###.###.#',
  '#o..#..#..#..o#',
  '###.##.#.##.###',
  '#.............#',
  '#.#.###.###.#.#',
  '#.#...#.#...#.#',
  '#.###.#.#.###.#',
  ' ..#.......#.. ',
  '##.#.#####.#.##',
  '#......#......#',
  '#.####.#.####.#',
  '#...#..P..#...#',
  '###.#.###.#.###',
  '#o.....#.....o#',
  '#.####.#.####.#',
  '#.............#',
  '###############',
].join('');

export const cellOf = (column: number, row: number): number => row * COLUMNS + column;
export const columnOf = (cell: number): number => cell % COLUMNS;
export const rowOf = (cell: number): number => Math.floor(cell / COLUMNS);

export const cellAhead = (cell: number, direction: Direction): number =>
  cellOf((columnOf(cell) + STEPS[direction][0] + COLUMNS) % COLUMNS, rowOf(cell) + STEPS[direction][1]);

export type Maze = ReturnType<typeof buildMaze>;

/** Ghosts start, and come back to life, at the `lairs`, which are given from left to right. */
export function buildMaze(plan: string, [ambusher, drifter, flanker, hunter]: number[]) {
  const isWall = (cell: number): boolean => plan[cell] === '#';
  const isOpen = (cell: number, direction: Direction): boolean => !isWall(cellAhead(cell, direction));
  const exitsOf = (cell: number): Direction[] => DIRECTIONS.filter((direction) => isOpen(cell, direction));
  const knownDistances: number[][] = [];

  /** Steps from every open cell to `target`. The maze never changes, so each answer is kept. */
  function distancesTo(target: number): readonly number[] {
    if (knownDistances[target]) return knownDistances[target];
    const distances: number[] = (knownDistances[target] = []);
    distances[target] = 0;
    const queue = [target];
    for (const cell of queue) {
      for (const direction of exitsOf(cell)) {
        const next = cellAhead(cell, direction);
        if (next in distances) continue;
        distances[next] = distances[cell] + 1;
        queue.push(next);
      }
    }
    return distances;
  }

  return {
    start: plan.indexOf('P'),
    lairs: { hunter, ambusher, flanker, drifter },
    /** For each cell: 0, `DOT` or `PELLET`. */
    layFood: (): number[] => [...plan].map((mark) => '.o'.indexOf(mark) + 1),
    isWall,
    isOpen,
    exitsOf,
    distancesTo,
  };
}

export const CLASSIC_MAZE = buildMaze(
  PLAN,
  [1, 2, 12, 13].map((column) => cellOf(column, 1)),
);
