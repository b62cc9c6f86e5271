import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import type { Challenge } from '../../src/challenge/challenge.js';
import { writeLink } from '../../src/challenge/code.js';
import { createRound } from '../../src/core/index.js';
import { challengeOf, finishedRound } from '../challenge/support.js';
import {
  axeViolations,
  click,
  clickText,
  eventsOf,
  find,
  PHONE,
  STRICT_POLICY,
  until,
  untilStatus,
  useSite,
} from '../support/browser.js';
import { textIn } from './rounds-support.js';

const site = useSite();

const embed = (id: string, attributes = '') => `<mg-${id} id="game" challenges ${attributes}></mg-${id}>`;

const linkTo = async (page: string, challenge: Challenge) => (await writeLink(page, challenge)).link;

const untilText = (page: Page, selector: string, text: string) =>
  until(
    page,
    (selector, text) => game.shadowRoot.querySelector(selector)?.textContent.includes(text),
    selector,
    text,
  );

/** Presses the end screen's button, gives a name, and returns the message that is handed to the share sheet. */
async function sendLink(page: Page, button: string, name: string): Promise<string> {
  await page.evaluate('navigator.share = async ({ text }) => void (window.sent = text)');
  await (await find(page, `[title=${button}]`)).focus();
  await page.keyboard.press('Enter');
  await (await find(page, '.sender [name=name]')).type(name);
  await page.keyboard.press('Enter');
  return `${await until(page, 'window.sent')}`;
}

/** As a screen reader does. */
const clickCell = (page: Page, cell: number) =>
  page.evaluate((cell) => game.shadowRoot.querySelectorAll('[role=gridcell]')[cell].click(), cell);

/** Opens safe cells, or else a mine. */
async function reveal(page: Page, wanted: 'safe' | 'mine', engine): Promise<void> {
  const { seed, options, actions } = await page.evaluate('game.getReplay()');
  const round = createRound(engine, { ...options, seed });
  for (const [, ...action] of actions) round.act(action);
  while (!round.outcome) {
    const { cells, mines } = round.state;
    const cell = cells.findIndex((shown, cell) => shown < 0 && mines.includes(cell) === (wanted === 'mine'));
    round.act(['reveal', cell]);
    await clickCell(page, cell);
  }
  await untilStatus(page, 'ended');
}

test('one player sends a link, a friend on a phone plays the same mines and answers, and each sees who won', async () => {
  const { engine } = await finishedRound('minesweeper');
  const headers = { 'content-security-policy': STRICT_POLICY };
  const ann = await site.open(`${site.publish(embed('minesweeper'), { headers })}#/games?tab=2`);
  await clickText(ann, 'Start');
  await untilStatus(ann, 'playing');
  await clickCell(ann, 0);
  await reveal(ann, 'mine', engine);
  const [message, link] = (await sendLink(ann, 'Challenge', '<i>Ann</i> pr')).split('\n');
  assert.equal(message, 'Can you beat my 0 in Minesweeper?');
  assert.match(link, /#\/games\?tab=2&mg-challenge=minesweeper\.1\.[\w-]+\.end$/);
  assert.deepEqual(await axeViolations(ann), []);

  const bob = await site.open(`${link}).`, { viewport: PHONE });
  await untilStatus(bob, 'ready');
  await untilText(bob, '.terms', 'The higher score wins');
  assert.equal(await textIn(bob, '.challenger'), '<i>Ann</i> pr challenges you to beat 0');
  assert.equal(await bob.$('>>> :is(.choice, [aria-label=Hint])'), null);
  assert.deepEqual(await axeViolations(bob), []);
  await (await find(bob, '[part~=start]')).tap();
  await untilStatus(bob, 'playing');
  const [sent, played] = await Promise.all([ann, bob].map((page) => page.evaluate('game.getReplay()')));
  assert.deepEqual([played.seed, played.actions], [sent.seed, sent.actions.slice(0, 1)]);
  await reveal(bob, 'safe', engine);
  assert.equal(await textIn(bob, '[part=end] b'), 'You beat <i>Ann</i> pr!');
  assert.deepEqual(await axeViolations(bob), []);
  const [, answer] = (await sendLink(bob, 'Answer', 'Bob')).split('\n');

  await ann.evaluate((answer) => (location.href = answer), answer);
  await untilText(ann, '.challenger', 'Bob challenges you');
  await clickText(ann, 'Start');
  await untilStatus(ann, 'playing');
  await reveal(ann, 'mine', engine);
  assert.equal(await textIn(ann, '[part=end] b'), 'Bob wins');
});

test("a challenge is saved apart from the player's own round, which leaving brings back", async () => {
  const address = site.publish(embed('2048', 'seed="club" autostart'));
  const page = await site.open(address);
  const move = async (...keys) => {
    await page.evaluate('game.start()');
    for (const key of keys) await page.keyboard.press(key);
    return (await page.evaluate('game.getReplay()')).actions;
  };
  const own = await move('ArrowLeft', 'ArrowDown', 'ArrowRight');
  await page.goto(await linkTo(address, challengeOf(await finishedRound('2048', { seed: 'club' }))));
  await untilText(page, '.challenger', 'Ann');
  const inChallenge = await move('ArrowDown', 'ArrowLeft', 'u');
  await untilText(page, '.pace', 'Ann leads by');
  await page.reload();
  await untilStatus(page, 'paused');
  assert.deepEqual(await move(), inChallenge);
  assert.deepEqual(
    inChallenge.map(([, name]) => name),
    ['slide', 'slide'],
  );

  await click(page, '[aria-label="Leave the challenge"]');
  await until(page, `game.status === 'paused' && !game.shadowRoot.querySelector('.pace')`);
  assert.deepEqual(await move(), own);
  assert.equal(page.url(), address);
});

test('Dino, Flappy and Hop draw the ghost by name, but not that of a forged or an unverified score', async () => {
  const page = await site.visit('', {
    before: () => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.written = [];
      CanvasRenderingContext2D.prototype.fillText = function (...values) {
        written.push(values[0]);
        fillText.apply(this, values);
      };
    },
  });
  for (const id of ['dino', 'flappy', 'hop']) {
    await page.goto(await linkTo(site.publish(embed(id)), challengeOf(await finishedRound(id))));
    await until(page, `written.includes('Ann')`);
  }
  const honest = challengeOf(await finishedRound('flappy'));
  const replay = { ...honest.replay, score: 999 };
  for (const [isWhole, mark, verdict] of [
    [true, 'Not genuine', 'No contest'],
    [false, 'Unverified', 'Ann wins'],
  ] as const) {
    await page.goto(await linkTo(site.publish(embed('flappy')), { ...honest, replay, isWhole }));
    await untilText(page, '.doubt', mark);
    await clickText(page, 'Start');
    await page.keyboard.press('Space');
    await untilStatus(page, 'ended');
    assert.equal(await textIn(page, '[part=end] b'), verdict);
    assert.match(`${await textIn(page, '[part=end]')}`, new RegExp(mark));
    assert.equal(await page.evaluate(`written.includes('Ann')`), false);
  }
});

