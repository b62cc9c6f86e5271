import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  axeViolations,
  boxOf,
  click,
  clickText,
  eventsOf,
  find,
  PHONE,
  until,
  untilIdle,
  untilStatus,
  useSite,
} from '../support/browser.js';

const site = useSite();
const PANEL = '<mini-games-panel></mini-games-panel>';

const boxOfPart = (page: Page, part: string) => boxOf(page, `[part=${part}]`);
const call = (page: Page, code: string) =>
  page.evaluate(`document.querySelector('mini-games-panel').${code}`);
const gameIn = (page: Page, code: string) => call(page, `shadowRoot.querySelector('mg-game').${code}`);

async function dragBy(page: Page, part: string, dx: number, dy: number) {
  const { x, y, width, height } = await boxOfPart(page, part);
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx, y + height / 2 + dy, { steps: 4 });
  await page.mouse.up();
}

async function playInPanel(page: Page, id: string) {
  await click(page, '[part=launcher]');
  await click(page, `[data-game="${id}"]`);
  await untilStatus(page, 'ready');
  await clickText(page, 'Start');
  await untilStatus(page, 'playing');
}

test('a click on the bar opens half the window, a card opens its game, and each event arrives once', async () => {
  const page = await site.visit(PANEL);
  const bar = await boxOfPart(page, 'launcher');
  assert.ok(bar.width <= 32 && bar.x + bar.width === 1200);
  await untilIdle(page);
  await playInPanel(page, 'snake');
  await page.keyboard.press('ArrowUp');
  assert.deepEqual(await boxOfPart(page, 'drawer'), { x: 600, y: 0, width: 600, height: 800 });
  assert.equal((await gameIn(page, 'getReplay()')).actions.length, 1);
  assert.deepEqual((await eventsOf(page)).map(({ type }) => type).slice(0, 4), [
    'open',
    'select',
    'ready',
    'start',
  ]);
});

test('collapsing pauses and keeps the round, runs nothing, and coming back resumes it', async () => {
  const page = await site.visit(PANEL);
  await playInPanel(page, 'snake');
  const { seed } = await gameIn(page, 'getReplay()');
  await clickText(page, 'Collapse');
  await untilStatus(page, 'paused');
  await untilIdle(page);
  assert.deepEqual(
    (await eventsOf(page, 'pause')).map(({ reason }) => reason),
    ['collapsed'],
  );
  await click(page, '[part=launcher]');
  await untilStatus(page, 'playing');
  assert.equal((await gameIn(page, 'getReplay()')).seed, seed);
});

test('Escape steps out to the list, where the card offers to continue, then closes and gives the focus back', async () => {
  const page = await site.visit(`<input id="chat" aria-label="Chat">${PANEL}`);
  await page.focus('#chat');
  await call(page, 'show("2048")');
  await untilStatus(page, 'ready');
  await until(
    page,
    `document.querySelector('mini-games-panel').shadowRoot.activeElement?.localName === 'mg-game'`,
  );
  for (const key of ['Enter', 'ArrowLeft', 'ArrowDown', 'Escape']) await page.keyboard.press(key);
  await find(page, '[data-game="2048"]:focus em');
  assert.deepEqual(await axeViolations(page), []);
  await page.keyboard.press('Escape');
  await until(page, `document.activeElement.id === 'chat'`);
  assert.equal((await eventsOf(page, 'close')).length, 1);
});

test('width, position and last game are remembered, and the width stays between 360px and 80vw', async () => {
  const page = await site.visit(PANEL);
  await dragBy(page, 'launcher', 0, -200);
  assert.deepEqual(await eventsOf(page), []);
  const { y } = await boxOfPart(page, 'launcher');
  assert.ok(Math.abs(y - 154) < 3, `${y}`);
  await playInPanel(page, '2048');
  await dragBy(page, 'resizer', -590, 0);
  assert.equal((await boxOfPart(page, 'drawer')).width, 960);
  await dragBy(page, 'resizer', 900, 0);
  assert.equal((await boxOfPart(page, 'drawer')).width, 360);
  assert.equal(await gameIn(page, 'status'), 'playing');
  await (await find(page, '[part=resizer]')).press('ArrowLeft');

  await page.reload();
  assert.equal((await boxOfPart(page, 'launcher')).y, y);
  await click(page, '[part=launcher]');
  await untilStatus(page, 'paused');
  assert.equal((await boxOfPart(page, 'drawer')).width, 392);
  assert.equal(await gameIn(page, 'game'), '2048');
});

test('the bar and the edge keep their arrow keys from the page, and let shortcuts pass', async () => {
  const page = await site.visit(PANEL);
  await page.evaluate(`heard = []; addEventListener('keydown', ({key, altKey, defaultPrevented}) =>
    key.startsWith('Arrow') && heard.push({altKey, defaultPrevented}))`);
  for (const [part, key, axis] of [
    ['launcher', 'ArrowUp', 'y'],
    ['resizer', 'ArrowRight', 'x'],
  ] as const) {
    const control = await find(page, `[part=${part}]`);
    const start = (await boxOfPart(page, part))[axis];
    await control.press(key);
    const moved = (await boxOfPart(page, part))[axis];
    assert.notEqual(moved, start);
    await page.keyboard.down('Alt');
    await control.press(key);
    await page.keyboard.up('Alt');
    assert.equal((await boxOfPart(page, part))[axis], moved);
    assert.deepEqual(await page.evaluate('heard.splice(0)'), [{ altKey: true, defaultPrevented: false }]);
    await call(page, 'show()');
  }
});

