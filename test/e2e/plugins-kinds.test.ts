import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { solveLights } from '../plugins/lights.js';
import {
  eventsOf,
  PHONE,
  sleep,
  until,
  untilIdle,
  untilStatus,
  useSite,
  type Visit,
} from '../support/browser.js';
import { playFile, untilShown } from './plugins-support.js';

const site = useSite();

const canvasGame = (start: string) => `{id: 'late', title: 'Late', create: (host, options) => ({
  start() { ${start} }, pause() {}, resume() {}, destroy() { window.isDestroyed = true } })}`;

function playOwnFile(start: string, options?: Visit): Promise<Page> {
  const path = `/late-${site.files.size}.mjs`;
  site.files.set(path, { body: `export default ${canvasGame(start)}` });
  return playFile(site, path, options);
}

/** The game is in a script that the page's own code is in too. */
async function playRegistered(start: string, options?: Visit): Promise<Page> {
  const page = await site.visit('<mg-game></mg-game>', options);
  await page.evaluate(`import('/dist/mini-games.js').then(({registerGame}) => {
    registerGame(${canvasGame(start)});
    return Object.assign(document.querySelector('mg-game'), {game: 'late'}).start();
  })`);
  return page;
}

/** Waits for this many uncaught errors, and takes them. */
async function uncaught(count: number): Promise<string> {
  for (let tries = 0; tries < 500 && site.errors.length < count; tries++) await sleep(20);
  return site.errors.splice(0).join();
}

test('a canvas plugin that throws from its own frame, timer, listener or promise shows the error', async () => {
  const starts = [
    `requestAnimationFrame(() => requestAnimationFrame(() => { throw new Error('late fault') }))`,
    `setTimeout(() => { options.onScore(1); setTimeout(() => { throw new Error('late fault') }) })`,
    `addEventListener('keydown', () => { throw new Error('late fault') })`,
    `Promise.resolve().then(() => { throw new Error('late fault') })`,
  ];
  for (const start of starts) {
    const page = await playOwnFile(start);
    await page.keyboard.press('x');
    await untilShown(page, 'late fault');
    assert.deepEqual(
      (await eventsOf(page, 'error')).map(({ error }) => error),
      ['late fault'],
    );
    assert.equal(await page.evaluate('isDestroyed'), true);
  }
});

test('a registered canvas plugin is stopped by what its methods throw, and its later errors reach the page', async () => {
  await untilShown(await playRegistered(`throw new Error('at once')`), 'at once');
  const page = await playRegistered(`setTimeout(() => { throw new Error('later on') })`);
  assert.match(await uncaught(1), /later on/);
  await untilStatus(page, 'playing');
});

test('a canvas plugin is not blamed for the page’s errors', async () => {
  for (const play of [playOwnFile, playRegistered]) {
    const page = await play(`addEventListener('keydown', () => options.onScore(5))`);
    await page.evaluate(`{
      const fail = () => { throw new Error('the page') };
      setTimeout(fail);
      for (const type of ['keydown', 'mg-score']) addEventListener(type, fail);
    }`);
    await page.keyboard.press('x');
    assert.match(await uncaught(3), /^(.*the page){3}/s);
    assert.deepEqual(await eventsOf(page, 'error'), []);
  }
});

test('the page’s functions are never replaced, even while a canvas plugin’s code runs', async () => {
  const before = `{
    const functions = () => [requestAnimationFrame, setTimeout, setInterval, addEventListener, document.addEventListener];
    const own = functions();
    window.looks = {};
    window.look = (when) => (looks[when] = functions().every((found, index) => found === own[index]));
  }`;
  const start = `look('start'); requestAnimationFrame(() => look('frame')); setTimeout(() => look('timer'));
    addEventListener('keydown', () => look('key'))`;
  for (const play of [playOwnFile, playRegistered]) {
    const page = await play(start, { before });
    await page.keyboard.press('x');
    await until(page, 'Object.keys(looks).length === 4');
    assert.deepEqual(await page.evaluate('looks'), { start: true, frame: true, timer: true, key: true });
  }
});

test('Bullseye ends on a miss and leaves nothing running', async () => {
  const page = await playFile(site, '/examples/plugins/bullseye.mjs');
  // The next arc is always out of reach of a second press at once.
  await page.keyboard.type('   ');
  await untilStatus(page, 'ended');
  await untilIdle(page);
});

test('Lights Out gets a tag, touch, sound, a save and a replay that verifies', async () => {
  const script = `<script type="module">
    import * as library from '/dist/mini-games.js';
    await library.loadPlugins(['/examples/plugins/lights-out.mjs']);
    library.defineGameTag('my-lights', 'example.lights-out');
    Object.assign(window, {library, game: document.querySelector('my-lights')});
  </script>`;
  const before = `{ const {start} = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...values) { window.hasSounded = true; start.apply(this, values) } }`;
  const page = await site.visit(`<my-lights seed="7" sound></my-lights>${script}`, {
    viewport: PHONE,
    before,
  });
  const cells = () => page.$$('>>> [role=gridcell]');
  const board = () =>
    page.$$eval('>>> [role=gridcell]', (cells) =>
      cells.map((cell) => /^on/.test(cell.ariaLabel ?? cell.textContent)),
    );
  await untilStatus(page, 'ready', 'my-lights');
  await page.evaluate('game.start()');
  const [first, ...rest] = solveLights(await board());
  await (await cells())[first].tap();
  await until(page, 'window.hasSounded');
  const left = await board();

  await page.evaluate('game.pause()');
  await page.reload();
  await untilStatus(page, 'paused', 'my-lights');
  await page.evaluate('game.resume()');
  assert.deepEqual(await board(), left);
  for (const cell of rest) await (await cells())[cell].tap();
  await untilStatus(page, 'ended', 'my-lights');
  const [{ replay, score }] = await eventsOf(page, 'end');
  const { engine } = await import('../../examples/plugins/lights-out.mjs');
  const { verifyReplay } = await import('../../src/core/verify.js');
  const verdict = await verifyReplay(engine, replay);
  assert.deepEqual([verdict.valid, verdict.score, verdict.ranked], [true, score, true]);
});
