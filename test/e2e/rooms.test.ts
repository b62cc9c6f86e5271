import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { verifyReplay } from 'mini-games-panel/core';
import gomoku from '../../src/games/gomoku/engine.js';
import {
  axeViolations,
  eventsOf,
  PHONE,
  until,
  untilIdle,
  untilStatus,
  useSite,
} from '../support/browser.js';
import { arrive, untilView, Wire } from '../support/server.js';
import {
  accept,
  buttonOf,
  cellLabels,
  fill,
  makeRoom,
  playCell,
  point,
  policyFor,
  press,
  serverFor,
  textOf,
  untilCell,
  untilText,
} from './rooms-support.js';

const site = useSite();

function watchPage() {
  const Socket = WebSocket;
  Object.assign(window, { moves: [], sockets: [] });
  addEventListener('mg-move', ({ detail }) => moves.push(`${detail.by} ${detail.action.join(' ')}`));
  window.WebSocket = class extends Socket {
    constructor(...values) {
      super(...values);
      sockets.push(this);
    }
  };
}

const embed = (game: string, url: string, viewport?) =>
  site.visit(`<mg-${game} server="${url}"></mg-${game}>`, {
    viewport,
    before: watchPage,
    headers: policyFor(url),
  });

const storedKeys = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).map((key) => key.split(':')[2]));

const assertAccessible = async (...pages: Page[]) => {
  for (const page of pages) assert.deepEqual(await axeViolations(page), []);
};

