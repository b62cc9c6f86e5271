import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Frame, Page } from 'puppeteer-core';
import { clickText, find, until, useSite } from '../support/browser.js';
import { playFile, playText } from './plugins-support.js';

const site = useSite();

/** The first window gives no more frames, as when its tab is hidden behind another. */
const STARVE = 'requestAnimationFrame = () => 0';

/** Moves `element` into a frame that fills the page. */
async function moveToFrame(page: Page, element: string): Promise<Frame> {
  await page.evaluate(`{
    window.frame = document.createElement('iframe');
    frame.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;border:0';
    frame.srcdoc = '<html lang="en" style="height:100%"><body style="height:100%;margin:0">';
    new Promise((resolve) => (document.body.appendChild(frame).onload = resolve))
      .then(() => frame.contentDocument.body.append(${element}));
  }`);
  return page.frames()[1];
}

/** Puppeteer's own click takes a node that was made in another window for no element. */
async function click(frame: Frame, selector: string): Promise<void> {
  const target = await find(frame, selector);
  await target.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
  const { x, y, width, height } = await target.evaluate((element) =>
    element.getBoundingClientRect().toJSON(),
  );
  await frame.page().mouse.click(x + width / 2, y + height / 2);
}

/** The elements under `root` that have a shadow root but no styles. */
const UNSTYLED = `(function unstyled(root) {
  return [...root.querySelectorAll('*')].filter((element) => element.shadowRoot).flatMap(({localName, shadowRoot}) =>
    [...(shadowRoot.adoptedStyleSheets.length ? [] : [localName]), ...unstyled(shadowRoot)]);
})(document)`;

const replayOf = (page: Page) => page.evaluate('game.getReplay()');

test('a game keeps its round, looks, keys and frames in a picture-in-picture window, and when it comes back', async () => {
  const page = await site.visit('<mg-tetris id="stack"></mg-tetris>');
  await page.evaluate('window.game = stack; game.start()');
  await page.keyboard.press('ArrowLeft');
  const { seed } = await replayOf(page);
  const playOn = async (view: Page) => {
    await page.evaluate('game.focus()');
    const { ticks, actions } = await replayOf(page);
    await until(page, `game.getReplay().then(({ticks}) => ticks > ${ticks + 5})`);
    await view.keyboard.press('ArrowRight');
    const after = await replayOf(page);
    assert.deepEqual([after.seed, after.actions.length > actions.length], [seed, true]);
    assert.deepEqual(await view.evaluate(UNSTYLED), []);
    await until(view, () => {
      const { height, bottom } = document
        .querySelector('mg-tetris')
        .shadowRoot.querySelector('canvas')
        .getBoundingClientRect();
      return height > 100 && bottom <= innerHeight;
    });
  };
  const opened = new Promise<Page>((resolve) => page.once('popup', resolve));
  await page.evaluate(`documentPictureInPicture.requestWindow({width: 400, height: 400}).then((view) => {
    game.style.height = '100vh';
    view.document.body.style.margin = 0;
    view.document.body.append(game);
    window.ownFrames = requestAnimationFrame;
    ${STARVE};
  })`);
  await playOn(await opened);
  await page.evaluate(`requestAnimationFrame = ownFrames; game.style.height = '';
    document.body.append(game); documentPictureInPicture.window.close()`);
  await playOn(page);
});

test('in a frame, the panel fills that frame and a click lands on its cell', async () => {
  const page = await site.visit('<mini-games-panel id="first"></mini-games-panel>');
  await page.evaluate('window.panel = first; panel.show()');
  const frame = await moveToFrame(page, 'panel');
  await click(frame, '[data-game="gomoku"]');
  await click(frame, '[part~=overlay] button.primary');
  await until(page, `panel.shadowRoot.querySelector('mg-game').status === 'playing'`);
  await click(frame, '#cell-32');
  await page.evaluate(`window.game = panel.shadowRoot.querySelector('mg-game')`);
  assert.deepEqual((await replayOf(page)).actions[0].slice(1), ['place', 32]);
  assert.deepEqual(await frame.evaluate(UNSTYLED), []);
  await page.keyboard.press('Escape');
  await find(frame, '[part=picker]');
});

test('in a frame, the Center opens and shuts a menu, and deals at a table with styles', async () => {
  const page = await site.visit('<mg-game-center id="center"></mg-game-center>');
  await clickText(page, 'Lobby');
  const frame = await moveToFrame(page, 'center');
  await click(frame, '[part=toolbar] [aria-expanded=false]');
  await page.keyboard.press('Escape');
  await find(frame, '[part=toolbar] [aria-expanded=false]');
  await click(frame, '.stakes button');
  await find(frame, '[data-command=call]');
  assert.deepEqual(await frame.evaluate(UNSTYLED), []);
});

test('in a frame, canvas and text plugins still hear their keys', async () => {
  site.files.set('/canvas.mjs', {
    body: `window.log = [];
      export default {id: 'probe', title: 'Probe', create(box, {hasFocus}) {
        addEventListener('keydown', ({key}) => hasFocus() && log.push(key));
        return {start() {}, pause() {}, resume() {}, destroy() {}};
      }}`,
  });
  const canvas = await playFile(site, '/canvas.mjs');
  await moveToFrame(canvas, 'game');
  await canvas.evaluate('game.resume()');
  await canvas.keyboard.press('x');
  assert.deepEqual(await canvas.evaluate('log'), ['x']);

  const text = await playText(site, 'handleInput: (state, {input}) => (log.push(input), state)');
  const frame = await moveToFrame(text, 'game');
  await text.evaluate('game.resume()');
  await text.keyboard.press('x');
  assert.deepEqual(await text.evaluate('log'), ['x']);
  assert.equal(await frame.$eval('>>> .terminal', (box) => getComputedStyle(box).position), 'absolute');
});
