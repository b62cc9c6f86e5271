import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deleteDB } from 'idb';
import { newBrowser, newClient, picture, publishAgent, refused } from './support.js';

const quotaError = () => new DOMException('full', 'QuotaExceededError');

test('records under one storage key are not seen under another, nor by a client without storage', async () => {
  const { tab } = newBrowser();
  const { id } = await tab().agents.clone('otto@1');
  assert.equal((await tab().agents.get(id)).id, id);
  await refused(newClient().agents.get(id), 'missing');
  const unsaved = tab({ noStorage: true });
  await refused(unsaved.agents.get(id), 'missing');
  await refused(tab().agents.get((await unsaved.agents.clone('otto@1')).id), 'missing');
  assert.equal(unsaved.storage, 'off');
});

test('a list longer than a page comes back whole', async () => {
  const { agents } = newClient();
  for (let count = 0; count < 100; count++) await agents.clone('otto@1');
  assert.equal(new Set((await agents.list()).map(({ id }) => id)).size, 106);
});

test('another tab hears of a change', async () => {
  const { tab } = newBrowser();
  const heard = new Promise((resolve) => {
    const unsubscribe = tab().subscribe((topics) => {
      unsubscribe();
      resolve(topics);
    });
  });
  await tab().agents.clone('otto@1');
  assert.deepEqual(await heard, ['agents']);
});

test('damaged and newer records are passed over and left untouched', async () => {
  const { tab, database } = newBrowser();
  const client = tab();
  const [newer, damaged] = [await client.agents.clone('otto@1'), await client.agents.clone('mei@1')];
  const raw = await database();
  await raw.put('records', { ...(await raw.get('records', `agents/${newer.id}`)), version: 2 });
  await raw.put('records', { key: `agents/${damaged.id}`, version: 1, data: { name: 7 } });
  const before = await raw.getAll('records');
  assert.equal((await client.agents.list()).length, 6);
  await refused(client.agents.save(newer, { name: 'Lost' }), 'unreadable');
  await refused(client.agents.delete(damaged), 'unreadable');
  assert.deepEqual(await raw.getAll('records'), before);
});

test('where storage is blocked, work goes on in memory and can be backed up', async ({ mock }) => {
  const open = mock.method(indexedDB, 'open', () => assert.fail('blocked'));
  const client = newClient();
  const agent = await publishAgent(client, 'Ada');
  assert.equal(client.storage, 'blocked');
  open.mock.restore();
  const elsewhere = newClient();
  await elsewhere.restore(await client.backup());
  assert.deepEqual((await elsewhere.agents.get(agent.id)).versions, agent.versions);
});

test('a write that does not fit is stored not at all, held in memory, and stored once there is room', async ({
  mock,
}) => {
  const { tab } = newBrowser();
  const client = tab();
  const agent = await client.agents.clone('otto@1', { name: 'Before' });
  const { put } = IDBObjectStore.prototype;
  // The portrait goes first and fits; the agent does not.
  const full = mock.method(
    IDBObjectStore.prototype,
    'put',
    function (this: IDBObjectStore, record: { key: string }) {
      if (record.key.startsWith('agents/')) throw quotaError();
      return put.call(this, record);
    },
  );
  const { portrait } = await client.agents.save(agent, { name: 'After', portrait: picture('a') });
  assert.equal(client.storage, 'full');
  assert.equal((await client.agents.list())[6].name, 'After');
  assert.equal((await tab().agents.get(agent.id)).name, 'Before');
  assert.equal(await tab().agents.portrait(portrait!), undefined);
  full.mock.restore();
  await client.agents.clone('mei@1');
  assert.equal(client.storage, 'kept');
  assert.equal((await tab().agents.get(agent.id)).name, 'After');
  assert.ok(await tab().agents.portrait(portrait!));
});

test('a large restore that fails near its end stores nothing', async ({ mock }) => {
  const source = newClient();
  for (let count = 1; count <= 30; count++) await source.agents.clone('otto@1');
  const backup = await source.backup();
  const { tab } = newBrowser();
  const put = mock.method(IDBObjectStore.prototype, 'put');
  put.mock.mockImplementationOnce(() => assert.fail(quotaError()), 24);
  const client = tab();
  await client.restore(backup);
  assert.equal(client.storage, 'full');
  assert.equal((await client.agents.list()).length, 36);
  assert.equal((await tab().agents.list()).length, 6);
});

test('an open client lets its database be deleted, and goes on with an empty one', async () => {
  const { tab, database } = newBrowser();
  const client = tab();
  await client.agents.clone('otto@1');
  const raw = await database();
  raw.close();
  await deleteDB(raw.name);
  assert.equal((await client.agents.list()).length, 6);
  assert.equal(client.storage, 'kept');
});
