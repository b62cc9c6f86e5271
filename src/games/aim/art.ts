import { nextFloat, seedRandom } from '../../core/random.js';
import type { Theme } from '../../runtime/view.js';
import { range } from '../shared/numbers.js';
import { box, disc, gradient, mix, shape } from '../shared/paint.js';
import { EYE_HEIGHT, WALLS } from './engine.js';

type Context = CanvasRenderingContext2D;

/** Pixels to a thousandth of a radian. */
export const ZOOM = 0.48;
export const TARGET_RADIUS = 40;
export const RIFLE = { width: 200, height: 160, muzzleX: 26, muzzleY: 24 };

const INK = '#1c2033';
/** Pixels from the horizon. Beyond them the colour is plain, which is much quicker to paint than a gradient. */
const SKY_FADE = 300;
const GROUND_FADE = 200;
/** In metres. */
const GRID_STEP = 2;
const GRID_REACH = 24;
const FENCE_HEIGHT = 1.3;
const FENCE_MARGIN = 1;

/** A point of the world on the panorama, whose origin is straight ahead on the horizon. */
const spot = (x: number, y: number, z: number) =>
  `${1000 * ZOOM * Math.atan2(x, z)} ${(1000 * ZOOM * (EYE_HEIGHT - y)) / Math.hypot(x, z)}`;

/** Straight lines curve on a panorama, so they are drawn in many pieces. */
const line = (place: (along: number) => string) =>
  range(41)
    .map((step) => place(step / 40))
    .join(' ');

/** The upper part of all that the player can turn to see. */
export function paintSky(context: Context, theme: Theme, half: number, top: number): void {
  context.translate(half, top);
  const { dark } = theme;
  const zenith = mix(theme.blue, dark ? '#090b22' : '#fff', dark ? 0.9 : 0.1);
  const haze = dark ? mix(theme.pink, '#231a4a', 0.55) : mix(theme.orange, '#fff', 0.8);
  const middle = dark ? mix(theme.purple, '#10123a', 0.8) : mix(theme.blue, '#fff', 0.55);
  box(context, -half, -top, 2 * half, top, 0, zenith);
  box(
    context,
    -half,
    -SKY_FADE,
    2 * half,
    SKY_FADE + 3,
    0,
    gradient(context, -SKY_FADE, 0, zenith, middle, haze),
  );
  for (const radius of [54, 38, 24]) disc(context, 190, -128, radius, radius > 24 ? '#ffffff18' : '#fff8e0');
  const random = seedRandom('range');
  for (let index = 0; index < (dark ? 170 : 16); index++) {
    const x = nextFloat(random, -half, half);
    const y = nextFloat(random, -top, -80);
    if (dark) disc(context, x, y, nextFloat(random, 0.4, 1.2), '#fffa');
    else shape(context, `M${x} ${y}h64m-44-10h20`, '#fff8', 16);
  }
  [64, 34].forEach((height, near) => {
    let ridge = `M${-half} 1`;
    for (let x = -half; x < half + 70; x += nextFloat(random, 28, 60))
      ridge += `L${x} ${-nextFloat(random, 0.25, 1) * height}`;
    shape(context, `${ridge}V1`, mix(haze, dark ? '#141638' : '#5d78b8', 0.35 + 0.3 * near));
  });
}

