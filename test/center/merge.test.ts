import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Agent, GameCenterClient, LeftOut, Restored } from '../../src/center/index.js';
import { readFrozen } from '../support/frozen.js';
import {
  finishedTable,
  newBrowser,
  newClient,
  ownAgents,
  picture,
  playOn,
  publishAgent,
  refused,
  withBluffing,
} from './support.js';

/** Such as `updated 1 agents`, for all that is not zero. */
const newsOf = ({ added, updated, copied, damaged }: Restored) =>
  Object.entries({ added, updated, copied, damaged }).flatMap(([outcome, counts]) =>
    Object.entries(counts!).flatMap(([kind, count]) => (count ? `${outcome} ${count} ${kind}` : [])),
  );

const carry = async (from: GameCenterClient, to: GameCenterClient) =>
  newsOf(await to.restore(await from.backup()));

async function sharedAgent() {
  const [home, away] = [newClient(), newClient()];
  const first = await publishAgent(home, 'Ada');
  const agent = await home.agents.branch(first.versions[0].id);
  await carry(home, away);
  return { home, away, agent };
}

async function sharedTable() {
  const [home, away] = [newClient(), newClient()];
  const { id } = await home.tables.create({ opponents: ['bruno@1'], stack: 1_000_000, seed: 1 });
  await playOn(home, id, 'call', 6);
  await carry(home, away);
  return { home, away, id };
}

const EDITS: Record<string, (client: GameCenterClient, agent: Agent) => Promise<Agent>> = {
  'a mended biography': ({ agents }, agent) => agents.save(agent, { biography: 'Mended' }),
  'a new portrait': ({ agents }, agent) => agents.save(agent, { portrait: picture('new') }),
  'a removed portrait': ({ agents }, agent) => agents.save(agent, { portrait: null }),
  'a name changed and changed back': async ({ agents }, agent) =>
    agents.save(await agents.save(agent, { name: 'Bea' }), { name: 'Ada', biography: 'Back' }),
  'a tuned and published draft': async ({ agents }, agent) =>
    agents.publish(await agents.save(agent, withBluffing(agent, 90))),
  'a discarded draft': ({ agents }, agent) => agents.discardDraft(agent),
  retiring: ({ agents }, agent) => agents.setHidden(agent, true),
};

for (const [name, edit] of Object.entries(EDITS)) {
  test(`${name} travels to the other browser, and is not undone by an older backup`, async () => {
    const { home, away, agent } = await sharedAgent();
    const edited = await edit(home, agent);
    assert.deepEqual(await carry(away, home), []);
    assert.deepEqual(await carry(home, away), ['updated 1 agents']);
    for (const client of [home, away])
      assert.deepEqual(await ownAgents(client), [{ ...edited, revision: 0 }]);
    assert.equal(!!(await away.agents.portrait(agent.portrait!)), edited.portrait === agent.portrait);
  });
}

test('bringing an agent back from retirement travels too', async () => {
  const { home, away, agent } = await sharedAgent();
  const retired = await home.agents.setHidden(agent, true);
  await carry(home, away);
  await home.agents.setHidden(retired, false);
  assert.deepEqual([await carry(away, home), await carry(home, away)], [[], ['updated 1 agents']]);
  assert.equal((await away.agents.get(agent.id)).hidden, false);
});

test('an agent that 0.1.0 stored makes no twin when it is edited and its old backup is restored', async () => {
  const client = newClient();
  const { backupFile } = readFrozen('center');
  await client.restore(backupFile);
  const { id } = (await ownAgents(client))[0];
  await client.agents.publish(await client.agents.save(await client.agents.get(id), { biography: 'Mended' }));
  assert.deepEqual(newsOf(await client.restore(backupFile)), []);
  assert.equal((await client.agents.get(id)).biography, 'Mended');
});

