import { TICKS_PER_SECOND } from '../../core/engine.js';

/** The score of a solved puzzle: 1000, less two for each whole second. */
export const timeScore = (ticks: number): number =>
  Math.max(0, 1000 - 2 * Math.floor(ticks / TICKS_PER_SECOND));
