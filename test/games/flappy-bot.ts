import { nextInt, seedRandom, type Round } from '../../src/core/index.js';
import { BIRD_RADIUS, gapOf, PIPE_WIDTH } from '../../src/games/flappy/engine.js';
import type { FlappyAction, FlappyEffect, FlappyState } from '../../src/games/flappy/engine.js';

/** Flaps when about to sink out of the next gap: at most five times a second, and up to `slop` pixels early. */
export function fly(
  round: Round<FlappyState, FlappyAction, FlappyEffect>,
  pipes: number,
  slop = 0,
  watch = () => {},
) {
  const { state } = round;
  const hand = seedRandom('hand');
  let flappedAt = -Infinity;
  let error = 0;
  while (!round.outcome && round.score < pipes) {
    const next = state.pipes.find(({ x }) => x + PIPE_WIDTH / 2 + BIRD_RADIUS > state.x)!;
    const lowest = next.y + gapOf(state) / 2 - BIRD_RADIUS - 2 - error;
    if (!state.flying || (state.y + state.fall > lowest && round.ticks - flappedAt >= 12)) {
      round.act(['flap']);
      flappedAt = round.ticks;
      error = nextInt(hand, slop + 1);
    }
    round.step();
    watch();
  }
}
