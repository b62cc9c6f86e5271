import * as v from 'valibot';
import { runSliced } from '../core/scheduler.js';
import type { Task } from '../core/task.js';
import { messageOf } from '../holdem/limits.js';
import { restoreMatchInSteps } from '../holdem/saved.js';
import { Arrival, checkAgent, checkPortrait } from './agent-files.js';
import type { Restored } from './client.js';
import { CenterError } from './errors.js';
import { checkPart, FILE_VERSION, formatOf, readFile } from './files.js';
import { MAX_BACKUP_BYTES } from './limits.js';
import { portraitsOf } from './portraits.js';
import { AGENTS, demandFound, list, MATCHES, PORTRAITS, REPORTS, RESULTS, TABLES } from './records.js';
import { at, type RecordStore } from './store.js';
import { placesOf, putTable, summarise, unpackMatch } from './table-records.js';

const entries = list(v.unknown(), 100_000);
const contents = v.object({ agents: entries, portraits: entries, tables: entries, reports: entries });

export async function writeBackup(store: RecordStore): Promise<string> {
  const agents = await store.list(AGENTS);
  const tables = [];
  const reports = [];
  // One unreadable record must not keep the rest from being saved.
  const skip = () => undefined;
  for (const table of await store.list(TABLES)) {
    const match = await store.get(at(MATCHES, table.id)).then(demandFound).then(unpackMatch).catch(skip);
    if (match) tables.push({ table, match });
  }
  for (const report of await store.list(REPORTS)) {
    const result = await store.get(at(RESULTS, report.id)).catch(skip);
    if (result) reports.push({ report, result });
  }
  const portraits = await portraitsOf(store, [...agents, ...tables.flatMap(({ table }) => table.opponents)]);
  return JSON.stringify({
    format: formatOf('backup'),
    version: FILE_VERSION,
    agents,
    portraits,
    tables,
    reports,
  });
}

function* checkTable(data: unknown, where: string) {
  const { table, match: saved } = checkPart(
    v.object({ table: TABLES.schema, match: v.unknown() }),
    data,
    where,
  );
  try {
    const match = yield* restoreMatchInSteps(saved);
    return {
      table: checkPart(TABLES.schema, summarise(table.id, match, table.isAway, table.updatedAt)),
      match,
    };
  } catch (error) {
    throw new CenterError('damaged', { cause: `${where}: ${messageOf(error)}` });
  }
}

const reportEntry = v.pipe(
  v.object({ report: REPORTS.schema, result: RESULTS.schema }),
  v.check(
    ({ report, result }) => report.entrants.length === result.gaps.length,
    'the result is not of these entrants',
  ),
);

function* checkEach<T>(
  items: unknown[],
  name: string,
  check: (data: unknown, where: string) => T,
): Task<T[]> {
  const checked: T[] = [];
  for (const [index, item] of items.entries()) {
    checked.push(check(item, `${name}.${index}`));
    yield;
  }
  return checked;
}

function* checkBackup(data: unknown, isReserved: (id: string) => boolean) {
  const { agents, portraits, tables, reports } = checkPart(contents, data);
  const played = [];
  for (const [index, table] of tables.entries()) played.push(yield* checkTable(table, `tables.${index}`));
  return {
    arrivals: yield* checkEach(agents, 'agents', (entry, where) => {
      const agent = checkAgent(entry, where);
      return new Arrival(agent, isReserved(agent.id));
    }),
    portraits: yield* checkEach(portraits, 'portraits', checkPortrait),
    tables: played,
    reports: yield* checkEach(reports, 'reports', (entry, where) => checkPart(reportEntry, entry, where)),
  };
}

export async function restoreBackup(
  store: RecordStore,
  file: Blob | string,
  isReserved: (id: string) => boolean,
): Promise<Restored> {
  const data = await readFile(file, 'backup', MAX_BACKUP_BYTES);
  const { arrivals, portraits, tables, reports } = await runSliced(checkBackup(data, isReserved));
  const reads = [
    ...arrivals.flatMap(({ places }) => places),
    ...tables.map(({ table }) => at(MATCHES, table.id)),
  ];
  await store.update(reads, (transaction) => {
    for (const arrival of arrivals) arrival.settle(transaction);
    for (const portrait of portraits) transaction.put(at(PORTRAITS, portrait.id), portrait);
    for (const { table, match } of tables) {
      const places = placesOf(table.id);
      const present = transaction.get(places.match);
      if (present && (present.finished || present.turn >= match.turn)) continue;
      putTable(transaction, table, match);
      // A tab that is playing the older state must not write it back.
      transaction.delete(places.lease);
    }
    for (const { report, result } of reports) {
      transaction.put(at(REPORTS, report.id), report);
      transaction.put(at(RESULTS, report.id), result);
    }
  });
  return { agents: arrivals.length, tables: tables.length, reports: reports.length };
}
