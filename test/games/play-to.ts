import type { Round } from '../../src/core/index.js';

/** Lets a bot play until the round ends or reaches the score. `watch` sees every tick. */
export function playTo<R extends Round>(round: R, score: number, bot: (round: R) => void, watch = () => {}) {
  while (!round.outcome && round.score < score) {
    bot(round);
    round.step();
    watch();
  }
}
