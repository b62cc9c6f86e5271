import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  axeViolations,
  eventsOf,
  find,
  PHONE,
  STRICT_POLICY,
  until,
  untilIdle,
  untilStatus,
  useSite,
  type Visit,
} from '../support/browser.js';
import { buttonOf, point, press, textOf, untilCell, untilText } from './rooms-support.js';

const site = useSite();
const GAME = 'document.body.firstElementChild';

async function start(game: string, attributes: string, visit?: Visit): Promise<Page> {
  const headers = { 'content-security-policy': STRICT_POLICY };
  const page = await site.visit(`<mg-${game} seed="review" ${attributes}></mg-${game}>`, {
    headers,
    ...visit,
  });
  await untilStatus(page, 'ready');
  await page.evaluate(`${GAME}.focus()`);
  await page.keyboard.press('Enter');
  await untilStatus(page, 'playing');
  return page;
}

const stored = (page: Page) => page.evaluate('JSON.stringify({ ...localStorage })');

test('Gomoku is reviewed by key without the network, and playing on leaves no trace', async () => {
  const page = await start('gomoku', 'options="side=friend"');
  site.failing = () => true;
  for (const cell of [0, 30, 1, 31, 2, 32, 3, 33, 200, 34])
    await page.evaluate(`${GAME}.act(['place', ${cell}])`);
  await untilStatus(page, 'ended');
  const before = [await stored(page), (await eventsOf(page)).length];
  await press(page, 'Review');
  await untilText(page, '.caption', /A blunder/);
  assert.match(await (await find(page, '.graph')).evaluate((graph) => graph.ariaLabel!), /10: White\.$/);
  for (const key of ['End', 'ArrowUp'] as const) await page.keyboard.press(key);
  await untilText(page, '.caption', /^9\. Black: row 14, column 6 A blunder.*row 1, column 5 \(100%\)/);
  assert.deepEqual(await axeViolations(page), []);

  await press(page, 'Play on from here');
  await untilText(page, '.caption', /Your turn \(Black\) Not counted/);
  assert.deepEqual(await axeViolations(page), []);
  await page.keyboard.press('Enter');
  await untilText(page, '.caption', /White wins/);
  await page.keyboard.press('Escape');
  await untilText(page, '.caption', /^9\. Black/);
  await press(page, 'Play on from here');
  await untilText(page, '.caption', /Your turn/);
  await point(page, 4);
  await untilText(page, '.caption', /Black wins/);
  await press(page, 'Close replay');
  await untilText(page, '[part=end]', /White wins/);
  await untilIdle(page);
  assert.deepEqual([await stored(page), (await eventsOf(page)).length], before);
});

test('Othello is reviewed by touch, and can be left while it is being judged', async () => {
  const page = await start('othello', 'options="side=friend"', { viewport: PHONE });
  await page.evaluate(`(async () => {
    for (let cell = 0; ${GAME}.status !== 'ended'; cell = (cell + 27) % 64) await ${GAME}.act(['place', cell]);
  })()`);
  await press(page, 'Review');
  await find(page, 'progress');
  await page.keyboard.press('Escape');
  await untilStatus(page, 'ended');
  await untilIdle(page);

  await (await buttonOf(page, 'Review')).tap();
  await (await find(page, '.graph')).tap();
  await untilText(page, '.caption', /^(2\d|3\d)\. /);
  await find(page, '.graph .sign');
  await (await buttonOf(page, 'Next mistake')).tap();
  await untilText(page, '.caption', /Better: [a-h]\d/);
  assert.deepEqual(await axeViolations(page), []);
  const [, file, rank] = /Better: ([a-h])(\d)/.exec(await textOf(page, '.caption'))!;
  const better = 8 * (+rank - 1) + 'abcdefgh'.indexOf(file);
  await (await buttonOf(page, 'Play on from here')).tap();
  await untilCell(page, better, /^playable/);
  await point(page, better);
  await untilCell(page, better, /^(Black|White)/);
  assert.equal((await eventsOf(page, 'end')).length, 1);
});

test('the review of a mistake needs no scrolling in the smallest box', async () => {
  const page = await start('gomoku', 'options="side=friend"');
  for (const cell of [0, 30, 1, 31, 2, 32, 3, 33, 200, 34])
    await page.evaluate(`${GAME}.act(['place', ${cell}])`);
  await press(page, 'Review');
  await untilText(page, '.caption', /A blunder/);
  await page.evaluate(`${GAME}.style.cssText = 'width: 240px; height: 200px'`);
  await until(page, `!${GAME}.shadowRoot.querySelector('.hud-full')`);
  const aside = await find(page, '.aside');
  assert.equal(await aside.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight), 0);
});

test('after Hold’em, a hand of the review opens its replay with the player’s cards, and comes back', async () => {
  const before =
    'const slow = setTimeout; window.setTimeout = (run, ms) => slow(run, ms < 5000 && !window.isWatching ? ms / 100 : ms)';
  const page = await start('holdem', 'options="seats=2"', { before });
  const table = `${GAME}.shadowRoot.querySelector('mg-holdem-table')`;
  const move = `${GAME}.status === 'ended' || (${table}.command('all'), ${table}.command('raise'), ${table}.command('call'))`;
  await until(page, move);
  await page.evaluate('window.isWatching = true');
  const replay = await page.evaluate(`${GAME}.getReplay()`);
  await press(page, 'Review');
  await untilText(page, '.review', /Hand \d+ [+−][\d,]+.*Preflop .* Equity \d+%/);
  assert.deepEqual(await axeViolations(page), []);
  await page.evaluate(`${GAME}.style.width = '240px'`);
  const found = await find(page, '.found');
  assert.equal(await found.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth), 0);
  await page.evaluate(`${GAME}.style.width = ''`);
  const [, number] = /Hand (\d+)/.exec(await textOf(page, '.review'))!;
  await (await find(page, '[data-hand]')).focus();
  await page.keyboard.press('Enter');
  await find(page, '.chapter');
  const shown = `(({ handNumber, seats }) => [handNumber, seats[0].cards?.length])(${table}.state.projection)`;
  assert.deepEqual(await page.evaluate(shown), [+number, 2]);
  assert.deepEqual(await page.evaluate(`${GAME}.getReplay()`), replay);
  await page.keyboard.press('Escape');
  await find(page, '[data-hand]');
  await page.keyboard.press('Escape');
  await find(page, '.standings');
});
