import type { Theme } from '../../runtime/view.js';
import { box, disc, gradient, mix, shape, tile } from '../shared/paint.js';

type Context = CanvasRenderingContext2D;

const INK = '#2b2545';

/** By name, which is also its text key: a colour, an outline and the lines drawn on it, within 9 units of the origin. */
const SYMBOLS = {
  heart: ['red', 'M0 8C-15-2-5-12 0-4 5-12 15-2 0 8', ''],
  star: ['yellow', 'M0-9 3-3 9-2 4 2 6 8 0 5-6 8-4 2-9-2-3-3z', 'M-1-1v1M1-1v1'],
  moon: ['purple', 'M1-8A8 8 0 1 0 8 3 7 7 0 0 1 1-8', 'M6-6v4M4-4h4'],
  drop: ['blue', 'M0-9Q6-1 6 3A6 6 0 0 1-6 3Q-6-1 0-9', 'M3 3Q3 6 0 6'],
  leaf: ['green', 'M-6 6Q-10-8 8-8 8 10-6 6', 'M-8 8 3-3M-3-2v5h5'],
  fish: ['orange', 'M-9 0Q-3-11 5-1L9-4V4L5 1Q-3 11-9 0', 'M-5-1v0M-2-3Q0 0-2 3'],
  bell: ['yellow', 'M-8 5Q-5 3-5-2A5 5 0 0 1 5-2Q5 3 8 5z', 'M-2 7Q0 9 2 7M0-7v-2'],
  house: ['teal', 'M0-8 9 0H6V8H-6V0H-9z', 'M-2 8V3H2V8'],
  cat: ['orange', 'M-7-8-3-4H3L7-8Q12 8 0 8T-7-8', 'M-3 0v1M3 0v1M-2 4Q0 6 2 4'],
  umbrella: ['pink', 'M-9 1A9 9 0 0 1 9 1Q6-1 3 1 0-1-3 1-6-1-9 1', 'M0 0V7Q-2 10-4 7'],
  boat: ['blue', 'M-9 4H9L5 8H-5zM0-9 7 1H0z', 'M0-9V4M0-6-6 1H0'],
  crown: ['purple', 'M-7 7-9-5-4-1 0-8 4-1 9-5 7 7z', 'M-4 4H4'],
  tree: ['green', 'M0-9 5-2H3L8 5H-8L-3-2H-5z', 'M0 2V9'],
  apple: ['red', 'M0-4C-13-9-8 11 0 7 8 11 13-9 0-4', 'M0-3Q0-8 3-9'],
  bolt: ['teal', 'M3-9-7 2H-1L-3 9 7-2H1z', ''],
  gem: ['pink', 'M-5-7H5L9-2 0 8-9-2z', 'M-9-2H9M0-7-3-2 0 8 3-2z'],
  cup: ['green', 'M-8-2H4V4Q4 8-2 8T-8 4z', 'M4 0C10-1 10 6 4 5M-4-5v-3M0-5v-3'],
  ghost: ['cell', 'M-7 8V-1A7 7 0 0 1 7-1V8L4 6 0 8-4 6z', 'M-2-2v2M2-2v2'],
} as const;

export const SYMBOL_NAMES = Object.keys(SYMBOLS);

const DRAWINGS = Object.values(SYMBOLS);

export function paintSymbol(context: Context, theme: Theme, symbol: number): void {
  const [hue, outline, lines] = DRAWINGS[symbol];
  const colour = hue === 'cell' ? '#fff' : theme[hue];
  context.translate(0, -3);
  context.scale(3.4, 3.4);
  shape(context, outline + lines, '#fff', 3);
  shape(context, outline, gradient(context, -12, 5, mix(colour, '#fff', 0.5), colour));
  shape(context, outline + lines, INK, 1.1);
}

export function paintFace(context: Context, theme: Theme, symbol: number): void {
  tile(context, -46, -46, 92, 92, 13, mix(theme[DRAWINGS[symbol][0]], '#fff', 0.8));
  paintSymbol(context, theme, symbol);
}

export function paintBack(context: Context, theme: Theme): void {
  const colour = mix(theme.accent, '#27306b', theme.dark ? 0.5 : 0.25);
  tile(context, -46, -46, 92, 92, 13, colour);
  box(context, -38, -38, 76, 70, 8, '#0001');
  Object.assign(context, { strokeStyle: '#fff8', lineWidth: 1.5 }).stroke();
  for (let x = -28; x < 30; x += 14) {
    for (let y = -24; y < 20; y += 14) shape(context, `M${x} ${y - 4}l4 4-4 4-4-4z`, '#fff3');
  }
  disc(context, 0, -3, 20, colour);
  shape(context, 'M0-19Q2-5 16-3 2-1 0 13-2-1-16-3-2-5 0-19', '#fffe');
}
