import assert from 'node:assert/strict';
import { test } from 'node:test';
import { simulateTime } from '../../bench/browser/stage.js';
import type { Page } from 'puppeteer-core';
import {
  click,
  clickText,
  find,
  PHONE,
  sleep,
  until,
  untilStatus,
  useSite,
  type Visit,
} from '../support/browser.js';
import { actionsOf } from './pointers-support.js';

const site = useSite();

async function playing(tag: string, options?: Visit, attributes = ''): Promise<Page> {
  const page = await site.visit(
    `<${tag} id="game" ${attributes}></${tag}><div style="height:3000px"></div>`,
    options,
  );
  await page.evaluate('game.start()');
  await find(page, 'canvas');
  return page;
}

async function swipe(page: Page, dx: number, dy: number) {
  const finger = await page.touchscreen.touchStart(190, 140);
  for (const share of [0.3, 0.6, 1]) await finger.move(190 + dx * share, 140 + dy * share);
  await finger.end();
}

test('of two opposite keys the later wins, the earlier resumes, and a pause lets go of both', async () => {
  const page = await playing('mg-tetris');
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('ArrowRight');
  await page.keyboard.up('ArrowRight');
  await page.evaluate('game.pause()');
  const repeats = (await actionsOf(page)).filter((action) => action.startsWith('repeat'));
  assert.deepEqual(repeats, ['repeat left', 'repeat right', 'repeat left', 'repeat none']);
});

test('movement follows the position of a key, and pause its letter, whatever the layout or input method', async () => {
  const page = await playing('mg-snake', {}, 'difficulty="easy"');
  const session = await page.createCDPSession();
  const strike = async (key: string, code: string) => {
    for (const type of ['keyDown', 'keyUp'] as const)
      await session.send('Input.dispatchKeyEvent', { type, key, code });
  };
  await strike('z', 'KeyW');
  await strike('Process', 'KeyA');
  await strike('ArrowDown', 'Numpad2');
  assert.deepEqual(await actionsOf(page), ['turn up', 'turn left', 'turn down']);
  await strike('P', 'KeyR');
  await untilStatus(page, 'paused');
  await strike('з', 'KeyP');
  await untilStatus(page, 'playing');
});

test('the Space that starts a round does nothing else, while an arrow that starts one also steers', async () => {
  for (const [tag, key, actions] of [
    ['mg-tetris', 'Space', []],
    ['mg-snake', 'ArrowUp', ['turn up']],
  ] as const) {
    const page = await site.visit(`<${tag} id="game"></${tag}>`);
    await untilStatus(page, 'ready');
    await page.evaluate('game.focus()');
    await page.keyboard.press(key);
    await untilStatus(page, 'playing');
    assert.deepEqual(await actionsOf(page), actions);
  }
});

test('after a click on one of our buttons the keys work at once, and Space does not press it again', async () => {
  const page = await playing('mg-tetris');
  await click(page, '[aria-label=Sound]');
  await page.keyboard.press('Space');
  assert.equal((await actionsOf(page)).length, 1);
  await find(page, '[aria-label=Sound][aria-pressed=true]');
});

test('a swipe steers without scrolling the page, which scrolls again over a paused game', async () => {
  const page = await playing('mg-snake', { viewport: PHONE }, 'difficulty="easy"');
  await swipe(page, 0, -90);
  await (await find(page, '[aria-label=Left]')).tap();
  assert.deepEqual(await actionsOf(page), ['turn up', 'turn left']);
  assert.equal(await page.evaluate('scrollY'), 0);
  await page.evaluate('game.pause()');
  await find(page, '.overlay');
  await sleep(300);
  await swipe(page, 0, -120);
  await until(page, 'scrollY > 0');
});

