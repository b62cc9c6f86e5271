import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, untilIdle, untilStatus, useSite } from '../support/browser.js';

const site = useSite();

/** Runs in the page: counts the opaque pictures that are begun, and makes each picture slow. */
function watchPictures() {
  const { getContext } = HTMLCanvasElement.prototype;
  window.backdrops = 0;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    if (options?.alpha === false) window.backdrops++;
    for (const end = performance.now() + 5; options && performance.now() < end;);
    return getContext.call(this, type, options);
  };
  window.corner = () => [
    ...getContext.call(game.shadowRoot.querySelector('canvas'), '2d').getImageData(9, 9, 1, 1).data,
  ];
}

test('a new theme is painted once, and the old picture stays on show until the new one is whole', async () => {
  const page = await site.visit('<mg-snake id="game" theme="light"></mg-snake>', { before: watchPictures });
  await untilStatus(page, 'ready');
  await until(page, 'corner()[3] === 255');
  await untilIdle(page);
  const light = await page.evaluate('corner()');

  await page.evaluate(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.seen = [];
    window.backdrops = 0;
    HTMLCanvasElement.prototype.getContext = function (...values) {
      seen.push(corner());
      return getContext.apply(this, values);
    };
    game.theme = 'dark';
  });
  await until(page, `corner()[1] < ${light[1] / 2}`);
  await untilIdle(page);
  assert.equal(await page.evaluate('backdrops'), 1);
  // The meadow, the apple and the head.
  assert.deepEqual(await page.evaluate('seen'), [light, light, light]);
});