export function paintGround(context: Context, theme: Theme, half: number, depth: number): void {
  context.translate(half, 0);
  const tone = (amount: number) => mix(theme.teal, theme.dark ? '#0b1024' : '#f2f6e4', amount);
  const [far, near] = theme.dark ? [0.76, 0.93] : [0.8, 0.45];
  box(context, -half, 0, 2 * half, depth, 0, tone(near));
  box(context, -half, 0, 2 * half, GROUND_FADE, 0, gradient(context, 0, GROUND_FADE, tone(far), tone(near)));
  const chalk = gradient(context, 10, 110, tone(far), theme.dark ? tone(0.45) : '#fff');
  // One path that held every line would take far longer to stroke.
  const rule = (place: (along: number) => string) => shape(context, `M${line(place)}`, chalk, 1);
  for (let metres = -GRID_REACH; metres <= GRID_REACH; metres += GRID_STEP) {
    rule((along) => spot(metres, 0, 0.3 + GRID_REACH * along ** 2));
    if (metres > 0) rule((along) => spot(metres * Math.tan(3 * along - 1.5), 0, metres));
  }

  // The walls that the target bounces off.
  const side = WALLS.x[1] + FENCE_MARGIN;
  const back = WALLS.z[1] + FENCE_MARGIN;
  const panel = (x: number, z: number, toX: number, toZ: number, index: number) => {
    const face = (low: number) =>
      `M${spot(x, low, z)} ${spot(toX, low, toZ)} ${spot(toX, FENCE_HEIGHT, toZ)} ${spot(x, FENCE_HEIGHT, z)}z`;
    shape(
      context,
      face(0),
      mix(theme.dark ? '#39406b' : '#f4f5fb', INK, (index % 2) * 0.08 + (x === toX ? 0.12 : 0)),
    );
    shape(context, face(FENCE_HEIGHT - 0.2), index % 2 ? theme.orange : theme.yellow);
  };
  for (const index of range(side)) {
    const along = index * GRID_STEP;
    panel(along - side, back, along - side + GRID_STEP, back, index);
    for (const x of [-side, side]) panel(x, back - along, x, back - along - GRID_STEP, index);
  }
}

/** A bull's-eye drone. Only the disc counts; its fins are ornament. */
export function paintTarget(context: Context, theme: Theme, isLocked: boolean): void {
  if (isLocked) disc(context, 0, 0, TARGET_RADIUS + 9, mix(theme.yellow, 'transparent', 0.4));
  shape(context, 'M-38-6-56-16-50 10-38 12M38-6 56-16 50 10 38 12', theme.dark ? '#9aa4c8' : '#434b6b');
  [INK, theme.red, '#fff', theme.red, '#fff'].forEach((colour, ring) =>
    disc(context, 0, 0, [TARGET_RADIUS, 37, 27, 17, 7][ring], colour),
  );
  disc(context, 0, 0, 37, gradient(context, -37, 37, '#fff5', '#fff0', '#0004'));
}

export function paintRifle(context: Context, theme: Theme): void {
  const steel = (light: number) => mix('#2a3048', '#fff', light + (theme.dark ? 0.06 : 0));
  const part = (path: string, colour: string) => {
    shape(context, path, INK, 3);
    shape(context, path, colour);
  };
  part('M62 92 22 160h56l22-48z', mix(theme.green, INK, 0.55));
  part('M112 124l24 14-4 30h-26z', steel(0));
  part('M24 27l5-6 40 26-8 12z', steel(0.2));
  part('M21 27l7-9 11 6-8 12z', steel(0.05));
  part('M52 46l108 98v24l-38-24-68-76z', steel(0.04));
  part('M52 46l16-7 142 78v50h-34z', steel(0.24));
  shape(context, 'M64 45 204 140', steel(0.05), 5);
  shape(context, 'M58 60l18 18m8 8 6 6m8 8 34 33', theme.orange, 3.5);
  part('M58 42V31l4 1v12z', theme.orange);
  part('M116 82V58q0-6 6-6h18q7 0 7 7v42l-5-3V60q0-3-3-3h-15q-3 0-3 3v25z', steel(0.1));
  shape(context, 'M121 58h21v38l-21-12z', mix(theme.teal, 'transparent', 0.55));
  part('M54 84q-6-14 4-14l22 18 18 18q2 14-14 14-22-8-30-36', '#c98f62');
  shape(context, 'M62 86l7-6M68 96l9-8M76 105l9-9', '#0004', 1.5);
}

export function paintFlash(context: Context, theme: Theme): void {
  shape(context, 'M0-9 10-20 9-5 22 0 8 6 8 19-2 9-16 16-10 2-24-16-6-9-6-22z', theme.orange);
  disc(context, 0, 0, 9, theme.yellow);
  disc(context, 0, 0, 5, '#fff');
}

/** It closes into a ring on the target. */
export function paintCrosshair(context: Context, theme: Theme, isLocked: boolean): void {
  const path = `M0 0h.1M6 0h6M-6 0h-6M0 6v6M0-6v-6${isLocked ? 'M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0' : ''}`;
  shape(context, path, INK, 4);
  shape(context, path, isLocked ? theme.green : '#fff', 2);
}
