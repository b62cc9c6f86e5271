import { FONT } from '../../runtime/view.js';
// What the games with an outdoor scene have in common: a picture that fills its room, a sky, and parallax.
import { nextFloat, seedRandom } from '../../core/random.js';
import type { Frame, Painter, Size } from '../../runtime/view.js';
import { clamp } from './numbers.js';
import { box, disc, gradient, shape, writeWithin } from './paint.js';

type Context = CanvasRenderingContext2D;
type Canvas = Pick<Frame<unknown>, 'stamp' | 'width'>;
type Limits = readonly [min: number, max: number];

export const INK = '#1c2033';

/** The smallest size that has the room's shape, as far as the limits allow. */
export function fillRoom(room: Size, widths: Limits, heights: Limits): Size {
  const aspect = room.width / room.height;
  return {
    width: Math.round(clamp(heights[0] * aspect, ...widths)),
    height: Math.round(clamp(widths[0] / aspect, ...heights)),
  };
}

/** Where `size` is too tall for a strip, the sky goes down to a height of `least`, and only then the picture widens. */
export function fillStrip(room: Size, size: Size, least: number, widest: number): Size {
  const isStrip = room.width / room.height > size.width / size.height;
  return isStrip ? fillRoom(room, [size.width, widest], [least, size.height]) : size;
}

/** The rules forget what has been passed sooner than it leaves a strip. Adds that back, from the last frame's things. */
export function withPassed<T>(shown: T[], known: T[], placeOf: (thing: T) => number, from: number): T[] {
  const first = known.length ? placeOf(known[0]) : Infinity;
  return [...shown.filter((thing) => placeOf(thing) < first && placeOf(thing) > from), ...known];
}

export function oval(context: Context, x: number, y: number, across: number, down: number, fill: string) {
  context.fillStyle = fill;
  context.beginPath();
  context.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  context.fill();
}

/** A cartoon eye that looks to the right, or is crossed out. */
export function eye(context: Context, x: number, y: number, radius: number, dazed = false) {
  const arm = radius / 2;
  disc(context, x, y, radius, '#fff');
  if (dazed)
    return shape(
      context,
      `M${x - arm} ${y - arm}l${radius} ${radius}m0-${radius}-${radius} ${radius}`,
      INK,
      1.6,
    );
  disc(context, x + radius * 0.25, y, radius * 0.6, INK);
  disc(context, x + radius * 0.45, y - radius * 0.25, radius * 0.2, '#fff');
}

/** Calls `place` at points that look random, but are the same each time. */
export function scatter(
  count: number,
  width: number,
  height: number,
  place: (x: number, y: number, index: number) => void,
): void {
  const random = seedRandom(`${count}`);
  for (let index = 0; index < count; index++)
    place(((index + nextFloat(random)) * width) / count, nextFloat(random, 0, height), index);
}

/** A sky with the sun in it, or with the moon and stars. */
export function paintSky(context: Context, width: number, height: number, colours: string[], night: boolean) {
  const [x, y] = [width * 0.76, height * 0.27];
  const scale = Math.min(1, height / 71);
  box(context, 0, 0, width + 1, height + 1, 0, gradient(context, 0, height, ...colours));
  if (night)
    scatter(60, width, height * 0.8, (starX, starY, star) =>
      disc(context, starX, starY, star % 5 ? 0.7 : 1.3, '#fffc'),
    );
  // A low sky has a smaller sun, whose glow would otherwise be cut off.
  context.save();
  context.translate(x, y);
  context.scale(scale, scale);
  for (const radius of [52, 37]) disc(context, 0, 0, radius, night ? '#ffffff0a' : '#fff3');
  disc(context, 0, 0, 24, night ? '#f3efd8' : '#fff6cf');
  if (night) shape(context, 'M-9-7h1m14 4h.1m-8 14h2', '#d9d4b8', 8);
  context.restore();
}

/** Calls `place` with the left edge of each tile in view, in a row that is moved left by `scroll`. */
export function eachTile(width: number, scroll: number, tile: Size, place: (x: number) => void): void {
  for (let x = Math.floor(scroll / tile.width) * tile.width - scroll; x < width; x += tile.width) place(x);
}

/** Repeats a picture across the view, moved left by `scroll`. */
export function drawStrip(
  { stamp, width }: Canvas,
  key: string,
  scroll: number,
  y: number,
  tile: Size,
  paint: Painter,
  opaque?: boolean,
): void {
  eachTile(width, scroll, tile, (x) => stamp(key, x, y, tile.width, tile.height, paint, opaque));
}

/** Three clouds between the top and `depth`, the lower ones slower. */
export function drawClouds({ stamp, width }: Canvas, scroll: number, depth: number, colour: string): void {
  const lap = width + 100;
  for (let cloud = 0; cloud < 3; cloud++) {
    const x = width - (((1.4 - cloud * 0.25) * scroll + lap * (0.78 + cloud * 0.37)) % lap);
    stamp(`cloud ${colour}`, x, depth * (0.1 + cloud * 0.3), 96, 38, (ink) =>
      shape(ink, 'M13 37a11 11 0 0 1 4-22 20 20 0 0 1 38-3 15 15 0 0 1 23 7 9 9 0 0 1 7 18z', colour),
    );
  }
}

/** Tells a new player what to do. */
export function drawCaption({ stamp, width }: Canvas, text: string, y: number, size = 16): void {
  stamp(text, 0, y, width, size * 2.2, (ink) => {
    ink.font = `700 ${size}px ${FONT}`;
    const length = Math.min(width, ink.measureText(text).width + size * 2);
    box(ink, (width - length) / 2, 0, length, size * 2.2, size * 1.1, `${INK}cc`);
    writeWithin(length - size * 2, ink, text, width / 2, size * 1.1, size, '#fff');
  });
}
