import { nextFloat, seedRandom } from '../../core/random.js';
import type { Theme } from '../../runtime/view.js';
import { box, disc, gradient, mix, shape, tile } from '../shared/paint.js';
import { BALL_RADIUS, HEIGHT, PADDLE_HEIGHT, WIDTH } from './court.js';

type Context = CanvasRenderingContext2D;

const ROW_COLOURS = ['red', 'orange', 'yellow', 'green', 'blue'] as const;
/** Each colour has a sign, so that a chain can be followed without seeing colour. */
const ROW_SIGNS = [
  'M0 4C-8-1-3-7 0-2.5 3-7 8-1 0 4',
  'M0-4.5 4.5 3.5h-9z',
  'M0-5 1.5-1.5 5 0 1.5 1.5 0 5-1.5 1.5-5 0-1.5-1.5z',
  'M-3.5-3.5h7v7h-7z',
  'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0',
];
const SKIES = ['purple', 'teal', 'pink', 'blue'] as const;

export const colourOf = (theme: Theme, row: number): string => theme[ROW_COLOURS[row]] ?? '#fff';

export function paintSky(context: Context, theme: Theme, level: number, height: number): void {
  const tint = theme[SKIES[(level - 1) % SKIES.length]];
  const tone = (day: number, night: number) =>
    theme.dark ? mix(tint, '#0b0d1f', night) : mix(tint, '#fff', day);
  box(context, 0, 0, WIDTH, HEIGHT, 0, gradient(context, 0, HEIGHT, tone(0.68, 0.94), tone(0.93, 0.66)));
  const random = seedRandom('sky');
  for (let star = 0; star < 60; star++)
    disc(
      context,
      nextFloat(random, 0, WIDTH),
      nextFloat(random, 0, 230),
      nextFloat(random, 0.4, 1.2),
      '#fff8',
    );
  for (const radius of [62, 46, 32]) disc(context, 372, 236, radius, theme.dark ? '#ffffff0d' : '#ffffff70');
  shape(context, 'M0 262 52 218l44 34 58-52 76 66 48-30 52 34 74-22 38-26 38 30v68H0', tone(0.72, 0.78));
  shape(context, 'M0 284q70-34 150-8t170-4 160 6v42H0', tone(0.58, 0.87));
  if (height === HEIGHT) return;
  box(
    context,
    0,
    HEIGHT - 1,
    WIDTH,
    height,
    0,
    gradient(context, HEIGHT, height, tone(0.42, 0.93), tone(0.6, 0.85)),
  );
  shape(context, `M40 ${(HEIGHT + height) / 2}H${WIDTH - 40}`, '#ffffff38', 10);
}

export function paintGrip(context: Context, theme: Theme): void {
  tile(context, -30, -30, 60, 60, 30, theme.cell);
  shape(context, 'M-8-10-16-2l8 8M8-10l8 8-8 8', theme.muted, 3.5);
}

export function paintBrick(context: Context, theme: Theme, row: number, width: number, height: number): void {
  const colour = colourOf(theme, row);
  tile(context, 1.5, 1.5, width - 3, height - 3, 5, colour);
  box(context, 6, 3.5, width / 4, 2, 1, '#fff7');
  context.translate(width / 2, height / 2 - 0.5);
  shape(context, ROW_SIGNS[row], mix(colour, '#000', 0.36));
}

export function paintBall(context: Context, theme: Theme, row: number): void {
  const colour = colourOf(theme, row);
  disc(context, 0, 0, BALL_RADIUS + 4, mix(colour, 'transparent', 0.8));
  disc(context, 0, 0, BALL_RADIUS + 1, theme.dark ? '#fff' : '#2b2f4a');
  disc(context, 0, 0, BALL_RADIUS - 0.5, colour);
  disc(context, -1.8, -2, 1.7, '#fffc');
}

/** Its ends and its badge show the ball's colour. */
export function paintPaddle(context: Context, theme: Theme, width: number, row: number): void {
  const colour = row < 0 ? theme.purple : colourOf(theme, row);
  box(context, 2, 4, width - 4, PADDLE_HEIGHT, 6, '#0002');
  tile(context, 0, 0, width, PADDLE_HEIGHT, 6, colour);
  tile(context, 12, 0, width - 24, PADDLE_HEIGHT, 2, theme.dark ? '#e8ebf7' : '#2b2f4a');
  context.translate(width / 2, PADDLE_HEIGHT / 2 - 0.5);
  shape(context, ROW_SIGNS[row] ?? 'M-8-1H8v2H-8', theme.dark ? mix(colour, '#000', 0.3) : colour);
}
