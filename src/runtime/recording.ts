// Writes the history. A round gets a key of its own, since tabs that change one value at once would lose a change.
// Once there are many such keys, the oldest are filed by game and by year, where two tabs would write the same.
import { newest, readRows, type Row } from './finished-rounds.js';
import { readRecordId } from './record-id.js';
import type { Store } from './store.js';

export const UNFILED = 'history:new:';
export const FILED = 'history:of:';
const MAX_UNFILED = 20;
const FILED_AT_ONCE = 10;

/** In characters, once it is compressed. */
export const MAX_REPLAY_SIZE = 24_000;
/** More would never fit, so they are not even compressed. */
const MAX_REPLAY_ACTIONS = 50_000;

export type DayKind = 'played' | 'daily';

/** By `<kind>:<game>`, twelve months, each with a bit for every UTC day. */
export type Year = Record<string, number[]>;

/** The replay of a best round, as deflated JSON in base64. */
export interface BestReplay {
  score: number;
  timeMs: number;
  splits?: number[];
  packed: string;
}

export function readYear(store: Store, year: string): Year {
  const entries = Object.entries<unknown>(Object(store.read(`days:${year}`)));
  const isMonths = (months: unknown): months is number[] =>
    Array.isArray(months) && months.length === 12 && months.every(Number.isInteger);
  return Object.fromEntries(entries.flatMap(([name, months]) => (isMonths(months) ? [[name, months]] : [])));
}

/** The years in which these rounds fall, each as `yearOf` gives it and with their days marked. */
export function markDays(rows: readonly Row[], yearOf: (year: string) => Year): Map<string, Year> {
  const years = new Map<string, Year>();
  const mark = (name: string, date: string | null) => {
    const [, year, month, day] = /^(\d{4})-(0\d|1[0-2])-(\d\d)/.exec(date ?? '') ?? [];
    if (!year) return;
    if (!years.has(year)) years.set(year, yearOf(year));
    (years.get(year)![name] ??= Array<number>(12).fill(0))[+month - 1] |= 1 << (+day - 1);
  };
  for (const [endedAt, , id, , , , , , daily] of rows) {
    const { game } = readRecordId(id);
    mark(`played:${game}`, new Date(endedAt).toJSON());
    mark(`daily:${game}`, daily);
  }
  return years;
}

function file(store: Store, keys: string[]): void {
  const rows = readRows(store, keys);
  const values = new Map<string, unknown>();
  for (const [year, days] of markDays(rows, (year) => readYear(store, year)))
    values.set(`days:${year}`, days);
  for (const game of new Set(rows.map((row) => row[2]))) {
    const own = rows.filter((row) => row[2] === game);
    values.set(FILED + game, newest([...own, ...readRows(store, [FILED + game])]));
  }
  for (const [key, value] of values) if (store.write(key, value) === 'full') return;
  for (const key of keys) store.remove(key);
}

export function recordRound(store: Store, row: Row): void {
  store.write(`${UNFILED}${row[0]}:${row[1]}`, [row]);
  const unfiled = store.keys(UNFILED);
  if (unfiled.length > MAX_UNFILED) file(store, unfiled.sort().slice(0, FILED_AT_ONCE));
}

/** Undefined for a replay that is too long to keep. */
export async function packReplay(replay: { actions?: unknown[] }): Promise<string | undefined> {
  if ((replay.actions?.length ?? 0) > MAX_REPLAY_ACTIONS) return;
  const deflated = new Blob([JSON.stringify(replay)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  if (bytes.length <= (MAX_REPLAY_SIZE / 4) * 3) return btoa(String.fromCharCode(...bytes));
}
