import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createClient, reportCsv } from '../../src/center/index.js';
import { verifyReplay } from '../../src/holdem/read-replay.js';
import { axeViolations, eventsOf, PHONE, STRICT_POLICY, until, useSite } from '../support/browser.js';
import { CENTER, Person, scratchFile } from './center-support.js';

const site = useSite();

/** A picture that is red on its left half and clear on its right. */
async function drawPicture({ page }: Person, type: string, width: number, height: number): Promise<Buffer> {
  const bytes = await page.evaluate(
    async (type, width, height) => {
      const context = new OffscreenCanvas(width, height).getContext('2d')!;
      context.fillStyle = 'red';
      context.fillRect(0, 0, width / 2, height);
      return [...new Uint8Array(await (await context.canvas.convertToBlob({ type })).arrayBuffer())];
    },
    type,
    width,
    height,
  );
  return Buffer.from(bytes);
}

/** The size of the Laboratory's portrait, and the colours near two of its corners. */
const readPortrait = ({ page }: Person, height: number) =>
  until(
    page,
    (height) => {
      const canvas = find('.sitting mg-portrait').shadowRoot.querySelector('canvas');
      if (canvas?.height !== height) return;
      const context = new OffscreenCanvas(canvas.width, height).getContext('2d')!;
      context.drawImage(canvas, 0, 0);
      const colourAt = (x, y) => {
        const [red, , , alpha] = context.getImageData(x, y, 1, 1).data;
        return alpha < 9 ? 'clear' : red > 200 ? 'red' : 'dark';
      };
      return [canvas.width, colourAt(canvas.width - 5, 5), colourAt(5, height - 5)];
    },
    height,
  );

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
  assert.deepEqual(await verifyReplay(replay), { valid: true });
  assert.equal(replay.players[1].agent.digest, digest);

  await person.press('Back to lobby', 'My Tables');
  await person.see('.entry', 'Finished');
  await person.upload('Open a replay', replayFile);
  await person.press('Next step');
  await person.see('.stepper', 'Step 2 of');
  await person.fill('Hand', `${replay.hands.length}\n`);
  await (await person.see('.stepper input')).press('End');
  const stacks = await page.evaluate(() =>
    find('mg-holdem-table').state.projection.seats.map(({ stack }) => stack),
  );
  assert.deepEqual(stacks.toSorted(), [0, 2000]);
});

test('a photograph is turned upright, and other files get a clear message', async () => {
  const person = await Person.arrive(site);
  await person.press('My Agents', 'Clone');
  const jpeg = await drawPicture(person, 'image/jpeg', 200, 100);
  // An Exif segment whose one tag says: turn a quarter clockwise.
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  await person.upload(
    'Upload portrait',
    scratchFile('photo.png', Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)])),
  );
  assert.deepEqual(await readPortrait(person, 200), [100, 'red', 'dark']);
  const refusals = {
    'must be a PNG, JPEG or WebP': Buffer.from('GIF89a'),
    'limit is 10 MB': Buffer.concat([jpeg, Buffer.alloc(10_000_000)]),
    damaged: jpeg.subarray(0, 30),
  };
  for (const [message, content] of Object.entries(refusals)) {
    await person.upload('Upload portrait', scratchFile('other.jpg', content));
    await person.see('[role=alert]', message);
  }
  assert.deepEqual(await readPortrait(person, 200), [100, 'red', 'dark']);
});

test('no art gives a badge with the initials', async () => {
  const person = await Person.arrive(site);
  await person.press('My Agents', 'Clone');
  await person.fill('Name', 'ada quill');
  assert.ok(await (await person.see('svg > text', 'AQ')).boundingBox());
});

test('a conflict between two tabs shows both edits, and keeps what the person chooses', async () => {
  const first = await Person.arrive(site);
  await first.press('My Agents', 'Clone');
  await first.fill('Name', 'Mine');
  const second = await Person.arrive(site, CENTER, { beside: first.page });
  await second.press('My Agents', '(copy)', 'Open the draft');
  await second.fill('Biography', 'From the other tab');
  await second.fill('Name', 'Theirs\n');
  await second.see('.dock', 'All changes saved');
  await first.page.bringToFront();
  await first.press('Lobby', 'My Agents', 'Open the draft', 'Save');
  assert.match(await first.read('.conflict'), /Mine.*Theirs.*harbour pilot.*From the other tab/);
  assert.deepEqual(await axeViolations(first.page), []);
  await first.press('Save this choice');
  await first.see('.dock', 'All changes saved');
  await first.press('Back to My Agents');
  await first.see('.story', 'Mine From the other tab');

  await second.page.bringToFront();
  await second.fill('Name', 'Apart\n');
  await second.press('Save mine as a new agent');
  await second.see('.dock', 'All changes saved');
  await second.press('Back to My Agents');
  await second.see('.chooser', 'Apart');
  await second.press(
    'Mine',
    'Open the draft',
    'Delete agent',
    'Keep agent',
    'Delete agent',
    'Delete for good',
  );
  await until(second.page, () => find('.chooser') && !find('.person', 'Mine'));
});

