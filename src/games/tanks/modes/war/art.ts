import type { Theme } from '../../../../runtime/view.js';
import { range } from '../../../shared/numbers.js';
import { box, disc, mix, shape, tile, writeWithin } from '../../../shared/paint.js';
import { BADGES, MODELS as CLASSIC, INK, paintCrate, WIDTH, type Badge, type Model } from '../../art.js';
import { CELL } from '../../field.js';
import type { Upgrade } from './state.js';

type Context = CanvasRenderingContext2D;

/** The two that go for the base have a pointed ram. */
export const MODELS: Record<string, Model> = {
  ...CLASSIC,
  marksman: { colour: 'blue', width: 20, turret: 'M0-2 5 4 0 10-5 4z', gun: 'M0 0v-17M-2-13h4' },
  raider: { colour: 'yellow', width: 22, turret: 'M0-17 9-6 3-8V8H-3V-8L-9-6z', gun: 'M0 0v-8' },
  wrecker: { colour: 'pink', width: 30, turret: 'M0-18 14-6 6-7V9H-6V-7L-14-6z', gun: 'M0 0v-8' },
  fortress: {
    colour: 'red',
    width: 35,
    turret: 'M-10-6h5v3h3v-3h4v3h3v-3h5V10h-20z',
    gun: 'M-7 0v-14M0 0v-17M7 0v-14',
  },
};

const SIGNS: Record<Upgrade, Badge> = {
  gun: BADGES.rapid,
  plating: BADGES.shield,
  crew: BADGES.life,
  tracks: ['green', 'M-6-4H2M-4 0H6M-6 4H2'],
  shells: ['red', 'M-3 6V-1Q-3-4 0-6 3-4 3-1V6zM-3 2H3'],
  fort: ['purple', 'M-6 5V-5h3v3h6v-3h3V5z'],
};

/** A row of `count` marks around the origin, of which the first `lit` are filled. */
export function paintPips(context: Context, lit: number, count: number, colour: string, pitch: number): void {
  box(context, (-count * pitch) / 2 - 1, -pitch / 2 - 1, count * pitch + 2, pitch + 2, pitch, INK);
  for (const pip of range(count))
    disc(
      context,
      (pip - (count - 1) / 2) * pitch,
      0,
      pitch * (pip < lit ? 0.38 : 0.16),
      pip < lit ? colour : '#fff8',
    );
}

export function paintBase(context: Context, theme: Theme, hits: number, of: number): void {
  tile(context, -16, -16, CELL, CELL, 5, hits ? theme.teal : '#555b70');
  if (!hits) return shape(context, 'M-9-9-2-2-6 3 1 10M9-10 3-3 8 3', INK, 2.5);
  shape(context, 'M-6 5V-12', '#fff', 2.4);
  shape(context, 'M-6-13 10-8-6-2z', theme.yellow);
  context.translate(0, 10);
  paintPips(context, hits, of, '#fff', Math.min(6, 29 / of));
}

export function paintDepot(context: Context, theme: Theme, heading: string): void {
  box(context, CELL, 4 * CELL, WIDTH - 2 * CELL, 6 * CELL, 0, mix(theme.board, theme.muted, 0.12));
  writeWithin(WIDTH - 2 * CELL, context, heading, WIDTH / 2, 2 * CELL, 22, theme.text);
}

/** `rank` is the one that it would bring. */
export function paintOffer(
  context: Context,
  theme: Theme,
  upgrade: Upgrade,
  name: string,
  rank: number,
  top: number,
): void {
  writeWithin(4 * CELL - 8, context, name, 0, 33, 13, theme.text);
  context.scale(1.7, 1.7);
  paintCrate(context, theme, SIGNS[upgrade]);
  context.translate(0, -15);
  if (top < Infinity) paintPips(context, rank, top, theme.yellow, 5);
}
