import type { Action, Engine } from './engine.js';
import type { Replay } from './replay.js';
import { dealRound, type Round } from './round.js';
import type { Task } from './task.js';

const TICKS_PER_YIELD = 120;

/** Lets time pass up to a tick. Returns false if that has passed, or if the round's clock stops short of it. */
export function* reach(round: Round, tick: number): Task<boolean> {
  while (round.ticks < tick) {
    const before = round.ticks;
    round.step(round.engine.tick ? Math.min(tick - before, TICKS_PER_YIELD) : tick - before);
    if (round.ticks === before) return false;
    if (round.ticks < tick) yield;
  }
  return round.ticks === tick;
}

function* runUntil(round: Round, tick: number): Task<void> {
  if (!(yield* reach(round, tick)))
    throw new Error(`the clock stops at tick ${round.ticks}, yet the replay goes on to ${tick}`);
}

/** Plays a replay through, trusting the opponent, and throws at the first thing that is wrong. */
export function* playThrough(
  engine: Engine,
  replay: Replay,
  beforeAction?: (round: Round, action: Action) => void,
): Task<Round> {
  const round = yield* dealRound(engine, { ...replay.options, seed: replay.seed });
  for (const [tick, ...action] of replay.actions) {
    if (round.ticks < tick) yield* runUntil(round, tick);
    beforeAction?.(round, action);
    if (!round.act(action))
      throw new Error(
        `action ${round.log.length + 1} (${action[0].slice(0, 40)}) is illegal at tick ${tick}`,
      );
    yield;
  }
  yield* runUntil(round, replay.ticks);
  if (round.score !== replay.score)
    throw new Error(`score is ${replay.score}, but the actions earn ${round.score}`);
  return round;
}