test('an unsaved edit is still there after a branch, and a retired agent leaves the lists', async () => {
  const person = await Person.arrive(site);
  await person.press('My Agents', 'Clone', 'Publish', 'Publish this version', 'Edit profile');
  await person.fill('Name', 'Unsaved');
  await person.press('Back to My Agents', 'Branch a new version');
  await (await person.field('Bluffing')).press('Home');
  await person.press('Publish', 'Publish this version');
  await person.see('.dossier', '@2');
  assert.equal(await person.read('.dossier .name'), 'Unsaved');
  await person.choose('Version', 'Version 1');
  await person.see('.facts', '@1');
  await person.press('Retire');
  await person.see('button', 'Bring back');
  await person.press('Arena');
  await person.see('.entrants');
  assert.equal(await person.sees('.person', 'Unsaved'), false);
});

test('a table open in two tabs is played in one, and can be taken back', async () => {
  const first = await Person.arrive(site);
  await first.press('Deal me in');
  await first.see('mg-holdem-table');
  const second = await Person.arrive(site, CENTER, { beside: first.page });
  await second.press('Resume');
  await second.see('mg-holdem-table');
  await first.page.bringToFront();
  await first.press('Play here');
  await first.see('mg-holdem-table');
  await second.see('h2', 'open in another tab');
});

test('the set-up seats the chosen versions at the chosen stakes', async () => {
  const person = await Person.arrive(site);
  await person.choose('Seats', '3');
  await person.press('Seat 3', 'Change player', 'Felix');
  await person.see('.seat-preview', 'stage magician');
  await person.fill('Starting chips', '700');
  await person.fill('Big blind', '30');
  await person.press('Deal me in');
  const { seats, stakes } = await (
    await person.see('mg-holdem-table')
  ).evaluate(({ state }) => state.projection);
  assert.deepEqual(
    seats.map(({ player, stack, bet }) => [player.agent?.versionId ?? player.name, stack + bet]),
    [
      ['You', 700],
      ['ines@1', 700],
      ['felix@1', 700],
    ],
  );
  assert.equal(stakes.bigBlind, 30);
});

test('a room has one toolbar, and closes only through its options and a confirmation', async () => {
  const person = await Person.arrive(site, '<mg-game-center exit-label="Back to chat"></mg-game-center>');
  const { page } = person;
  await person.press('Deal me in', 'Room options', 'Close room');
  await person.see('[role=alertdialog]', 'agents are released');
  await person.press('Keep room');
  assert.equal(await person.focused(), 'Close room');
  await person.press('Close room');
  await page.keyboard.press('Escape');
  assert.match(await person.focused(), /Room options/);
  await person.press('Room options');
  assert.equal(await person.sees('[role=alertdialog]'), false);
  await page.mouse.click(600, 20);
  assert.equal(await person.sees('.disclosed'), false);
  assert.match(await person.focused(), /Room options/);
  assert.equal(await person.read('.toolbar'), 'Back to lobby Back to chat Room options');
  await person.press('Back to chat');
  assert.equal((await eventsOf(page, 'exit')).length, 1);
  await person.press('Room options', 'Close room', 'End the match', 'My Tables');
  await person.see('.empty', 'no tables');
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

for (const [theme, viewport] of [
  ['light', { ...PHONE, width: 360 }],
  ['dark', undefined],
] as const) {
  test(`every screen passes axe and fits its width: ${theme}, ${viewport ? 'phone' : 'desktop'}`, async () => {
    const person = await Person.arrive(
      site,
      `<mg-game-center theme="${theme}" exit-label="Back to chat"></mg-game-center>`,
      { viewport },
    );
    async function check(selector: string) {
      await person.see(selector);
      await until(person.page, () =>
        findAll('*').every((element) =>
          element.getAnimations().every(({ effect }) => effect.getTiming().duration > 5000),
        ),
      );
      assert.deepEqual(await axeViolations(person.page), [], selector);
      const overflowing = await person.page.evaluate(
        () => findAll('.screen, .toolbar').filter((box) => box.scrollWidth > box.clientWidth).length,
      );
      assert.equal(overflowing, 0, selector);
    }
    await person.choose('Seats', '9');
    await check('.setup');
    await person.press('My Agents');
    await check('.dossier');
    await person.press('Clone', 'Publish');
    await check('.range');
    await person.press('Arena');
    await person.choose('Hands', '1,000');
    await check('.entrants');
    await person.press('Run the Arena');
    await check('.report');
    await person.press('My Agents', 'Otto', 'Challenge heads-up');
    await person.see('button:enabled', 'Fold');
    await person.press('Room options', 'Close room');
    await check('[role=alertdialog]');
    await person.press('Back to lobby', 'My Tables');
    await check('.entry');
  });
}

test('it follows the language of the page, refusals included', async () => {
  const person = await Person.arrive(site, CENTER, { lang: 'zh-Hant' });
  await person.press('競技場', '伊', '開始比賽');
  await person.see('[role=alert]', '請選擇 2 至 8 個');
  await person.page.evaluate(() => (document.documentElement.lang = 'zh-CN'));
  await person.see('h2', '智能体竞技场');
  await person.page.evaluate(() => (document.documentElement.lang = 'not a tag'));
  await person.see('h2', 'Agent Arena');
});
