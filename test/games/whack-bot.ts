import type { Round } from '../../src/core/index.js';
import type { WhackAction, WhackEffect, WhackState } from '../../src/games/whack/engine.js';

const REACTION_TICKS = 24;

/** Strikes a mole that has been up for 0.4 seconds. Returns whether there was one. */
export function playWhack(round: Round<WhackState, WhackAction, WhackEffect>): boolean {
  const { moles, ticksLeft } = round.state;
  const mole = moles.find(({ hit, since }) => !hit && since - ticksLeft >= REACTION_TICKS);
  return !!mole && round.act(['whack', mole.hole]);
}