test('a link that was cut short says so, and gives way to the usual game', async () => {
  const address = site.publish(embed('snake', 'autostart'));
  const link = await linkTo(address, challengeOf(await finishedRound('snake')));
  const page = await site.open(link.slice(0, -30));
  await untilText(page, '[role=alert]', 'cut short');
  await clickText(page, 'Dismiss');
  await clickText(page, 'Start');
  await untilStatus(page, 'playing');
  assert.equal(page.url(), address);
});

test('an embed says that a link is for a game that the page lacks, until that game joins the page', async () => {
  const address = site.publish(embed('snake'));
  const page = await site.open(await linkTo(address, challengeOf(await finishedRound('dino'))));
  await untilText(page, '[role=alert]', 'a game that this page does not offer');
  await page.evaluate(
    `document.body.append(Object.assign(document.createElement('mg-dino'), { challenges: true }))`,
  );
  await until(page, `document.querySelector('mg-dino').shadowRoot.querySelector('.challenger') !== null`);
  await until(page, `!document.querySelector('mg-snake').shadowRoot.textContent.includes('does not offer')`);
});

test('of several embeds the one most like the round takes the link, even far down the page, and no panel does', async () => {
  const address = site.publish(`<mini-games-panel challenges></mini-games-panel>
    <mg-snake></mg-snake><mg-dino challenges></mg-dino><mg-snake challenges seed="other"></mg-snake>
    <div style="height:3000px"></div>${embed('snake', 'seed="club"')}<mg-snake challenges></mg-snake>`);
  const page = await site.open(
    await linkTo(address, challengeOf(await finishedRound('snake', { seed: 'club' }))),
  );
  await untilText(page, '.challenger', 'Ann');
  assert.equal((await page.$$('>>> .pace')).length, 1);
  assert.deepEqual(await eventsOf(page, 'open'), []);
});

test('a panel opens at the challenged game if it offers that and has opted in, also when the address changes', async () => {
  const address = site.publish(
    '<mini-games-panel></mini-games-panel><mini-games-panel id="panel" challenges games="hop snake"></mini-games-panel>',
  );
  const [dino, snake, hop] = await Promise.all(
    ['dino', 'snake', 'hop'].map(async (id) => linkTo(address, challengeOf(await finishedRound(id), id))),
  );
  const untilChallengedBy = (name: string) =>
    until(page, `panel.current?.shadowRoot.querySelector('.challenger')?.textContent.startsWith('${name}')`);
  const page = await site.open(dino);
  await until(
    page,
    `panel.shadowRoot.querySelector('[part=notice]')?.textContent.includes('does not offer')`,
  );
  assert.deepEqual(await eventsOf(page, 'open'), []);
  await page.goto(snake);
  await untilChallengedBy('snake');
  assert.equal(await page.$('>>> [part=notice]'), null);
  await page.goto(hop);
  await untilChallengedBy('hop');
  await page.reload();
  await untilChallengedBy('hop');
  assert.equal((await eventsOf(page, 'open')).length, 1);
});

test('a link brings its own mode, whatever the page names', async () => {
  const round = await finishedRound('2048', { mode: '3x3' });
  const page = await site.open(
    await linkTo(site.publish(embed('2048', 'options="mode=5x5"')), challengeOf(round)),
  );
  await untilText(page, '.card', 'Ann');
  const { seed, options } = await page.evaluate('game.getReplay()');
  assert.deepEqual([seed, options], [round.seed, round.options]);
});

test('a challenge in a mode that is ranked by time gives the time to beat exactly', async () => {
  const round = await finishedRound(
    'tetris',
    { mode: 'sprint', difficulty: 'normal', seed: 'quick' },
    30_000,
  );
  const page = await site.open(await linkTo(site.publish(embed('tetris')), challengeOf(round)));
  await untilText(page, '.challenger', 'Ann');
  const invitation = await page.$eval('>>> .challenger', ({ textContent }) => textContent);
  assert.match(invitation, /beat 40\s\(\d:\d\d\.\d\d\)$/);
});
