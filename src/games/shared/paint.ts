import { FONT } from '../../runtime/view.js';
type Context = CanvasRenderingContext2D;
type Fill = string | CanvasGradient;

/** `amount` of `other` mixed into `colour`. The browser parses it on each use, so keep it inside stamps. */
export const mix = (colour: string, other: string, amount: number): string =>
  `color-mix(in srgb, ${colour}, ${other} ${amount * 100}%)`;

export function box(
  context: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  fill: Fill,
) {
  context.fillStyle = fill;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

export function disc(context: Context, x: number, y: number, radius: number, fill: Fill) {
  context.fillStyle = fill;
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
}

/** Fills an SVG path, or strokes it with round ends when given a line width. */
export function shape(context: Context, path: string, fill: Fill, lineWidth = 0) {
  context.fillStyle = context.strokeStyle = fill;
  context.lineWidth = lineWidth;
  context.lineCap = context.lineJoin = 'round';
  context[lineWidth ? 'stroke' : 'fill'](new Path2D(path));
}

/** Text centred on a point. */
export function write(
  context: Context,
  text: string | number,
  x: number,
  y: number,
  size: number,
  fill: Fill,
  weight = 700,
) {
  context.font = `${weight} ${size}px ${FONT}`;
  context.textAlign = 'center';
  context.fillStyle = fill;
  // Centres digits and capitals, which the font-dependent `middle` baseline does not.
  context.fillText(`${text}`, x, y + size * 0.36);
}

/** Like `write`, for words: in a language where they are longer than `room`, they are written smaller. */
export function writeWithin(
  room: number,
  ...[context, text, x, y, size, fill, weight = 700]: Parameters<typeof write>
) {
  context.font = `${weight} ${size}px ${FONT}`;
  write(context, text, x, y, size * Math.min(1, room / context.measureText(`${text}`).width), fill, weight);
}

/** Evenly spaced colours from `top` down to `bottom`. */
export function gradient(
  context: Context,
  top: number,
  bottom: number,
  ...colours: string[]
): CanvasGradient {
  const fill = context.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, index) => fill.addColorStop(index / (colours.length - 1), colour));
  return fill;
}

/** The family's raised tile: a lit face on a darker lip. */
export function tile(
  context: Context,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
  colour: string,
) {
  const lip = Math.min(width, height) * 0.07;
  box(context, x, y + lip, width, height - lip, radius, mix(colour, '#000', 0.22));
  box(
    context,
    x,
    y,
    width,
    height - lip,
    radius,
    gradient(context, y, y + height, mix(colour, '#fff', 0.16), colour),
  );
}
