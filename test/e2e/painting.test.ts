import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recordRound } from '../../bench/browser/players.js';
import { openPlayed, simulateTime } from '../../bench/browser/stage.js';
import { until, untilIdle, untilStatus, useSite } from '../support/browser.js';

const site = useSite();

/** Runs in the page: the colour near the picture's corner. */
const CORNER = `corner = () => [...game.shadowRoot.querySelector('canvas').getContext('2d').getImageData(9, 9, 1, 1).data]`;

test('a game at rest follows a change of theme, and goes back to the same picture', async () => {
  const page = await site.visit('<mg-snake id="game" theme="light"></mg-snake>', { before: CORNER });
  await untilStatus(page, 'ready');
  await until(page, 'corner()[3] === 255');
  const light = await page.evaluate('corner()');
  await page.evaluate(`game.theme = 'dark'`);
  await until(page, `corner()[1] < ${light[1] / 2} && corner()[3] === 255`);
  await page.evaluate(`game.theme = 'light'`);
  await until(page, `corner().join() === '${light}'`);
  await untilIdle(page);
});

/** Runs in the page: a checksum of each frame's pixels. */
async function film(id: string, skips: boolean) {
  const { view } = (await (await library).getGame(id).load()).default;
  const { createScene } = view;
  const pictures = [];
  Math.random = () => 0.3;
  view.createScene = () => {
    const { draw, effect, signature } = createScene();
    return { effect, signature: skips ? signature : undefined, draw };
  };
  await game.restart();
  const canvas = game.shadowRoot.querySelector('canvas');
  while (pictures.length < 400) {
    // No frame falls exactly on a tick, where rounding could tell two pages apart.
    await advance(1, 16 + 41 / 64);
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    pictures.push(new Uint32Array(data.buffer).reduce((sum, pixel) => (sum * 31 + pixel) | 0));
  }
  return pictures;
}

for (const id of ['tetris', 'whack']) {
  test(`${id} looks the same in every frame whether or not still frames are skipped`, async () => {
    const played = await recordRound(id, 240, 'still');
    const films = [];
    for (const skips of [true, false]) {
      const page = await openPlayed(site, played);
      await page.setViewport({ width: 300, height: 400 });
      await simulateTime(page);
      films.push(await page.evaluate(film, id, skips));
    }
    assert.deepEqual(films[0], films[1]);
    assert.ok(new Set(films[0]).size > 50);
  });
}

test("under an ancestor's CSS zoom the canvas has a pixel for each of the screen's", async () => {
  const page = await site.visit('<div style="zoom:1.5;width:400px"><mg-snake id="game"></mg-snake></div>');
  await until(
    page,
    `{ const canvas = game.shadowRoot?.querySelector('canvas');
       canvas?.width > 500 && Math.abs(canvas.getBoundingClientRect().width - canvas.width) < 0.1 }`,
  );
});

test('after a graphics reset the picture comes back', async () => {
  const page = await site.visit('<mg-snake id="game"></mg-snake>', { before: CORNER });
  await untilStatus(page, 'ready');
  await until(page, 'corner()[3] === 255');
  await untilIdle(page);
  await page.evaluate(() => {
    const canvas = game.shadowRoot.querySelector('canvas');
    canvas.getContext('2d').reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  await until(page, 'corner()[3] === 255');
});
