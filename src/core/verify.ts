import { runBounded, type Refused, type VerifyOptions } from './bounded.js';
import type { Action, Engine, Mind, Outcome } from './engine.js';
import { rulesOf } from './modes.js';
import { readChoice, resolveSeed } from './options.js';
import { playThrough } from './play-through.js';
import { readReplay } from './read-replay.js';
import type { Replay } from './replay.js';
import type { Round } from './round.js';
import type { Task } from './task.js';

/** A refused replay has a `reason`, and zero, false or null in every other field. */
export interface Verdict extends Partial<Refused> {
  valid: boolean;
  /** The score that the actions really earn. */
  score: number;
  /** The round used undo or a hint, or says that the page acted in it. */
  assisted: boolean;
  /** The page would count it for a best score: it had no help, no given puzzle and no friend across the board. */
  ranked: boolean;
  /** Null when the round had not ended. */
  outcome: Outcome | null;
  /** Play time as the replay gives it, in sixtieths of a second. */
  ticks: number;
}

/** What the site asked people to play. Any of the engine's `choices`, such as `side` or `mode`, may be pinned too. */
export interface Expected {
  seed?: string | number;
  difficulty?: string;
  /** The grid that was embedded. A replay that brings any other is refused. */
  puzzle?: string;
  [choice: string]: string | number | undefined;
}

/** Over an hour of a mouse that moves in every tick. */
const MAX_REAL_TIME_ACTIONS = 250_000;
/** The longest board game is 2048, in which the tile 65,536 takes some 30,000 moves. */
const MAX_BOARD_ACTIONS = 100_000;

const USUAL_MAX_MS = 10_000;
/** An expert thinks for up to a second a move, and a Gomoku board has room for 113 of its stones. */
const USUAL_MAX_MS_WITH_OPPONENT = 120_000;

const NOTHING_EARNED = { valid: false, score: 0, assisted: false, ranked: false, outcome: null, ticks: 0 };

function checkExpected(game: Engine, replay: Replay, expected: Expected): void {
  if (typeof expected !== 'object') throw new TypeError('expected must be an object, such as {seed}');
  const engine = rulesOf(game, replay.options);
  const { seed, puzzle, ...pinned } = expected;
  if (seed !== undefined) {
    if (!`${seed ?? ''}`.trim()) throw new RangeError('expected.seed is empty');
    if (resolveSeed(seed) !== replay.seed) throw new Error(`seed is not the expected "${resolveSeed(seed)}"`);
  }

  const modes = game.choices?.mode ?? (game.mode ? [game.mode] : undefined);
  const choices = new Map(
    Object.entries({ difficulty: engine.difficulties, ...(modes && { mode: modes }), ...engine.choices }),
  );
  const unknown = (name: string) => {
    const known = ['seed', ...choices.keys(), ...(engine.readPuzzle ? ['puzzle'] : [])];
    return new RangeError(`expected.${name} is not one of the options of ${engine.id}: ${known.join(', ')}`);
  };
  // A site that pins a seed or a level, and names no mode, means the game as it comes: a larger board scores more.
  const isPinned = seed !== undefined || Object.values(pinned).some(Boolean);
  const mode = pinned.mode || (isPinned ? modes?.[0] : undefined);
  // The mode comes first, since it decides what the other options are.
  for (const [name, value] of [...(modes ? [['mode', mode] as const] : []), ...Object.entries(pinned)]) {
    const allowed = choices.get(name);
    if (!allowed) throw unknown(name);
    if (!`${value ?? ''}`.trim()) continue;
    const wanted = readChoice(`expected.${name}`, value, allowed);
    if (wanted !== readChoice(name, replay.options[name], allowed))
      throw new Error(`${name} is not the expected "${wanted}"`);
  }

  if (puzzle && !engine.readPuzzle) throw unknown('puzzle');
  if ((puzzle ? engine.readPuzzle?.(puzzle) : undefined) !== replay.options.puzzle)
    throw new Error(
      puzzle
        ? 'puzzle is not the expected one'
        : 'the replay brings its own puzzle, and expected.puzzle names none',
    );
}

/** The opponent's moves that no undo took back: only they bear on the result, and a board holds only so many. */
class Replies {
  readonly #standing: { number: number; state: string; action: Action }[] = [];
  /** How many stood before each of the player's moves. */
  readonly #counts: number[] = [];

  readonly note = (round: Round, action: Action): void => {
    if (action[0] === 'hint') return;
    if (action[0] === 'undo') this.#standing.length = this.#counts.pop() ?? 0;
    else if (!round.awaitsOpponent) this.#counts.push(this.#standing.length);
    else this.#standing.push({ number: round.log.length + 1, state: JSON.stringify(round.state), action });
  };

  *check(mind: Mind, playedVersion: number, version: number): Task<void> {
    if (this.#standing.length && playedVersion !== version) {
      const which = playedVersion < version ? 'an earlier' : 'a later';
      throw new Error(
        `it was played against ${which} opponent (version ${playedVersion}), and only version ${version} can be checked`,
      );
    }
    for (const { number, state, action } of this.#standing) {
      if (`${yield* mind.think(JSON.parse(state))}` !== `${action}`)
        throw new Error(`action ${number} is not the move that the opponent makes`);
      yield;
    }
  }
}

function* judge(engine: Engine, data: unknown, expected: Expected, mind?: Mind): Task<Verdict> {
  const replay = readReplay(engine, data, engine.tick ? MAX_REAL_TIME_ACTIONS : MAX_BOARD_ACTIONS);
  checkExpected(engine, replay, expected);
  yield;
  const replies = new Replies();
  const round = yield* playThrough(engine, replay, mind && replies.note);
  // Thinking is the slow part, so it comes after every other reason to refuse.
  if (mind) yield* replies.check(mind, replay.opponentVersion ?? 1, round.opponentVersion);
  round.assisted ||= replay.assisted === true;
  const { score, assisted, ranked, outcome, ticks } = round;
  return { valid: true, score, assisted, ranked, outcome, ticks };
}

/** Plays a replay again and says whether it earns its score. It never rejects, whatever the data. */
export async function verifyReplay(
  engine: Engine,
  replay: unknown,
  expected?: Expected,
  options?: VerifyOptions,
): Promise<Verdict> {
  const result = await runBounded(
    async () => judge(engine, replay, expected ?? {}, await engine.opponent?.load()),
    options,
    engine?.opponent ? USUAL_MAX_MS_WITH_OPPONENT : USUAL_MAX_MS,
  );
  return { ...NOTHING_EARNED, ...result };
}
