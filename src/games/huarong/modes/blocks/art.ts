import type { GridShape } from '../../../../runtime/controls.js';
import type { Point } from '../../../../runtime/grid-shape.js';
import type { Theme } from '../../../../runtime/view.js';
import { box, disc, gradient, mix, shape, tile } from '../../../shared/paint.js';
import { paintGrain, woodOf } from '../../view.js';
import { COLUMNS, GATE, ROWS, SIZES, type Kind } from './board.js';

type Context = CanvasRenderingContext2D;

export const SIDE = 80;
const RIM = 20;
const SILL = 40;
export const WIDTH = COLUMNS * SIDE + 2 * RIM;
export const HEIGHT = ROWS * SIDE + RIM + SILL;
export const GRID: GridShape = {
  columns: COLUMNS,
  rows: ROWS,
  x: RIM,
  y: RIM,
  cellWidth: SIDE,
  cellHeight: SIDE,
};

const INK = '#3d2614';
const SKIN = '#ffe2bd';
const GOLD = '#ffd769';
const STEEL = '#eef3f8';

export const cornerOf = (cell: number): Point => ({
  x: RIM + (cell % COLUMNS) * SIDE,
  y: RIM + Math.floor(cell / COLUMNS) * SIDE,
});

export function paintTray(context: Context, theme: Theme): void {
  const wood = woodOf(theme);
  const floor = mix(wood, '#000', 0.55);
  const gate = cornerOf(GATE);
  const sill = HEIGHT - SILL;
  box(context, 0, 0, WIDTH, HEIGHT, 0, gradient(context, 0, HEIGHT, mix(wood, '#fff', 0.1), wood));
  box(context, RIM - 3, RIM - 1.5, COLUMNS * SIDE + 6, ROWS * SIDE + 6, 14, '#fff3');
  box(context, RIM - 3, RIM - 3, COLUMNS * SIDE + 6, ROWS * SIDE + 6, 14, floor);
  const daylight = gradient(context, gate.y, HEIGHT, floor, mix(floor, GOLD, 0.12), mix(floor, GOLD, 0.55));
  box(context, gate.x - 2, gate.y, 2 * SIDE + 4, HEIGHT - gate.y, 0, daylight);
  paintGrain(context, 'tray', HEIGHT, '#00000018');
  for (const x of [gate.x - 14, gate.x + 2 * SIDE + 2]) {
    tile(context, x, sill + 3, 12, SILL - 8, 4, theme.red);
    disc(context, x + 6, sill + 12, 3, GOLD);
  }
  for (const x of [-40, 0, 40])
    shape(context, `M${WIDTH / 2 + x - 10} ${sill + 15}l10 10 10-10`, '#fff4d0', 4);
}

/** A head under a helmet, about 50 across, round the origin. */
function paintHead(context: Context, helmet: string, brim: string): void {
  disc(context, 0, 4, 19, SKIN);
  shape(context, 'M-22-2a22 21 0 0 1 44 0v14l-6-3V-2h-32V9l-6 3z', helmet);
  shape(context, 'M-22-3h44', brim, 4);
  for (const x of [-7, 7]) disc(context, x, 7, 2.2, INK);
}

function paintGuard(context: Context, colour: string): void {
  shape(context, 'M0-20c-9-8-3-17 9-16-4 4-2 10-9 16', GOLD);
  paintHead(context, mix(colour, '#001', 0.55), GOLD);
  shape(context, 'M-9 17q4-5 9-2 5-3 9 2', INK, 2.5);
}

/** Each is painted round the middle of its block. */
const FIGURES: Record<Kind, (context: Context, colour: string) => void> = {
  general(context, colour) {
    context.scale(1.9, 1.9);
    disc(context, 0, 0, 33, mix(colour, '#300', 0.3));
    shape(context, 'M-14-14q-13-4-12-16 6 8 17 8M14-14q13-4 12-16-6 8-17 8', GOLD);
    paintHead(context, GOLD, '#c98a1b');
    disc(context, 0, -13, 4, colour);
    shape(context, 'M-6 19h12L0 32z', INK);
    shape(context, 'M-11 1.5l7 2M11 1.5l-7 2M-11 18q5-7 11-4 6-3 11 4', INK, 2);
  },
  tall(context, colour) {
    disc(context, 0, 34, 25, GOLD);
    disc(context, 0, 34, 22, mix(colour, '#001', 0.55));
    shape(context, 'M0 20 14 34 0 48-14 34z', GOLD, 2.5);
    disc(context, 0, 34, 4, GOLD);
    context.translate(0, -26);
    paintGuard(context, colour);
  },
  wide(context, colour) {
    shape(context, 'M-62 8h100', mix(colour, '#001', 0.55), 5);
    shape(context, 'M36 13V1q18 1 29-13 2 25-29 25', STEEL);
    shape(context, 'M35-2v18M-62 4v8', GOLD, 4);
    context.translate(0, 5);
    context.scale(0.92, 0.92);
    paintGuard(context, colour);
  },
  soldier(context) {
    disc(context, 0, -24, 4.5, '#7a4a1e');
    disc(context, 0, 4, 21, '#7a4a1e');
    paintHead(context, '#7a4a1e', '#b5773a');
    shape(context, 'M-3 16q3 2 6 0', INK, 1.8);
  },
};

export function paintBlock(context: Context, theme: Theme, kind: Kind): void {
  const [width, height] = SIZES[kind].map((cells) => cells * SIDE);
  const colour = { general: theme.red, tall: theme.blue, wide: theme.green, soldier: theme.yellow }[kind];
  tile(context, 2.5, 2.5, width - 5, height - 5, 12, colour);
  context.translate(width / 2, height / 2 - 3);
  FIGURES[kind](context, colour);
}