test('edits of different fields in two browsers are joined, and a stale tab is told', async () => {
  const { home, away, agent } = await sharedAgent();
  await home.agents.publish(await home.agents.save(agent, { name: 'Bea' }));
  const before = await away.agents.save(agent, { biography: 'Elsewhere', ...withBluffing(agent, 90) });
  assert.deepEqual(await carry(home, away), ['updated 1 agents']);
  const [{ name, biography, versions, draft }] = await ownAgents(away);
  assert.deepEqual([name, biography, versions.length, draft?.sliders.bluffing], ['Bea', 'Elsewhere', 2, 90]);
  await refused(away.agents.save(before, { name: 'Stale' }), 'conflict');
});

test('edits that clash make one copy, which follows its own side and can be deleted', async () => {
  const { home, away, agent } = await sharedAgent();
  await home.agents.save(agent, { biography: 'Home' });
  const theirs = await away.agents.save(agent, { biography: 'Away' });
  assert.deepEqual(
    [await carry(away, home), await carry(home, away)],
    [['copied 1 agents'], ['copied 1 agents']],
  );
  await away.agents.save(theirs, { biography: 'Further away' });
  assert.deepEqual(await carry(away, home), ['updated 1 agents']);
  const agents = await ownAgents(home);
  assert.deepEqual(
    agents.map(({ biography, isCopy }) => [biography, isCopy]),
    [
      ['Home', undefined],
      ['Further away', true],
    ],
  );
  await refused(home.agents.delete(await home.agents.get(agent.id)), 'published');
  await home.agents.delete(await home.agents.get(agents[1].id));
  assert.equal((await ownAgents(home)).length, 1);
});

test('a version id never comes to mean other play', async () => {
  const { home, away, agent } = await sharedAgent();
  await home.agents.publish(await home.agents.save(agent, withBluffing(agent, 1)));
  await away.agents.publish(await away.agents.save(agent, withBluffing(agent, 2)));
  const copy = await home.agents.import(await away.agents.export(agent.id));
  const bluffingOf = async (id: string) =>
    (await home.agents.resolve(`${id}@2`)).published.version.sliders.bluffing;
  assert.deepEqual([copy.outcome, await bluffingOf(agent.id), await bluffingOf(copy.id)], ['copied', 1, 2]);
});

test('a table played on in two browsers is kept both ways', async () => {
  const { home, away, id } = await sharedTable();
  await playOn(home, id, 'fold', 1);
  await playOn(away, id, 'call', 9);
  const both = [...(await home.tables.list()), ...(await away.tables.list())];
  assert.deepEqual(
    [await carry(away, home), await carry(home, away)],
    [['copied 1 tables'], ['copied 1 tables']],
  );
  for (const client of [home, away]) {
    const chips = (await client.tables.list()).map((table) => table.chips);
    assert.deepEqual(chips.sort(), both.map((table) => table.chips).sort());
  }
  await playOn(away, id, 'call', 2);
  assert.deepEqual(await carry(away, home), ['updated 1 tables']);
});

test('a room closed in the middle of a hand closes elsewhere, unless that hand was played on there', async () => {
  const { home, away, id } = await sharedTable();
  const third = newClient();
  await carry(home, third);
  await home.tables.close(id);
  assert.deepEqual([await carry(away, home), await carry(home, away)], [[], ['updated 1 tables']]);
  assert.equal((await away.tables.list())[0].status, 'finished');
  await playOn(third, id, 'call', 1);
  assert.deepEqual(await carry(home, third), ['copied 1 tables']);
});

test('two tabs that restore one file at once make one copy between them', async () => {
  const { tab } = newBrowser();
  const away = newClient();
  const agent = await tab().agents.clone('otto@1');
  await carry(tab(), away);
  await tab().agents.save(agent, { name: 'Home' });
  await away.agents.save(agent, { name: 'Away' });
  const backup = await away.backup();
  const results = await Promise.all([tab().restore(backup), tab().restore(backup)]);
  assert.deepEqual(results.flatMap(newsOf), ['copied 1 agents']);
  assert.equal((await ownAgents(tab())).length, 2);
});

interface Raw {
  version: number;
  data: object;
}

const spoilt = (fields: object) => (record: Raw) => ({ ...record, data: { ...record.data, ...fields } });