test('a friend on a phone follows a link, and the two play Gomoku to five in a row and then a rematch', async () => {
  const { url } = await serverFor(site);
  const ada = await embed('gomoku', url);
  await untilStatus(ada, 'ready');
  assert.equal(await ada.evaluate('sockets.length'), 0);
  const link = await makeRoom(ada, 'Ada', ['5+3']);
  assert.match(link, /\.html#mg-room=\w{4}-\w{4}$/);

  const bo = await site.open(link, { viewport: PHONE });
  await untilText(bo, '.veil', /Ada invites you to play Gomoku.*You play White.*5 min each, \+3 s a move/);
  assert.match(await textOf(ada, '.people'), /Ada.*Waiting for a friend/);
  await assertAccessible(ada, bo);
  await fill(bo, 'player', 'Bo');
  await (await buttonOf(bo, 'Join the game')).tap();
  await Promise.all([untilStatus(ada, 'playing'), untilStatus(bo, 'playing')]);
  assert.equal(new URL(bo.url()).hash, '');

  // The focus has gone from the room's screen to the board, whose cursor is in the middle.
  await untilCell(ada, 112, /^empty/);
  await ada.keyboard.press('Enter');
  await untilCell(bo, 112, /^Black, last move/);
  await point(ada, 0);
  for (let step = 1; step < 5; step++) {
    await playCell(bo, 50 + 2 * step);
    await playCell(ada, 112 + step);
  }
  await untilText(ada, '[part=end]', /You win! Black wins with 5 in a row/);
  await untilText(bo, '[part=end]', /Ada wins/);
  assert.match((await cellLabels(ada))[0], /^empty/);
  await assertAccessible(bo);

  const [[won], [lost]] = [await eventsOf(ada, 'end'), await eventsOf(bo, 'end')];
  assert.deepEqual([won.outcome, lost.outcome, (await eventsOf(ada, 'start')).length], ['won', 'lost', 1]);
  assert.equal(won.replay.actions.length, 9);
  await verifyReplay(gomoku, won.replay);
  assert.deepEqual(await ada.evaluate('moves.slice(0, 3)'), [
    'player place 112',
    'opponent place 52',
    'player place 113',
  ]);
  assert.deepEqual(await storedKeys(ada), ['online']);

  await press(bo, 'Review');
  await untilText(bo, '.caption', /White: row \d+, column \d+ A (blunder|mistake)/);
  await press(bo, 'Play on from here');
  await untilText(bo, '.caption', /Your turn \(White\)/);
  await press(bo, 'Close replay');
  await press(ada, 'Rematch');
  await press(bo, 'Accept rematch');
  await untilText(ada, '.plates', /^0 ?Bo ?Black 5:00 1 ?Ada ?White · you 5:00$/);
  await playCell(bo, 112);
  await untilText(ada, '.message', /Your turn \(White\)/);
});

test('two people play Othello to its last disc, in a panel on a phone and in an embed', async () => {
  const { url } = await serverFor(site);
  const panelPage = site.publish(`<mini-games-panel server="${url}"></mini-games-panel>`);
  const ada = await embed('othello', url);
  await ada.$eval(
    'mg-othello',
    (game, page) => (game.invitationLink = (code) => `${page}#/play?mg-room=${code}`),
    panelPage,
  );
  const bo = await accept(site, await makeRoom(ada, 'Ada', ['white']), 'Bo', { viewport: PHONE });
  assert.equal(new URL(bo.url()).hash, '#/play');

  const playable = async (page: Page) =>
    (await cellLabels(page)).findIndex((label) => /^playable/.test(label));
  const isOver = async () => (await eventsOf(ada, 'end')).length > 0;
  for (let turn = 0; !(await isOver()); turn++) {
    assert.ok(turn < 3000, 'the game comes to an end');
    const page = [bo, ada][turn % 2];
    const cell = await playable(page);
    if (cell >= 0) await playCell(page, cell);
  }
  await untilStatus(bo, 'ended');
  const colours = async (page: Page) => (await cellLabels(page)).map((label) => label.split(',')[0]);
  assert.deepEqual(await colours(bo), await colours(ada));
  const [black, white] = await Promise.all(
    ['Black', 'White'].map(async (colour) => (await colours(ada)).filter((own) => own === colour).length),
  );
  const verdict =
    black > white ? `Bo wins Black wins ${black}–${white}` : `You win! White wins ${white}–${black}`;
  assert.match(await textOf(ada, '[part=end]'), new RegExp(verdict));
});

test('a game goes on through a reload, a lost connection and a second tab, and stops for no pause', async () => {
  const { url } = await serverFor(site);
  const wire = await Wire.to(url);
  const ada = await embed('gomoku', wire.url);
  const link = await makeRoom(ada, 'Ada');
  const bo = await (await arrive(url, 'Bo')).rooms.join(link);
  await bo.setReady();
  await playCell(ada, 112);
  await untilView(bo, ({ toMove }) => toMove === 1);

  await ada.reload();
  await untilCell(ada, 112, /^Black/);
  await ada.$eval('mg-gomoku', async (game) => {
    game.focus();
    await game.pause();
    game.blur();
  });
  await bo.act(['place', 0]);
  await untilText(ada, '.message', /Your turn/);
  assert.deepEqual(await eventsOf(ada, 'pause'), []);

  wire.passes.up = false;
  await point(ada, 113);
  await untilText(ada, '.message', /Sending your move/);
  wire.cut();
  wire.passes.up = false;
  await untilText(ada, '.room-notice', /Connection lost/);
  await assertAccessible(ada);
  wire.cut();
  await untilText(ada, '.message', /White is thinking/);
  assert.deepEqual([bo.view.table.moves, await ada.evaluate('moves.at(-1)')], [3, 'player place 113']);
  assert.doesNotMatch(await textOf(ada, '.room-notice'), /Connection lost/);

  // The first tab has not heard of the second's move when it makes its own.
  await bo.act(['place', 1]);
  await untilText(ada, '.message', /Your turn/);
  const token = await ada.evaluate(() => JSON.parse(Object.values(localStorage)[0]).data.token);
  const elsewhere = await (await arrive(url, undefined, { token })).rooms.open(bo.id);
  wire.passes.down = false;
  await elsewhere.act(['place', 114]);
  await point(ada, 200);
  await untilCell(ada, 200, /^Black/);
  wire.cut();
  await untilText(ada, '.room-notice', /The game had moved on/);
  await untilCell(ada, 200, /^empty/);
  await untilCell(ada, 114, /^Black/);

  const second = await site.open(link, { beside: ada });
  await bo.act(['place', 2]);
  await playCell(second, 115);
  await untilCell(ada, 115, /^Black/);
  assert.equal(bo.view.members.length, 2);

  await second.close();
  await ada.$eval('mg-gomoku', (game) => game.remove());
  await until(ada, 'sockets.every((socket) => socket.readyState === WebSocket.CLOSED)');
  await untilIdle(ada);
});

test('offers are made and answered without taking the keys from the board, and leaving a game asks first', async () => {
  const { url } = await serverFor(site);
  const bo = await (await arrive(url, 'Bo')).rooms.create({ game: 'gomoku', options: { side: 'white' } });
  await bo.setReady();
  const ada = await accept(
    site,
    `${site.publish(`<mg-gomoku server="${url}"></mg-gomoku>`)}#mg-room=${bo.invitation}`,
    'Ada',
  );

  await bo.ask({ type: 'draw' });
  await untilText(ada, '.banner', /Bo offers a draw/);
  await assertAccessible(ada);
  await ada.keyboard.press('Enter');
  await untilView(bo, ({ table }) => table.moves === 1 && !table.offer && !table.result);

  await press(ada, 'Ask to take back');
  await untilView(bo, ({ table }) => table.offer);
  await bo.ask({ type: 'accept' });
  await untilCell(ada, 112, /^empty/);
  await press(ada, 'Offer a draw');
  await untilView(bo, ({ table }) => table.offer);
  await bo.ask({ type: 'decline' });
  await untilText(ada, '.room-notice', /Bo has declined/);

  const heard = new Promise((resolve) => bo.onSignal(resolve));
  await press(ada, 'Say something', 'Nice!');
  assert.equal((await heard).reaction, 'nice');
  await bo.react('wow');
  await untilText(ada, '.room-notice', /^Bo: Wow!$/);

  await press(ada, 'Resign', 'Keep playing', 'Resign');
  await untilText(ada, '.banner', /Resign this game\?/);
  await press(ada, 'Resign');
  await untilText(ada, '[part=end]', /Bo wins You resigned/);
  await ada.reload();
  await untilText(ada, '[part=end]', /Bo wins You resigned/);
  assert.deepEqual(await eventsOf(ada, 'end'), []);

  await bo.setReady();
  await press(ada, 'Accept rematch');
  await untilText(ada, '.plates', /Ada ?White/);
  await press(ada, 'Room', 'Leave the room');
  await untilText(ada, '.veil', /Leave in the middle of the game\?/);
  assert.equal(bo.view.status, 'playing');
  await press(ada, 'Leave the room');
  await untilView(bo, ({ table }) => table.result?.winner === 0);
  await untilStatus(ada, 'ready');
});

test('hostile names stay text, a spectator is removed for good, and a player deletes their data', async () => {
  const { url } = await serverFor(site);
  const ada = await embed('othello', url);
  const link = await makeRoom(ada, '<img src=x>{name}\u202e');
  const cy = await site.open(link, { viewport: PHONE });
  await untilText(cy, '.veil h2', /^<img src=x>{name} invites you to play Othello$/);
  await fill(cy, 'player', '\u200b ');
  await press(cy, 'Just watch');
  await untilText(cy, '.failure', /A name needs at least one character/);
  await fill(cy, 'player', 'W'.repeat(48));
  await press(cy, 'Just watch');
  await untilText(ada, '.people', /Waiting for a friend… W ?W{24} watching/);

  await press(ada, 'Stand up');
  await press(cy, 'Take a seat');
  await untilText(ada, '.people', /^W ?W{24} ready/);
  await press(cy, 'Stand up');
  await press(ada, 'Take a seat');
  const bo = await (await arrive(url, 'Bo')).rooms.join(link);
  await bo.setReady();
  await playCell(ada, 19);
  await untilCell(cy, 19, /^Black/);
  assert.ok(
    !(await cellLabels(cy)).some((label) => /playable/.test(label)),
    'a spectator is offered no move',
  );

  await press(ada, 'Room', `Remove ${'W'.repeat(24)}`, 'Remove');
  await untilText(cy, '.failure', /The owner has removed you/);
  await press(cy, 'OK');
  await cy.goto(link);
  await press(cy, 'Watch');
  await untilText(cy, '.failure', /The owner has removed you/);

  await press(ada, 'Name and data', 'Delete my data');
  await untilText(ada, '.veil', /Delete your data on the server\?/);
  await assertAccessible(ada);
  await press(ada, 'Delete my data');
  await untilText(ada, '.veil', /Your data is deleted/);
  assert.deepEqual(await storedKeys(ada), []);
  await untilView(bo, ({ members, lineup }) => members.length === 1 && !lineup[0].name);
});

test('the panel lists rooms and takes codes, comes back after a reload, and its bar shows whose turn it is', async () => {
  const { url } = await serverFor(site);
  const { rooms } = await arrive(url, 'Bo');
  const [bo, other] = [await rooms.create({ game: 'gomoku' }), await rooms.create({ game: 'othello' })];
  await bo.setReady();
  const ada = await site.visit(`<mini-games-panel server="${url}" games="snake gomoku"></mini-games-panel>`, {
    before: watchPage,
    headers: policyFor(url),
  });
  await ada.waitForNetworkIdle({ idleTime: 200 });
  assert.equal(await ada.evaluate('sockets.length'), 0);
  await press(ada, 'Games', 'Have a code?');
  for (const [typed, problem] of [
    ['hello', /eight letters and digits/],
    ['0000-0000', /no such room/],
    [other.invitation, /That room is for Othello, which this page does not offer/],
  ]) {
    await fill(ada, 'code', typed);
    await ada.keyboard.press('Enter');
    await untilText(ada, '[part=rooms] [role=alert]', problem);
  }
  await fill(ada, 'code', ` ${bo.invitation.toLowerCase().replace('-', ' ')} `);
  await ada.keyboard.press('Enter');
  await fill(ada, 'player', 'Ada');
  await press(ada, 'Join the game');
  await untilText(ada, '.message', /Black is thinking/);
  assert.equal(await ada.evaluate('sockets.length'), 1);

  await ada.reload();
  await untilText(ada, '.message', /Black is thinking/);
  await press(ada, 'Collapse');
  await untilText(ada, '[part=launcher]', /^Games$/);
  await bo.act(['place', 112]);
  await untilText(ada, '[part=launcher]', /^Your turn$/);
  await untilStatus(ada, 'playing');
  await ada.reload();
  await press(ada, 'Your turn', 'Choose game');
  await untilText(ada, '[part=rooms]', /Gomoku ?with Bo Your turn/);
  await assertAccessible(ada);
  await press(ada, await ada.$eval('>>> [part=rooms] .round', (row) => row.textContent.trim()));
  await playCell(ada, 113);
  await untilView(bo, ({ table }) => table.moves === 2);

  await ada.evaluate(`document.querySelector('mini-games-panel').show('snake')`);
  await buttonOf(ada, 'Start');
  assert.equal(await textOf(ada, '.call'), '');
  await bo.act(['place', 114]);
  await press(ada, 'Your turn');
  await untilText(ada, '.message', /Your turn/);
  assert.equal(await textOf(ada, '.call'), '');
});

test('a page with other rules is told to reload, and takes no seat', async () => {
  const { url } = await serverFor(site, { games: [{ ...gomoku, rulesVersion: gomoku.rulesVersion + 1 }] });
  const room = await (await arrive(url, 'Bo')).rooms.create({ game: 'gomoku' });
  const page = await site.visit(`<mg-gomoku server="${url}" invitation="${room.invitation}"></mg-gomoku>`);
  await fill(page, 'player', 'Ada');
  await press(page, 'Join the game');
  await untilText(page, '.failure', /Reload the page/);
  assert.equal(room.view.members.length, 1);
});

test('an outage is told, a clock runs out, and a claim is offered once the other has been gone long enough', async (t) => {
  const { url } = await serverFor(site);
  const me = await arrive(url, 'Bo');
  const ada = await embed('gomoku', url);
  const bo = await me.rooms.join(await makeRoom(ada, 'Ada', ['3+2']));
  await bo.setReady();
  await playCell(ada, 112);
  await untilView(bo, ({ toMove }) => toMove === 1);
  // To the server, a leap of its clock is time in which it was not up.
  const { now } = Date;
  t.mock.method(Date, 'now', () => now() + 30_000);
  await ada.reload();
  await untilText(ada, '.room-notice', /The server was away for \d+ s/);

  // Only the page's clock has run on, so the server knows better.
  me.close();
  await untilText(ada, '.plates', /away/);
  await ada.$eval('mg-gomoku', (game) => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 61_000;
    game.requestUpdate();
  });
  await untilText(ada, '.banner', /Bo seems to have gone/);
  await press(ada, 'Claim the win');
  await untilText(ada, '.room-notice', /has not been abandoned/);

  const hasty = await (await arrive(url, 'Cy')).rooms.create({ game: 'gomoku', options: { clock: '0.01' } });
  await hasty.setReady();
  await ada.$eval('mg-gomoku', (game, code) => (game.invitation = code), hasty.invitation);
  await press(ada, 'Join the game');
  await untilView(hasty, ({ status }) => status === 'playing');
  await hasty.act(['place', 0]);
  await playCell(ada, 1);
  await untilText(ada, '[part=end]', /You win! Cy ran out of time/);
});

