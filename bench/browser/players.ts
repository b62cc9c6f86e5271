// Rounds that bots have played in Node. A page repeats them tick for tick, so no thinking is measured with the game.
import { createRound, type Engine } from '../../src/core/index.js';
import { botFor } from '../../test/games/bots.js';
import { loadEngine } from '../../test/support/catalog.js';
import { SEED } from '../headless/harness.js';

export { ACTION_GAMES } from '../../test/games/bots.js';

/** A bot that has stopped acting is stuck, and its round would be too cheap. */
const MOST_IDLE_TICKS = 240;
const MAX_SEEDS = 50;

/** A bot's round on this seed, if it is still alive after `ticks`. */
export function playedOn(engine: Engine, seed: string, ticks: number) {
  const round = createRound(engine, { seed });
  const play = botFor(round);
  while (!round.outcome && round.ticks < ticks) {
    round.step();
    play();
  }
  if (!round.outcome && round.log.at(-1)![0] > ticks - MOST_IDLE_TICKS) return round.replay();
}

/** Such a round, on the first seed that gives one. */
export async function recordRound(id: string, ticks: number, seed = SEED) {
  const engine = await loadEngine(id);
  for (let attempt = 0; attempt < MAX_SEEDS; attempt++) {
    const replay = playedOn(engine, `bench ${seed} ${attempt}`, ticks);
    if (replay) return replay;
  }
  throw new Error(`the bot never lasted ${ticks} ticks in ${id}`);
}
