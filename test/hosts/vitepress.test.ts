import assert from 'node:assert/strict';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { until, untilIdle, untilStatus, useSite } from '../support/browser.js';
import { play2048 } from '../support/guest.js';
import { run } from '../support/package.js';
import { checkNothingShifts, installExample, KEEP_WARNINGS, serve, warningsOf } from './support.js';

const site = useSite();
let url: string;

before(async () => {
  const folder = await installExample('vitepress');
  await run(folder, ['npm', 'run', 'build']);
  url = await serve(join(folder, '.vitepress/dist'));
});

test('VitePress: a game in Markdown shifts nothing as it loads', () =>
  checkNothingShifts(site, url, '.vp-doc a[href*=guide]'));

test("VitePress: the site's search shortcuts work during play, and typing there moves no tile", async () => {
  const page = await site.open(url, { before: KEEP_WARNINGS });
  const moves = () => page.$eval('mg-2048', async (game) => (await game.getReplay()).actions.length);
  await play2048(page);
  const before = await moves();
  for (const shortcut of [['/'], ['Control', 'k']] as const) {
    await page.$eval('mg-2048', (game) => game.resume());
    for (const key of shortcut) await page.keyboard.down(key);
    for (const key of shortcut) await page.keyboard.up(key);
    await until(page, 'document.activeElement.id === "localsearch-input"');
    await page.keyboard.type('wasd');
    assert.match(await page.evaluate('document.activeElement.value'), /wasd$/);
    await page.keyboard.press('Escape');
    await until(page, '!document.querySelector("#localsearch-input")');
  }
  assert.equal(await moves(), before);
  assert.deepEqual(await warningsOf(page), []);
});

test('VitePress: a page change stops the game, and the round is there on return', async () => {
  const page = await site.open(url);
  const score = await play2048(page);
  await page.evaluate('window.isSameDocument = true');
  await page.click('.vp-doc a[href*=guide]');
  await until(page, 'document.querySelector("h1").textContent.startsWith("Guide")');
  await untilIdle(page);
  await page.click('.vp-doc p a');
  await untilStatus(page, 'paused');
  assert.deepEqual(await page.$eval('mg-2048', (game) => [game.score, window.isSameDocument]), [score, true]);
});

test("VitePress: frame and board follow the site's dark-mode switch, there and back", async () => {
  const page = await site.open(url);
  await untilStatus(page, 'ready');
  const untilTone = (isDark: boolean) =>
    until(
      page,
      (isDark) => {
        const root = document.querySelector('mg-2048').shadowRoot;
        const canvas = root.querySelector('canvas');
        const [board] = canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
        const [frame] = getComputedStyle(root.querySelector('[part=frame]')).backgroundColor.match(/\d+/);
        return [board, frame].every((red) => (isDark ? red > 0 && red < 80 : red > 180));
      },
      isDark,
    );
  await untilTone(false);
  for (const isDark of [true, false]) {
    await page.$eval('.VPSwitchAppearance', (button) => button.click());
    await untilTone(isDark);
  }
});
