import type { GridShape } from '../../../../runtime/controls.js';
import type { Theme } from '../../../../runtime/view.js';
import { range } from '../../../shared/numbers.js';
import { box, disc, gradient, mix, shape, tile } from '../../../shared/paint.js';
import { colourOf, paintGem, WIDTH } from '../../art.js';
import { KEY, PRISM, SIDE, type Gem, type Ground } from './board.js';

type Context = CanvasRenderingContext2D;

const MARGIN = 8;
export const CELL = (WIDTH - 2 * MARGIN) / SIDE;
export const BAR = { x: MARGIN, y: MARGIN, width: WIDTH - 2 * MARGIN, height: 48 };
export const GRID: GridShape = {
  columns: SIDE,
  rows: SIDE,
  x: MARGIN,
  y: 64,
  cellWidth: CELL,
  cellHeight: CELL,
};
export const HEIGHT = GRID.y + SIDE * CELL + MARGIN;

export const INK = '#141626';
export const ROCK = '#8d8a9c';
const GOLD = '#ffc93c';

export const sparkColourOf = (theme: Theme, { kind }: Gem): string =>
  kind < KEY ? colourOf(theme, kind) : GOLD;

function paintPrism(context: Context, theme: Theme): void {
  const colours = context.createConicGradient(0, 0, 0);
  [1, 2, 3, 6, 4, 5, 1].forEach((kind, index) => colours.addColorStop(index / 6, colourOf(theme, kind)));
  disc(context, 0, 0, 45, INK);
  disc(context, 0, 0, 40, colours);
  disc(context, 0, 0, 27, INK);
  shape(context, 'M0-32q4 28 32 32-28 4-32 32-4-28-32-32 28-4 32-32', '#fff');
}

function paintKey(context: Context): void {
  const key = 'M0-4a16 16 0 0 1 0-32 16 16 0 0 1 0 32v42h16M0 22h12';
  context.rotate(-0.5);
  shape(context, key, '#6b4208', 17);
  shape(context, key, gradient(context, -40, 40, '#fff0a8', GOLD, '#e79a12'), 10);
}

/** A special gem is told by its shape: arrows along the line that it clears, or a dark burst behind a bomb. */
export function paintPiece(context: Context, theme: Theme, { kind, power }: Gem): void {
  if (kind === PRISM) return paintPrism(context, theme);
  if (kind === KEY) return paintKey(context);
  if (power === 'bomb') {
    const spikes = range(24).map((index) => {
      const [reach, angle] = [index % 2 ? 38 : 48, (index * Math.PI) / 12];
      return `${reach * Math.cos(angle)} ${reach * Math.sin(angle)}`;
    });
    shape(context, `M${spikes.join(' ')}z`, INK);
    shape(context, `M${spikes.join(' ')}z`, GOLD, 4);
  }
  const scale = power === 'bomb' ? 0.68 : 0.92;
  context.save();
  context.scale(scale, scale);
  paintGem(context, theme, kind);
  context.restore();
  if (!power || power === 'bomb') return;
  const arrows = 'M-42 0h84M-30-12-42 0l12 12M30-12 42 0 30 12';
  if (power === 'column') context.rotate(Math.PI / 2);
  shape(context, arrows, INK, 14);
  shape(context, arrows, '#fff', 7);
}

/** Thin ice is cracked, and thick ice has a double rim. */
export function paintGround(context: Context, { dark }: Theme, ground: Ground): void {
  if (ground === 'rock') {
    tile(context, -48, -48, 96, 96, 22, ROCK);
    shape(context, 'M-12-46l8 22-16 16 8 14M-4-24l22 6M46 8 24 14l-6 24M-46 18l16 4', '#0004', 4);
  } else if (ground === 'plain') box(context, -48, -48, 96, 96, 16, dark ? '#0004' : '#fff8');
  else {
    const isThick = ground === 'thickIce';
    const ice = mix('#3fb4ee', dark ? '#16263f' : '#fff', isThick ? 0.15 : 0.55);
    box(context, -49, -49, 98, 98, 12, dark ? '#a9dcf5' : '#3a9bd0');
    box(context, -46, -46, 92, 92, 10, gradient(context, -46, 46, mix(ice, '#fff', 0.25), ice));
    if (isThick) shape(context, 'M-39-39h78v78h-78z', '#fff', 5);
    else shape(context, 'M-44-22l14-6 6-16M44 20l-12 8-4 16M-30-28l8 8', '#fffd', 3.5);
  }
}

export function paintTray(context: Context, theme: Theme): void {
  const tints = [mix(theme.board, theme.purple, 0.2), mix(theme.board, theme.pink, 0.2)];
  box(context, 0, 0, WIDTH, HEIGHT, 0, gradient(context, 0, HEIGHT, ...tints));
  box(context, BAR.x, BAR.y, BAR.width, BAR.height, 14, theme.surface);
}
