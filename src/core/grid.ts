export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEPS: Record<Direction, readonly [x: number, y: number]> = {
  up: [0, -1],
  right: [1, 0],
  down: [0, 1],
  left: [-1, 0],
};

export const OPPOSITE: Record<Direction, Direction> = {
  up: 'down',
  right: 'left',
  down: 'up',
  left: 'right',
};

export const isDirection = (command: string): command is Direction => Object.hasOwn(STEPS, command);

/** Cells are numbered `row * columns + column`. Returns -1 past the edge. */
export function neighbour(cell: number, direction: Direction, columns: number, rows: number): number {
  const column = (cell % columns) + STEPS[direction][0];
  const row = Math.floor(cell / columns) + STEPS[direction][1];
  return column < 0 || row < 0 || column >= columns || row >= rows ? -1 : row * columns + column;
}
