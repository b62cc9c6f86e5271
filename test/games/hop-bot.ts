import type { Round } from '../../src/core/index.js';
import { centreOf, landingOf, powerOf } from '../../src/games/hop/engine.js';
import type { HopAction, HopEffect, HopState } from '../../src/games/hop/engine.js';

const LOOK_TICKS = 24;

/** Takes a look, and then charges until the jump would reach the centre of the next platform. */
export function playHop(round: Round<HopState, HopAction, HopEffect>): void {
  const { state } = round;
  if (state.phase === 'standing' && round.ticks % LOOK_TICKS === 0) round.act(['charge']);
  else if (powerOf(state) >= 1 || landingOf(state) >= centreOf(state.platforms.at(-1)!)) round.act(['jump']);
}
