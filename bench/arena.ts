// The Game Center in Chromium, on a build: the Arena's speed and memory, and the longest task of each screen.
import assert from 'node:assert/strict';
import { createClient } from '../src/center/index.js';
import { agentMove } from '../src/holdem/agents/decide.js';
import { REGULARS } from '../src/holdem/agents/regulars.js';
import { MAX_HANDS } from '../src/holdem/limits.js';
import { act, nextHand } from '../src/holdem/match.js';
import { restoreMatch } from '../src/holdem/saved.js';
import { Person, scratchFile } from '../test/e2e/center-support.js';
import { Site, sleep } from '../test/support/browser.js';

const CROWD = { agents: 1000, tables: 200, reports: 200 };
const versionIds = REGULARS.map(({ versionId }) => versionId);

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds of the thread's own CPU time, which other work on the machine does not inflate. */
  tdur?: number;
}

/** Prints the wall time from the first action to the last, and the page's longest main-thread task meanwhile. */
async function measure({ page }: Person, label: string, work: () => Promise<unknown>): Promise<void> {
  await page.tracing.start({ categories: ['toplevel', 'blink.user_timing'] });
  // The trace holds the browser's own pages too; this marks the thread that is ours.
  await page.evaluate(`void performance.mark('ours')`);
  const start = performance.now();
  await work();
  const seconds = (performance.now() - start) / 1000;
  await sleep(200);
  const events: TraceEvent[] = JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents;
  const main = events.find(({ name }) => name === 'ours')!;
  const tasks = events.filter(
    ({ name, pid, tid }) => name.endsWith('RunTask') && main.pid === pid && main.tid === tid,
  );
  assert.ok(tasks.length, 'the trace has no tasks');
  const times = tasks.map(({ tdur = 0 }) => tdur / 1000).sort((first, second) => second - first);
  const over = times.filter((ms) => ms > 16).length;
  console.log(
    `${label.padEnd(38)} ${seconds.toFixed(2)} s, longest task ${times[0].toFixed(1)} ms, ${over} of ${times.length} over 16 ms`,
  );
}

/** Leaves the client in `window.client`: the element's own, which starts the build's worker. */
async function arriveWithClient(site: Site, before = ''): Promise<Person> {
  const person = await Person.arrive(site, undefined, { before });
  await person.page.evaluate(`import('/dist/mini-games.js').then((library) =>
    void library.registerLobbyExtension({ id: 'bench', render: ({ client }) => void (window.client = client) }))`);
  await person.see('.extension');
  return person;
}

const run = (hands: number, options = '{}') =>
  `client.arena.run(${JSON.stringify({ versionIds, seeds: '1 2 3', hands })}, ${options}).then(({ result }) => result)`;

async function benchArena(site: Site): Promise<void> {
  const { result } = await createClient({ noStorage: true }).arena.run({
    versionIds,
    seeds: '1 2 3',
    hands: 10_000,
  });
  for (const [label, before] of [
    ['workers', ''],
    ['main thread', 'delete window.Worker'],
  ]) {
    const person = await arriveWithClient(site, before);
    await measure(person, `10,000 hands, ${label}`, async () =>
      assert.deepEqual(await person.page.evaluate(run(10_000)), result),
    );
    await site.closePages();
  }
  const { page } = await arriveWithClient(site, 'delete window.Worker');
  const session = await page.createCDPSession();
  for (const hands of [10_000, 100_000]) {
    // Held before its last session, so that the heap is that of a run in progress.
    await page.evaluate(
      `new Promise((held) => { let left = Infinity; ${run(
        hands,
        `{
      onProgress: (played, hands) => (left = hands - played),
      hold: () => (left < 700 ? new Promise((go) => (window.go = go, held())) : undefined) }`,
      )} })`,
    );
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    console.log(
      `heap near the end of ${hands.toLocaleString('en')} hands`.padEnd(38),
      `${(usedSize / 1e6).toFixed(1)} MB`,
    );
  }
  await site.closePages();
}

