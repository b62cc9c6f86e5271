import type { Point } from '../../runtime/grid-shape.js';
import type { Frame, Painter } from '../../runtime/view.js';

/** Steps too small to see in motion. A quarter turn is a whole number of them. */
const ANGLE_STEP = Math.PI / 30;
const STRETCH_STEPS = 30;

/**
 * Stamps a square picture that is painted around its centre. It turns about that point, and `stretch` makes it tall and
 * thin. Each pose is a picture of its own: turning one as it is drawn costs eight times as much as a copy, and blurs it.
 */
export function drawSprite(
  { stamp }: Pick<Frame<unknown>, 'stamp'>,
  key: string,
  x: number,
  y: number,
  size: number,
  paint: Painter,
  angle = 0,
  stretch = 1,
): void {
  const turn = Math.round(angle / ANGLE_STEP);
  const pull = Math.round(stretch * STRETCH_STEPS);
  const tall = pull / STRETCH_STEPS;
  const side = size * Math.max(tall, 1 / tall);
  const pose = turn || tall !== 1 ? `${key} ${turn} ${pull}` : key;
  stamp(pose, x - side / 2, y - side / 2, side, side, (ink) => {
    ink.translate(side / 2, side / 2);
    ink.rotate(turn * ANGLE_STEP);
    ink.scale(1 / tall, tall);
    paint(ink);
  });
}

/** Stamps a square picture, painted in a box of 100 with the origin at its middle. `squeeze` turns it edge on. */
export function stampScaled(
  { context, stamp }: Pick<Frame<unknown>, 'context' | 'stamp'>,
  key: string,
  { x, y }: Point,
  size: number,
  paint: Painter,
  scale = 1,
  squeeze = 1,
): void {
  const width = scale * squeeze;
  context.save();
  context.transform(width, 0, 0, scale, x * (1 - width), y * (1 - scale));
  drawSprite({ stamp }, `${key} ${size}`, x, y, size, (ink) => {
    ink.scale(size / 100, size / 100);
    paint(ink);
  });
  context.restore();
}
