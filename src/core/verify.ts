import type { Engine, Mind } from './engine.js';
import { readChoice, resolveSeed } from './options.js';
import { readReplay } from './read-replay.js';
import type { Replay } from './replay.js';
import { dealRound, type Round } from './round.js';
import { runSliced } from './scheduler.js';
import type { Task } from './task.js';

export interface Verdict {
  valid: boolean;
  /** The score that the actions really earn; 0 when the replay is refused. */
  score: number;
  assisted: boolean;
  reason?: string;
}

/** What the site asked people to play. */
export interface Expected {
  seed?: string | number;
  difficulty?: string;
  /** The grid that was embedded. Pinning a seed or difficulty without it refuses replays that bring their own. */
  puzzle?: string;
}

const TICKS_PER_YIELD = 120;
const ACTIONS_PER_YIELD = 16;

function* runUntil(round: Round, tick: number): Task<void> {
  while (round.ticks < tick) {
    const before = round.ticks;
    round.step(round.engine.tick ? Math.min(tick - before, TICKS_PER_YIELD) : tick - before);
    if (round.ticks === before)
      throw new Error(`the clock stops at tick ${before}, yet the replay goes on to ${tick}`);
    if (round.ticks < tick) yield;
  }
}

/** Plays a replay through and throws at the first thing that is wrong. Without `mind`, opponents are trusted. */
export function* playThrough(engine: Engine, replay: Replay, mind?: Mind): Task<Round> {
  const round = yield* dealRound(engine, { ...replay.options, seed: replay.seed });
  for (let index = 0; index < replay.actions.length; index++) {
    const [tick, ...action] = replay.actions[index];
    if (round.ticks < tick) yield* runUntil(round, tick);
    const assists = action[0] === 'undo' || action[0] === 'hint';
    if (mind && round.awaitsOpponent && !assists && `${yield* mind.think(round.state)}` !== `${action}`) {
      throw new Error(`action ${index + 1} is not the move that the opponent makes`);
    }
    if (!round.act(action))
      throw new Error(`action ${index + 1} (${action[0].slice(0, 40)}) is illegal at tick ${tick}`);
    if (index % ACTIONS_PER_YIELD === 0) yield;
  }
  yield* runUntil(round, replay.ticks);
  if (round.score !== replay.score)
    throw new Error(`score is ${replay.score}, but the actions earn ${round.score}`);
  return round;
}

function checkExpected(engine: Engine, { seed, options }: Replay, expected: Expected): void {
  if (expected.seed !== undefined && resolveSeed(expected.seed) !== seed) {
    throw new Error(`seed is not the expected "${resolveSeed(expected.seed)}"`);
  }
  if (
    expected.difficulty &&
    readChoice('difficulty', expected.difficulty, engine.difficulties) !== options.difficulty
  ) {
    throw new Error(`difficulty is not the expected "${expected.difficulty}"`);
  }
  if ((expected.puzzle ? engine.readPuzzle?.(expected.puzzle) : undefined) !== options.puzzle) {
    throw new Error('puzzle is not the expected one');
  }
}

/**
 * Plays a replay again and says whether it earns its score. It never rejects, whatever the data.
 * `signal` refuses a replay that takes too long: undoing and repeating a move makes an opponent think each time.
 */
export async function verifyReplay(
  engine: Engine,
  replay: unknown,
  expected?: Expected,
  signal?: AbortSignal,
): Promise<Verdict> {
  try {
    const checked = readReplay(engine, replay);
    if (expected) checkExpected(engine, checked, expected);
    const round = await runSliced(playThrough(engine, checked, await engine.opponent?.load()), signal);
    return { valid: true, score: round.score, assisted: round.assisted || checked.assisted === true };
  } catch (error) {
    return {
      valid: false,
      score: 0,
      assisted: false,
      reason: error instanceof Error ? error.message : `${error}`,
    };
  }
}
