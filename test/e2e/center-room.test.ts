import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyReplay } from '../../src/holdem/read-replay.js';
import { eventsOf, until, untilIdle, useSite } from '../support/browser.js';
import { CENTER, Person, scratchFile } from './center-support.js';

const site = useSite();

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
  assert.deepEqual(await page.evaluate(() => findAll('[part~=toolbar], [part~=hud]').length), 1);
  await person.press('Back to chat');
  assert.equal((await eventsOf(page, 'exit')).length, 1);
  await person.press('Room options', 'Close room', 'End the match', 'My Tables');
  await person.see('.empty', 'no tables');
});

const TABLE = `find('mg-holdem-table').state`;

test('the chosen turn clock stands still under the options, the question and P, and goes on after each', async () => {
  const person = await Person.arrive(site);
  const { page } = person;
  await person.choose('Seats', '2');
  await person.choose('Turn clock', '20 seconds');
  await person.press('Deal me in');
  const interruptions = [
    [() => person.press('Room options'), () => page.keyboard.press('Escape')],
    [() => person.press('Room options', 'Close room'), () => person.press('Keep room', 'Room options')],
    [() => page.keyboard.press('p'), () => page.keyboard.press('p')],
  ];
  for (const [stop, goOn] of interruptions) {
    await until(
      page,
      `find('mg-holdem-table') && ${TABLE}.running && ${TABLE}.clock?.totalMs === 20000 && waiting.size`,
    );
    await stop();
    await until(page, `!${TABLE}.running`);
    await untilIdle(page);
    await page.keyboard.press('f');
    await goOn();
  }
  await until(page, `${TABLE}.running && ${TABLE}.projection.turn === 0`);
  assert.deepEqual(
    (await eventsOf(page, 'pause')).map(({ reason }) => reason),
    ['menu', 'menu', 'user'],
  );
});

test('an open table needs no network, tells the page of its start, score and end, and sets no record', async () => {
  const person = await Person.arrive(site);
  const { page } = person;
  await person.useClient({ pace: 0 });
  await page.evaluate(`window.heard = [];
    for (const type of ['mg-start', 'mg-score', 'mg-end']) find('mg-game-center').addEventListener(type, () => heard.push(type));
    client.tables.create({ opponents: ['zuri@1'], stack: 200, seed: 'events' })`);
  await person.press('Resume');
  await person.see('.plate');
  site.failing = () => true;
  await person.playToTheEnd();
  const [{ game, outcome, score, replay }] = await eventsOf(page, 'end');
  assert.deepEqual([game, outcome, score, (await verifyReplay(replay)).valid], ['holdem', 'won', 100, true]);
  await person.press('Download');
  await person.download('Hand histories');
  await person.press('Back to lobby', 'My Tables', 'View');
  await person.see('.standings', 'You won');
  await person.press('Review');
  await person.see('.review', '%');
  await (await page.$('>>> [data-hand]'))!.click();
  await person.see('.chapter');
  await person.press('Back to review');
  await person.see('.review', '%');
  await page.keyboard.press('Escape');
  await person.see('.standings', 'You won');
  assert.deepEqual(await page.evaluate('heard'), ['mg-start', 'mg-score', 'mg-end']);
  assert.deepEqual(
    await page.evaluate(`Object.keys(localStorage).filter((key) => key.includes('score:'))`),
    [],
  );
});

test('a PHH file is stepped through across its hands, past one that is against the rules, under no notice', async () => {
  const hand = (number: number, moves: string) => `[${number}]
    variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [9, 9]\nhand = ${number}
    actions = ['d dh p1 AsKs', 'd dh p2 ????', ${moves}]\n`;
  const person = await Person.arrive(site);
  await person.press('My Tables');
  const file = hand(1, `'p2 f'`) + hand(2, `'p1 f'`) + hand(3, `'p2 cbr 6', 'p1 f'`);
  const omaha = hand(4, `'p2 f'`).replace('NT', 'PO');
  await person.upload('Open a replay', scratchFile('hands.phhs', file + omaha));
  await person.see('.plate');
  const [notice, game] = await Promise.all(
    ['.notice', 'mg-game'].map(async (part) => (await (await person.see(part)).boundingBox())!),
  );
  assert.ok(notice.y + notice.height <= game.y);
  const place = `find('mg-holdem-table') ? ${TABLE}.projection.handNumber + '.' + ${TABLE}.projection.turn : 'bad'`;
  const walk = async (button: string, steps: number) => {
    const places = [await person.page.evaluate(place)];
    while (places.length <= steps) {
      await person.press(button);
      places.push(await person.page.evaluate(place));
    }
    return places;
  };
  const places = ['1.0', '1.1', '1.2', 'bad', '3.0', '3.1', '3.2', '3.3'];
  assert.deepEqual(await walk('Next step', 7), places);
  assert.deepEqual(await walk('Previous step', 7), places.toReversed());
  await person.fill('Hand', '2\n');
  await person.see('[role=alert]', 'This hand cannot be shown');

  await person.page.evaluate(`import('/dist/mini-games.js').then(({ registerLanguage }) => {
    registerLanguage('fr', { 'center.hand': 'Donne', 'center.badHand': 'Illisible', 'center.previousStep': 'Recule', 'center.nextStep': 'Avance' });
    document.documentElement.lang = 'fr';
  })`);
  await person.see('[role=alert]', 'Illisible');
  await person.press('Recule', 'Avance');
  await person.see('label', 'Donne');
});

test('a table has no "Exit" on a page that has not asked for one', async () => {
  const person = await Person.arrive(site);
  await person.press('Deal me in');
  await person.see('button', 'Room options');
  assert.equal(await person.sees('.exit'), false);
});

test("a page's own Hold'em table gets its moves named in Chinese, and so is the reason that it stops", async () => {
  const person = await Person.arrive(site, CENTER, { lang: 'zh-CN' });
  const { page } = person;
  await person.useClient({ pace: 0 });
  await page.evaluate(`import('/dist/mini-games.js').then(({ registerTable }) => {
    registerTable('holdem', (context) => ((window.context = context), 'table'));
    return client.tables.create({ opponents: ['zuri@1'], stack: 200, seed: 'events' });
  })`);
  await person.press('继续');
  const labels = (first: string) =>
    until(
      page,
      `window.context?.legalActions[0]?.label === '${first}' && context.legalActions.map(({ label }) => label)`,
    );
  assert.deepEqual(await labels('弃牌'), ['弃牌', '跟注 10', '加注到 40', '加注到 200']);
  await page.evaluate(`document.documentElement.lang = 'zh-TW'`);
  assert.deepEqual(await labels('棄牌'), ['棄牌', '跟注 10', '加注到 40', '加注到 200']);

  // A newer release, in another tab, takes the table.
  await page.evaluate(`new Promise((resolve) => {
    indexedDB.databases().then(([{ name }]) => (indexedDB.open(name).onsuccess = ({ target: { result } }) => {
      const store = result.transaction('records', 'readwrite').objectStore('records');
      store.put({ key: 'leases/' + context.table.id, version: 99, data: {} }).onsuccess = () => resolve(result.close());
    }));
  }).then(() => context.act({ type: 'call' }))`);
  await person.see('.empty', '該紀錄已損壞');
});
