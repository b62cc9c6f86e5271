import type { Theme } from '../../../../runtime/view.js';
import { box, disc, mix, shape } from '../../../shared/paint.js';
import { CELL } from '../../art.js';
import { columnOf, rowOf, type Maze } from '../../maze.js';

type Context = CanvasRenderingContext2D;

const round = (x: number, y: number, radius: number) =>
  `M${x} ${y + radius}a${radius} ${radius} 0 1 0-.01 0z`;

/** Cherries, a strawberry, a pear, a slice of melon, grapes and a star fruit: a colour, a body, and leaves or rind. */
const FRUITS = [
  ['red', round(-4.5, 4, 4.5) + round(5, 5, 4.5), 'M-4 0Q-2-7 3-9 2-4 5 1M3-9l4 1'],
  ['pink', 'M0 10C-13 0-8-8 0-5 8-8 13 0 0 10', 'M-5-7 0-5 5-7M0-5v-4'],
  ['green', 'M0-7c5 0 3 5 6 8 6 11-18 11-12 0 3-3 1-8 6-8', 'M0-7q0-3 4-3'],
  ['red', 'M-10-3a10 10 0 0 0 20 0z', 'M-10-3a10 10 0 0 0 20 0'],
  [
    'purple',
    [
      [-6, -3],
      [0, -3],
      [6, -3],
      [-3, 2],
      [3, 2],
      [0, 7],
    ]
      .map(([x, y]) => round(x, y, 3.2))
      .join(''),
    'M0-6q0-4 5-4',
  ],
  ['orange', 'M0-10 3-3.5 10-3 4.5 2 6 9 0 5.5-6 9-4.5 2-10-3-3-3.5z', 'M0 0h0'],
] as const;

export function paintFruit(context: Context, theme: Theme, fruit: number): void {
  const [name, body, greens] = FRUITS[fruit];
  context.scale(1.15, 1.15);
  disc(context, 0, 0, 13, theme.dark ? '#ffffff38' : '#fff');
  shape(context, round(0, 0, 13), theme[name], 1.2);
  shape(context, body, theme[name]);
  shape(context, body, mix(theme[name], '#000', 0.35), 1);
  shape(context, greens, mix(theme.green, '#000', 0.2), 2.2);
  shape(context, 'M-4 1.5h0M3 2h0', '#fffb', 2);
}

/** The stretch of corridor where ghosts come back to life. */
export function paintDen(context: Context, theme: Theme, { lairs }: Maze): void {
  const [left, top] = [columnOf(lairs.ambusher) * CELL, rowOf(lairs.ambusher) * CELL];
  const length = (lairs.hunter - lairs.ambusher + 1) * CELL;
  box(context, left, top, length, CELL, CELL / 2, mix(theme.red, 'transparent', 0.86));
  for (let x = left + 8; x < left + length - 12; x += 12)
    shape(context, `M${x} ${top + 18}l8-12`, mix(theme.red, 'transparent', 0.75), 2);
}
