import type { Size, Theme } from '../../runtime/view.js';
import { eye, INK, oval, paintSky, scatter } from '../shared/art-scenery.js';
import { box, disc, gradient, mix, shape } from '../shared/paint.js';
import { BULLSEYE, NEAR_CENTRE } from './engine.js';

type Context = CanvasRenderingContext2D;

const PEAKS = { width: 620, height: 190 };
export const ISLETS = { width: 480, height: 36 };
export const LILIES = { width: 560, height: 64 };
/** From the top of a platform down to the water. */
export const PLATFORM_HEIGHT = 78;
/** The margin around a platform in its picture. */
export const PLATFORM_MARGIN = 14;

const skyColours = ({ dark }: Theme) =>
  dark ? ['#0c1430', '#1c3560', '#3c6484'] : ['#9fd0f2', '#f3dfea', '#ffe9cf'];

const dim = (theme: Theme, colour: string) => mix(colour, '#16224a', theme.dark ? 0.35 : 0);

/** `shore` and `bottom` are where the water begins and ends, from the top of the picture. */
function paintWater(context: Context, theme: Theme, { width, height }: Size, shore: number, bottom: number) {
  const colours = theme.dark ? ['#2c5676', '#0d2342'] : ['#c4ecec', '#4fb4cc'];
  const top = Math.max(0, shore);
  box(context, 0, top, width + 1, height + 1, 0, gradient(context, shore, bottom, ...colours));
  scatter(Math.round((height - top) / 7), width - 32, height - top - 8, (x, y, index) =>
    shape(context, `M${x + 1} ${top + y + 5}h${8 + (index % 4) * 7}`, theme.dark ? '#fff2' : '#fff6', 1.6),
  );
}

export function paintLake(
  context: Context,
  theme: Theme,
  width: number,
  height: number,
  shore: number,
): void {
  paintSky(context, width, shore, skyColours(theme), theme.dark);
  paintWater(context, theme, { width, height }, shore, height);
  context.translate(-90, shore - PEAKS.height);
  for (let left = -90; left < width; left += PEAKS.width) {
    paintPeaks(context, theme);
    context.translate(PEAKS.width, 0);
  }
}

/** Two rows of limestone peaks standing in mist. */
function paintPeaks(context: Context, theme: Theme): void {
  const mist = skyColours(theme)[2];
  const rock = theme.dark ? '#101d40' : '#5f9fb5';
  const misty = (amount: number) =>
    gradient(context, 20, 200, mix(rock, mist, amount), mix(rock, mist, 0.85));
  shape(
    context,
    'M0 191v-40q30 0 46-60t50-20 40 60q20 20 40-30t44-76 46 80 60 30 50-60 50 30 60 30 44-50 40 40 51 26v40',
    misty(0.5),
  );
  shape(
    context,
    'M70 191q30-10 42-60t44-24 34 50 60 34zm260 0q40-10 52-80t46-30 30 60q16-30 34-10t70 60z',
    misty(0.12),
  );
  // A pagoda on the highest.
  for (const [y, eaves] of [
    [66, 13],
    [56, 11],
    [46, 9],
  ])
    shape(
      context,
      `M403 ${y + 12}v-12h${5 - eaves}q${eaves - 3}-2 ${eaves}-8 3 6 ${eaves} 8h${5 - eaves}v12`,
      mix(rock, mist, 0.12),
    );
}

export function paintIslets(context: Context, theme: Theme): void {
  const colour = theme.dark ? '#183453' : '#86bdb4';
  for (const x of [30, 290]) {
    shape(context, `M${x} 35q50-16 110 0`, colour);
    for (const [along, top] of [
      [32, 12],
      [48, 3],
      [64, 8],
      [80, 15],
    ])
      shape(context, `M${x + along} ${top}l6 11h-3l6 12h-18l6-12h-3z`, colour);
  }
}

/** With their water, so that the picture is copied rather than blended. */
export function paintLilies(context: Context, theme: Theme, shore: number, bottom: number): void {
  paintWater(context, theme, LILIES, shore, bottom);
  const leaf = dim(theme, mix(theme.green, '#065', 0.3));
  scatter(7, LILIES.width - 70, 30, (left, top, index) => {
    const [x, y] = [left + 30, top + 24];
    shape(context, `M${x} ${y}l19 3a21 7 0 1 1 1-5z`, leaf);
    if (index % 3 === 1)
      shape(context, `M${x - 4} ${y}q-11-1-11-10l7 2q0-6 4-9 4 3 4 9l7-2q0 9-11 10`, dim(theme, theme.pink));
  });
}

