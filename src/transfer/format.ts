// The file of `exportData`. Each part is made so that two of them merge the same in any order and repetition.
import * as v from 'valibot';
import english from '../../generated/errors/stats.js';
import { faultsOf } from '../core/faults.js';
import { seedRandom } from '../core/random.js';
import { MAX_REPLAY_SIZE } from '../runtime/recording.js';

export const FORMAT = 'mini-games-panel/data';
export const VERSION = 1;
/** As for a backup of the Game Center, which is the only part that can be large. */
const MAX_MEGABYTES = 200;
const MAX_ENTRIES = 100_000;
/** `JSON.parse` reads a far deeper value than `JSON.stringify` could write again. */
const MAX_DEPTH = 100;

export const fault = faultsOf(english);

const named = (pattern: RegExp, what: string) =>
  v.pipe(v.string(), v.maxLength(2000), v.regex(pattern, `expected ${what}`));
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const count = v.pipe(amount, v.safeInteger());
/** Small enough that one more round still shows in a sum of them. */
const tally = v.pipe(count, v.maxValue(1e12));
/** Up to the end of the year 9999. */
const time = v.pipe(amount, v.maxValue(253_402_300_799_999));
const board = named(/^.+:(easy|normal|hard|expert)$/, 'a game and a difficulty');
const isObject = (value: unknown) => !!value && typeof value === 'object' && !Array.isArray(value);

/** The length is checked first, so that a huge list is refused without being read. */
const list = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.custom<unknown[]>(Array.isArray, 'expected a list'), v.maxLength(MAX_ENTRIES), v.array(item));

const table = <Value extends v.GenericSchema>(key: v.GenericSchema<string>, value: Value) =>
  v.pipe(v.custom<Record<string, unknown>>(isObject, 'expected an object'), v.record(key, value));

/** Rounds played and won, by the name under which a browser counted them. Only that one adds to its share. */
export const shares = table(named(/^\w+$/, 'an id'), v.tuple([tally, tally]));

const round = v.object({
  slot: named(/^\[".+\]$/s, 'a slot'),
  /** The rest is the game's own. */
  save: v.looseObject({ savedAt: time, segments: v.optional(count) }),
  log: list(v.array(v.unknown())),
});

export const progressSchema = v.object({
  scores: table(board, v.object({ best: amount, bestTimeMs: v.nullable(amount), shares })),
  replays: table(
    board,
    v.object({
      score: amount,
      timeMs: amount,
      splits: v.optional(list(amount)),
      packed: v.pipe(v.string(), v.maxLength(MAX_REPLAY_SIZE), v.base64('expected base64')),
    }),
  ),
  /** By mode and then by level, the most stars won. */
  levels: v.optional(table(named(/^.+$/, 'a mode'), table(named(/^\d+$/, 'a level'), count)), {}),
  history: list(
    v.tuple([
      time,
      named(/^\w*$/, 'an id'),
      named(/^.+$/, 'a game'),
      v.picklist(['easy', 'normal', 'hard', 'expert']),
      v.pipe(v.number(), v.finite()),
      v.picklist(['won', 'lost', 'drawn', 'finished']),
      amount,
      v.boolean(),
      v.union([v.literal(''), v.pipe(v.string(), v.isoDate())]),
    ]),
  ),
  /** By `<year>/<kind>:<game>`. */
  days: table(
    named(/^\d{4}\/(played|daily):.+$/, 'a year and a game'),
    v.pipe(v.array(v.pipe(count, v.maxValue(2 ** 31 - 1))), v.length(12)),
  ),
  /** Each with the time of its last change. */
  settings: table(
    named(/^(sound|options:[^/]+\/.+)$/, 'a setting'),
    v.tuple([
      time,
      v.union([v.pipe(v.string(), v.maxLength(2000)), v.pipe(v.number(), v.finite()), v.boolean()]),
    ]),
  ),
  rounds: list(
    v.pipe(
      round,
      v.check(({ save, log }) => log.length <= (save.segments ?? 0), 'the log is not that of the save'),
    ),
  ),
  /** Each round that has ended, and after how many moves. */
  closed: v.array(v.tuple([amount, amount])),
});

export type Progress = v.InferOutput<typeof progressSchema>;
export type SavedRound = Progress['rounds'][number];

/**
 * A game trusts the state in its save, and may loop for ever on one that was changed, so a file vouches for its rounds.
 * The order of fields does not count, since a site's database may not keep it.
 */
export function checksumOf(rounds: SavedRound[]): string {
  const inOrder = (_: string, value: object) =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return seedRandom(JSON.stringify(rounds, inOrder)).join();
}

/** Plain JSON. What it holds beyond these fields is for `importData` alone. */
export interface ExportedData {
  format: string;
  version: number;
  [part: string]: unknown;
}

export const NOTHING: Progress = {
  scores: {},
  replays: {},
  levels: {},
  history: [],
  days: {},
  settings: {},
  rounds: [],
  closed: [],
};

const isWithin = (depth: number, value: unknown): boolean =>
  typeof value !== 'object' ||
  (depth > 0 && Object.values(value ?? {}).every((inner) => isWithin(depth - 1, inner)));

async function parse(data: unknown): Promise<unknown> {
  // A file of another window is no instance of this one's `Blob`.
  const isBlob = v.is(v.object({ size: v.number(), text: v.function() }), data);
  const demandSize = (size: number) => {
    if (size > MAX_MEGABYTES * 1e6) throw fault('error.tooLarge', { limit: MAX_MEGABYTES });
  };
  const orNotJson = <T>(convert: () => T): T => {
    try {
      return convert();
    } catch (cause) {
      throw fault('error.notJson', {}, { cause });
    }
  };
  if (isBlob) demandSize(data.size);
  // An object goes through text too, so that only plain JSON is ever stored.
  const text =
    isBlob || typeof data === 'string'
      ? `${isBlob ? await data.text() : data}`
      : orNotJson(() => JSON.stringify(data ?? null));
  demandSize(text?.length);
  return orNotJson(() => JSON.parse(text.trim()));
}

/** Takes what `exportData` gave, its JSON text or a file of that. Rejects with the first thing that is wrong. */
export async function readData(data: unknown): Promise<{ progress: Progress; center?: unknown }> {
  const file = await parse(data);
  if (!isWithin(MAX_DEPTH, file))
    throw fault('error.damaged', { cause: `it is nested over ${MAX_DEPTH} deep` });
  if (v.is(v.object({ format: v.literal('mini-games-panel/backup') }), file))
    return { progress: NOTHING, center: file };
  const heading = v.looseObject({ format: v.literal(FORMAT), version: v.pipe(count, v.minValue(1)) });
  if (!v.is(heading, file)) throw fault('error.notData');
  if (file.version > VERSION) throw fault('error.newerFile');
  const { success, output, issues } = v.safeParse(progressSchema, file, { abortEarly: true });
  if (success && output.rounds.length && file.checksum !== checksumOf(output.rounds))
    throw fault('error.damaged', { cause: 'rounds: they are not as they were saved' });
  if (success) return { progress: output, center: file.center };
  const [issue] = issues;
  const problem = issue.input === undefined ? 'is missing' : issue.message;
  throw fault('error.damaged', { cause: `${v.getDotPath(issue)}: ${problem}`.slice(0, 200) });
}
