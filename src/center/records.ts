import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { SLIDER_MAX, SLIDERS, SOURCES } from '../holdem/agents/version.js';
import { MAX_HANDS, MAX_NAME_LENGTH } from '../holdem/limits.js';
import { count, list } from '../holdem/schemas.js';
import { SECRET_PATTERN } from '../holdem/shuffle.js';
import { emptyStyleTally, type StyleTally } from '../holdem/style.js';
import { MAX_SEATS } from '../holdem/types.js';
import type { ArenaResult, ReportSummary } from './arena-types.js';
import { CenterError } from './errors.js';
import * as limits from './limits.js';
import type { Shelf } from './store.js';
import { HOLDEM } from './table-types.js';

/** The last moment that a `Date` can hold. */
const MAX_TIME = 8.64e15;

const text = (max: number, min = 0) => v.pipe(v.string(), v.minLength(min), v.maxLength(max));
const tidied = (stray: RegExp, replacement: string) =>
  v.pipe(
    v.string(),
    v.transform((typed) => typed.normalize().replace(stray, replacement).trim()),
  );
const whole = v.pipe(v.number(), v.safeInteger());
const time = v.pipe(count, v.maxValue(MAX_TIME));
const label = text(MAX_NAME_LENGTH, 1);
const id = v.pipe(v.string(), v.regex(/^[a-z\d_-]{1,64}$/, 'expected an id'));
const digest = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.regex(SECRET_PATTERN, 'expected a digest'));

const version = v.object({
  policyVersion: count,
  source: v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(SOURCES)),
  decider: v.optional(label),
  sliders: v.object(v.entriesFromList(SLIDERS, v.pipe(count, v.maxValue(SLIDER_MAX)))),
  digest,
});

/** The fields of an agent that can change, apart from its versions, which only grow. */
export const EDITABLE = ['name', 'biography', 'portrait', 'hidden', 'draft'] as const;
export const MARK_LENGTH = 10;

const marks = list(text(MARK_LENGTH, MARK_LENGTH), limits.MAX_LINEAGE, 1);

const agent = v.pipe(
  v.object({
    id,
    name: v.pipe(tidied(/[\s\p{Cc}]+/gu, ' '), text(limits.MAX_AGENT_NAME, 1)),
    biography: v.pipe(tidied(/\r\n?/g, '\n'), text(limits.MAX_BIOGRAPHY)),
    portrait: v.optional(label),
    hidden: v.boolean(),
    revision: count,
    createdAt: time,
    draft: v.nullable(version),
    versions: list(version, limits.MAX_VERSIONS),
    lineage: v.optional(v.object(v.entriesFromList(EDITABLE, v.optional(marks)))),
  }),
  v.check(({ draft, versions }) => !!draft || versions.length > 0, 'expected a draft or a version'),
);

const portrait = v.object({
  id: label,
  base64: v.pipe(text(Math.ceil(limits.MAX_PORTRAIT_BYTES / 3) * 4), v.base64('expected base64')),
});

/** As typed, so a name may be empty. */
const sheet = v.object({
  name: v.string(),
  biography: v.string(),
  portrait: v.optional(v.union([label, portrait])),
  strategy: version,
});

const edit = v.object({ revision: count, base: sheet, edited: sheet });

const action = v.variant('type', [
  v.object({ type: v.picklist(['fold', 'check', 'call']) }),
  v.object({ type: v.literal('raise'), to: count }),
]);

const table = v.object({
  id,
  gameId: v.literal(HOLDEM),
  role: v.literal('owner'),
  status: v.picklist(['playing', 'finished']),
  opponents: list(
    v.object({ name: label, portrait: v.optional(label), agent: v.optional(v.object({ id: label })) }),
    MAX_SEATS,
  ),
  handNumber: count,
  chips: count,
  isAway: v.boolean(),
  turnMs: v.optional(v.pipe(count, v.maxValue(limits.MAX_TURN_MS))),
  updatedAt: time,
  /** The hand in progress when the room was closed. It does not count, but shows that an older backup is behind. */
  abandoned: v.optional(v.array(v.object({ action }))),
});

const byEntrant = <Item extends v.GenericSchema>(item: Item) =>
  list(item, limits.MAX_ENTRANTS, limits.MIN_ENTRANTS);
// Squares of a long run may pass the safe integers, and are then still good enough for an interval.
const sums = byEntrant(v.object({ sum: whole, squares: v.pipe(v.number(), v.finite(), v.minValue(0)) }));
// These are the keys of the object that the type is taken from.
const tallyKeys = Object.keys(emptyStyleTally()) as (keyof StyleTally)[];

const report = v.object({
  id,
  createdAt: time,
  entrants: byEntrant(v.object({ versionId: label, number: count, name: label, digest })),
  seeds: list(text(limits.MAX_SEED, 1), limits.MAX_SEEDS, 1),
  hands: count,
});

const result = v.pipe(
  v.object({
    totals: v.object({
      deals: count,
      hands: count,
      won: sums,
      flows: byEntrant(sums),
      tallies: byEntrant(v.object(v.entriesFromList(tallyKeys, count))),
    }),
    gaps: byEntrant(sums),
    stretches: byEntrant(list(whole, limits.CHART_POINTS, 1)),
  }),
  v.check(
    ({ totals: { won, flows, tallies }, gaps, stretches }) =>
      [flows, tallies, gaps, stretches, ...flows, ...gaps].every(({ length }) => length === won.length),
    'expected one entry for each entrant',
  ),
);

export type AgentRecord = v.InferOutput<typeof agent>;
export type PortraitRecord = v.InferOutput<typeof portrait>;
export type EditRecord = v.InferOutput<typeof edit>;
export type TableRecord = v.InferOutput<typeof table>;

export const AGENTS: Shelf<AgentRecord> = { name: 'agents', schema: agent };
export const PORTRAITS: Shelf<PortraitRecord> = { name: 'portraits', schema: portrait };
export const EDITS: Shelf<EditRecord> = { name: 'edits', schema: edit };
export const TABLES: Shelf<TableRecord> = { name: 'tables', schema: table };
export const REPORTS: Shelf<ReportSummary> = { name: 'reports', schema: report };
export const RESULTS: Shelf<ArenaResult> = { name: 'results', schema: result };

/** A match with each hand's moves as JSON text. The rest is checked by the rules, when its table is opened. */
export const MATCHES: Shelf<{ turn: number; finished: boolean; moves: string[] }> = {
  name: 'matches',
  schema: v.looseObject({ turn: count, finished: v.boolean(), moves: list(v.string(), MAX_HANDS) }),
};

/** What there was when the offer of a backup was last answered. */
export const OFFERS: Shelf<{ newestAgentAt: number }> = {
  name: 'offers',
  schema: v.object({ newestAgentAt: time }),
};

/** Who drives a table. */
export const LEASES: Shelf<{ holder: string }> = { name: 'leases', schema: v.object({ holder: id }) };

/** An id begins with a letter, so that nothing takes it for a number. */
export const newId = (): string => `x${bytesToHex(randomBytes(7))}`;

const COPY_SUFFIX = /-copy-[\da-f]{8}$/;

export const isCopy = (id: string): boolean => COPY_SUFFIX.test(id);

/** What the ids of a thing and of its copies begin with. It leaves room for the suffix. */
export const familyOf = (id: string): string => id.replace(COPY_SUFFIX, '').slice(0, 50);

export const copyId = (id: string, hash: string): string => `${familyOf(id)}-copy-${hash.slice(0, 8)}`;

export function demandFound<T>(record: T | undefined): T {
  if (record === undefined) throw new CenterError('missing');
  return record;
}
