import type { ContestChoice } from '../../src/online/contest-protocol.js';
import { pairsOf, type PageOptions } from '../../src/runtime/page-options.js';

/** The contest that a game or a board names by its attributes. As in a game, a `difficulty` among the options comes first. */
export const contestOf = (
  game: string,
  { difficulty, options }: { difficulty?: string; options?: PageOptions },
): ContestChoice => ({
  game,
  options: Object.fromEntries([...pairsOf({ difficulty }), ...pairsOf(options)]),
});
