import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recordRound } from '../../bench/browser/players.js';
import { openPlayed, simulateTime } from '../../bench/browser/stage.js';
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
  // The meadow, the apple, the head, three lengths of outline and of skin, and a row of spots.
  assert.deepEqual(await page.evaluate('seen'), Array(10).fill(light));
});

/** Runs in the page: a checksum of each frame's pixels, and how many of the frames were drawn. */
async function film(id: string, skips: boolean) {
  const { view } = (await (await library).getGame(id).load()).default;
  const { createScene } = view;
  const pictures = [];
  let drawn = 0;
  Math.random = () => 0.3;
  view.createScene = () => {
    const { draw, effect, signature } = createScene();
    return { effect, signature: skips ? signature : undefined, draw: (frame) => (drawn++, draw(frame)) };
  };
  await game.restart();
  // The pictures are painted meanwhile.
  await new Promise((done) => setTimeout(done, 500));
  const canvas = game.shadowRoot.querySelector('canvas');
  for (drawn = 0; pictures.length < 400;) {
    // No frame falls exactly on a tick, where rounding could tell two pages apart.
    await advance(1, 16 + 41 / 64);
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    pictures.push(new Uint32Array(data.buffer).reduce((sum, pixel) => (sum * 31 + pixel) | 0));
  }
  return { pictures, drawn };
}

for (const id of ['tetris', 'whack']) {
  test(`${id} skips still frames, and looks in every frame as if it had drawn them`, async () => {
    const played = await recordRound(id, 240, 'still');
    const films = [];
    for (const skips of [true, false]) {
      const page = await openPlayed(site, played);
      await page.setViewport({ width: 300, height: 400 });
      await simulateTime(page);
      films.push(await page.evaluate(film, id, skips));
    }
    assert.deepEqual(films[0].pictures, films[1].pictures);
    assert.ok(new Set(films[0].pictures).size > 50);
    assert.ok(films[0].drawn < 0.9 * films[1].drawn, `${films[0].drawn} of ${films[1].drawn} were drawn`);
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

test('after a graphics reset the pictures are painted again', async () => {
  const page = await site.visit('<mg-snake id="game"></mg-snake>', { before: watchPictures });
  await untilStatus(page, 'ready');
  await until(page, 'corner()[3] === 255');
  await untilIdle(page);
  await page.evaluate(() => {
    const canvas = game.shadowRoot.querySelector('canvas');
    canvas.getContext('2d').reset();
    window.backdrops = 0;
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  await until(page, 'backdrops === 1 && corner()[3] === 255');
});
