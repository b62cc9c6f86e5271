import { nextInt, seedRandom, type Round } from '../../src/core/index.js';
import { isWaiting, JUMP_TICKS, speedOf } from '../../src/games/dino/engine.js';
import type { DinoAction, DinoEffect, DinoState } from '../../src/games/dino/engine.js';

/** Aims the top of each jump at the obstacle, up to `slop` ticks early or late. It never falls fast. */
export function run(
  round: Round<DinoState, DinoAction, DinoEffect>,
  points: number,
  { slop = 0, ducks = true, watch = () => {} } = {},
) {
  const { state } = round;
  const hand = seedRandom('hand');
  let answered = 0;
  let error = 0;
  while (!round.outcome && round.score < points) {
    const ticksTo = (x: number) => ((x - state.distance) * 60) / speedOf(state);
    const next = state.obstacles.find(({ x }) => x > answered && x > state.distance - 32);
    const isClose = next && ticksTo(next.x) <= JUMP_TICKS / 2 + error;
    const goesUnder = next?.kind === 'highBird' || (ducks && next?.kind === 'lowBird');
    round.act(isClose && goesUnder && ducks && !state.height ? ['duck'] : ['stand']);
    if (next && (isWaiting(state) || (isClose && !goesUnder && !state.height))) {
      round.act(['jump']);
      answered = next.x;
      error = nextInt(hand, 2 * slop + 1) - slop;
    }
    round.step();
    watch();
  }
}
