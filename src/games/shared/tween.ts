import { clamp } from './numbers.js';

/** How far along an animation is, from 0 to 1. With reduced motion it is always complete. */
export const progress = (
  frame: { now: number; calm: boolean },
  startedAt: number,
  durationMs: number,
): number => (frame.calm ? 1 : clamp((frame.now - startedAt) / durationMs, 0, 1));

export const easeOut = (amount: number): number => 1 - (1 - amount) ** 3;

/** Passes its target slightly and settles back, for things that pop in. */
export const overshoot = (amount: number): number => 1 + 2.7 * (amount - 1) ** 3 + 1.7 * (amount - 1) ** 2;
