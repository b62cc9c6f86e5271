import type { Projection } from '../projection.js';

/** The turn clock gives notice when this much is left. */
export const CLOCK_WARNING_MS = 10_000;

/** All that a renderer gets. It holds no secret, and is a new object after each change. */
export interface TableState {
  projection: Projection;
  /** False while the table is paused: it takes no move, and its clock stands still. */
  running?: boolean;
  /** A turn ran out, so nothing more is dealt until the person returns. */
  away?: boolean;
  /** The viewer's turn clock, as it stood when this state was made. */
  clock?: { totalMs: number; leftMs: number };
}

export const isLate = (state?: TableState): boolean =>
  !!state?.clock && state.clock.leftMs <= CLOCK_WARNING_MS;
