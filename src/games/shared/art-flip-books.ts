import type { Point } from '../../runtime/grid-shape.js';
import type { Frame, Theme } from '../../runtime/view.js';
import { drawSprite } from './sprite.js';
import { progress } from './tween.js';

/** Short animations that stay in one place, such as blasts. Each is a run of cached pictures, by an `age` from 0 to 1. */
export function flipBooks(key: string, size: number, durationMs: number, pictures: number) {
  let playing: (Point & { at: number })[] = [];
  return {
    add: (x: number, y: number, at: number): void => void playing.push({ x, y, at }),
    /** Returns true while any is playing. */
    draw(
      frame: Frame<unknown>,
      paint: (context: CanvasRenderingContext2D, theme: Theme, age: number) => void,
    ): boolean {
      playing = playing.filter(({ x, y, at }) => {
        const age = Math.floor(progress(frame, at, durationMs) * pictures) / pictures;
        if (age < 1) drawSprite(frame, `${key} ${age}`, x, y, size, (ink) => paint(ink, frame.theme, age));
        return age < 1;
      });
      return playing.length > 0;
    },
  };
}
