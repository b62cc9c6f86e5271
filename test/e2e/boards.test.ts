import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickText, find, until, untilStatus, useSite } from '../support/browser.js';

const site = useSite();

test('a game between friends ends by naming the winner, and shows no score', async () => {
  const page = await site.visit('<mg-gomoku id="game"></mg-gomoku>');
  await untilStatus(page, 'ready');
  await (await find(page, '.choice label:has([name=side]):last-child')).click();
  await until(page, `game.getReplay().then((replay) => replay?.options.side === 'friend')`);
  await clickText(page, 'Start');
  await untilStatus(page, 'playing');
  for (const cell of [0, 15, 1, 16, 2, 17, 3, 18, 4]) await (await find(page, `#cell-${cell}`)).click();

  const heading = await (await find(page, '[part=end] b')).evaluate((element) => element.textContent);
  assert.equal(heading, 'Black wins with 5 in a row.');
  const shown = await page.evaluate(`game.shadowRoot.querySelector('.frame').textContent`);
  assert.doesNotMatch(`${shown}`, /Score|Best/);
});

test('a hint that cannot be fetched says so, and the round goes on unassisted', async () => {
  const page = await site.visit('<mg-sudoku id="game" autostart></mg-sudoku>');
  await untilStatus(page, 'playing');
  site.failing = () => true;
  await page.evaluate('game.hint()').finally(() => (site.failing = undefined));
  await until(
    page,
    `game.shadowRoot.querySelector('.message').textContent === 'The hint could not be loaded.'`,
  );
  assert.equal(await page.evaluate('game.status'), 'playing');
  assert.equal(await page.evaluate('game.getReplay().then(({ assisted }) => assisted)'), false);
});
