import type { Action, Engine, Mind } from './engine.js';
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

/** A move of the opponent, and the state that it was made in. */
interface Reply {
  number: number;
  state: string;
  action: Action;
}

/**
 * Plays a replay through, trusting the opponent, and throws at the first thing that is wrong. `replies` is left with
 * the opponent's moves that no undo took back: only they bear on the result, and a board holds only so many.
 */
export function* playThrough(engine: Engine, replay: Replay, replies: Reply[] = []): Task<Round> {
  const round = yield* dealRound(engine, { ...replay.options, seed: replay.seed });
  const repliesBeforeMove: number[] = [];
  for (let index = 0; index < replay.actions.length; index++) {
    const [tick, ...action] = replay.actions[index];
    const [name] = action;
    const number = index + 1;
    if (round.ticks < tick) yield* runUntil(round, tick);
    if (name === 'undo') replies.length = repliesBeforeMove.pop() ?? 0;
    else if (name !== 'hint' && round.awaitsOpponent)
      replies.push({ number, state: JSON.stringify(round.state), action });
    else if (name !== 'hint' && engine.opponent) repliesBeforeMove.push(replies.length);
    if (!round.act(action))
      throw new Error(`action ${number} (${name.slice(0, 40)}) is illegal at tick ${tick}`);
    if (index % ACTIONS_PER_YIELD === 0) yield;
  }
  yield* runUntil(round, replay.ticks);
  if (round.score !== replay.score)
    throw new Error(`score is ${replay.score}, but the actions earn ${round.score}`);
  return round;
}

function* checkReplies(mind: Mind, replies: Reply[]): Task<void> {
  for (const { number, state, action } of replies) {
    if (`${yield* mind.think(JSON.parse(state))}` !== `${action}`)
      throw new Error(`action ${number} is not the move that the opponent makes`);
  }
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

/** Plays a replay again and says whether it earns its score. It never rejects, whatever the data. */
export async function verifyReplay(engine: Engine, replay: unknown, expected?: Expected): Promise<Verdict> {
  try {
    const checked = readReplay(engine, replay);
    if (expected) checkExpected(engine, checked, expected);
    const replies: Reply[] = [];
    const round = await runSliced(playThrough(engine, checked, replies));
    // Thinking is the slow part, so it comes after every other reason to refuse.
    if (engine.opponent) await runSliced(checkReplies(await engine.opponent.load(), replies));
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