test('of several embeds the right one takes an invitation, and a page without a server fetches none of this', async () => {
  const { url } = await serverFor(site);
  const room = await (await arrive(url, 'Bo')).rooms.create({ game: 'othello' });
  const body = (server: string) =>
    `<mg-gomoku ${server}></mg-gomoku><mini-games-panel ${server}></mini-games-panel>
    <p style="height:2000px"></p><mg-othello ${server}></mg-othello>`;
  const page = await site.open(`${site.publish(body(`server="${url}"`))}#mg-room=${room.invitation}`);
  await untilText(page, '.veil', /^Bo invites you to play Othello/);
  assert.equal(await page.$eval('mg-othello', (game) => !!game.shadowRoot.querySelector('.veil')), true);
  assert.equal(await page.$eval('mini-games-panel', (panel) => panel.open), false);
  await press(page, 'Dismiss');
  await page.$eval('mg-gomoku', (game) => (game.invitation = 'ZZZZ-ZZZZ'));
  await untilText(page, '.failure', /no such room/);

  site.requests.length = 0;
  const plain = await site.open(`${site.publish(body(''))}#mg-room=${room.invitation}`);
  await untilStatus(plain, 'ready');
  for (const path of site.requests.filter((path) => path.endsWith('.js'))) {
    const { sources } = await (await fetch(`${site.origin}${path}.map`)).json();
    assert.deepEqual(
      sources.filter((source) => /\/online\/|socket\.io|uqr/.test(source)),
      [],
    );
  }
});

test('Continue opens the saved round, also for someone who has a room in that game', async () => {
  const { url } = await serverFor(site);
  const page = await site.visit(
    `<mini-games-panel id="panel" server="${url}" open game="gomoku"></mini-games-panel>`,
  );
  await press(page, 'Start');
  await playCell(page, 0);
  await page.evaluate('panel.current.pause()');
  await makeRoom(page, 'Ada');
  await press(page, 'Choose game');
  await (await page.waitForSelector('>>> [part=continue] button'))!.focus();
  await page.keyboard.press('Enter');
  await untilStatus(page, 'playing');
  await untilCell(page, 0, /^Black/);
  assert.equal(await textOf(page, '.invite'), '');
});
