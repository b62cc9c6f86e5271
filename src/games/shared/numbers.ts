import { TICKS_PER_SECOND } from '../../core/engine.js';

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const lerp = (from: number, to: number, amount: number): number => from + (to - from) * amount;

/** `[0, 1, …, count - 1]` */
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** The score of a solved puzzle: 1000, less two for each whole second. */
export const timeScore = (ticks: number): number =>
  Math.max(0, 1000 - 2 * Math.floor(ticks / TICKS_PER_SECOND));

/** For a finished level: three, less one for each slip, such as a lost life, but always one. */
export const starsAfter = (slips: number): number => Math.max(1, 3 - slips);
