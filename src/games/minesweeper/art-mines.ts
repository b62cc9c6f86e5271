import { box, disc, gradient, mix, shape } from '../shared/paint.js';
import type { Art } from './art.js';

const INK = '#232838';
const PETAL_COLOURS = ['pink', 'orange', 'purple'] as const;

/** Variant 1 is the mine that went off. */
export const mine: Art = (context, theme, exploded) => {
  box(
    context,
    1,
    1,
    38,
    38,
    7,
    exploded ? theme.red : mix(theme.orange, theme.dark ? '#b4bad0' : '#fff', 0.65),
  );
  if (exploded)
    shape(context, 'M20 2l4 8 10-5-4 10 8 5-8 4 5 11-11-5-4 8-5-8-10 4 5-10-8-4 8-5-4-9 10 4z', theme.yellow);
  shape(context, 'M20 7v26M7 20h26M11 11l18 18M29 11L11 29', INK, 3);
  disc(context, 20, 20, 10, gradient(context, 10, 30, '#566079', INK));
  disc(context, 16.5, 16.5, 2.6, '#fffc');
};

/** What a mine turns into when the field is cleared. */
export const flower: Art = (context, theme, variant) => {
  for (const [radius, colour] of [
    [6.5, '#fff'],
    [5, theme[PETAL_COLOURS[variant]]],
  ] as const) {
    for (let petal = 0; petal < 5; petal++) {
      const angle = petal * 0.4 * Math.PI;
      disc(context, 20 + 8 * Math.sin(angle), 19 - 8 * Math.cos(angle), radius, colour);
    }
  }
  disc(context, 20, 19, 4.5, '#fff3b0');
};

export const cross: Art = (context) => {
  for (const [colour, width] of [
    ['#fff', 6],
    [INK, 3],
  ] as const)
    shape(context, 'M10 9l20 20M30 9L10 29', colour, width);
};
