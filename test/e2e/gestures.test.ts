import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page, Point } from 'puppeteer-core';
import { clickText, eventsOf, find, PHONE, until, untilStatus, useSite } from '../support/browser.js';
import { Person } from './center-support.js';
import { actionsOf, centreOf } from './pointers-support.js';
import { playing, playOnFrom, textIn } from './rounds-support.js';

const site = useSite();

/** A quick second press, and one made on purpose. */
const [HASTY_MS, CONSIDERED_MS] = [150, 1500];

/** Its cells are large enough to be played by one tap. */
const TABLET = { ...PHONE, width: 768, height: 1024 };

/** Presses by mouse or, on a touch screen, by finger. It is stamped with `time`, so a slow machine changes nothing. */
async function press(page: Page, { x, y }: Point, time = Date.now(), whileDown?: () => Promise<unknown>) {
  const session = await page.createCDPSession();
  const send = (isDown: boolean) => {
    const timestamp = (time + (isDown ? 0 : 20)) / 1000;
    if (page.viewport()?.hasTouch) {
      const [type, touchPoints] = isDown ? ['touchStart', [{ x, y }]] : ['touchEnd', []];
      return session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    }
    const type = isDown ? 'mousePressed' : 'mouseReleased';
    return session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1, timestamp });
  };
  await send(true);
  await whileDown?.();
  await send(false);
  await page.evaluate('new Promise((resolve) => requestAnimationFrame(() => delay(resolve)))');
  return time;
}

/** Lays a control over a point, so that these tests do not depend on where the frame happens to put it. */
async function layOver(page: Page, selector: string, { x, y }: Point) {
  await (
    await find(page, selector)
  ).evaluate(
    (control, x, y) => {
      const box = control.getBoundingClientRect();
      control.style.translate = `${x - box.x - box.width / 2}px ${y - box.y - box.height / 2}px`;
    },
    x,
    y,
  );
}

for (const [device, viewport] of [
  ['mouse', undefined],
  ['finger', TABLET],
] as const) {
  test(`by ${device}, a double press on Start or Resume plays no cell, while a press elsewhere or later does`, async () => {
    const page = await site.visit('<mg-gomoku id="game"></mg-gomoku>', { viewport });
    await (await find(page, 'label:has([name=side]):last-child')).click();
    await until(page, `game.getReplay().then(({options}) => options.side === 'friend')`);
    const start = await centreOf(page, '.overlay .primary');
    const started = await press(page, start);
    await untilStatus(page, 'playing');
    await press(page, start, started + HASTY_MS);
    assert.deepEqual(await actionsOf(page), []);
    await press(page, await centreOf(page, '#cell-0'), started + 2 * HASTY_MS);
    assert.deepEqual(await actionsOf(page), ['place 0']);

    await page.evaluate('game.pause()');
    const resume = await centreOf(page, '.overlay .primary');
    const resumed = await press(page, resume, Date.now() + CONSIDERED_MS);
    await untilStatus(page, 'playing');
    await press(page, resume, resumed + HASTY_MS);
    assert.equal((await actionsOf(page)).length, 1);
    await press(page, resume, resumed + CONSIDERED_MS);
    assert.equal((await actionsOf(page)).length, 2);
  });

  test(`by ${device}, the pad press that makes 2048 answers no question, and nor does the next`, async () => {
    const page = await playing(site, '2048', '', { viewport });
    await playOnFrom(page, { tiles: [1024, 1024, ...Array(14).fill(0)] });
    await page.evaluate(`addEventListener('pointerdown', () => (window.changedAt ??= Date.now()), true)`);
    const [left, right] = [await centreOf(page, '.pad .left'), await centreOf(page, '.pad .right')];
    const finish = '.banner button:not(.primary)';
    if (!viewport) await page.mouse.move(left.x, left.y);
    await press(page, left, Date.now(), () => layOver(page, finish, left));
    await (await find(page, finish)).evaluate(({ style }) => (style.translate = ''));
    await layOver(page, finish, right);
    const changedAt = await page.evaluate('changedAt');
    await press(page, right, changedAt + HASTY_MS);
    assert.deepEqual(await actionsOf(page), ['slide left']);
    await press(page, right, Date.now() + CONSIDERED_MS);
    await untilStatus(page, 'ended');
  });
}

