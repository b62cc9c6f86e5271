import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import type { GameCenterClient } from '../../src/center/index.js';
import { rowsOf } from '../../src/center/index.js';
import { finishedTable, newClient, play, publishAgent, refused, settled } from './support.js';

const owned = async ({ agents }: GameCenterClient) =>
  (await agents.list()).filter(({ origin }) => origin === 'own').map((agent) => ({ ...agent, revision: 0 }));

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
  assert.deepEqual(await owned(away), await owned(home));
  assert.equal(await (await away.agents.portrait(agent.portrait!))?.text(), 'RIFF0000WEBPAda');
});

test('a later file brings an agent up to date, and one that has gone another way becomes one copy', async () => {
  const [home, away] = [newClient(), newClient()];
  const agent = await publishAgent(home, 'Ada');
  const older = await home.agents.export(agent.id);
  await away.agents.import(older);
  await home.agents.publish(await home.agents.branch(agent.versions[0].id));
  const updated = await away.agents.import(await home.agents.export(agent.id));
  assert.deepEqual([updated.id, updated.versions.length], [agent.id, 2]);
  assert.equal((await away.agents.import(older)).versions.length, 2);
  await away.agents.save(updated, { biography: 'Written here' });
  const copy = await away.agents.import(older);
  assert.equal((await away.agents.import(older)).id, copy.id);
  assert.equal((await owned(away)).length, 2);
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
  assert.deepEqual(await elsewhere.restore(backup), { agents: 1, tables: 1, reports: 1 });
  await elsewhere.restore(backup);
  assert.deepEqual(await owned(elsewhere), await owned(client));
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

test('a backup with any one value spoilt is either refused whole or usable', async () => {
  const backup = await (await busyClient()).client.backup();
  const empty = await newClient().backup();
  let refusals = 0;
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
      () => undefined,
      (thrown) => thrown,
    );
    if (error) {
      refusals++;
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
  assert.ok(refusals > 50);
});
