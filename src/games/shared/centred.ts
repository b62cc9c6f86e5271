import type { Frame, Painter } from '../../runtime/view.js';

/** Stamps a square picture centred on a point. `paint` has its origin at the centre. */
export function stampCentred(
  { stamp }: Pick<Frame<unknown>, 'stamp'>,
  key: string,
  x: number,
  y: number,
  size: number,
  paint: Painter,
): void {
  stamp(key, x - size / 2, y - size / 2, size, size, (ink) => {
    ink.translate(size / 2, size / 2);
    paint(ink);
  });
}
