import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { createRound } from '../../src/core/index.js';
import { eventsOf, until, untilStatus, useSite } from '../support/browser.js';
import { loadEngine } from '../support/catalog.js';

const site = useSite();

const optionsOf = async (page: Page) => (await page.evaluate('game.getReplay()')).options;

async function chooseMode(page: Page, name: string, status = 'ready') {
  await page.click(`>>> [aria-label=Mode] label ::-p-text(${name})`);
  await page.evaluate('game.getReplay()');
  await untilStatus(page, status);
}

async function slideUntilScore(page: Page) {
  await page.evaluate('game.start()');
  for (let move = 0; !(await page.evaluate('game.score')); move++)
    await page.keyboard.press(['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'][move % 4]);
  await page.evaluate('game.pause()');
  return page.evaluate('game.getReplay()');
}

test('a mode loads when it is chosen, is remembered, and keeps a round and a best of its own', async () => {
  const page = await site.visit('<mg-2048 id="game" seed="modes"></mg-2048>');
  await untilStatus(page, 'ready');
  const classic = await slideUntilScore(page);

  site.requests.length = 0;
  await chooseMode(page, '5×5');
  assert.equal(site.requests.length, 1);
  assert.deepEqual([(await optionsOf(page)).mode, await page.evaluate('game.best')], ['5x5', 0]);
  const wide = await slideUntilScore(page);

  await page.reload();
  await untilStatus(page, 'paused');
  assert.deepEqual(await page.evaluate('game.getReplay()'), wide);
  await chooseMode(page, '4×4', 'paused');
  assert.deepEqual(await page.evaluate('game.getReplay()'), classic);
  const bests = await page.evaluate(`import('/dist/mini-games.js').then(({ getScores }) =>
    [getScores(), getScores('', { mode: '5x5' })].map((scores) => [Object.keys(scores), scores[2048].normal.best]))`);
  assert.deepEqual(bests, [
    [['2048'], classic.score],
    [['2048'], wide.score],
  ]);
  assert.deepEqual(await eventsOf(page, 'error'), []);
});

test("a replay brings its own mode, and closing it returns to the page's", async () => {
  const round = createRound(await loadEngine('2048'), { mode: '6x6', seed: 'replay' });
  for (const way of ['left', 'up', 'right', 'down', 'left']) round.act(['slide', way]);
  const page = await site.visit('<mg-2048 id="game" options="mode=3x3" lock="options"></mg-2048>');
  await untilStatus(page, 'ready');
  assert.equal(await page.$('>>> [aria-label=Mode]'), null);
  await page.evaluate(`game.playReplay(${JSON.stringify(JSON.stringify(round.replay()))})`);
  await until(page, `game.score === ${round.score}`);
  await page.keyboard.press('Escape');
  await untilStatus(page, 'ready');
  assert.equal((await optionsOf(page)).mode, '3x3');
});

test('a mode that the game does not have is an error that names those it has', async () => {
  const page = await site.visit('<mg-2048 id="game" options="mode=7x7"></mg-2048>');
  await untilStatus(page, 'error');
  assert.match(await page.$eval('>>> [role=alert]', (alert) => alert.textContent), /classic, 3x3, 5x5, 6x6/);
});
