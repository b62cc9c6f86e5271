import type { GridShape } from '../../runtime/controls.js';
import type { Frame, Painter } from '../../runtime/view.js';
import { drawSprite } from './sprite.js';

export interface Point {
  x: number;
  y: number;
}

export function centreOf(shape: GridShape, cell: number): Point {
  const line = shape.transposed ? shape.rows : shape.columns;
  const [along, across] = [cell % line, Math.floor(cell / line)];
  return {
    x: shape.x + ((shape.transposed ? across : along) + 0.5) * shape.cellWidth,
    y: shape.y + ((shape.transposed ? along : across) + 0.5) * shape.cellHeight,
  };
}

/** For a board that is not transposed. Returns -1 off the board. */
export function cellAt(shape: GridShape, { x, y }: Point): number {
  const column = Math.floor((x - shape.x) / shape.cellWidth);
  const row = Math.floor((y - shape.y) / shape.cellHeight);
  return column < 0 || row < 0 || column >= shape.columns || row >= shape.rows
    ? -1
    : row * shape.columns + column;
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
