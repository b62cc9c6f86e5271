import type { Theme } from '../../runtime/view.js';
import { eye, INK, oval, scatter } from '../shared/art-scenery.js';
import { box, disc, gradient, mix, shape } from '../shared/paint.js';
import type { ObstacleKind } from './engine.js';

type Context = CanvasRenderingContext2D;

export const MESAS = { width: 720, height: 130 };
export const DUNES = { width: 640, height: 48 };
export const GROUND_WIDTH = 900;

export interface Palette {
  sky: string[];
  rock: string;
  sand: string;
}

const DAY: Palette = { sky: ['#8fd3e8', '#d9eee6', '#fdeccb'], rock: '#e2967a', sand: '#f3d49b' };
/** Daytime in a dark theme, where noon would glare. */
const DUSK: Palette = { sky: ['#393563', '#8d5578', '#dc8e6c'], rock: '#5f3558', sand: '#96625a' };
const NIGHT: Palette = { sky: ['#0b1030', '#1b2656', '#394685'], rock: '#181d45', sand: '#3b4074' };

export function paletteFor(theme: Theme, night: boolean, rain: boolean): Palette {
  const clear = night ? NIGHT : theme.dark ? DUSK : DAY;
  if (!rain) return clear;
  const grey = clear === DAY ? '#5d6d88' : '#303a50';
  return {
    sky: clear.sky.map((colour) => mix(colour, grey, 0.75)),
    rock: mix(mix(clear.rock, grey, 0.6), '#000', 0.2),
    sand: mix(clear.sand, grey, 0.35),
  };
}

export function paintMesas(context: Context, { sky, rock }: Palette): void {
  const haze = (amount: number) =>
    gradient(context, 0, 150, mix(rock, sky[2], amount), mix(rock, sky[2], 0.8));
  box(
    context,
    0,
    0,
    MESAS.width + 1,
    MESAS.height + 1,
    0,
    gradient(context, 0, MESAS.height, sky[1], sky[2]),
  );
  shape(
    context,
    'M0 131V100q60-6 110-20l10-30h70l12 34q80 22 170 0l42-62q14 6 28 0l46 62q60 10 90 0l8-22h50l10 26 75 12v31',
    haze(0.6),
  );
  shape(
    context,
    'M10 131l34-42 6-52q1-7 8-7h50q7 0 8 7l3 30h12l3-20q6-7 12 0l5 46 44 38zm250 0 26-28 4-40q8-8 16 0l5 40 30 28zm230 0 36-34 6-36q1-6 8-6h84q7 0 8 6l7 38 44 32z',
    haze(0.1),
  );
  shape(context, 'M56 46h40m-26 14h42m-58 16h26m460-6h60m-30 14h56', '#fff2', 3);
}

export function paintDunes(context: Context, { rock, sand }: Palette): void {
  const colour = mix(sand, rock, 0.35);
  shape(context, 'M0 49V30q60 0 120-14t130 6 130 6 130-10 131 12v19', colour);
  for (const x of [140, 420, 455]) shape(context, `M${x} 28V4m-6 6v6h6m6-9v6h-6`, colour, 3.5);
}

/** The track, and under it the strata and their fossils. */
export function paintGround(context: Context, { rock, sand }: Palette, depth: number): void {
  const earth = (amount: number) => mix(sand, mix(rock, '#301828', 0.3), amount);
  const bone = mix(sand, '#fff', 0.15);
  box(context, 0, 0, GROUND_WIDTH + 1, depth + 1, 0, sand);
  box(context, 0, 0, GROUND_WIDTH + 1, 2, 0, bone);
  scatter(30, GROUND_WIDTH - 20, 18, (x, y, index) =>
    shape(context, `M${x + 3} ${y + 7}h${(index % 3) * 6 + 1}`, earth(0.3), 2),
  );
  for (let top = 36, layer = 1; top < depth; top += 52, layer++) {
    shape(
      context,
      `M0 ${top}q75 ${layer % 2 ? 9 : -9} 150 0${'t150 0'.repeat(6)}v99H0`,
      earth(0.2 + layer * 0.16),
    );
    scatter(4 + (layer % 3), GROUND_WIDTH - 80, 10, (x, y, index) => {
      const at = `M${x + 20} ${top + y + 20}`;
      const find = (index + layer) % 4;
      if (find % 2) oval(context, x + 20, top + y + 20, 8, 5, '#0002');
      else if (find) shape(context, `${at}a2 2 0 0 1 4 0 5 5 0 0 1-10 0 8 8 0 0 1 16 0q0 8-7 11`, bone, 2.4);
      else shape(context, `${at}h34l6-5v10l-6-5m-8-5v10m-7-12v14m-7-15v16m-7-14-12 6 12 6z`, bone, 2.4);
    });
  }
}

