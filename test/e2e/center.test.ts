import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createClient, reportCsv } from '../../src/center/index.js';
import { verifyReplay } from '../../src/holdem/read-replay.js';
import { axeViolations, STRICT_POLICY, until, useSite } from '../support/browser.js';
import { CENTER, drawPicture, Person, readPortrait, scratchFile } from './center-support.js';

const site = useSite();

test('the whole path: clone, edit, upload, publish, arena, challenge, reload, finish, download, view', async () => {
  const person = await Person.arrive(site, CENTER, {
    headers: { 'content-security-policy': "default-src 'self'" },
  });
  const { page } = person;
  await person.press('My Agents', 'Otto', 'Clone');
  await person.fill('Name', 'Ada <b>Quill</b>');
  await person.fill('Biography', 'Counts everything twice.');
  const tightRange = await person.read('.opens');
  await (await person.field('Looseness')).press('End');
  assert.notEqual(await person.read('.opens'), tightRange);
  await person.upload(
    'Upload portrait',
    scratchFile('ada.png', await drawPicture(person, 'image/png', 1600, 800)),
  );
  assert.deepEqual(await readPortrait(person, 192), [384, 'clear', 'red']);

  await person.press('Publish');
  const digest = await person.read('[role=alertdialog] code');
  assert.equal(await person.focused(), 'Keep editing');
  await person.press('Publish this version');
  assert.match(await person.read('.facts'), new RegExp(`@1.*${digest}`));
  assert.equal(await person.read('.dossier .name'), 'Ada <b>Quill</b>');
  const agentFile = await person.download('Export');

  await person.press('Arena', 'Ada');
  await person.fill('Seeds', 'north south');
  await person.choose('Hands', '1,000');
  await person.press('Run the Arena');
  assert.match(await person.read('.headline'), /noise|more than luck/);
  assert.ok(site.requests.includes('/dist/chunks/arena-worker.js'));
  const node = createClient({ noStorage: true });
  const [{ id: versionId }] = (await node.agents.import(readFileSync(agentFile, 'utf8'))).versions;
  const inNode = await node.arena.run({
    versionIds: ['ines@1', 'otto@1', versionId],
    seeds: 'north south',
    hands: 1000,
  });
  assert.equal(readFileSync(await person.download('Export CSV'), 'utf8'), reportCsv(inNode));

  await person.press('My Agents', 'Ada', 'Challenge heads-up');
  const onTurn = () =>
    until(
      page,
      () => find('mg-holdem-table')?.state.projection.legal && find('mg-holdem-table').state.projection,
    );
  const before = await onTurn();
  assert.equal(before.seats[1].player.agent.versionId, versionId);
  await page.reload();
  await person.press('Resume');
  assert.deepEqual(await onTurn(), before);
  await person.see('canvas');

  await person.playToTheEnd();
  await person.press('Download');
  await person.see('.disclosed', 'not encrypted');
  const replayFile = await person.download('Referee replay');
  const replay = JSON.parse(readFileSync(replayFile, 'utf8'));
  assert.equal((await verifyReplay(replay)).valid, true);
  assert.equal(replay.players[1].agent.digest, digest);

  await person.press('Back to lobby', 'My Tables');
  await person.see('.entry', 'Finished');
  await person.upload('Open a replay', replayFile);
  await person.press('Next step');
  await until(page, `find('mg-holdem-table').state.projection.turn === 1`);
  await person.fill('Hand', `${replay.hands.length}\n`);
  await (await person.see('[aria-label=Position]')).press('End');
  const stacks = await page.evaluate(() =>
    find('mg-holdem-table').state.projection.seats.map(({ stack }) => stack),
  );
  assert.deepEqual(stacks.toSorted(), [0, 2000]);
});

test('where storage is blocked the person is told, and a backup carries the work elsewhere', async () => {
  const blocked = await Person.arrive(site, CENTER, {
    before: `indexedDB.open = () => { throw new DOMException('no', 'SecurityError') }`,
  });
  await blocked.see('[role=alert]', 'not being kept');
  await blocked.press('My Agents', 'Clone');
  await blocked.see('.laboratory');
  assert.deepEqual(await axeViolations(blocked.page), []);
  const backup = await blocked.download('Back up everything');
  const other = await Person.arrive(site);
  await other.press('My Agents', 'Backup and restore');
  await other.upload('Restore a backup', backup);
  await other.see('.person', '(copy)');
  await other.upload('Import an agent', backup);
  await other.see('[role=alert]', 'not an agent file');
});

test('under Trusted Types the Arena plays on the main thread, to the same report', async () => {
  const person = await Person.arrive(site, CENTER, { headers: { 'content-security-policy': STRICT_POLICY } });
  await person.press('Arena');
  await person.choose('Hands', '1,000');
  await person.press('Run the Arena');
  const inNode = await createClient({ noStorage: true }).arena.run({
    versionIds: ['ines@1', 'otto@1'],
    seeds: '1 2 3',
    hands: 1000,
  });
  assert.equal(readFileSync(await person.download('Export CSV'), 'utf8'), reportCsv(inNode));
  assert.ok(!site.requests.includes('/dist/chunks/arena-worker.js'));
  // A page cannot be asked whether it allows a worker, so the one try is reported.
  assert.deepEqual(
    site.errors.splice(0).map((error) => /TrustedScriptURL/.test(error)),
    [true],
  );
});

test("online hands show their cents and unknown stacks, and a wrong file is explained in the person's language", async () => {
  const person = await Person.arrive(site, '<mg-game-center lang="zh"></mg-game-center>');
  await person.press('我的牌桌');
  await person.upload('打开回放', scratchFile('picture.json', await drawPicture(person, 'image/png', 8, 8)));
  await person.see('[role=alert]', '这是图片');
  await person.see('.notice button', '关闭');
  const hands = `[1]\nvariant = 'PO'\n[2]\nvariant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [0.25, 0.5]
    min_bet = 0.5\nstarting_stacks = [20.1, inf]\nactions = ['d dh p1 ????', 'd dh p2 ????', 'p2 f']`;
  await person.upload('打开回放', scratchFile('online.phhs', hands));
  await person.see('[role=status]', '第 1 手（PO）');
  await person.see('.plate', '19.60');
  await person.see('.plate', '?');
});
