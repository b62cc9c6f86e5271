import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  axeViolations,
  click,
  clickText,
  find,
  PHONE,
  until,
  untilStatus,
  useSite,
} from '../support/browser.js';
import { drag, middleOf, playOverModal, swipe } from '../support/guest.js';
import { playProbe } from './plugins-support.js';

const site = useSite();

const LONG_PAGE = '<div style="height:4000px"></div>';

/** Notes in `heard` every part of a press that reaches the page, as a carousel or a slide deck would. */
const LISTEN = `window.heard = [];
  for (const type of 'pointerdown pointermove pointerup mousedown mousemove mouseup touchstart touchmove touchend'.split(' '))
    document.body.addEventListener(type, ({buttons}) => (buttons === 0 && type.endsWith('move')) || heard.push(type))`;

const heardBy = (page: Page) => page.evaluate('[...new Set(heard.splice(0))].sort()');

const scrolledBy = (page: Page) =>
  page.evaluate(
    'new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve(scrollY))))',
  );

test('no swipe on any screen of the panel scrolls the page, and its list still scrolls', async () => {
  const page = await site.visit(`<mini-games-panel id="panel"></mini-games-panel>${LONG_PAGE}`, {
    viewport: PHONE,
  });
  const swipeAllOver = async (screen: string) => {
    for (const y of [25, 330, 640]) await swipe(page, { x: 190, y }, 0, y < 100 ? 200 : -200);
    await page.mouse.move(190, 330);
    await page.mouse.wheel({ deltaY: 200 });
    assert.equal(await scrolledBy(page), 500, screen);
  };
  await page.evaluate('scrollTo(0, 500); panel.show()');
  await swipeAllOver('list');
  assert.ok(await page.$eval('>>> [part=picker]', ({ scrollTop }) => scrollTop));
  await page.evaluate(`panel.games = ['flappy', 'center']`);
  await swipeAllOver('short list');
  await page.evaluate(`panel.show('flappy')`);
  await untilStatus(page, 'ready');
  await swipeAllOver('start');
  await page.evaluate(
    `window.game = panel.shadowRoot.querySelector('mg-game'); game.start().then(() => game.pause())`,
  );
  await swipeAllOver('pause');
  await page.evaluate('game.resume()');
  await untilStatus(page, 'playing');
  await page.keyboard.press(' ');
  await untilStatus(page, 'ended');
  await swipeAllOver('end');
  await page.evaluate(`panel.show('center')`);
  await find(page, '[part=center]');
  await swipeAllOver('Center');
});

test('a swipe in play is kept from the page, which has all those over a game at rest and scrolls by them', async () => {
  const page = await site.visit(`<mg-2048 id="game"></mg-2048>${LONG_PAGE}`, { viewport: PHONE });
  await page.evaluate(`${LISTEN}; game.start()`);
  const middle = await middleOf(page, '[part=canvas]');
  for (const gesture of [swipe, drag])
    for (const across of [-100, 100]) await gesture(page, middle, across, 0);
  assert.ok(await page.evaluate('game.getReplay().then(({actions}) => actions.length > 1)'));
  assert.deepEqual(await heardBy(page), []);

  // A drag that began outside must be heard to its end.
  await drag(page, { x: middle.x, y: 640 }, 0, middle.y - 640);
  assert.equal((await heardBy(page)).length, 6);

  await page.evaluate('game.pause()');
  await swipe(page, { x: 60, y: middle.y + 120 }, 0, -150);
  assert.ok((await heardBy(page)).includes('touchmove'));
  await until(page, 'scrollY > 0');
});

test('a canvas plugin can follow on its window a drag that the page does not hear', async () => {
  const page = await playProbe(site, 'mg-game', 'document.body.append(element)');
  await page.evaluate(`${LISTEN}; window.followed = [];
    onpointerdown = onpointerup = ({target, clientX}) => followed.push([target.localName, clientX])`);
  await drag(page, { x: 300, y: 300 }, 100, 0);
  assert.deepEqual(await page.evaluate('followed.flat()'), ['canvas', 300, 'canvas', 400]);
  assert.deepEqual(await heardBy(page), []);
});

test('show() over a modal <dialog> gives a drawer that works, and leaves the dialog open with its focus', async () => {
  const page = await site.visit(
    '<mini-games-panel id="panel"></mini-games-panel><dialog id="box" closedby="any"><input id="field"></dialog>',
    { viewport: { width: 1000, height: 600 } },
  );
  const isBack = `box.open && !panel.open && document.activeElement === field`;
  await page.evaluate('box.showModal()');
  await playOverModal(page);
  await until(page, isBack);

  await page.evaluate('panel.show()');
  assert.deepEqual(await axeViolations(page), []);
  await page.mouse.click(20, 20);
  await until(page, isBack);

  // Without a modal the page stays usable beside the drawer, until one opens over it.
  await page.evaluate('box.close(); panel.show()');
  assert.equal(await page.evaluate('document.elementFromPoint(20, 20) === panel'), false);
  await page.evaluate('box.showModal(); panel.show()');
  await click(page, '[data-game="snake"]');
  await clickText(page, 'Collapse');
  await until(page, isBack);
});

test('show() in a tab that is behind another leaves the page usable', async () => {
  const page = await site.visit('<mini-games-panel id="panel"></mini-games-panel>');
  await (await site.visit('', { beside: page })).bringToFront();
  await until(page, '!document.hasFocus()');
  await page.evaluate('panel.show()');
  await page.bringToFront();
  assert.equal(await page.evaluate('document.elementFromPoint(20, 20) === panel'), false);
});
