import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openDB } from 'idb';
import type { GameCenterClient } from '../../src/center/index.js';
import { rowsOf } from '../../src/center/report.js';
import { verifyReplay } from '../../src/holdem/index.js';
import { readFrozen } from '../support/frozen.js';
import { newClient, picture, play, settled } from './support.js';

const stored = readFrozen('center');

async function checkAgent({ agents, tables }: GameCenterClient): Promise<void> {
  const own = (await agents.list()).filter(({ origin }) => origin === 'own');
  const [{ name, biography, portrait, draft, versions }] = own;
  assert.deepEqual([own.length, name, biography], [1, 'Ada 梅', 'Counts outs.']);
  assert.deepEqual([draft?.source, draft?.decider], ['model', 'remote']);
  assert.deepEqual(
    versions.map(({ id, version }) => [id, version.sliders.bluffing]),
    [['xf233dcf6f7f6eb@1', 33]],
  );
  assert.equal(await (await agents.portrait(portrait!))?.text(), await picture(name).text());
  assert.equal((await tables.create({ opponents: [versions[0].id] })).opponents[0].name, name);
}

async function checkEverything(client: GameCenterClient): Promise<void> {
  const { tables, arena } = client;
  const listed = await tables.list();
  assert.deepEqual(
    listed.map(({ status, handNumber, chips }) => [status, handNumber, chips]),
    [
      ['playing', 2, 1903],
      ['finished', 2, 1275],
    ],
  );
  const [playing, finished] = listed;
  assert.equal((await verifyReplay(await tables.replay(finished.id, 'referee'))).valid, true);
  const room = await tables.open(playing.id);
  assert.equal(room.view.table.chips, 1903);
  await play(room, ({ table }) => table.handNumber === 3);
  room.leave();
  await settled(client);
  assert.ok((await tables.list())[0].chips !== 1903);

  const [{ id }] = await arena.list();
  assert.deepEqual(
    rowsOf(await arena.get(id)).map(({ name, overall, style }) => [
      name,
      overall.rate.toFixed(1),
      style.vpip,
    ]),
    [
      ['Ada 梅', '49.9', 0.4],
      ['Bruno Tavares', '-49.9', 0.68],
    ],
  );
  await checkAgent(client);
}

test('a database of version 1 opens with its agent, tables and report', async () => {
  const database = await openDB('mini-games:v1:center', 1, {
    upgrade: (created) => void created.createObjectStore('records', { keyPath: 'key' }),
  });
  for (const record of stored.records) await database.put('records', JSON.parse(record));
  database.close();
  await checkEverything(newClient({ storageKey: 'v1' }));
});

test('a backup of version 1 restores the same', async () => {
  const client = newClient();
  const { agents, tables, reports } = await client.restore(stored.backupFile);
  assert.deepEqual([agents, tables, reports], [1, 2, 1]);
  await checkEverything(client);
});

test('an agent file of version 1 is imported with its portrait, version and draft', async () => {
  const client = newClient();
  await client.agents.import(stored.agentFile);
  await checkAgent(client);
});
