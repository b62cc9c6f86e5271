import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page, Viewport } from 'puppeteer-core';
import { verifyReplay } from '../../src/holdem/read-replay.js';
import { parsePhhs } from '../../src/holdem/read-phh.js';
import type { TableState } from '../../src/holdem/table/state.js';
import {
  axeViolations,
  eventsOf,
  PHONE,
  STRICT_POLICY,
  until,
  untilIdle,
  untilStatus,
  useSite,
  type Visit,
} from '../support/browser.js';

const site = useSite();
const DESKTOP = { width: 1000, height: 700 };

/** Runs in the page: finds the table, keeps downloads, and makes every wait shorter than `below` ms brief. */
const prepare = (below: number) => `
  window.game = () => document.querySelector('mg-holdem');
  window.table = () => game()?.shadowRoot?.querySelector('mg-holdem-table');
  window.inTable = (selector) => table()?.shadowRoot?.querySelector(selector);
  window.files = [];
  URL.createObjectURL = (blob) => (files.push(blob), '#');
  HTMLAnchorElement.prototype.click = () => {};
  const slow = setTimeout;
  window.setTimeout = (callback, ms) => slow(callback, ms < ${below} ? ms / 100 : ms);`;

const stateOf = (page: Page) => page.evaluate('table().state') as Promise<TableState>;
const textOf = (page: Page, selector: string) =>
  page.evaluate(`inTable('${selector}')?.textContent`) as Promise<string>;
const untilTurn = (page: Page) =>
  until(page, 'inTable("[data-command=call][aria-disabled=false]") || game().status === "ended"');
const untilStill = (page: Page) =>
  until(
    page,
    'inTable(".scene").getAnimations({ subtree: true }).every(({ playState }) => playState === "finished")',
  );

async function sitDown(choices: string[], { viewport = DESKTOP, ...visit }: Visit = {}, attributes = '') {
  site.files.set('/fill.css', { body: 'html, body { height: 100%; margin: 0 }' });
  const page = await site.visit(
    `<link rel="stylesheet" href="/fill.css"><mg-holdem seed="felt" ${attributes}></mg-holdem>`,
    {
      viewport,
      before: prepare(5000),
      headers: { 'content-security-policy': STRICT_POLICY },
      ...visit,
    },
  );
  await untilStatus(page, 'ready');
  for (const choice of choices) {
    await page.locator(`>>> label ::-p-text(${choice})`).click();
    await untilStatus(page, 'ready');
  }
  await page.locator('>>> .overlay button.primary').click();
  await untilStatus(page, 'playing');
  return page;
}

async function playOut(page: Page, move: () => Promise<unknown>) {
  for (await untilTurn(page); (await page.evaluate('game().status')) !== 'ended'; await untilTurn(page))
    await move();
}

async function shoveByKeys(page: Page) {
  const { legal } = (await stateOf(page)).projection;
  await page.keyboard.type(legal?.raise ? '5r' : 'c');
}

/** The parts that stick out of the window, and any page scroll. */
const overflowOf = (page: Page) =>
  page.evaluate(`[
    ...[...table().shadowRoot.querySelectorAll('.plate, .face, button, input, .disclosed')]
      .filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
      })
      .map((part) => part.outerHTML),
    ...(document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth ? ['scroll'] : []),
  ]`);

test('a heads-up match is played by keyboard to its standings, downloads and rematch', async () => {
  const page = await sitDown(['Heads-up', 'Turbo']);
  await playOut(page, () => shoveByKeys(page));
  const [{ replay, outcome, score }, again] = await eventsOf(page, 'end');
  assert.equal(again, undefined);
  assert.deepEqual(
    [replay.kind, replay.secret, (await verifyReplay(replay)).valid],
    ['public', undefined, true],
  );
  assert.deepEqual([outcome, score], replay.standings[0].seat === 0 ? ['won', 100] : ['lost', 0]);
  assert.equal(await page.evaluate('table().shadowRoot.querySelectorAll(".winning").length'), 5);
  await untilStill(page);
  assert.deepEqual(await axeViolations(page), []);

  await page.keyboard.press('Tab');
  for (const key of ['Tab', 'Tab', 'Tab', 'Enter', 'Tab', 'Tab', 'Enter', 'Tab', 'Enter'] as const)
    await page.keyboard.press(key);
  await until(page, 'files.length === 2');
  const [json, phh] = (await page.evaluate('Promise.all(files.map((file) => file.text()))')) as string[];
  assert.deepEqual(JSON.parse(json), replay);
  assert.equal(parsePhhs(phh).length, replay.hands.length);

  await page.keyboard.press('Escape');
  await page.keyboard.down('Shift');
  await page.keyboard.press('Tab');
  await page.keyboard.up('Shift');
  await page.keyboard.press('Enter');
  await untilStatus(page, 'playing');
  await untilTurn(page);
  const { projection } = await stateOf(page);
  assert.deepEqual([projection.handNumber, projection.seats.length], [1, 2]);
  assert.deepEqual(await eventsOf(page, 'pause'), []);
});