test('a gamepad starts, steers, pauses and resumes', async () => {
  const before =
    'pad = {mapping: "standard", axes: [0, 0], buttons: Array.from({length: 16}, () => ({pressed: false}))}; reads = 0; navigator.getGamepads = () => (reads++, [null, pad])';
  const page = await site.visit('<mg-snake id="game" difficulty="easy"></mg-snake>', { before });
  await untilStatus(page, 'ready');
  await page.evaluate('game.focus()');
  const nudge = async (field: string, value: unknown) => {
    for (const next of [value, 0]) {
      await page.evaluate(`pad.${field} = ${next}; reads = 0`);
      await until(page, 'reads > 1');
    }
  };
  await nudge('buttons[0].pressed', true);
  await nudge('buttons[12].pressed', true);
  await nudge('axes[0]', -1);
  assert.deepEqual(await actionsOf(page), ['turn up', 'turn left']);
  await nudge('buttons[9].pressed', true);
  await untilStatus(page, 'paused');
  await nudge('buttons[9].pressed', true);
  await untilStatus(page, 'playing');
});

test('a gamepad without the standard mapping moves nothing until it is itself moved', async () => {
  // A trigger that rests at one end, a pedal on the first stick's axis, and a switch that is left on.
  const before = `pad = {index: 0, mapping: '', axes: [0, -1, -1, -1], buttons: [{pressed: true}]};
    reads = 0; navigator.getGamepads = () => (reads++, [pad])`;
  const page = await site.visit('<mg-aim id="game"></mg-aim>', { before });
  const actionsAfter = async (change: string) => {
    await page.evaluate(`${change}; reads = 0`);
    await until(page, 'reads > 10');
    return (await actionsOf(page)).length;
  };
  await page.evaluate('game.start()');
  assert.equal(await actionsAfter(''), 0);
  assert.equal(await actionsAfter('pad.axes[1] = 0'), 0);
  assert.ok(await actionsAfter('pad.axes[0] = 1'));
});

test('a board is one tab stop whose labelled cells follow the arrow keys', async () => {
  const page = await playing('mg-minesweeper');
  const current = () =>
    page.$eval(
      '>>> [role=grid]',
      (grid) => grid.querySelector(`#${grid.getAttribute('aria-activedescendant')}`).ariaLabel,
    );
  for (const key of ['ArrowUp', 'ArrowLeft']) await page.keyboard.press(key);
  const hidden = await current();
  assert.match(hidden, /row 4, column 4$/);
  await page.keyboard.press('Enter');
  assert.notEqual(await current(), hidden);
  assert.deepEqual(await actionsOf(page), ['reveal 30']);
});

test('the canvas stays sharp when the pixel ratio changes in mid-game', async () => {
  const page = await playing('mg-2048');
  for (const deviceScaleFactor of [2, 1.25]) {
    await page.setViewport({ width: 1200, height: 800, deviceScaleFactor });
    await page.screenshot();
    await until(page, () => {
      const canvas = window.game.shadowRoot.querySelector('canvas');
      return Math.abs(canvas.getBoundingClientRect().width * devicePixelRatio - canvas.width) < 0.1;
    });
  }
});

test('sound is off by default, opens no audio before a gesture, and the choice is remembered', async () => {
  const before =
    'opened = 0; AudioContext = class extends AudioContext { constructor() { super(); opened++; } }';
  const page = await site.visit('<mg-2048></mg-2048>', { before });
  await clickText(page, 'Start');
  for (const key of 'asd') await page.keyboard.press(key);
  assert.equal(await page.evaluate('opened'), 0);
  await click(page, '[aria-label=Sound]');
  await until(page, 'opened === 1');
  await page.reload();
  await find(page, '[aria-label=Sound][aria-pressed=true]');
  assert.equal(await page.evaluate('opened'), 0);
});

test('with reduced motion a move is drawn at once, where otherwise its tiles slide', async () => {
  const picturesOfAMove = async (value: string) => {
    const page = await playing('mg-2048');
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value }]);
    await simulateTime(page);
    await page.evaluate('game.pause().then(() => game.resume())');
    for (const key of 'ad') await page.keyboard.press(key);
    return page.evaluate(async () => {
      const pictures = new Set();
      for (let frame = 0; frame < 20; frame++) {
        await advance(1, 16);
        pictures.add(game.shadowRoot.querySelector('canvas').toDataURL());
      }
      return pictures.size;
    });
  };
  assert.equal(await picturesOfAMove('reduce'), 1);
  assert.ok((await picturesOfAMove('no-preference')) > 3);
});