test('the tap on a Sudoku’s last digit leaves its end screen standing', async () => {
  const solved = '123456789456789123789123456214365897365897214897214365531642978642978531978531642';
  const page = await playing(site, 'sudoku', `puzzle=".${solved.slice(1)}"`, { viewport: PHONE });
  await (await find(page, '#cell-0')).tap();
  const digit = await centreOf(page, '.pad [aria-label="1"]');
  await press(page, digit, Date.now(), () => layOver(page, '[part=end] .primary', digit));
  assert.deepEqual([await page.evaluate('game.status'), await actionsOf(page)], ['ended', ['write 0 1']]);
});

test('a Jump that comes just after the crash presses nothing on the end screen', async () => {
  const page = await playing(site, 'dino', '', { viewport: PHONE });
  const jump = await centreOf(page, '.pad .jump');
  await page.evaluate(`game.addEventListener('mg-end', () => (window.endedAt = Date.now()))`);
  await press(page, jump);
  const endedAt = await until(page, 'window.endedAt');
  await layOver(page, '[part=end] .primary', jump);
  await press(page, jump, endedAt + HASTY_MS);
  assert.equal(await page.evaluate('game.status'), 'ended');
  await press(page, jump, Date.now() + CONSIDERED_MS);
  await untilStatus(page, 'playing');
});

test('quick taps on a pad or a board all count, on one spot or on neighbours', async () => {
  const drum = async (page: Page, points: Point[]) => {
    const from = Date.now();
    for (const [index, point] of points.entries()) await press(page, point, from + 60 * index);
    return actionsOf(page);
  };
  const tetris = await playing(site, 'tetris', '', { viewport: PHONE });
  const [left, right] = [await centreOf(tetris, '.pad .left'), await centreOf(tetris, '.pad .right')];
  const moves = (await drum(tetris, [left, left, right, right, left])).filter((action) =>
    /^move/.test(action),
  );
  assert.deepEqual(moves, ['move left', 'move left', 'move right', 'move right', 'move left']);

  const flappy = await playing(site, 'flappy', '', { viewport: PHONE });
  const sky = await centreOf(flappy, 'canvas');
  assert.deepEqual(await drum(flappy, [sky, sky, sky]), ['flap', 'flap', 'flap']);
});

test('a double click on a card in the drawer does not start its game', async () => {
  const page = await site.visit('<mini-games-panel open></mini-games-panel>');
  const card = await (await find(page, '[data-game=snake]')).toElement('button');
  await page.evaluate(
    `Promise.all(document.querySelector('mini-games-panel').shadowRoot.getAnimations().map(({finished}) => finished))`,
  );
  const point = await card.clickablePoint();
  const chosen = await press(page, point);
  await untilStatus(page, 'ready');
  await layOver(page, '.overlay .primary', point);
  await press(page, point, chosen + HASTY_MS);
  assert.deepEqual(await eventsOf(page, 'start'), []);
  await press(page, point, chosen + CONSIDERED_MS);
  await untilStatus(page, 'playing');
});

test('a double click on "Run the Arena" does not cancel the run', async () => {
  const person = await Person.arrive(site);
  await person.press('Arena');
  await person.choose('Hands', '10,000');
  const run = await person.see('button', 'Run the Arena');
  await run.scrollIntoView();
  const point = await run.clickablePoint();
  const begun = await press(person.page, point);
  await layOver(person.page, '.run button', point);
  await press(person.page, point, begun + HASTY_MS);
  assert.ok(await person.sees('progress'));
  await press(person.page, point, begun + CONSIDERED_MS);
  await person.see('button', 'Run the Arena');
});

