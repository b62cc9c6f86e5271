import type { Engine } from './engine.js';
import { rulesOf } from './modes.js';
import { parseReplay } from './parse-replay.js';
import { MAX_ACTIONS, MAX_TICKS, REPLAY_FORMAT, type Replay } from './replay.js';

/** Room for an action even when the replay is saved with indentation. */
const LENGTH_PER_ACTION = 64;
/** Room for the other fields, whose texts may hold commas too. */
const MARKS_BESIDE_ACTIONS = 10_000;
const MAX_OPTIONS = 100;
const MAX_OPTION_LENGTH = 2000;

function demand(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Error(reason);
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isCount = (value: unknown): value is number => Number.isInteger(value) && Number(value) >= 0;

const isValue = (value: unknown) => typeof value === 'string' || typeof value === 'number';

const quote = (value: unknown) =>
  typeof value === 'object' ? 'something else' : `"${String(value).slice(0, 40)}"`;

const widestEntryOf = ({ actions, modes = [] }: Engine): number =>
  Math.max(2, ...Object.values(actions).map((rules) => 2 + rules.length), ...modes.map(widestEntryOf));

/** Parses JSON text, within the limits, and leaves anything else as it is. */
export function replayData(engine: Engine, data: unknown, maxActions = MAX_ACTIONS): unknown {
  const limits = {
    maxLength: LENGTH_PER_ACTION * maxActions,
    maxMarks: (1 + widestEntryOf(engine)) * maxActions + MARKS_BESIDE_ACTIONS,
  };
  return typeof data === 'string' ? parseReplay(data, limits) : data;
}

/** Checks all that can be checked without playing, and throws the first reason to refuse. Takes JSON text too. */
export function readReplay(engine: Engine, data: unknown, maxActions = MAX_ACTIONS): Replay {
  const widestEntry = widestEntryOf(engine);
  const replay = replayData(engine, data, maxActions);
  demand(isRecord(replay), 'a replay must be an object');
  const { format, game, rulesVersion, opponentVersion = 1, seed, options, actions, ticks, score } = replay;
  demand(
    format === REPLAY_FORMAT,
    `format is ${quote(format)}, but only format ${REPLAY_FORMAT} can be read`,
  );
  demand(game === engine.id, `game is ${quote(game)}, not "${engine.id}"`);
  const rules = rulesOf(engine, options);
  demand(
    rulesVersion === rules.rulesVersion,
    `rulesVersion is ${quote(rulesVersion)}, but these rules are version ${rules.rulesVersion}`,
  );
  demand(isCount(opponentVersion), 'opponentVersion must be a whole number');
  demand(
    typeof seed === 'string' && seed.trim() && !/^\s*daily\s*$/i.test(seed),
    'seed must be the text that was played',
  );
  demand(
    isRecord(options) &&
      typeof options.difficulty === 'string' &&
      options.difficulty.trim() &&
      Object.keys(options).length <= MAX_OPTIONS &&
      Object.values(options).every((value) => typeof value === 'string' && value.length <= MAX_OPTION_LENGTH),
    'options must hold the difficulty, and only short text',
  );
  demand(isCount(ticks), 'ticks must be a whole number');
  demand(ticks <= MAX_TICKS, `ticks is past the limit of ${MAX_TICKS} (24 hours)`);
  demand(Number.isFinite(score), 'score must be a number');
  demand(Array.isArray(actions), 'actions must be a list');
  demand(actions.length <= maxActions, `actions is past the limit of ${maxActions}`);
  let previousTick = 0;
  for (let index = 0; index < actions.length; index++) {
    const entry: unknown = actions[index];
    if (
      !Array.isArray(entry) ||
      entry.length > widestEntry ||
      !isCount(entry[0]) ||
      typeof entry[1] !== 'string' ||
      !entry.every(isValue)
    ) {
      throw new Error(`action ${index + 1} must be [tick, name, ...values]`);
    }
    if (entry[0] < previousTick || entry[0] > ticks)
      throw new Error(`action ${index + 1} has a tick out of order`);
    previousTick = entry[0];
  }
  // Every field was checked above; the actions' values are checked as they are played.
  return replay as unknown as Replay;
}
