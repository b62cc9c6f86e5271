import type { Theme } from '../../runtime/view.js';
import { box, disc, gradient, mix, shape, tile, write } from '../shared/paint.js';

/** Every picture here is drawn in a square of this size. */
export const ART_SIZE = 40;

export type Art = (context: CanvasRenderingContext2D, theme: Theme, variant: number) => void;

const NUMBER_COLOURS = ['blue', 'green', 'red', 'purple', 'orange', 'teal', 'pink', 'muted'] as const;

/** Odd variants are the darker squares of the lawn, and those from 2 up have a tuft. */
export const turf: Art = (context, theme, variant) => {
  const colour = mix(theme.green, theme.dark ? '#06302c' : '#d9f99d', theme.dark ? 0.42 : 0.3);
  tile(context, 1, 1, 38, 38, 7, mix(colour, '#064e3b', (variant % 2) * 0.11));
  if (variant > 1) shape(context, 'M23 29l-2-4m6 4v-6m4 6l2-4', '#ffffff55', 1.6);
};

export const ground: Art = (context, theme, count) => {
  box(context, 1, 1, 38, 38, 7, mix(theme.cell, theme.yellow, theme.dark ? 0.03 : 0.1));
  if (count) write(context, count, 20, 20, 25, mix(theme[NUMBER_COLOURS[count - 1]], theme.text, 0.2), 800);
};

export const flag: Art = (context, theme) => {
  const pennant = 'M16 7q8 1 16 7q-8 5-16 7z';
  shape(context, 'M10 31h12', '#0003', 4);
  shape(context, pennant, '#fff', 3.5);
  shape(context, 'M15 7v23', '#fff', 3);
  shape(context, pennant, mix(theme.red, '#900', 0.2));
};

export const star: Art = (context, theme) => {
  const outline = 'M20 7l7 23-19-14h24l-19 14z';
  shape(context, outline, '#fff', 5);
  shape(context, outline, theme.orange);
};

export const glow: Art = (context) => box(context, 1, 1, 38, 36, 7, '#ffffff48');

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
