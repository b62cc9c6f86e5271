import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { CenterError } from '../../src/center/index.js';
import { REGULARS } from '../../src/holdem/agents/regulars.js';
import { newBrowser, newClient, picture, publishAgent, refused } from './support.js';

test('the six regulars are there from the start, and nobody can change them', async () => {
  const { agents } = newClient();
  const listed = await agents.list();
  assert.deepEqual(
    listed.map(({ versions }) => versions[0].version),
    REGULARS.map(({ version }) => version),
  );
  await refused(agents.save(listed[0], { name: 'Mine now' }), 'not-owner');
  await refused(agents.branch('ines@1'), 'not-owner');
  await refused(agents.delete(listed[0]), 'not-owner');
});

test('a clone is a new identity whose draft plays like its source', async () => {
  const { agents } = newClient();
  const clone = await agents.clone(' MEI@1 ');
  const { published } = await agents.resolve('mei@1');
  assert.notEqual(clone.id, 'mei');
  assert.deepEqual([clone.origin, clone.versions, clone.draft], ['own', [], published.version]);
  await refused(agents.resolve(`${clone.id}@1`), 'unknown-version');
});

test('a branch publishes a second version under the same identity, and the first stays as it was', async () => {
  const client = newClient();
  const first = await publishAgent(client, 'Ada');
  const branch = await client.agents.branch(first.versions[0].id);
  await refused(client.agents.branch(first.versions[0].id), 'has-draft');
  const draft = { ...branch.draft!, sliders: { ...branch.draft!.sliders, looseness: 99 } };
  const second = await client.agents.publish(await client.agents.save(branch, { draft }));
  assert.deepEqual(
    second.versions.map(({ id }) => id),
    [`${first.id}@1`, `${first.id}@2`],
  );
  assert.deepEqual(second.versions[0], first.versions[0]);
  assert.notEqual(second.versions[1].version.digest, first.versions[0].version.digest);
  await refused(client.agents.publish(second), 'no-draft');
});

test('of two tabs that save on one revision, one wins and the other is handed what was stored', async () => {
  const { tab } = newBrowser();
  const [first, second] = [tab(), tab()];
  const agent = await first.agents.clone('otto@1');
  const results = await Promise.allSettled([
    first.agents.save(agent, { name: 'First' }),
    second.agents.save(agent, { name: 'Second' }),
  ]);
  const refusals: CenterError[] = results.flatMap((result) =>
    result.status === 'rejected' ? [result.reason] : [],
  );
  assert.deepEqual(
    refusals.map(({ code }) => code),
    ['conflict'],
  );
  assert.deepEqual(refusals[0].current, await first.agents.get(agent.id));
  await refused(second.agents.publish(agent), 'conflict');
  await refused(second.agents.delete(agent), 'conflict');
});

test('an agent can be deleted only until a version is published', async () => {
  const client = newClient();
  const draft = await client.agents.clone('otto@1');
  await refused(client.agents.discardDraft(draft), 'only-draft');
  await client.agents.delete(draft);
  await refused(client.agents.get(draft.id), 'missing');
  const published = await publishAgent(client, 'Ada');
  await refused(client.agents.delete(await client.agents.branch(published.versions[0].id)), 'published');
});

test('hidden identities still resolve, and can be seated by their version id', async () => {
  const client = newClient({
    agents: [{ id: 'old', name: 'Old', hidden: true, versions: [REGULARS[0].version] }],
  });
  const retired = await client.agents.setHidden(await publishAgent(client, 'Ada'), true);
  const { opponents } = await client.tables.create({ opponents: ['old@1', retired.versions[0].id] });
  assert.deepEqual(
    opponents.map(({ name }) => name),
    ['Old', 'Ada'],
  );
  assert.deepEqual(
    (await client.agents.list()).filter(({ hidden }) => hidden).map(({ origin }) => origin),
    ['public', 'own'],
  );
});

test('names and biographies are tidied, and bad values change nothing', async () => {
  const { agents } = newClient();
  const agent = await agents.save(await agents.clone('otto@1'), {
    name: '  Ine\u0301s\u00a0\tTwo\0',
    biography: 'a\r\nb\n',
  });
  assert.deepEqual([agent.name, agent.biography], ['Inés Two', 'a\nb']);
  await refused(agents.save(agent, { name: '   ' }), 'name');
  await refused(agents.save(agent, { name: 'x'.repeat(41) }), 'name');
  await refused(agents.save(agent, { biography: 'x'.repeat(601) }), 'invalid', /biography/);
  await refused(agents.save(agent, { portrait: new Blob(['<svg/>']) }), 'not-image');
  await refused(agents.save(agent, { portrait: picture('x'.repeat(64_000)) }), 'too-large');
  const sliders = { ...agent.draft!.sliders, bluffing: 101 };
  await assert.rejects(agents.save(agent, { draft: { source: 'estimate', sliders } }), /bluffing/);
  assert.deepEqual(await agents.get(agent.id), agent);
});

test('a table keeps the name and portrait that it began with, and a picture goes when nothing shows it', async () => {
  const client = newClient();
  const agent = await publishAgent(client, 'Ada');
  const table = await client.tables.create({ opponents: [agent.versions[0].id] });
  await client.agents.save(agent, { name: 'Beth', portrait: picture('new') });
  const [{ name, portrait }] = (await client.tables.list())[0].opponents;
  assert.equal(name, 'Ada');
  assert.equal(await (await client.agents.portrait(portrait!))?.text(), await picture('Ada').text());
  await client.tables.delete(table.id);
  assert.equal(await client.agents.portrait(portrait!), undefined);
});
