import type { Theme } from '../../../../runtime/view.js';
import { box, disc, mix, shape, tile } from '../../../shared/paint.js';
import { paintBrick } from '../../art.js';
import { CAPSULE_HEIGHT, CAPSULE_WIDTH } from './capsules.js';
import type { Power } from './state.js';
import { BOMB, BRICK_HEIGHT, BRICK_WIDTH, STEEL, TOUGH } from './walls.js';

type Context = CanvasRenderingContext2D;

const INK = '#262b3d';

export const CAPSULES = {
  balls: ['blue', 'M-6 2a1 1 0 1 0 .1 0M0-4a1 1 0 1 0 .1 0M6 2a1 1 0 1 0 .1 0'],
  wide: ['green', 'M-8 0H8M-5-3-8 0l3 3M5-3 8 0 5 3'],
  laser: ['red', 'M-4 4v-8l-2 2m2-2 2 2M4 4v-8L2-2m2-2 2 2'],
  catch: ['orange', 'M-6-3q0 7 6 7t6-7M0-2a.6.6 0 1 0 .1 0'],
  life: ['pink', 'M-4 0H4M0-4V4'],
} as const;

export function paintContent(context: Context, theme: Theme, content: number): void {
  if (content < TOUGH) return paintBrick(context, theme, content - 1, BRICK_WIDTH, BRICK_HEIGHT);
  const face = (radius: number, colour: string) =>
    tile(context, 1, 1, BRICK_WIDTH - 2, BRICK_HEIGHT - 2, radius, colour);
  if (content === STEEL) {
    face(1.5, '#6d7791');
    shape(context, 'M4 11 10 4M11 11l6-7M18 11l6-7M25 11l6-7', '#d9deeb', 1.6);
  } else if (content === BOMB) {
    face(7, theme.dark ? '#ffe2a8' : theme.orange);
    box(context, 2.5, 2.5, BRICK_WIDTH - 5, BRICK_HEIGHT - 5, 6, INK);
    shape(context, 'M12 8h12M18 4v8M14.5 5l7 6M21.5 5l-7 6', theme.orange, 1.6);
    disc(context, 18, 8, 2.3, '#ffe98a');
  } else {
    const hits = content - TOUGH + 1;
    face(3, mix(theme.purple, '#201040', 0.22 * (hits - 1)));
    if (hits === 1) shape(context, 'M9 2l2 4-3 3 2 4M28 2l-3 5 3 2-1 4', '#0007', 1);
    for (let pip = 0; pip < hits; pip++) disc(context, 18 + 7 * pip - 3.5 * (hits - 1), 7.5, 2.2, '#fff');
  }
}

export function paintCapsule(context: Context, theme: Theme, power: Power): void {
  const [colour, sign] = CAPSULES[power];
  const [left, top] = [-CAPSULE_WIDTH / 2, -CAPSULE_HEIGHT / 2];
  box(
    context,
    left - 3,
    top - 3,
    CAPSULE_WIDTH + 6,
    CAPSULE_HEIGHT + 6,
    11,
    mix(theme[colour], 'transparent', 0.6),
  );
  box(context, left - 1, top - 1, CAPSULE_WIDTH + 2, CAPSULE_HEIGHT + 2, 9, theme[colour]);
  box(context, left + 1, top + 1, CAPSULE_WIDTH - 2, CAPSULE_HEIGHT - 2, 7, '#fff');
  shape(context, sign, INK, 2);
}

export function paintGun(context: Context, theme: Theme): void {
  shape(context, 'M0 2v-6', theme.dark ? '#e8ebf7' : INK, 5);
  disc(context, 0, -4, 1.6, theme.red);
}

export function paintBolt(context: Context, theme: Theme): void {
  shape(context, 'M0-5V6', theme.red, 4);
  shape(context, 'M0-5V3', '#fff', 1.5);
}

/** `age` runs from 0 to 1. */
export function paintBlast(context: Context, theme: Theme, age: number): void {
  context.globalAlpha = 1 - age;
  disc(context, 0, 0, 16 + 28 * age, theme.orange);
  disc(context, 0, 0, 12 + 20 * age, '#ffe98a');
}