test('a six-handed match is played by touch in Chinese, and its replay plays back', async () => {
  const page = await sitDown(['快速赛'], { viewport: PHONE, lang: 'zh-CN' }, 'theme="dark"');
  await playOut(page, async () => {
    const { legal } = (await stateOf(page)).projection;
    for (const command of legal?.raise ? ['pot', 'raise'] : ['call'])
      await page.tap(`>>> [data-command=${command}]`);
  });
  assert.match(await textOf(page, '.standings'), /伊内丝[^]*再来一场/);
  assert.deepEqual(await overflowOf(page), []);
  const [{ replay }] = await eventsOf(page, 'end');
  const { seats } = (await stateOf(page)).projection;

  await assert.rejects(page.evaluate('game().playReplay("{}")'), /not a Hold'em replay/);
  await page.evaluate(`game().playReplay(${JSON.stringify(replay)})`);
  await untilStatus(page, 'ended');
  const last = (await stateOf(page)).projection;
  assert.deepEqual(
    last.seats.map(({ stack }) => stack),
    seats.map(({ stack }) => stack),
  );
  assert.equal(await textOf(page, '.moves'), undefined);
  const [hand, speed] = await Promise.all(
    ['.chapter', '[aria-label$="×"]'].map(async (part) => (await page.$(`>>> ${part}`))!.clickablePoint()),
  );
  assert.ok(Math.abs(hand.y - speed.y) < 2, 'the speed is on a line of its own');
  await page.keyboard.press('Escape');
  await until(page, `inTable('.standings')?.textContent.includes('再来一场')`);
  assert.deepEqual(await page.evaluate('game().getReplay()'), replay);
  assert.equal((await eventsOf(page, 'end')).length, 1);
});

test('nine seats, the dock and the coach fit from a small panel to a wide screen, and pass axe', async () => {
  const page = await sitDown(['9 seats', 'No clock']);
  await untilTurn(page);
  await page.keyboard.press('h');
  await until(page, 'inTable(".suggestion")');
  const viewports: Viewport[] = [
    { width: 360, height: 420 },
    { width: 375, height: 667 },
    { width: 667, height: 375 },
    { width: 1600, height: 500 },
    DESKTOP,
  ];
  for (const [index, viewport] of viewports.entries()) {
    await page.setViewport(viewport);
    await page.evaluate(
      `game().theme = '${index % 2 ? 'dark' : 'light'}'; new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`,
    );
    await untilStill(page);
    assert.deepEqual([await overflowOf(page), await axeViolations(page)], [[], []], JSON.stringify(viewport));
  }
});

test('the open coach leaves the board and the pot in sight in a small box', async () => {
  const page = await sitDown(['No clock']);
  await untilTurn(page);
  await page.keyboard.press('h');
  await until(page, 'inTable(".suggestion")');
  for (const [width, height] of [
    [360, 420],
    [360, 540],
    [480, 540],
    [667, 375],
  ]) {
    await page.setViewport({ width, height });
    await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
    await untilStill(page);
    const [coach, pots] = (await page.evaluate(
      `['.disclosed', '.pots'].map((part) => inTable(part).getBoundingClientRect().toJSON())`,
    )) as DOMRect[];
    assert.ok(coach.bottom <= pots.top, `${width}×${height}: ${coach.bottom} > ${pots.top}`);
  }
});

test('the coach starts collapsed, and Escape or a click outside dismisses it and returns the focus', async () => {
  const page = await sitDown(['Heads-up']);
  await untilTurn(page);
  const isClosed = '!inTable(".coach") && table().shadowRoot.activeElement?.ariaLabel === "Coach"';
  assert.equal(await textOf(page, '.coach'), undefined);
  for (const dismiss of [() => page.keyboard.press('Escape'), () => page.click('>>> .board')]) {
    await page.click('>>> [aria-label=Coach]');
    await until(page, 'inTable(".suggestion")');
    assert.match(await textOf(page, '.coach'), /Your hand\s+top \d+%\s+To play\s+top \d+%\s+Suggestion/);
    await dismiss();
    await until(page, isClosed);
  }
  assert.deepEqual(await eventsOf(page, 'pause'), []);
});

test('the slider, the presets and the arrows size a raise', async () => {
  const page = await sitDown(['Heads-up']);
  await untilTurn(page);
  await page.click('>>> [data-command=pot]');
  assert.equal(await textOf(page, '[data-command=raise] b'), '60');
  await page.click('>>> [type=range]');
  const halfway = +(await textOf(page, '[data-command=raise] b'));
  assert.ok(halfway > 400 && halfway < 700);
  await page.keyboard.press('ArrowRight');
  await page.click('>>> [data-command=raise]');
  await until(page, `table().state.projection.turn`);
  const [move] = (await page.evaluate(
    `JSON.parse(Object.entries(localStorage).find(([key]) => key.includes('save:'))[1]).data.match.moves[0]`,
  )) as object[];
  assert.deepEqual(move, { action: { type: 'raise', to: halfway + 20 } });
});

test('a reload resumes the same hand with the same deck, and a paused table holds no timer', async () => {
  const page = await sitDown([]);
  await untilTurn(page);
  await page.keyboard.press('c');
  await untilTurn(page);
  await page.keyboard.press('l');
  await page.click('>>> [type=checkbox]');
  const { projection } = await stateOf(page);
  await page.reload();
  await untilStatus(page, 'paused');
  await until(page, 'inTable(".four-colour .face")');
  assert.deepEqual((await stateOf(page)).projection, projection);
  await untilIdle(page);
  await page.evaluate('game().resume()');
  await until(page, 'waiting.size');
  await page.evaluate('game().remove()');
  await untilIdle(page);
});

test('an unattended turn folds and waits for "Return to table", also after a reload', async () => {
  const page = await sitDown(['Heads-up'], { before: prepare(Infinity) });
  await until(page, 'inTable(".away")');
  await untilIdle(page);
  await page.reload();
  await untilStatus(page, 'paused');
  await page.evaluate('game().resume()');
  await untilIdle(page);
  const { projection } = await stateOf(page);
  assert.deepEqual([projection.handNumber, projection.seats[0].status], [1, 'folded']);
  await page.keyboard.press('Enter');
  await until(page, 'table().state.projection.handNumber > 1');
});

test('the turn clock never runs without the seats, the cards and the moves drawn', async () => {
  // No frame ever comes and nothing is measured, as on a machine that is too busy.
  const before = `${prepare(0)}
    window.requestAnimationFrame = () => 0;
    ResizeObserver.prototype.observe = () => {};
    window.drawn = [];
    const count = (selector) => table()?.shadowRoot.querySelectorAll(selector).length;
    const wait = setTimeout;
    window.setTimeout = (callback, ms) => {
      if (ms > 9000) wait(() => drawn.push(['.plate', '.face', '.moves button'].map(count)));
      return wait(callback, ms < 5000 ? 0 : ms);
    };`;
  const page = await site.visit('<mg-holdem seed="felt" autostart></mg-holdem>', { before });
  await page.waitForFunction('drawn.length', { polling: 50 });
  assert.deepEqual(await page.evaluate('drawn[0]'), [6, 2, 3]);
});

test('a started match plays to its downloads and its replay with no network', async () => {
  const page = await sitDown(['Heads-up', 'Turbo']);
  await untilTurn(page);
  site.failing = () => true;
  await page.keyboard.press('h');
  await until(page, 'inTable(".suggestion")');
  await playOut(page, () => shoveByKeys(page));
  await page.locator('>>> .afterwards .disclosure > button').click();
  await page.locator('>>> .disclosed button:last-of-type').click();
  await until(page, 'files.length');
  await page.evaluate('game().getReplay().then((replay) => game().playReplay(replay))');
  await until(page, 'game().shadowRoot.querySelector("[aria-label=Position]")');
  assert.deepEqual(await eventsOf(page, 'error'), []);
});

test('the turn clock stands still under "Give up this round?"', async () => {
  const page = await sitDown([]);
  await untilTurn(page);
  await until(page, 'waiting.size');
  await page.click('>>> [aria-label=Restart]');
  await page.locator('>>> ::-p-text(Give up this round?)').wait();
  await untilIdle(page);
  await page.keyboard.press('Escape');
  await until(page, 'table().state.running && table().state.clock && waiting.size');
});

test('an uploaded portrait is drawn under a strict policy, and an unreadable one gives a badge', async () => {
  const page = await sitDown(['Heads-up']);
  await page.evaluate(`{
    const canvas = Object.assign(document.createElement('canvas'), { width: 7, height: 7 });
    const image = canvas.toDataURL('image/webp');
    table().portraitOf = () => image;
  }`);
  await until(page, 'inTable("mg-portrait")?.shadowRoot.querySelector("canvas")?.width === 7');
  await page.evaluate('table().portraitOf = () => "data:image/png;base64,AAAA"');
  await until(page, 'inTable("mg-portrait").shadowRoot.querySelector("text")?.textContent === "IC"');
});
