import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reportCsv, rowsOf } from '../../src/center/index.js';
import { finish } from '../../src/core/task.js';
import { playDuplicate } from '../../src/holdem/duplicate.js';
import { newBrowser, newClient, publishAgent, refused } from './support.js';

const SMALL = { versionIds: ['bruno@1', 'otto@1', 'zuri@1'], seeds: ['a', 'b'], hands: 660 };

// This comes first, because the library remembers a page that has no workers.
test('the report is the same on many workers that answer out of order', async () => {
  const { arena } = newClient();
  let started = 0;
  let alive = 0;
  class SlowWorker {
    onmessage?: (event: object) => void;
    readonly delay = 40 - 10 * started++;
    constructor() {
      alive++;
    }
    postMessage(session: Parameters<typeof playDuplicate>[0]) {
      setTimeout(() => this.onmessage?.({ data: finish(playDuplicate(session)) }), this.delay);
    }
    terminate() {
      alive--;
    }
  }
  const real = Object.getOwnPropertyDescriptor(globalThis, 'navigator') ?? { value: undefined };
  Object.defineProperty(globalThis, 'navigator', { value: { hardwareConcurrency: 4 }, configurable: true });
  Object.assign(globalThis, { Worker: SlowWorker });
  const shared = await arena.run(SMALL);
  Object.defineProperty(globalThis, 'navigator', real);
  Reflect.deleteProperty(globalThis, 'Worker');
  assert.deepEqual([started, alive], [3, 0]);
  assert.deepEqual((await arena.run(SMALL)).result, shared.result);
});

test('the same versions and seeds give the same report, however they are ordered or typed', async () => {
  const { arena } = newClient();
  const first = await arena.run(SMALL);
  const second = await arena.run({
    ...SMALL,
    versionIds: ['ZURI@1', 'bruno@1', 'otto@1'],
    seeds: ' ｂ，a; a\r\n',
  });
  assert.deepEqual(
    [second.entrants, second.seeds, second.result],
    [first.entrants, first.seeds, first.result],
  );
  assert.notDeepEqual((await arena.run({ ...SMALL, seeds: 'c d' })).result, first.result);
});

test('the figures of a report agree with one another', async () => {
  const report = await newClient().arena.run(SMALL);
  const rows = rowsOf(report);
  const near = (first: number, second: number, within = 1e-9) =>
    assert.ok(Math.abs(first - second) < within, `${first} ${second}`);
  near(
    rows.reduce((sum, { overall }) => sum + overall.rate, 0),
    0,
  );
  rows.forEach(({ overall, against, leads, winnings }, row) => {
    near(winnings.at(-1)!, (overall.rate * report.hands) / 100);
    // Shares of a split loss are rounded to whole chips.
    near(
      against.reduce((sum, { rate }) => sum + rate, 0),
      overall.rate,
      1,
    );
    rows.forEach((other, column) => near(leads[column].rate, overall.rate - other.overall.rate));
    assert.ok(!row || overall.rate <= rows[row - 1].overall.rate);
    assert.equal(winnings.length, 101);
  });
});

test('two versions that play alike are within noise, and a real gap is not', async () => {
  const client = newClient();
  const twin = await client.agents.publish(await client.agents.clone('zuri@1'));
  const [alike] = rowsOf(
    await client.arena.run({ versionIds: ['zuri@1', twin.versions[0].id], seeds: '1', hands: 400 }),
  );
  assert.equal(alike.leads[1].isNoise, true);
  const clone = await client.agents.clone('otto@1');
  const sliders = { looseness: 0, aggression: 0, bluffing: 0, betSize: 0, trapping: 100, adaptation: 0 };
  const timid = await client.agents.publish(
    await client.agents.save(clone, { draft: { source: 'estimate', sliders } }),
  );
  const [winner] = rowsOf(
    await client.arena.run({ versionIds: ['ines@1', timid.versions[0].id], seeds: '1', hands: 6000 }),
  );
  assert.deepEqual([winner.versionId, winner.leads[1].isNoise], ['ines@1', false]);
});

test('progress rises to the whole, and the report is kept until it is deleted', async () => {
  const { tab } = newBrowser();
  const progress: number[] = [];
  const report = await tab().arena.run(SMALL, {
    onProgress: (played, hands) => progress.push(played / hands),
  });
  assert.deepEqual(progress, [...new Set(progress)].sort());
  assert.deepEqual([progress.length, progress.at(-1)], [4, 1]);
  assert.deepEqual(await tab().arena.get(report.id), report);
  await tab().arena.delete(report.id);
  assert.deepEqual(await tab().arena.list(), []);
});

test('a cancelled run stops and stores nothing', async () => {
  const { arena } = newClient();
  const stop = new AbortController();
  const running = arena.run(
    { ...SMALL, hands: 10_000_000 },
    { signal: stop.signal, onProgress: () => stop.abort() },
  );
  await assert.rejects(running, { name: 'AbortError' });
  assert.deepEqual(await arena.list(), []);
});

test('a run needs two to eight different published versions, seeds and a sensible length', async () => {
  const { arena } = newClient();
  await refused(arena.run({ ...SMALL, versionIds: ['ines@1'] }), 'entrants');
  await refused(arena.run({ ...SMALL, versionIds: ['ines@1', 'INES@1'] }), 'entrants');
  await refused(arena.run({ ...SMALL, versionIds: [...'123456789'] }), 'entrants');
  await refused(arena.run({ ...SMALL, versionIds: ['ines@1', 'nobody@1'] }), 'unknown-version');
  await refused(arena.run({ ...SMALL, seeds: ' , ' }), 'seeds');
  await refused(arena.run({ ...SMALL, seeds: 'x'.repeat(101) }), 'seeds');
  await assert.rejects(arena.run({ ...SMALL, hands: 1e9 }), /hands/);
});

test('a spreadsheet reads the text of the CSV as text, and its numbers as numbers', async () => {
  const client = newClient();
  const names = ['=SUM(A1:A9)', '007', 'Mar 1', 'TRUE', '@a "b", c', '梅'];
  const agents = await Promise.all(names.map((name, index) => publishAgent(client, name, index)));
  const versionIds = ['zuri@1', ...agents.map(({ versions }) => versions[0].id)];
  const csv = reportCsv(await client.arena.run({ versionIds, seeds: '1-2', hands: 140 }));
  for (const cell of [`"'=SUM(A1:A9)"`, `"'007"`, `"'Mar 1"`, `"'TRUE"`, `"'@a ""b"", c"`, `"梅"`, `"'1-2"`])
    assert.ok(csv.includes(`,${cell},`), cell);
  assert.match(csv, /^\uFEFF"rank","name",.*\r\n(\d,.*\r\n){7}$/);
  assert.match(csv, /,140,-\d/);
});
