// Progress, between the store and the file. Only what is named here ever leaves the browser.
import * as v from 'valibot';
import { readRows } from '../runtime/finished-rounds.js';
import { readYears } from '../runtime/history.js';
import { FILED } from '../runtime/recording.js';
import { readCounters } from '../runtime/scoreboard.js';
import { readScore } from '../runtime/scores.js';
import { CHANGED_KEY, readChanged } from '../runtime/settings.js';
import { CLOSED_KEY, readClosed } from '../runtime/slot.js';
import { amountOf, type Store } from '../runtime/store.js';
import { NOTHING, progressSchema, shares as sharesSchema, type Progress } from './format.js';
import { mergeProgress } from './merge.js';
import { isCurrent, readOffered, readSpares, roundChanges, type Changes } from './stored-rounds.js';

type Shares = Progress['scores'][string]['shares'];

function ownName(store: Store, board: string): string | undefined {
  const { by } = readCounters(store, `score:${board}`);
  return typeof by === 'string' && /^\w+$/.test(by) ? by : undefined;
}

const sumOf = (shares: Shares, tally: 0 | 1) =>
  Object.values(shares).reduce((sum, share) => sum + share[tally], 0);

function scoreOf(store: Store, board: string) {
  const { best, bestTimeMs, played, won } = readScore(store, `score:${board}`);
  const counters = readCounters(store, `score:${board}`);
  const others = v.parse(v.fallback(sharesSchema, {}), counters.others);
  const own = [played - sumOf(others, 0), won - sumOf(others, 1)].map(amountOf);
  const shares = { ...others, ...(own.some(Boolean) && { [ownName(store, board) ?? 'unnamed']: own }) };
  return { best, bestTimeMs, shares };
}

function settingsOf(store: Store): [string, unknown][] {
  const changed = readChanged(store);
  const fields = store
    .keys('options:')
    .flatMap((key) =>
      Object.entries(Object(store.read(key))).map(([field, value]) => [`${key}/${field}`, value] as const),
    );
  return [...fields, ['sound', store.read('sound')] as const].map(([name, value]) => [
    name,
    [amountOf(changed[name]), value],
  ]);
}

/** Whatever an import would refuse is left out, so that one damaged value cannot spoil a file. */
function soundOf<Part extends keyof Progress>(part: Part, entries: unknown[]): Progress[Part] {
  const schema = progressSchema.entries[part];
  // A table's entries come as pairs.
  const gather = (items: unknown[]) =>
    Array.isArray(NOTHING[part]) ? items : Object.fromEntries(items as [string, unknown][]);
  const whole = v.safeParse(schema, gather(entries));
  const sound = whole.success
    ? whole.output
    : v.parse(schema, gather(entries.filter((entry) => v.is(schema, gather([entry])))));
  // The schema is that of this part.
  return sound as Progress[Part];
}

const currentOf = (rounds: unknown[]) => soundOf('rounds', rounds).filter((round) => isCurrent(round));

export function readProgress(store: Store): Progress {
  const under = (start: string, read: (name: string) => unknown) =>
    store.keys(start).map((key) => [key.slice(start.length), read(key.slice(start.length))]);
  const days = [...readYears(store)].flatMap(([year, marks]) =>
    Object.entries(marks).map(([name, months]) => [`${year}/${name}`, months]),
  );
  const progress = {
    scores: soundOf(
      'scores',
      under('score:', (board) => scoreOf(store, board)),
    ),
    replays: soundOf(
      'replays',
      under('best:', (board) => store.read(`best:${board}`)),
    ),
    levels: soundOf(
      'levels',
      under('levels:', (mode) => store.read(`levels:${mode}`)),
    ),
    history: soundOf('history', readRows(store)),
    days: soundOf('days', days),
    settings: soundOf('settings', settingsOf(store)),
    rounds: currentOf([...readOffered(store), ...readSpares(store)]),
    closed: soundOf('closed', readClosed(store)),
  };
  // A merge gives it, and the shares of its scores, the one order that they have in every browser.
  return mergeProgress(progress, { ...NOTHING, scores: progress.scores });
}

/** How the store holds all but the rounds in progress. */
function valuesOf(
  { scores, replays, levels, history, days, settings, closed }: Progress,
  store: Store,
): Changes {
  const values: Changes = new Map([[CLOSED_KEY, closed]]);
  const setField = (key: string, field: string, value: unknown) =>
    values.set(key, { ...Object(values.get(key)), [field]: value });
  /** Takes a `<key>/<field>`. */
  const setPath = (path: string, value: unknown) => {
    const [key, ...field] = path.split('/');
    if (field.length) setField(key, field.join('/'), value);
    else values.set(key, value);
  };
  for (const [board, { best, bestTimeMs, shares }] of Object.entries(scores)) {
    const by = ownName(store, board);
    const counts = { played: sumOf(shares, 0), won: sumOf(shares, 1) };
    const others = { ...shares, ...(by && { [by]: undefined }) };
    values.set(`score:${board}`, { best, bestTimeMs, ...counts, by, others });
  }
  for (const [board, replay] of Object.entries(replays)) values.set(`best:${board}`, replay);
  for (const [mode, stars] of Object.entries(levels)) values.set(`levels:${mode}`, stars);
  for (const game of new Set(history.map((row) => row[2])))
    values.set(
      FILED + game,
      history.filter((row) => row[2] === game),
    );
  for (const [path, months] of Object.entries(days)) setPath(`days:${path}`, months);
  for (const [path, [changedAt, value]] of Object.entries(settings)) {
    setPath(path, value);
    setField(CHANGED_KEY, path, changedAt);
  }
  return values;
}

/** What must change for the store to hold the arriving progress as well as its own. It is empty if nothing is new. */
export function changesFor(store: Store, arriving: Progress, inPlay: string[]): Changes {
  const own = readProgress(store);
  const merged = mergeProgress(own, {
    ...arriving,
    rounds: arriving.rounds.filter((round) => isCurrent(round)),
  });
  const [before, after] = [own, merged].map((progress) => valuesOf(progress, store));
  return new Map([
    ...[...after].filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before.get(key))),
    ...roundChanges(store, currentOf(readOffered(store)), merged.rounds, inPlay),
  ]);
}
