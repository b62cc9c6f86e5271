import { nextInt, seedRandom, TICKS_PER_SECOND, type Round } from '../../src/core/index.js';
import { isWaiting, JUMP_TICKS, speedOf } from '../../src/games/dino/engine.js';
import type { DinoAction, DinoEffect, DinoState } from '../../src/games/dino/engine.js';

/** Aims the top of each jump at the obstacle, up to `slop` ticks early or late. It never falls fast. */
export function dinoBot({ slop = 0, ducks = true } = {}) {
  const hand = seedRandom('hand');
  let answered = 0;
  let error = 0;
  return (round: Round<DinoState, DinoAction, DinoEffect>): void => {
    const { state } = round;
    const ticksTo = (x: number) => ((x - state.distance) * TICKS_PER_SECOND) / speedOf(state);
    const next = state.obstacles.find(({ x }) => x > answered && x > state.distance - 32);
    const isClose = next && ticksTo(next.x) <= JUMP_TICKS / 2 + error;
    const goesUnder = next?.kind === 'highBird' || (ducks && next?.kind === 'lowBird');
    round.act(isClose && goesUnder && ducks && !state.height ? ['duck'] : ['stand']);
    if (next && (isWaiting(state) || (isClose && !goesUnder && !state.height))) {
      round.act(['jump']);
      answered = next.x;
      error = nextInt(hand, 2 * slop + 1) - slop;
    }
  };
}
