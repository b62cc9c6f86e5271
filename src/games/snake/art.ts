import { nextFloat, seedRandom } from '../../core/random.js';
import type { Theme } from '../../runtime/view.js';
import { disc, gradient, mix, shape } from '../shared/paint.js';
import { COLUMNS, ROWS } from './engine.js';

type Context = CanvasRenderingContext2D;

export const CELL = 30;
export const HEAD_SIZE = 56;
const INK = '#1c2033';

export const grassColour = (theme: Theme): string =>
  mix(theme.green, theme.dark ? '#0c1620' : '#f4f9c8', theme.dark ? 0.8 : 0.58);

export function paintMeadow(context: Context, theme: Theme): void {
  const grass = grassColour(theme);
  context.fillStyle = grass;
  context.fillRect(0, 0, COLUMNS * CELL, ROWS * CELL);
  context.fillStyle = theme.dark ? '#ffffff09' : '#ffffff38';
  for (let row = 0; row < ROWS; row++) {
    for (let column = row % 2; column < COLUMNS; column += 2)
      context.fillRect(column * CELL, row * CELL, CELL, CELL);
  }
  const random = seedRandom('meadow');
  for (let tuft = 0; tuft < 34; tuft++) {
    const x = nextFloat(random, 10, COLUMNS * CELL - 10);
    const y = nextFloat(random, 10, ROWS * CELL - 6);
    if (tuft % 4)
      shape(
        context,
        `M${x - 3} ${y}l-1.5-4M${x} ${y}v-6M${x + 3} ${y}l1.5-4`,
        mix(grass, theme.dark ? theme.green : '#1d7a45', 0.22),
        1.5,
      );
    else {
      for (let petal = 0; petal < 5; petal++) {
        disc(
          context,
          x + 2.6 * Math.cos(petal * 1.257),
          y + 2.6 * Math.sin(petal * 1.257),
          1.7,
          theme.dark ? '#ffffff30' : '#ffffffd0',
        );
      }
      disc(context, x, y, 1.4, mix(theme.yellow, grass, theme.dark ? 0.5 : 0));
    }
  }
}

export function paintApple(context: Context, theme: Theme): void {
  shape(context, 'M6 27a9 2.5 0 1 0 18 0a9 2.5 0 1 0-18 0', '#0003');
  shape(
    context,
    'M15 9C9 4 2 9 4 18c1 7 7 11 11 9 4 2 10-2 11-9 2-9-5-14-11-9',
    gradient(context, 6, 28, theme.red, mix(theme.red, '#900', 0.4)),
  );
  shape(context, 'M15 9q0-4-2-6', '#7a4a2b', 2);
  shape(context, 'M16 6q1-5 8-4-1 6-8 4', mix(theme.green, '#063', 0.3));
  shape(context, 'M8 16q0-3 3-4', '#fffa', 2);
}

export type Mood = 'calm' | 'hungry' | 'dazed';

/** It faces right, centred on the origin. */
export function paintHead(context: Context, theme: Theme, mood: Mood): void {
  if (mood !== 'calm') shape(context, 'M12 0h9m3-3-3 3 3 3', theme.red, 2);
  shape(context, 'M-3-13C8-14 16-8 16 0S8 14-3 13a13 13 0 0 1 0-26', theme.blue);
  for (const side of [-1, 1]) {
    disc(context, 11, 3.5 * side, 1, '#0006');
    disc(context, -1, 8 * side, 6.5, theme.blue);
    disc(context, 0, 8 * side, 4.8, '#fff');
    if (mood === 'dazed') shape(context, `M-2 ${8 * side - 2}l4 4m0-4-4 4`, INK, 1.5);
    else {
      disc(context, 1.5, 7.5 * side, mood === 'hungry' ? 3.1 : 2.5, INK);
      disc(context, 2.3, 7.5 * side - 1, 0.9, '#fff');
    }
  }
}