const LEGS = {
  still: ['M-9-12v8h4', 'M1-12v8h5'],
  stride: ['M-7-13l-7 6-4-3', 'M0-13l4 9h5'],
  pass: ['M-5-13l-2 9h5', 'M0-14l8 3-2 4'],
  leap: ['M-8-13l-8 5', 'M1-14l9 3'],
};
export type Legs = keyof typeof LEGS;

/** It faces right, with its feet on the origin. */
export function paintDino(
  context: Context,
  theme: Theme,
  legs: Legs,
  ducking: boolean,
  dazed: boolean,
): void {
  const shade = mix(theme.teal, '#024', 0.3);
  const flutter = legs === 'pass' ? 3 : -2;
  shape(context, LEGS[legs][0], shade, 7.5);
  context.save();
  if (ducking) context.transform(1.1, 0, 0, 0.7, 0, -1);
  shape(context, 'M-31-26l1-9 7 7 3-10 7 7 2-10 8 8v9z', theme.orange);
  shape(
    context,
    'M-38-32q13 9 25 1l9-8 13 7Q14-9-2-8q-26 1-36-24',
    gradient(context, -30, 0, theme.teal, shade),
  );
  oval(context, 3, -19, 7, 9, '#fff3d6');
  context.restore();
  shape(context, LEGS[legs][1], theme.teal, 7.5);
  if (ducking) context.translate(12, 26);
  else shape(context, 'M3-24l8 2 2-2', shade, 4);
  shape(context, 'M-7-42l-7-7 7-2-2-9 8 3 4-7 5 8z', theme.orange);
  box(context, -9, -58, 34, 26, 12, gradient(context, -58, -32, mix(theme.teal, '#fff', 0.25), theme.teal));
  shape(context, `M8-31q-8 2-15-3l-11 ${flutter - 3}m11 ${3 - flutter}-9 ${flutter + 3}`, theme.red, 4.5);
  eye(context, 6, -47, 5.6, dazed);
  disc(context, 20, -49, 1.1, shade);
  oval(context, 1, -39, 3.2, 2, '#ff8d8db0');
  shape(context, dazed ? 'M11-38q5-4 10 0' : 'M10-39q6 3 11-1', INK, 1.4);
}

function paintCactus(context: Context, theme: Theme, x: number, height: number): void {
  const green = mix(theme.green, '#053', 0.3);
  const stem = `M${x} -6V${7 - height}`;
  const arms = `M${x - 12} ${16 - height}v8q0 7 12 7m12-19v6q0 7-12 7`;
  oval(context, x, 0, 16, 3, '#0003');
  for (const [colour, edge] of [
    ['#0c3a2c', 2.5],
    [green, 0],
  ] as const) {
    shape(context, arms, colour, 7 + edge);
    shape(context, stem, colour, 13 + edge);
  }
  shape(context, `M${x - 3} -6V${7 - height}`, '#fff5', 1.8);
  shape(context, `M${x + 2.5} -6V${9 - height}`, '#0003', 1.5);
  shape(context, `M${x - 2} ${-height}l3 2v-4 4l4-2`, theme.pink, 3.5);
}

/** A cactus stands on the origin; a bird flies left, centred on it. */
export function paintObstacle(context: Context, theme: Theme, kind: ObstacleKind, wingUp: boolean): void {
  if (kind === 'cactus') return paintCactus(context, theme, 0, 48);
  if (kind === 'cacti') {
    paintCactus(context, theme, -14, 40);
    return paintCactus(context, theme, 14, 47);
  }
  const colour = { groundBird: theme.blue, lowBird: theme.red, highBird: theme.purple }[kind];
  const shade = mix(colour, '#203', 0.35);
  shape(context, 'M10-2l17-8-4 9 5 6-18 2zM-14-13l9-8 1 11z', shade);
  oval(context, 1, 2, 17.5, 13.5, INK);
  disc(context, -11, -5, 11.5, INK);
  oval(context, 1, 2, 16, 12, colour);
  oval(context, -3, 7, 10, 6, '#fff8');
  shape(context, 'M-18-9l-13 6 13 3z', theme.yellow);
  disc(context, -11, -5, 10, colour);
  shape(
    context,
    wingUp ? 'M-3 1Q-2-20 15-23q-2 6 3 7Q16 0-3 1' : 'M-3-1Q-1 18 14 20q-2-5 3-7Q15-2-3-1',
    shade,
  );
  context.scale(-1, 1);
  eye(context, 13, -6, 4.2);
  shape(context, 'M9-12l8 3', INK, 1.8);
}
