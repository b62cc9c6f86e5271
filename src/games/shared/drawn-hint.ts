import type { Hint } from '../../runtime/game.js';
import type { Frame } from '../../runtime/view.js';

/** A hint that brings its own picture, so that the drawing is fetched with the solver and not before. */
export interface DrawnHint<S, U = object> extends Hint {
  draw?(frame: Frame<S, U>): void;
}

export function drawHint<S, U>(frame: Frame<S, U>): void {
  const hint: DrawnHint<S, U> | null = frame.ui.hint;
  hint?.draw?.(frame);
}