test('the last game comes back however `games` spells it, and not once it is off the list', async () => {
  const page = await site.visit('<mini-games-panel games="Snake, 2048"></mini-games-panel>');
  await playInPanel(page, 'snake');
  await page.reload();
  await call(page, 'show()');
  assert.equal(await call(page, 'game'), 'snake');

  await page.reload();
  await call(page, `games = 'snake-2 2048'`);
  await call(page, 'show()');
  assert.equal(await call(page, 'game'), undefined);
});

test('the game fits with no scrollbar at each viewport, and never passes 960px', async () => {
  const page = await site.visit(PANEL);
  for (const id of ['tetris', 'minesweeper', 'snake']) {
    await call(page, `show("${id}")`);
    await until(page, (id) => window.events.some(({ type, game }) => type === 'ready' && game === id), id);
    for (const size of '1600x900 1536x864 1366x640 1280x600 1024x600 960x540 1600x500 3000x2000'.split(' ')) {
      const [width, height] = size.split('x').map(Number);
      await page.setViewport({ width, height });
      await until(
        page,
        (size) => {
          const { shadowRoot } = document.querySelector('mini-games-panel');
          const game = shadowRoot.querySelector('mg-game').shadowRoot;
          const [hud, canvas, legend, stage] = ['hud', 'canvas', 'legend', 'stage'].map((part) =>
            game.querySelector(`[part=${part}]`)?.getBoundingClientRect(),
          );
          const scrolls = [
            document.documentElement,
            shadowRoot.querySelector('[part=drawer]'),
            game.querySelector('.frame'),
            game.querySelector('.card'),
          ].some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth);
          const fills =
            canvas.width >= Math.min(stage.width, 960) - 2 ||
            canvas.height >= Math.min(stage.height, 960) - 2;
          const isWhole =
            canvas.top >= hud.bottom &&
            (legend
              ? canvas.bottom <= legend.top || canvas.right <= legend.left
              : game.querySelector('[aria-label=More]')) &&
            (legend ?? canvas).bottom <= innerHeight &&
            canvas.right <= innerWidth;
          return size && !scrolls && fills && isWhole && Math.max(canvas.width, canvas.height) <= 960;
        },
        `${id} ${size}`,
      );
    }
  }
});

test('on a phone the drawer is a full-screen sheet', async () => {
  const page = await site.visit(PANEL, { viewport: PHONE });
  await (await find(page, '[part=launcher]')).tap();
  assert.deepEqual(await boxOfPart(page, 'drawer'), { x: 0, y: 0, width: 375, height: 667 });
});

test('games, side and no-launcher shape the panel, and `open` takes no focus', async () => {
  const page = await site.visit(
    '<mini-games-panel open side=" Left" no-launcher games=" Snake\n2048 unknown"></mini-games-panel>',
  );
  await find(page, '[part=card]');
  assert.deepEqual(
    await page.$$eval('>>> [part=card]', (cards) => cards.map(({ dataset }) => dataset.game)),
    ['snake', '2048'],
  );
  assert.equal((await boxOfPart(page, 'drawer')).x, 0);
  assert.equal(await page.evaluate('document.activeElement.localName'), 'body');
  await call(page, 'toggle()');
  await page.waitForSelector('>>> [part=drawer]', { hidden: true });
  assert.equal(await (await page.$('>>> [part=launcher]'))!.isVisible(), false);
});

test('no ancestor clips, moves or covers the panel, and it shifts no layout', async () => {
  const trap =
    'transform:scale(.5);filter:blur(0);overflow:hidden;contain:strict;width:20px;height:20px;direction:rtl;font-size:60px';
  const cover = '<div style="position:fixed;inset:0;z-index:2147483647"></div>';
  const row = `<div style="display:flex;gap:50px"><i id="a">a</i>${PANEL}<i id="b">b</i></div>`;
  const page = await site.visit(
    `<div style="${trap}">${PANEL}</div>${cover}${row.replace(PANEL, '<mini-games-panel no-launcher></mini-games-panel>')}`,
  );
  await playInPanel(page, 'snake');
  assert.deepEqual(await boxOfPart(page, 'drawer'), { x: 600, y: 0, width: 600, height: 800 });
  assert.equal(await page.evaluate('b.offsetLeft - a.offsetLeft - a.offsetWidth'), 50);
});

test('a double click on the bar opens the list, and no card that comes to lie under it', async () => {
  const page = await site.visit(
    '<mini-games-panel games="dino hop aim snake tanks 2048"></mini-games-panel>',
    { viewport: { width: 375, height: 667 } },
  );
  const { x, y } = await boxOfPart(page, 'launcher');
  await page.mouse.click(x + 3, y + 20);
  await find(page, '[part=card]');
  assert.ok(
    await call(page, `shadowRoot.elementFromPoint(${x + 3}, ${y + 20}).closest('[part=card]') !== null`),
  );
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await call(page, 'game'), undefined);
  await click(page, '[data-game=dino]');
  await untilStatus(page, 'ready');
});
