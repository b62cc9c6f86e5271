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