/** A browser with one of everything, its backup, and then one record changed. */
async function damagedBrowser(shelf: string, spoil: (record: Raw) => Raw) {
  const { tab, database } = newBrowser();
  const client = tab();
  const versionIds = [(await publishAgent(client, 'Ada')).versions[0].id, 'otto@1'];
  await finishedTable(client);
  await client.arena.run({ versionIds, seeds: '1', hands: 100 });
  const backup = await client.backup();
  const raw = await database();
  const record = spoil(await raw.get('records', IDBKeyRange.lowerBound(`${shelf}/`)));
  await raw.put('records', record);
  return { client, backup, raw, record };
}

const DAMAGE = [
  ['agents', spoilt({ name: 7 }), 'agents', 'added 1 agents'],
  ['portraits', spoilt({ base64: '!' }), 'portraits', 'updated 1 agents'],
  ['portraits', spoilt({ base64: 'AAAA' }), 'portraits', 'updated 1 agents'],
  ['matches', spoilt({ turn: 1 }), 'tables', 'added 1 tables'],
  ['matches', spoilt({ moves: ['{'] }), 'tables', 'added 1 tables'],
  ['results', spoilt({ gaps: [] }), 'reports', 'added 1 reports'],
] as const;

for (const [index, [shelf, spoil, kind, mended]] of DAMAGE.entries()) {
  test(`damage to ${shelf} (${index}) is left out of a backup and named, and a good backup mends it`, async () => {
    const { client, backup } = await damagedBrowser(shelf, spoil);
    let leftOut: LeftOut | undefined;
    const partial = await client.backup({ onLeftOut: (counts) => (leftOut = counts) });
    assert.deepEqual(leftOut, { agents: 0, tables: 0, reports: 0, portraits: 0, [kind]: 1 });
    const { agents, tables, reports, damaged } = await newClient().restore(partial);
    assert.deepEqual(
      [agents + tables + reports, Math.max(...Object.values(damaged!))],
      [kind === 'portraits' ? 3 : 2, 0],
    );
    assert.deepEqual(newsOf(await client.restore(backup)), [mended]);
    assert.deepEqual(JSON.parse(await client.backup({ onLeftOut: () => assert.fail() })), JSON.parse(backup));
  });
}

test('a damaged record is set aside, not destroyed', async () => {
  const { client, backup, raw, record } = await damagedBrowser('agents', spoilt({ name: 7 }));
  await client.restore(backup);
  assert.deepEqual((await raw.get('records', IDBKeyRange.lowerBound('aside/'))).data, record.data);
});

test('a match whose summary is damaged is still backed up, and is listed again after a restore', async () => {
  const { client, backup } = await damagedBrowser('tables', spoilt({ chips: -1 }));
  assert.equal((await newClient().restore(await client.backup())).tables, 1);
  assert.deepEqual(newsOf(await client.restore(backup)), ['updated 1 tables']);
  assert.equal((await client.tables.list()).length, 1);
});

test('a record of a newer version stays untouched, and the backup arrives beside it', async () => {
  const { client, backup, raw, record } = await damagedBrowser('agents', (sound) => ({
    ...sound,
    version: 2,
  }));
  assert.deepEqual(newsOf(await client.restore(backup)), ['copied 1 agents']);
  assert.deepEqual(newsOf(await client.restore(backup)), []);
  assert.deepEqual(await raw.get('records', IDBKeyRange.lowerBound('agents/')), record);
});

test('a backup of 0.1.0 with one inconsistent match gives all the rest', async () => {
  const file = JSON.parse(readFrozen('center').backupFile);
  file.tables[0].match.turn++;
  assert.deepEqual(newsOf(await newClient().restore(JSON.stringify(file))), [
    'added 1 agents',
    'added 1 tables',
    'added 1 reports',
    'damaged 1 tables',
  ]);
  const hopeless = { ...file, agents: [], reports: [], tables: [file.tables[0]] };
  await refused(newClient().restore(JSON.stringify(hopeless)), 'damaged', /tables\.0/);
});
