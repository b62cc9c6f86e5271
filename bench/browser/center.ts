// The Game Center: the Arena's speed and memory, and the longest task of each screen.
import assert from 'node:assert/strict';
import { createClient } from '../../src/center/index.js';
import { REGULARS } from '../../src/holdem/agents/regulars.js';
import { Person, scratchFile } from '../../test/e2e/center-support.js';
import type { Site } from '../../test/support/browser.js';
import { figure, note } from '../headless/harness.js';
import { MOST_MS, reportLongest } from './trace.js';

const CROWD = { agents: 1000, tables: 200, reports: 200 };
const versionIds = REGULARS.map(({ versionId }) => versionId);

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
    ['no workers', 'delete window.Worker'],
  ]) {
    const person = await arriveWithClient(site, before);
    await reportLongest(person.page, MOST_MS.inPlay, {
      async [`Arena, ${label}`]() {
        const start = performance.now();
        assert.deepEqual(await person.page.evaluate(run(10_000)), result);
        const seconds = (performance.now() - start) / 1000;
        note(`Arena, ${label}`, `10,000 hands in ${figure(seconds)} s`);
      },
    });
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
    note(`heap near the end of ${figure(hands)} hands`, `${figure(usedSize / 1e6)} MB`);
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
  const crowd = scratchFile('crowd.json', await crowdedBackup());
  async function restore() {
    await person.press('Backup and restore');
    await person.upload('Restore a backup', crowd);
    await person.see('[role=status]', 'Backup restored');
  }
  const backUp = () => person.press('Backup and restore').then(() => person.download('Back up everything'));
  const screens = [
    ['My Agents', '.dossier'],
    ['Clone', '.meters[aria-busy=false]'],
    ['Arena', '.entry'],
    ['View', '.report'],
    ['My Tables', '.entry'],
    ['Resume', 'mg-holdem-table'],
  ];
  const presses = screens.map(([button, sign]) => [
    `Game Center, "${button}"`,
    () => person.press(button).then(() => person.see(sign)),
  ]);
  await reportLongest(person.page, MOST_MS.toOpen, {
    'Game Center, restoring': restore,
    'Game Center, backing up': backUp,
    'Game Center, page load': () => page.reload().then(() => person.see('.resume')),
    ...Object.fromEntries(presses),
  });
}

export default async function center(site: Site): Promise<void> {
  await benchArena(site);
  await benchScreens(site);
}
