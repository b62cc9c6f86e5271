import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { clickText, eventsOf, untilIdle, untilStatus, useSite } from '../support/browser.js';

const site = useSite();
const GAME = '<mg-2048 id="game" seed="kept"></mg-2048>';

async function playSome(page: Page): Promise<number> {
  await page.evaluate('game.start()');
  for (const key of 'asdsasdsasds') await page.keyboard.press(key);
  return page.evaluate('game.score');
}

test('after a reload the round is offered again, paused, with its log and its undo', async () => {
  const page = await site.visit(`${GAME}<mg-2048 id="other" seed="another"></mg-2048>`);
  await playSome(page);
  const { actions, score } = await page.evaluate('game.getReplay()');
  await page.reload();
  await untilStatus(page, 'paused');
  await untilStatus(page, 'ready', '#other');
  await untilIdle(page);
  const reopened = await page.evaluate('game.getReplay()');
  assert.deepEqual([reopened.actions, reopened.score], [actions, score]);
  await clickText(page, 'Resume');
  await page.keyboard.press('u');
  assert.equal(await page.evaluate('game.getReplay().then(({assisted}) => assisted)'), true);
});

const FAULTS = {
  blocked: `Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})`,
  full: `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`,
};

for (const [fault, before] of Object.entries(FAULTS)) {
  test(`with storage ${fault}, play goes on, the best score is kept in memory, and the page is told once`, async () => {
    const page = await site.visit(GAME, { before });
    const score = await playSome(page);
    await page.evaluate('game.restart()');
    assert.ok(score > 0);
    assert.deepEqual(await page.evaluate('[game.status, game.best]'), ['playing', score]);
    const told = await eventsOf(page, 'storage');
    assert.deepEqual(
      told.map(({ reason }) => reason),
      [fault],
    );
  });
}

test('whatever is wrong with the stored values, a game starts', async () => {
  const first = await site.visit(GAME);
  await playSome(first);
  await first.evaluate('game.pause()');
  const stored = await first.evaluate('({...localStorage})');
  const damages = [
    () => '{oops',
    () => '{"version":1,"data":null}',
    () => '{"version":1,"data":[7]}',
    (text) => text.replace(/"tiles":\[.*?]/, '"tiles":null'),
  ];
  for (const damage of damages) {
    const damaged = Object.fromEntries(Object.entries(stored).map(([key, text]) => [key, damage(text)]));
    const page = await site.visit(GAME, {
      before: `Object.assign(localStorage, ${JSON.stringify(damaged)})`,
    });
    await untilStatus(page, 'ready');
    assert.ok((await playSome(page)) > 0);
    assert.deepEqual(await eventsOf(page, 'error'), []);
  }
});

test('no-storage writes nothing, and warns nobody', async () => {
  const page = await site.visit(GAME.replace('seed', 'no-storage seed'));
  assert.ok((await playSome(page)) > 0);
  await page.evaluate('game.restart().then(() => game.pause())');
  assert.equal(await page.evaluate('localStorage.length'), 0);
  assert.deepEqual(await eventsOf(page, 'storage'), []);
});
