// `verifyReplay` against real time, and against itself on a tenth of the same round.
import assert from 'node:assert/strict';
import type { Engine, Replay } from '../../src/core/index.js';
import { GAME_IDS } from '../../test/support/catalog.js';
import { built, figure, median, report, SEED, stopwatch } from './harness.js';
import { playerFor } from './players.js';

const { createRound, seedRandom, TICKS_PER_SECOND, verifyReplay } =
  await built<typeof import('../../src/core/index.js')>('core/index');

const LONGEST_TICKS = 10 * 60 * TICKS_PER_SECOND;
const REPEATS = 15;
const LEAST_SPEED = 2000;
/** Linear time gives 10 and quadratic 100. Late ticks may hold more than early ones, such as a longer snake. */
const MOST_GROWTH = 20;

/** Friends play Othello and Gomoku, which leaves out the opponent's thinking. */
function record(engine: Engine, difficulty: string): Replay {
  const round = createRound(engine, { seed: SEED, difficulty, side: 'friend' });
  const play = playerFor(round, seedRandom(SEED));
  while (!round.outcome && round.ticks < LONGEST_TICKS) play();
  return round.replay();
}

function firstTenth(engine: Engine, { seed, options, actions, ticks }: Replay): Replay {
  const round = createRound(engine, { ...options, seed });
  const end = Math.floor(ticks / 10);
  for (const [tick, ...action] of actions.filter(([tick]) => tick <= end)) {
    round.step(tick - round.ticks);
    round.act(action);
  }
  round.step(end - round.ticks);
  return round.replay();
}

/** The median time of each. They take turns, so that neither has the warmer code. */
async function verifyMs(engine: Engine, replays: Replay[]): Promise<number[]> {
  const texts = replays.map((replay) => JSON.stringify(replay));
  const times = texts.map((): number[] => []);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    for (const [index, text] of texts.entries()) {
      const elapsed = stopwatch();
      const { reason } = await verifyReplay(engine, text);
      times[index].push(elapsed());
      assert.equal(reason, undefined);
    }
  }
  return times.map(median);
}

for (const id of GAME_IDS) {
  const { default: engine } = await built<{ default: Engine }>(`games/${id}/engine`);
  let [speed, growth, longest] = [Infinity, 0, 0];
  for (const difficulty of engine.difficulties) {
    const replay = record(engine, difficulty);
    const seconds = replay.ticks / TICKS_PER_SECOND;
    const [ms, tenthMs] = await verifyMs(engine, [replay, firstTenth(engine, replay)]);
    speed = Math.min(speed, (1000 * seconds) / ms);
    growth = Math.max(growth, ms / tenthMs);
    longest = Math.max(longest, seconds);
  }
  report(
    `verifyReplay ${id}, up to ${Math.round(longest)} s`,
    `${figure(speed)}× real time, ${growth.toFixed(1)}× its tenth`,
    `${figure(LEAST_SPEED)}× and at most ${MOST_GROWTH}×`,
    speed >= LEAST_SPEED && growth <= MOST_GROWTH,
  );
}
