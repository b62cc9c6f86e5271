import type { Action, Engine, Outcome } from '../core/engine.js';
import { FRESH_SEED_PREFIX, resolveOptions, resolveSeed } from '../core/options.js';
import { readReplay } from '../core/read-replay.js';
import type { Replay } from '../core/replay.js';
import { verifyReplay } from '../core/verify.js';

/** A finished round that someone asks a friend to beat. */
export interface Challenge {
  /** Empty where none was given. */
  name: string;
  outcome: Outcome;
  replay: Replay;
  /** False where the round was too long for a link. The replay then has only its first action. */
  isWhole: boolean;
}

/** Why a link cannot be played. Each is also the key of a text. */
export type Problem = 'cutShort' | 'damaged' | 'otherVersion' | 'notOffered';

/** `unverified` is a score that cannot be checked, and `refused` one that its replay does not earn. */
export type Trust = 'verified' | 'unverified' | 'refused';

export interface Result {
  score: number;
  outcome: Outcome | null;
  ticks: number;
}

export const resultOf = ({ replay: { score, ticks }, outcome }: Challenge): Result => ({
  score,
  ticks,
  outcome,
});

/** The higher score wins, and between equal scores the quicker win. Positive where `one` beats `other`. */
export function compareResults(one: Result, other: Result): number {
  const timeOf = ({ outcome, ticks }: Result) => (outcome === 'won' ? ticks : Number.MAX_SAFE_INTEGER);
  return Math.sign(one.score - other.score || timeOf(other) - timeOf(one));
}

/** Whether a round can be repeated by someone else, which one between two people at one board cannot. */
export const canChallenge = (engine: Engine, { options }: Pick<Replay, 'options'>): boolean =>
  engine.isRanked?.(options) !== false;

/** Checks all that can be checked without playing. */
export function problemOf(engine: Engine, { replay }: Challenge): Problem | undefined {
  const hasSameOpponent = (replay.opponentVersion ?? 1) === (engine.opponent?.version ?? 1);
  if (replay.rulesVersion !== engine.rulesVersion || !hasSameOpponent) return 'otherVersion';
  try {
    const { seed, options } = readReplay(engine, replay);
    const isAsDealt =
      resolveSeed(seed) === seed &&
      JSON.stringify(resolveOptions(engine, options)) === JSON.stringify(options);
    if (!isAsDealt || !canChallenge(engine, replay)) return 'damaged';
  } catch {
    return 'damaged';
  }
}

/** The action that the friend's round must begin with to be the same round, if any. */
export function openingOf(engine: Engine, { seed, actions }: Replay): Action | undefined {
  if (!engine.dealsAtFirstAction || !seed.startsWith(FRESH_SEED_PREFIX) || !actions.length) return;
  const [, ...action] = actions[0];
  return action;
}

/** Against an expert opponent this takes seconds. A replay that hides its undos or hints is refused too. */
export async function verifyChallenge(
  engine: Engine,
  challenge: Challenge,
  signal?: AbortSignal,
): Promise<Trust> {
  const { replay, outcome, isWhole } = challenge;
  if (!isWhole) return 'unverified';
  const verdict = await verifyReplay(engine, replay, { puzzle: replay.options.puzzle }, { signal });
  if (verdict.interrupted) return 'unverified';
  const isAsClaimed = verdict.outcome === outcome && verdict.assisted === replay.assisted;
  return verdict.valid && isAsClaimed ? 'verified' : 'refused';
}