/** A tree stump when narrow, a toadstool when middling and a grassy rock when wide. The origin is the centre of its top. */
export function paintPlatform(context: Context, theme: Theme, width: number): void {
  const half = width / 2;
  const foot = PLATFORM_HEIGHT;
  const shaded = (colour: string) =>
    gradient(
      context,
      0,
      foot,
      mix(dim(theme, colour), '#102', 0.3),
      dim(theme, colour),
      mix(dim(theme, colour), '#024', 0.2),
    );
  let top = '#f0cf98';
  oval(context, 0, foot, half + 10, 8, '#fff4');
  oval(context, 0, foot, half + 3, 5, '#0243');
  if (width < 54) {
    shape(
      context,
      `M${-half} 0q6 50-2 ${foot}q${half + 2} 7 ${width + 4} 0q-8-30-2-${foot}`,
      shaded('#a56b43'),
    );
    shape(context, 'M-11 18v20m9 8v22m13-50v12m1 22v14M1 24q-5 6 0 12 5-6 0-12', '#3a1a0a50', 2);
  } else if (width < 68) {
    top = mix(theme.red, '#fff', 0.25);
    shape(context, `M-10 10q2 40-7 ${foot - 10}q17 6 34 0-9-30-7-${foot - 10}`, shaded('#fbeed6'));
    shape(context, `M${-half} 0q-6 14 0 18 ${half} 10 ${width} 0 6-4 0-18`, dim(theme, theme.red));
    for (const x of [-21, -6, 9, 22]) oval(context, x, 16 - Math.abs(x) / 5, 4, 3, '#fffd');
  } else {
    top = mix(theme.green, '#ef9', 0.35);
    shape(
      context,
      `M${-half} 0l5 30-3 20 5 ${foot - 50}q${half - 7} 8 ${width - 14} 0l4-34-3-14 6-${foot - 48}`,
      shaded('#a3a5bd'),
    );
    shape(context, 'M-24 36h18l6 8h16M-14 62h22m8-34h10', '#1c203330', 2.5);
    shape(
      context,
      `M${-half} 0v9${`q${width / 10} 14 ${width / 5} 0`.repeat(5)}v-9`,
      dim(theme, mix(theme.green, '#063', 0.25)),
    );
  }
  oval(context, 0, 0, half, 8, dim(theme, top));
  oval(context, 0, 0, NEAR_CENTRE, 4.6, '#fffd');
  oval(context, 0, 0, BULLSEYE, 2.2, mix(theme.red, '#600', 0.3));
}

export type Mood = 'standing' | 'charging' | 'flying' | 'dazed';

/** A block of a frog, facing right, centred on the origin. */
export function paintFrog(context: Context, theme: Theme, mood: Mood): void {
  const skin = mix(theme.yellow, '#7c3', 0.55);
  const shade = mix(skin, '#042', 0.5);
  shape(context, mood === 'flying' ? 'M-8 11l-5 9m19-9-2 9' : 'M-13 13h6m14 0h7', shade, 5);
  for (const [fill, edge] of [
    [shade, 1.2],
    [skin, 0],
  ] as const) {
    box(context, -14 - edge, -12 - edge, 28 + 2 * edge, 25 + 2 * edge, 8, fill);
    for (const x of [-5, 8]) disc(context, x, -12, 6.5 + edge, fill);
  }
  box(context, -6, 4, 17, 9, 5, '#fff8d8');
  for (const x of [-5, 8]) {
    eye(context, x, -12, 4.6, mood === 'dazed');
    if (mood === 'charging') box(context, x - 5, -17.5, 10, 5, 2, skin);
    oval(context, x * 1.4, -3, 2.6, 1.8, '#ff7d7db0');
  }
  if (mood === 'flying' || mood === 'dazed') oval(context, 2, -1, 3, 3.2, INK);
  else shape(context, `M-2-3q4 ${mood === 'charging' ? 0 : 5} 8 0`, INK, 1.5);
}

/** A wedge, so that the charge shows in its height as well as its length. */
export function paintGauge(context: Context, theme: Theme, width: number, lit: boolean): void {
  const steps = 10;
  const step = width / steps;
  for (let index = 0; index < steps; index++) {
    const colour = lit ? mix(theme.yellow, theme.red, index / (steps - 1)) : '#ffffff30';
    box(context, index * step + 1, 12 - index * 1.3, step - 2, 6 + index * 1.3, 2, colour);
  }
}
