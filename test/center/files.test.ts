import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { rowsOf } from '../../src/center/index.js';
import { finishedTable, newClient, ownAgents, play, publishAgent, refused, settled } from './support.js';

async function busyClient() {
  const client = newClient();
  const agent = await publishAgent(client, 'Ada');
  const versionIds = [agent.versions[0].id, 'otto@1'];
  await finishedTable(client, versionIds);
  await client.arena.run({ versionIds, seeds: '1', hands: 100 });
  return { client, agent };
}

test('an exported agent arrives elsewhere with its identity, versions and portrait', async () => {
  const [home, away] = [newClient(), newClient()];
  const agent = await publishAgent(home, 'Ada');
  const text = await home.agents.export(agent.id);
  await away.agents.import(new Blob(['\uFEFF', text.replaceAll('\n', '\r\n')]));
  await away.agents.import(text);
  assert.deepEqual(await ownAgents(away), await ownAgents(home));
  assert.equal(await (await away.agents.portrait(agent.portrait!))?.text(), 'RIFF0000WEBPAda');
});

test('a later file brings an agent up to date, and an earlier one changes nothing', async () => {
  const [home, away] = [newClient(), newClient()];
  const agent = await publishAgent(home, 'Ada');
  const older = await home.agents.export(agent.id);
  await away.agents.import(older);
  await home.agents.publish(await home.agents.branch(agent.versions[0].id));
  const updated = await away.agents.import(await home.agents.export(agent.id));
  assert.deepEqual([updated.id, updated.versions.length], [agent.id, 2]);
  assert.equal((await away.agents.import(older)).versions.length, 2);
  await away.agents.save(updated, { biography: 'Written here' });
  assert.deepEqual([updated.outcome, (await away.agents.import(older)).outcome], ['updated', 'skipped']);
  assert.equal((await ownAgents(away)).length, 1);
  assert.equal((await away.agents.get(agent.id)).biography, 'Written here');
});

test('a file cannot take the place of a regular', async () => {
  const client = newClient();
  const file = JSON.parse(await client.agents.export((await publishAgent(client, 'Ada')).id));
  file.agent.id = 'ines';
  assert.notEqual((await client.agents.import(JSON.stringify(file))).id, 'ines');
  assert.equal((await client.agents.get('ines')).origin, 'built-in');
});

test('a refused agent file says why and changes nothing', async () => {
  const [home, away] = [newClient(), newClient()];
  const text = await home.agents.export((await publishAgent(home, 'Ada')).id);
  const bring = (file: string) => away.agents.import(new Blob([file]));
  await refused(bring(text.replace('"bluffing": 33', '"bluffing": 34')), 'digest', /Ada/);
  await refused(bring(text.replace('"bluffing": 33', '"bluffing": "33"')), 'damaged', /sliders\.bluffing/);
  await refused(bring(text.replace('"version": 1', '"version": 2')), 'newer');
  await refused(bring(text.replace(/"base64": "..../, '"base64": "AAAA')), 'not-image');
  await refused(bring(text.slice(0, -9)), 'not-json');
  await refused(bring('null'), 'not-agent');
  await refused(bring(await home.backup()), 'not-agent');
  await refused(bring(text + ' '.repeat(1_000_000)), 'too-large');
  assert.equal(await away.backup(), await newClient().backup());
});

test('a backup restores everything, and restoring it twice adds nothing', async () => {
  const { client } = await busyClient();
  const backup = await client.backup();
  const elsewhere = newClient();
  const all = { agents: 1, tables: 1, reports: 1 };
  const none = { agents: 0, tables: 0, reports: 0 };
  const rest = { ...all, updated: none, copied: none, damaged: { ...none, portraits: 0 } };
  assert.deepEqual(await elsewhere.restore(backup), { ...rest, added: all, skipped: none });
  assert.deepEqual(await elsewhere.restore(backup), { ...rest, added: none, skipped: all });
  assert.deepEqual(await ownAgents(elsewhere), await ownAgents(client));
  assert.deepEqual(
    { ...JSON.parse(await elsewhere.backup()), agents: [] },
    { ...JSON.parse(backup), agents: [] },
  );
});

test('restoring never takes a table back to an earlier hand, but does bring one forward', async () => {
  const [home, away] = [newClient(), newClient()];
  const { id } = await home.tables.create({ opponents: ['otto@1'], stack: 1_000_000, seed: 1 });
  const early = await home.backup();
  const room = await home.tables.open(id);
  await play(room, ({ table }) => table.handNumber! > 2);
  room.leave();
  await settled(home);
  for (const backup of [early, await home.backup(), early]) await away.restore(backup);
  assert.deepEqual(await away.tables.list(), await home.tables.list());
});

test('a backup with any one value spoilt is refused whole, or says what it left out and is usable', async () => {
  const backup = await (await busyClient()).client.backup();
  const empty = await newClient().backup();
  let faults = 0;
  const spoil = async (steps: number[], value: unknown) => {
    const file = JSON.parse(backup);
    steps.reduce((node, step, depth) => {
      const keys = Object.keys(node ?? {});
      const key = keys[step % keys.length];
      if (depth < steps.length - 1 && typeof node?.[key] === 'object') return node[key];
      if (node) node[key] = value;
    }, file);
    const client = newClient();
    const error = await client.restore(JSON.stringify(file)).then(
      ({ agents, tables, reports, damaged }) => {
        if (Object.values(damaged!).some(Boolean)) faults++;
        assert.equal(agents + damaged!.agents, file.agents.length);
        assert.equal(tables + damaged!.tables, file.tables.length);
        assert.equal(reports + damaged!.reports, file.reports.length);
      },
      (thrown) => thrown,
    );
    if (error) {
      faults++;
      assert.equal(error.name, 'CenterError');
      assert.equal(await client.backup(), empty);
    }
    for (const { id } of await client.tables.list()) (await client.tables.open(id)).leave();
    for (const { id } of await client.arena.list()) rowsOf(await client.arena.get(id));
  };
  const values = fc.constantFrom(null, -1, 1e99, '', 'x', [], {}, true, undefined);
  await fc.assert(fc.asyncProperty(fc.array(fc.nat(99), { minLength: 2, maxLength: 7 }), values, spoil), {
    seed: 7,
    numRuns: 150,
  });
  assert.ok(faults > 50);
});
