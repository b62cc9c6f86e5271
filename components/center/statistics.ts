import type { Style } from '../../src/holdem/style.js';

/** The figures of a style, in the order in which they are shown. */
export const STATISTICS = [
  'vpip',
  'pfr',
  'aggression',
  'bluffRate',
  'betSize',
  'trapRate',
  'foldToBet',
  'showdownRate',
] as const satisfies (keyof Style)[];