test('a double or a late tap on "Next hand" does not fold the new hand', async () => {
  const page = await site.visit('<mg-holdem id="game" seed="felt"></mg-holdem>', { viewport: PHONE });
  await untilStatus(page, 'ready');
  await page.locator('>>> label ::-p-text(Heads-up)').click();
  await page.evaluate('game.start()');
  const fold = '[data-command=fold][aria-disabled=false]';
  const next = '[data-command=next]';
  await page.evaluate(`window.table = game.shadowRoot.querySelector('mg-holdem-table');
    new MutationObserver(() => (window.changedAt = Date.now()))
      .observe(table.shadowRoot, {subtree: true, attributeFilter: ['data-command']})`);

  const ways = [
    (point: Point) => press(page, point),
    () => find(page, fold).then(() => page.evaluate('changedAt')),
  ];
  for (const leaveHand of ways) {
    await until(page, `!!table.shadowRoot.querySelector('${fold}')`);
    await page.keyboard.press('f');
    await until(page, `!!table.shadowRoot.querySelector('${next}')`);
    const point = await centreOf(page, next);
    const leftAt = await leaveHand(point);
    await until(page, `!!table.shadowRoot.querySelector('${fold}')`);
    await press(page, point, leftAt + HASTY_MS);
    assert.ok(await page.evaluate('table.state.projection.legal && !table.controls.isPending'));
  }
});

test('a real-time game counts down over a clear picture however the player resumes it, but not for the page', async () => {
  const page = await playing(site, 'tetris');
  const ways = [
    ['p', () => page.keyboard.press('p')],
    ['p', () => page.keyboard.press('Space')],
    ['p', () => clickText(page, 'Resume')],
    ['r', () => page.keyboard.press('Escape')],
  ] as const;
  await page.keyboard.press('Space');
  await page.evaluate(`window.counts = [];
    new MutationObserver(() => {
      const count = game.shadowRoot.querySelector('.countdown');
      if (count) counts.push([count.textContent.trim(), game.status, getComputedStyle(count).backdropFilter].join());
    }).observe(game.shadowRoot, {subtree: true, childList: true, characterData: true})`);
  const counts = () => page.evaluate('[...new Set(counts.splice(0))]');
  for (const [stop, resume] of ways) {
    await page.keyboard.press(stop);
    await resume();
    await untilStatus(page, 'playing');
    assert.deepEqual(await counts(), ['3,paused,none', '2,paused,none', '1,paused,none']);
  }
  for (const method of ['resume', 'start']) {
    await page.keyboard.press('p');
    assert.equal(await page.evaluate(`game.${method}().then(() => game.status)`), 'playing');
  }
  assert.deepEqual(await counts(), []);

  for (const key of 'ppp') await page.keyboard.press(key);
  assert.match(await textIn(page, '.overlay'), /Paused/);
});

test('R asks as soon as there is something to lose, and a second R is no answer', async () => {
  const page = await playing(site, 'whack');
  await playOnFrom(page, { score: 1 });
  for (const key of 'rr') await page.keyboard.press(key);
  assert.match(await textIn(page, '.overlay'), /Give up this round/);
  assert.equal(await page.evaluate('game.score'), 1);
  await page.keyboard.press('Enter');
  await until(page, `game.status === 'playing' && game.score === 0`);
});

test('R during a replay asks about the round behind it', async () => {
  const page = await playing(site, '2048');
  for (const key of 'ad') await page.keyboard.press(key);
  const mine = await actionsOf(page);
  await page.evaluate('game.getReplay().then((replay) => game.playReplay(replay))');
  await page.keyboard.press('r');
  await clickText(page, 'Keep playing');
  await untilStatus(page, 'playing');
  assert.deepEqual(await actionsOf(page), mine);
});
