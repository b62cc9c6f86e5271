import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { find, PHONE, until, useSite } from '../support/browser.js';
import { actionsOf, centreOf, drag, playing } from './pointers-support.js';

const site = useSite();

const button = (page: Page, command: string) => centreOf(page, `.pad [value="${command}"]`);

/** Up, and then round to the left. */
async function swipeInACurve(page: Page, from = 'canvas') {
  const { x, y } = await centreOf(page, from);
  await drag(page, { x, y }, { x, y: y - 30 }, { x: x - 10, y: y - 45 }, { x: x - 70, y: y - 50 });
}

test('one curved swipe makes one move in a turn-based game', async () => {
  const page = await playing(site, '<mg-2048 id="game" seed="curve"></mg-2048>', PHONE);
  await swipeInACurve(page);
  assert.deepEqual(await actionsOf(page), ['slide up']);
  await swipeInACurve(page);
  assert.ok(!(await actionsOf(page)).includes('slide left'));
});

test('a swipe that ends on the tile where it began is not also a tap', async () => {
  const page = await playing(site, '<mg-huarong id="game" seed="curve"></mg-huarong>', PHONE);
  const gap = await (
    await find(page, '[role=gridcell][aria-label^=empty i]')
  ).evaluate(({ id }) => +id.slice(5));
  const [cell, step] = gap > 5 ? [gap - 4, 1] : [gap + 4, -1];
  const { x, y } = await centreOf(page, `#cell-${cell}`);
  await drag(page, { x, y }, { x, y: y + step * 25 }, { x, y });
  assert.deepEqual(await actionsOf(page), [`push ${cell}`]);
});

test('one continuous drag steers a real-time game round corners', async () => {
  for (const tag of ['mg-snake', 'mg-pacman']) {
    const page = await playing(site, `<${tag} id="game" difficulty="easy"></${tag}>`, PHONE);
    await swipeInACurve(page);
    assert.deepEqual(await actionsOf(page), ['turn up', 'turn left'], tag);
  }
});

test('a thumb slides from arrow to arrow, and holds on past the edge, while another finger fires', async () => {
  const page = await playing(site, '<mg-tanks id="game"></mg-tanks>', PHONE);
  const [left, up, right, fire] = await Promise.all(
    ['left', 'up', 'right', 'fire'].map((command) => button(page, command)),
  );
  const thumb = await page.touchscreen.touchStart(left.x, left.y);
  const finger = await page.touchscreen.touchStart(fire.x, fire.y);
  await thumb.move(up.x, up.y);
  await find(page, '[value=up][data-held]');
  await thumb.move(up.x, up.y - 60);
  await finger.end();
  await thumb.move(right.x, right.y);
  await thumb.end();
  assert.deepEqual(await actionsOf(page), [
    'drive left',
    'trigger 1',
    'drive up',
    'trigger 0',
    'drive right',
    'drive stop',
  ]);
  assert.equal(await page.$('>>> [data-held]'), null);
});

test('sliding over the pad presses nothing that acts once', async () => {
  for (const [tag, commands, expected] of [
    ['mg-tetris', ['right', 'hold', 'drop', 'rotate'], ['move right', 'repeat right', 'repeat none']],
    ['mg-tetris', ['rotate', 'drop', 'right'], ['rotate right']],
    ['mg-sudoku', ['noteAll', '1', '2'], ['noteAll']],
    ['mg-2048', ['up', 'down', 'right'], ['slide up']],
  ] as const) {
    const page = await playing(site, `<${tag} id="game" seed="curve"></${tag}>`, PHONE);
    await drag(page, ...(await Promise.all(commands.map((command) => button(page, command)))));
    assert.deepEqual(await actionsOf(page), expected, tag);
  }
});

test('the paddle follows a mouse outside the element, however it is turned, and the page hears only its own events', async () => {
  const page = await playing(site, '<mg-breakout id="game" style="width:500px;height:400px"></mg-breakout>');
  await page.evaluate(() => {
    const heard: boolean[] = (window.heard = []);
    addEventListener('pointermove', (event) => heard.push(event.isTrusted), true);
    addEventListener('pointermove', (event) => heard.push(!event.defaultPrevented));
  });
  const expectPlace = (place: number) =>
    until(page, `game.getReplay().then(({actions}) => Math.abs(actions.at(-1)?.[2] - ${place}) < 3)`);

  for (const [style, direction] of [
    ['', 1],
    ['rotate:180deg;scale:0.8', -1],
    ['zoom:1.25', 1],
  ] as const) {
    await page.evaluate(`game.style = 'width:500px;height:400px;${style}'`);
    const court = (await (await find(page, 'canvas')).boundingBox())!;
    await page.mouse.move(court.x + court.width / 4, 700);
    await expectPlace(240 - direction * 120);
    await page.mouse.move(court.x + court.width * 0.6, 700);
    await expectPlace(240 + direction * 48);
  }
  assert.deepEqual(await page.evaluate('heard'), Array(12).fill(true));
});

test('a press ends with its last button, whichever that is, and a right click alone does nothing', async () => {
  const page = await playing(site, '<mg-hop id="game"></mg-hop>');
  const { x, y } = await centreOf(page, 'canvas');
  await page.mouse.click(x, y, { button: 'right' });
  assert.deepEqual(await actionsOf(page), []);
  for (const step of ['down', 'up'] as const)
    for (const button of ['left', 'right'] as const) await page.mouse[step]({ button });
  assert.deepEqual(await actionsOf(page), ['charge', 'jump']);
});

test('a game that has not been given the focus ignores the mouse elsewhere in the page', async () => {
  const page = await site.visit('<mg-breakout id="game" autostart style="width:500px"></mg-breakout>');
  await until(page, `game.status === 'playing'`);
  await page.mouse.move(900, 700);
  const ticks = await page.evaluate('game.getReplay().then(({ticks}) => ticks)');
  await until(page, `game.getReplay().then(({ticks}) => ticks > ${ticks} + 2)`);
  assert.deepEqual(await actionsOf(page), []);
});
