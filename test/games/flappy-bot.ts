import { nextInt, seedRandom, type Round } from '../../src/core/index.js';
import { BIRD_RADIUS, gapOf, PIPE_WIDTH } from '../../src/games/flappy/engine.js';
import type { FlappyAction, FlappyEffect, FlappyState } from '../../src/games/flappy/engine.js';

const TICKS_BETWEEN_FLAPS = 12;

/** Flaps when about to sink out of the next gap: at most five times a second, and up to `slop` pixels early. */
export function flappyBot({ slop = 0 } = {}) {
  const hand = seedRandom('hand');
  let flappedAt = -Infinity;
  let error = 0;
  return (round: Round<FlappyState, FlappyAction, FlappyEffect>): void => {
    const { state, ticks } = round;
    const next = state.pipes.find(({ x }) => x + PIPE_WIDTH / 2 + BIRD_RADIUS > state.x)!;
    const lowest = next.y + gapOf(state) / 2 - BIRD_RADIUS - 2 - error;
    if (!state.flying || (state.y + state.fall > lowest && ticks - flappedAt >= TICKS_BETWEEN_FLAPS)) {
      round.act(['flap']);
      flappedAt = ticks;
      error = nextInt(hand, slop + 1);
    }
  };
}
