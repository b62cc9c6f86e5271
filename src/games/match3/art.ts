import type { GridShape } from '../../runtime/controls.js';
import type { Theme } from '../../runtime/view.js';
import { centreOf } from '../../runtime/grid-shape.js';
import { box, gradient, mix, shape } from '../shared/paint.js';
import type { Board } from './board.js';

type Context = CanvasRenderingContext2D;

const MARGIN = 8;
const BOARD_Y = 44;
export const WIDTH = 400;
export const BAR = { x: 12, y: 11, width: WIDTH - 24, height: 24 };

/** Each kind has a cut of its own, so that colour is never needed. */
const GEMS = [
  ['red', 'M0 40-36 2C-54-28-16-50 0-24 16-50 54-28 36 2z'],
  ['yellow', 'M0-41 14-16 42-11 22 10 26 39 0 26-26 39-22 10-42-11-14-16z'],
  ['green', 'M-27-33h54l6 6v54l-6 6h-54l-6-6v-54z'],
  ['blue', 'M0-43 36 0 0 43-36 0z'],
  ['purple', 'M0-37a37 37 0 0 0 0 74 37 37 0 0 0 0-74'],
  ['teal', 'M0-39 40 32h-80z'],
] as const;

export const colourOf = (theme: Theme, gem: number): string => theme[GEMS[gem - 1][0]];

export function shapeOf({ columns, cells }: Board): GridShape {
  const cell = (WIDTH - 2 * MARGIN) / columns;
  return { columns, rows: cells.length / columns, x: MARGIN, y: BOARD_Y, cellWidth: cell, cellHeight: cell };
}

export function heightOf(board: Board): number {
  const { rows, cellHeight } = shapeOf(board);
  return BOARD_Y + rows * cellHeight + MARGIN;
}

export function paintGem(context: Context, theme: Theme, gem: number): void {
  const colour = colourOf(theme, gem);
  const [, cut] = GEMS[gem - 1];
  const light = mix(colour, '#fff', 0.55);
  const deep = mix(colour, '#203', 0.3);
  const facets = context.createConicGradient(0, 0, 0);
  [0.2, 0.3, 0.12, 0, 0.3, 0.55, 0.25, 0].forEach((amount, facet) => {
    const shade = mix(colour, facet < 4 ? '#203' : '#fff', amount);
    facets.addColorStop(facet / 8, shade);
    facets.addColorStop((facet + 1) / 8, shade);
  });
  shape(context, cut, deep, 7);
  shape(context, cut, facets);
  context.scale(0.58, 0.58);
  shape(context, cut, gradient(context, -50, 25, light, colour));
  shape(context, cut, '#fff7', 3);
  shape(context, 'M-22-46q2 16 18 18-16 2-18 18-2-16-18-18 16-2 18-18', '#fff');
}

export function paintTray(context: Context, theme: Theme, board: Board): void {
  const grid = shapeOf(board);
  const side = grid.cellWidth - 2;
  const height = heightOf(board);
  const tints = [mix(theme.board, theme.purple, 0.2), mix(theme.board, theme.pink, 0.2)];
  box(context, 0, 0, WIDTH, height, 0, gradient(context, 0, height, ...tints));
  box(context, BAR.x, BAR.y, BAR.width, BAR.height, 12, theme.surface);
  board.cells.forEach((_, cell) => {
    const { x, y } = centreOf(grid, cell);
    box(context, x - side / 2, y - side / 2, side, side, 8, theme.dark ? '#0004' : '#fff8');
  });
}
