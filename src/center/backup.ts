import * as v from 'valibot';
import { runSliced } from '../core/scheduler.js';
import { messageOf } from '../holdem/limits.js';
import type { Match, RecordedMove } from '../holdem/match.js';
import { restoreMatchInSteps } from '../holdem/saved.js';
import { list } from '../holdem/schemas.js';
import { agentKind, checkPortrait } from './agent-files.js';
import type { Outcome } from './agent-types.js';
import type { BackupOptions, Counts, Restored, RestoreOptions } from './client.js';
import { CenterError } from './errors.js';
import { checkPart, FILE_VERSION, formatOf, readFile } from './files.js';
import { MAX_BACKUP_BYTES } from './limits.js';
import { merge, paced, plan, Stock, type Kind, type Plan } from './merge.js';
import { portraitsOf } from './portraits.js';
import { MATCHES, REPORTS, RESULTS, TABLES, type TableRecord } from './records.js';
import { at, type RecordStore } from './store.js';
import { placesOf, putTable, summarise, unpackMatch } from './table-records.js';

const entries = list(v.unknown(), 100_000);
const contents = v.object({ agents: entries, portraits: entries, tables: entries, reports: entries });

interface Table {
  id: string;
  table: TableRecord;
  match: Match;
}

/** The deal and the play as text. That of an earlier moment of a match is the start of that of a later one. */
const playOf = ({ secret, structure, players }: Match, hands: RecordedMove[][]) =>
  JSON.stringify([secret, structure, players]) +
  hands.map((hand) => `/${hand.map(({ action }) => `${Object.values(action)};`).join('')}`).join('');

const playedAt = ({ match }: Table) => playOf(match, match.moves);

/** Whether the first is the second, or what became of it. */
function follows(first: Table, second: Table): boolean {
  const { match, table } = first;
  if (second.match.finished) return match.finished && playedAt(first) === playedAt(second);
  const hands = table.abandoned ? [...match.moves, table.abandoned] : match.moves;
  return playOf(match, hands).startsWith(playedAt(second));
}

const tableKind: Kind<Table> = {
  shelves: [TABLES, MATCHES],
  entryOf([table, stored], id) {
    const match = unpackMatch(v.parse(MATCHES.schema, stored));
    // A lost summary is made again. If this is no match after all, `check` says so.
    return { table: table ?? summarise(id, match as Match), match };
  },
  async check(entry, where) {
    const saved = checkPart(v.object({ table: TABLES.schema, match: v.unknown() }), entry, where);
    const { id } = saved.table;
    try {
      const match = await runSliced(restoreMatchInSteps(saved.match));
      const table = checkPart(TABLES.schema, { ...saved.table, ...summarise(id, match, saved.table) });
      return { id, table, match };
    } catch (error) {
      throw new CenterError('damaged', { cause: `${where}: ${messageOf(error)}` });
    }
  },
  join(here, there) {
    if (follows(here, there)) return here;
    return follows(there, here) ? { ...there, id: here.id } : undefined;
  },
  contentOf: (table) => `${table.match.finished}${playedAt(table)}`,
  sittersOf: ({ table }) => table.opponents,
  put(transaction, { id, table, match }) {
    putTable(transaction, { ...table, id }, match);
    // A tab that is playing the older state must not write it back.
    transaction.delete(placesOf(id).lease);
  },
};

const reportEntry = v.pipe(
  v.object({ report: REPORTS.schema, result: RESULTS.schema }),
  v.check(
    ({ report, result }) => report.entrants.length === result.gaps.length,
    'the result is not of these entrants',
  ),
  v.transform((entry) => ({ id: entry.report.id, ...entry })),
);

const reportKind: Kind<v.InferOutput<typeof reportEntry>> = {
  shelves: [REPORTS, RESULTS],
  entryOf: ([report, result]) => ({ report, result }),
  check: (entry, where) => checkPart(reportEntry, entry, where),
  join: (here, there) => (reportKind.contentOf(here) === reportKind.contentOf(there) ? here : undefined),
  contentOf: ({ report, result }) => JSON.stringify([{ ...report, id: '' }, result]),
  sittersOf: () => [],
  put({ put }, { id, report, result }) {
    put(at(REPORTS, id), { ...report, id });
    put(at(RESULTS, id), result);
  },
};

/** Only what a restore would take goes into a backup. */
async function gather<T extends { id: string }>(store: RecordStore, kind: Kind<T>) {
  const stock = await Stock.take(store, kind);
  const gathered = { entries: [] as unknown[], sitters: [] as { portrait?: string }[], leftOut: 0 };
  for await (const [, id] of paced([...stock.listed.keys()])) {
    const { entry, item } = await stock.read(id);
    if (item) {
      gathered.entries.push(entry);
      gathered.sitters.push(...kind.sittersOf(item));
    } else gathered.leftOut++;
  }
  return gathered;
}

export async function writeBackup(store: RecordStore, { onLeftOut }: BackupOptions = {}): Promise<string> {
  const agents = await gather(store, agentKind);
  const tables = await gather(store, tableKind);
  const reports = await gather(store, reportKind);
  const { portraits, unreadable } = await portraitsOf(store, [...agents.sitters, ...tables.sitters]);
  const leftOut = {
    agents: agents.leftOut,
    tables: tables.leftOut,
    reports: reports.leftOut,
    portraits: unreadable,
  };
  if (Object.values(leftOut).some(Boolean)) onLeftOut?.(leftOut);
  return JSON.stringify({
    format: formatOf('backup'),
    version: FILE_VERSION,
    agents: agents.entries,
    portraits,
    tables: tables.entries,
    reports: reports.entries,
  });
}

export async function restoreBackup(
  store: RecordStore,
  file: Blob | string,
  isReserved: (id: string) => boolean,
  { allOrNothing }: RestoreOptions = {},
): Promise<Required<Restored>> {
  const held = checkPart(contents, await readFile(file, 'backup', MAX_BACKUP_BYTES));
  const damaged = { agents: 0, tables: 0, reports: 0, portraits: 0 };
  let firstFault: unknown;

  async function sift<T>(name: keyof typeof held, check: (entry: unknown, where: string) => T | Promise<T>) {
    const sound: T[] = [];
    for await (const [index, entry] of paced(held[name])) {
      try {
        sound.push(await check(entry, `${name}.${index}`));
      } catch (fault) {
        firstFault ??= fault;
        damaged[name]++;
      }
    }
    return sound;
  }

  const agents = await sift('agents', agentKind.check);
  const tables = await sift('tables', tableKind.check);
  const reports = await sift('reports', reportKind.check);
  const portraits = await sift('portraits', checkPortrait);
  const isAllDamaged = !agents.length && !tables.length && !reports.length;
  if (firstFault && (allOrNothing || isAllDamaged)) throw firstFault;

  const plans = await merge(
    store,
    async () => [
      await plan(store, agentKind, agents, isReserved),
      await plan(store, tableKind, tables),
      await plan(store, reportKind, reports),
    ],
    portraits,
    allOrNothing,
  );
  const count = (wanted?: Outcome): Counts => {
    const [agents, tables, reports] = plans.map(
      ({ arrivals }: Plan) => arrivals.filter(({ outcome }) => !wanted || outcome === wanted).length,
    );
    return { agents, tables, reports };
  };
  return {
    ...count(),
    added: count('added'),
    updated: count('updated'),
    copied: count('copied'),
    skipped: count('skipped'),
    damaged,
  };
}
