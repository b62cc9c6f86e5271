import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import type { Agent, GameCenterClient, UnsavedEdit } from '../../src/center/index.js';
import { clearData } from '../../src/runtime/scores.js';
import {
  finishedTable,
  newBrowser,
  newClient,
  ownAgents,
  picture,
  publishAgent,
  refused,
} from './support.js';

function editOf({ revision, name, biography, draft }: Agent, fields: object): UnsavedEdit {
  const base = { name, biography, portrait: undefined, strategy: draft! };
  return { revision, base, edited: { ...base, ...fields } };
}

/** Gives a client one of everything. Returns how many of those things it has. */
async function fill(client: GameCenterClient) {
  const agent = await publishAgent(client, 'Ada');
  const draft = await client.agents.branch(agent.versions[0].id);
  await client.agents.edits!.set(agent.id, editOf(draft, { name: 'Unsaved' }));
  await finishedTable(client);
  await client.arena.run({ versionIds: ['otto@1', 'mei@1'], seeds: '1', hands: 100 });
  return async () =>
    [
      ...(await ownAgents(client)),
      ...(await client.tables.list()),
      ...(await client.arena.list()),
      await client.agents.portrait(agent.portrait!),
      await client.agents.edits!.get(agent.id),
    ].filter(Boolean).length;
}

const fillStorage = ({ mock }: TestContext) =>
  mock.method(IDBObjectStore.prototype, 'put', () => assert.fail('full'));

test('clearData removes the records of its key from disk and memory only when told to remove everything', async () => {
  const { tab, database, storageKey } = newBrowser();
  const counts = [await fill(tab()), await fill(tab({ noStorage: true })), await fill(newClient())];
  const left = () => Promise.all(counts.map((count) => count()));
  assert.equal(clearData(storageKey), undefined);
  await clearData(storageKey, { everything: false });
  assert.deepEqual(await left(), [5, 5, 5]);
  void clearData(` ${storageKey} `, { everything: true });
  assert.deepEqual(await left(), [0, 0, 5]);
  assert.equal(await (await database()).count('records'), 0);
});

test('neither a write that was waiting nor a run that was under way brings anything back', async () => {
  const { tab, database, storageKey } = newBrowser();
  const client = tab();
  const agent = await client.agents.clone('otto@1');
  const work = [
    refused(client.agents.save(agent, { name: 'Late' }), 'missing'),
    refused(client.arena.run({ versionIds: ['otto@1', 'mei@1'], seeds: '1', hands: 100 }), 'missing'),
    client.agents.edits!.set(agent.id, editOf(agent, { name: 'Late' })),
  ];
  await Promise.all([clearData(storageKey, { everything: true }), ...work]);
  assert.equal(await (await database()).count('records'), 0);
});

test('what is made straight after the call is kept, and a listener hears once', async () => {
  const { tab, storageKey } = newBrowser();
  const client = tab({ noStorage: true });
  const heard: string[] = [];
  const unsubscribe = client.subscribe((topics) => heard.push(...topics));
  await Promise.all([clearData(storageKey, { everything: true }), client.agents.clone('otto@1')]);
  await finishedTable(newClient());
  unsubscribe();
  assert.deepEqual([(await ownAgents(client)).length, client.erasures], [1, 1]);
  assert.equal(heard.filter((topic) => topic === 'reports').length, 1);
});

test('a client that nobody watches drops what did not fit when another tab removes everything', async (context) => {
  const { tab, storageKey } = newBrowser();
  const client = tab();
  const full = fillStorage(context);
  await client.agents.clone('otto@1');
  full.mock.restore();
  const otherTab = new BroadcastChannel(`mini-games:${storageKey}:center:erased`);
  otherTab.postMessage('its token');
  await finishedTable(newClient());
  otherTab.close();
  assert.deepEqual([await ownAgents(client), client.storage], [[], 'kept']);
});

test('an unsaved edit outlives its client, with its picture, under its own storage key only', async () => {
  const { tab } = newBrowser();
  const { agents } = tab();
  const agent = await agents.clone('otto@1');
  for (const name of ['A', 'Ad']) void agents.edits!.set(agent.id, editOf(agent, { name }));
  await agents.edits!.set(agent.id, editOf(agent, { name: '', portrait: picture('a') }));
  const { revision, base, edited } = (await tab().agents.edits!.get(agent.id))!;
  assert.deepEqual([revision, base, edited.name], [agent.revision, editOf(agent, {}).base, '']);
  assert.equal(await (edited.portrait as Blob).text(), 'RIFF0000WEBPa');
  for (const other of [newClient(), tab({ noStorage: true })])
    assert.equal(await other.agents.edits!.get(agent.id), undefined);
  await agents.delete(agent);
  assert.equal(await tab().agents.edits!.get(agent.id), undefined);
});

test('an unsaved edit of a newer version is neither read nor replaced', async () => {
  const { tab, database } = newBrowser();
  const agent = await tab().agents.clone('otto@1');
  const newer = { key: `edits/${agent.id}`, version: 2, data: editOf(agent, { name: 'Newer' }) };
  await (await database()).put('records', newer);
  assert.equal(await tab().agents.edits!.get(agent.id), undefined);
  await tab().agents.edits!.set(agent.id, editOf(agent, { name: 'Older' }));
  assert.deepEqual(await (await database()).get('records', newer.key), newer);
});

const SAFARI =
  'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15';
const FIREFOX = 'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0';

function pretend(context: TestContext, userAgent: string, grants: boolean) {
  const persist = context.mock.fn(async () => grants);
  const value = { userAgent, storage: { persist, persisted: async () => false } };
  Object.defineProperty(globalThis, 'navigator', { value, configurable: true });
  context.after(() => Reflect.deleteProperty(globalThis, 'navigator'));
  return persist.mock;
}

for (const [sentence, userAgent, grants, asked, isDue] of [
  [
    'a browser that grants persistence in silence is asked once, and no backup is offered',
    SAFARI,
    true,
    1,
    false,
  ],
  ['where persistence is refused, a backup is offered', SAFARI, false, 1, true],
  ['Firefox, which would prompt, is not asked, and a backup is offered', FIREFOX, true, 0, true],
] as const) {
  test(sentence, async (context) => {
    const persist = pretend(context, userAgent, grants);
    const client = newClient();
    await finishedTable(client);
    const unsaved = newClient({ noStorage: true });
    await publishAgent(unsaved, 'Ada');
    const due = [await client.backupOffer!.isDue(), await unsaved.backupOffer!.isDue()];
    assert.deepEqual([persist.callCount(), ...due], [0, false, false]);
    await publishAgent(client, 'Ada');
    assert.deepEqual([persist.callCount(), await client.backupOffer!.isDue()], [asked, isDue]);
  });
}

test('an answered offer stays away, also after a reload, until another agent is made', async (context) => {
  const now = context.mock.method(Date, 'now', () => 1000);
  const { tab } = newBrowser();
  await tab().agents.clone('otto@1');
  await tab().backupOffer!.answer();
  assert.equal(await tab().backupOffer!.isDue(), false);
  now.mock.mockImplementation(() => 2000);
  await tab().agents.clone('otto@1');
  assert.equal(await tab().backupOffer!.isDue(), true);
});
