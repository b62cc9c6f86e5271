import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  click,
  clickText,
  eventsOf,
  find,
  PHONE,
  sleep,
  until,
  untilIdle,
  untilStatus,
  useSite,
} from '../support/browser.js';
import { GAME_IDS } from '../support/catalog.js';

const site = useSite();

async function playsByKeys(page: Page, game = 'game') {
  await clickText(page, 'Start');
  for (const key of 'asd') await page.keyboard.press(key);
  assert.ok(await page.evaluate(`${game}.getReplay().then(({actions}) => actions.length)`));
}

const PLACES = {
  'a form, which it never submits': '<form action="/submitted">GAME</form>',
  'a modal dialog': '<dialog id="box" style="width:500px">GAME</dialog><script>box.showModal()</script>',
  'a flex row with no sizes': '<div style="display:flex">GAME<p>Beside</p></div>',
  'a table cell': '<table><tr><td>GAME</td></tr></table>',
  'a paragraph in two columns': '<div style="columns:2"><p>Before GAME after</p></div>',
  'editable text': '<div contenteditable>Before GAME after</div>',
  'a draggable card': '<div draggable="true">GAME</div>',
  'a page that resets everything':
    '<style>*{all:unset}html,body{display:block}style,script,head{display:none}</style>GAME',
  'a page that forbids transitions and pointers':
    '<style>*{transition:none!important;animation:none!important}body{pointer-events:none}</style>GAME',
};

for (const [place, markup] of Object.entries(PLACES)) {
  test(`a game has a usable size and plays in ${place}`, async () => {
    const page = await site.visit(markup.replace('GAME', '<mg-2048 id="game"></mg-2048>'));
    await playsByKeys(page);
    assert.ok((await (await find(page, 'canvas')).boundingBox())!.width > 300);
    assert.ok(!site.requests.includes('/submitted'));
  });
}

test('a game plays inside a closed shadow root, in the language of the page around it', async () => {
  const script = `const root = box.attachShadow({mode: 'closed'}); root.innerHTML = '<mg-2048></mg-2048>'; game = root.firstChild`;
  const page = await site.visit(`<div id="box" lang="zh"></div><script>${script}</script>`);
  await page.evaluate('game.start()');
  for (const key of 'asd') await page.keyboard.press(key);
  assert.ok(await page.evaluate('game.getReplay().then(({actions}) => actions.length)'));
  assert.match(await page.evaluate('game.shadowRoot.textContent'), /得分/);
});

test('a game that is hidden loads when it is shown, in the theme of that moment', async () => {
  const page = await site.visit(
    '<details id="box"><summary>Play</summary><mg-2048 id="game"></mg-2048></details>',
  );
  await sleep(300);
  assert.equal(await page.evaluate('game.status'), 'loading');
  await page.evaluate(`box.style.colorScheme = 'dark'; box.open = true`);
  await playsByKeys(page);
  assert.ok(
    await page.evaluate(
      `game.shadowRoot.querySelector('canvas').getContext('2d').getImageData(3, 3, 1, 1).data[0] < 60`,
    ),
  );
});

test('a page that swallows keys and clicks on its document does not stop a game', async () => {
  const swallow = `for (const type of ['keydown', 'keyup', 'mousedown']) document.addEventListener(type, (event) => { event.preventDefault(); event.stopPropagation(); }, true)`;
  await playsByKeys(await site.visit(`<mg-2048 id="game"></mg-2048><script>${swallow}</script>`));
});

test('a page that restarts, moves and reconfigures a game as fast as it can is left with one working round', async () => {
  const page = await site.visit(
    '<div id="a"><mg-game id="game" game="snake"></mg-game></div><div id="b"></div>',
  );
  await page.evaluate(async () => {
    const { game, a, b } = window;
    for (let turn = 0; turn < 60; turn++) {
      (turn % 2 ? a : b).append(game);
      game.game = ['snake', 'sudoku', 'othello', 'holdem'][turn % 4];
      void game[['start', 'restart', 'pause', 'resume', 'hint'][turn % 5]]();
      await new Promise((resolve) => window.delay(resolve, turn % 7));
    }
    game.game = '2048';
    await game.restart();
  });
  await untilStatus(page, 'playing');
  assert.equal((await page.$$('>>> [part=canvas]')).length, 1);
  await page.evaluate('game.pause()');
  await untilIdle(page);
  assert.deepEqual(await eventsOf(page, 'error'), []);
});

test('listeners that pause, restart or remove a game from inside its own events do it no harm', async () => {
  const page = await site.visit('<mg-snake id="game"></mg-snake>');
  await page.evaluate(async () => {
    const { game } = window;
    game.addEventListener('mg-start', () => game.pause(), { once: true });
    game.addEventListener('mg-pause', () => game.restart().then(() => game.remove()), { once: true });
    await game.start();
  });
  await until(page, '!document.querySelector("mg-snake")');
  await untilIdle(page);
  assert.deepEqual(
    (await eventsOf(page)).map(({ type }) => type),
    ['ready', 'start', 'pause', 'start'],
  );
});

test('the panel survives being moved while it is open, and leaves nothing running when removed', async () => {
  const page = await site.visit('<mini-games-panel id="panel"></mini-games-panel><div id="elsewhere"></div>');
  await page.evaluate('panel.show("tetris")');
  await clickText(page, 'Start');
  await page.evaluate('elsewhere.append(panel)');
  await clickText(page, 'Resume');
  await untilStatus(page, 'playing');
  await page.evaluate('panel.remove()');
  await untilIdle(page);
});

test('every game fits the narrowest panel and a phone on its side, and runs nothing once collapsed', async () => {
  for (const viewport of [
    { ...PHONE, width: 360, height: 640 },
    { ...PHONE, width: 667, height: 375 },
  ]) {
    const page = await site.visit('<mini-games-panel id="panel"></mini-games-panel>', { viewport });
    for (const id of GAME_IDS) {
      await page.evaluate((id) => window.panel.show(id), id);
      await until(page, (id) => window.events.some(({ type, game }) => type === 'ready' && game === id), id);
      await click(page, '.overlay .primary');
      await until(
        page,
        (id) => {
          const { shadowRoot } = window.panel.shadowRoot.querySelector('mg-game');
          const isInside = (element) => {
            const { left, top, right, bottom } = element.getBoundingClientRect();
            return left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
          };
          const { offsetWidth, offsetHeight } = shadowRoot.querySelector('canvas');
          return (
            id &&
            Math.max(offsetWidth, offsetHeight) >= 240 &&
            [...shadowRoot.querySelectorAll('button, canvas, .figure, .legend')].every(isInside)
          );
        },
        `${id} at ${viewport.width}`,
      );
      await page.evaluate('panel.hide()');
      await untilIdle(page);
    }
  }
});