/** A backup with one real record of each kind, many times over. */
async function crowdedBackup(): Promise<string> {
  const client = createClient({ noStorage: true });
  await client.agents.publish(await client.agents.clone('ines@1'));
  await client.tables.create({ opponents: versionIds });
  await client.arena.run({ versionIds, seeds: '1', hands: 600 });
  const backup = JSON.parse(await client.backup());
  const [[agent], [table], [report]] = [backup.agents, backup.tables, backup.reports];
  const many = (length: number, copy: (id: string) => object) =>
    Array.from({ length }, (_, index) => copy(`x${index}`));
  return JSON.stringify({
    ...backup,
    agents: many(CROWD.agents, (id) => ({ ...agent, id, name: `Agent ${id}` })),
    tables: many(CROWD.tables, (id) => ({ ...table, table: { ...table.table, id } })),
    reports: many(CROWD.reports, (id) => ({ ...report, report: { ...report.report, id } })),
  });
}

async function benchScreens(site: Site): Promise<void> {
  const person = await Person.arrive(site);
  const { page } = person;
  await person.press('Backup and restore');
  await person.upload('Restore a backup', scratchFile('crowd.json', await crowdedBackup()));
  await person.see('[role=status]', `Agents: ${CROWD.agents}`);
  await measure(person, 'page load and lobby', async () => {
    await page.reload();
    await person.see('.resume');
  });
  const screens = [
    ['My Agents', '.dossier'],
    ['Clone', '.meters[aria-busy=false]'],
    ['Arena', '.entry'],
    ['View', '.report'],
    ['My Tables', '.entry'],
    ['Resume', 'mg-holdem-table'],
  ];
  for (const [button, sign] of screens) {
    await measure(person, `press "${button}"`, async () => {
      await person.press(button);
      await person.see(sign);
    });
  }
}

/** A backup with one six-handed table that is two hands short of the longest match. */
async function longBackup(): Promise<string> {
  const client = createClient({ noStorage: true });
  await client.tables.create({ opponents: versionIds.slice(1), stack: 1e7, handsPerLevel: 0, seed: 'long' });
  const backup = JSON.parse(await client.backup());
  const match = restoreMatch(backup.tables[0].match);
  while (match.moves.length < MAX_HANDS - 1) {
    const { turn, hand } = match;
    if (hand.phase === 'over') nextHand(match, turn);
    else act(match, hand.toAct ? await agentMove(match) : { seat: 0, turn, action: { type: 'fold' } });
  }
  backup.tables[0].match = match;
  return JSON.stringify(backup);
}

async function benchLongTable(site: Site): Promise<void> {
  const person = await Person.arrive(site);
  const step = (label: string, sign: string, ...buttons: string[]) =>
    measure(person, label, () => person.press(...buttons).then(() => person.see(sign)));
  await person.press('Backup and restore');
  await person.upload('Restore a backup', scratchFile('long.json', await longBackup()));
  // The first table of a page also loads the code and the drawings, which `screens` measures.
  await person.press('Resume', 'Back to lobby');
  await step('long table: open', 'mg-holdem-table', 'Resume');
  await step('long table: close', '.setup', 'Room options', 'Close room', 'End the match');
  await person.press('My Tables', 'View', 'Download');
  let file = '';
  for (const kind of ['PHH', 'Public', 'Referee'])
    await measure(person, `long table: ${kind} file`, async () => (file = await person.download(kind)));
  await person.press('Back to lobby', 'My Tables');
  await measure(person, 'long table: view referee file', async () => {
    await person.upload('Open a replay', file);
    await person.see('.stepper');
  });
}

const PARTS = { arena: benchArena, screens: benchScreens, long: benchLongTable };
const wanted = process.argv.slice(2);
const site = await new Site().start();
try {
  for (const [name, bench] of Object.entries(PARTS)) {
    if (!wanted.length || wanted.includes(name)) await bench(site);
    await site.closePages();
  }
} finally {
  await site.stop();
}
