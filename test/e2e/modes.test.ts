import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { createRound } from '../../src/core/index.js';
import {
  axeViolations,
  click,
  clickText,
  eventsOf,
  find,
  PHONE,
  textsOf,
  until,
  untilStatus,
  useSite,
} from '../support/browser.js';
import { loadEngine } from '../support/catalog.js';

const site = useSite();

const optionsOf = async (page: Page) => (await page.evaluate('game.getReplay()')).options;

async function chooseMode(page: Page, name: string, status = 'ready') {
  await page.click(`>>> [aria-label=Mode] label ::-p-text(${name})`);
  await page.evaluate('game.getReplay()');
  await untilStatus(page, status);
}

async function slideUntilScore(page: Page) {
  await page.evaluate('game.start()');
  for (let move = 0; !(await page.evaluate('game.score')); move++)
    await page.keyboard.press(['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'][move % 4]);
  await page.evaluate('game.pause()');
  return page.evaluate('game.getReplay()');
}

test('a mode loads when it is chosen, is remembered, and keeps a round and a best of its own', async () => {
  const page = await site.visit('<mg-2048 id="game" seed="modes"></mg-2048>');
  await untilStatus(page, 'ready');
  const classic = await slideUntilScore(page);

  site.requests.length = 0;
  await chooseMode(page, '5×5');
  assert.equal(site.requests.length, 1);
  assert.deepEqual([(await optionsOf(page)).mode, await page.evaluate('game.best')], ['5x5', 0]);
  const wide = await slideUntilScore(page);

  await page.reload();
  await untilStatus(page, 'paused');
  assert.deepEqual(await page.evaluate('game.getReplay()'), wide);
  await chooseMode(page, '4×4', 'paused');
  assert.deepEqual(await page.evaluate('game.getReplay()'), classic);
  const bests = await page.evaluate(`import('/dist/mini-games.js').then(({ getScores }) =>
    [getScores(), getScores('', { mode: '5x5' })].map((scores) => [Object.keys(scores), scores[2048].normal.best]))`);
  assert.deepEqual(bests, [
    [['2048'], classic.score],
    [['2048'], wide.score],
  ]);
  assert.deepEqual(await eventsOf(page, 'error'), []);
});

test("a replay brings its own mode, and closing it returns to the page's", async () => {
  const round = createRound(await loadEngine('2048'), { mode: '6x6', seed: 'replay' });
  for (const way of ['left', 'up', 'right', 'down', 'left']) round.act(['slide', way]);
  const page = await site.visit('<mg-2048 id="game" options="mode=3x3" lock="options"></mg-2048>');
  await untilStatus(page, 'ready');
  assert.equal(await page.$('>>> [aria-label=Mode]'), null);
  await page.evaluate(`game.playReplay(${JSON.stringify(JSON.stringify(round.replay()))})`);
  await until(page, `game.score === ${round.score}`);
  await page.keyboard.press('Escape');
  await untilStatus(page, 'ready');
  assert.equal((await optionsOf(page)).mode, '3x3');
});

test('a mode that the game does not have is an error that names those it has', async () => {
  const page = await site.visit('<mg-2048 id="game" options="mode=7x7"></mg-2048>');
  await untilStatus(page, 'error');
  assert.match(await page.$eval('>>> [role=alert]', (alert) => alert.textContent), /classic, 3x3, 5x5, 6x6/);
});

/** The rules' own state, to bring a round to the brink of its end. */
const STATE = 'game.late.part.runner.session.padView.state';

test('a mode that fails to load says so, and Retry returns to the one before', async () => {
  const page = await site.visit('<mg-snake id="game" difficulty="hard"></mg-snake>');
  await untilStatus(page, 'ready');
  site.failing = () => true;
  await chooseMode(page, 'Walls', 'error');
  await click(page, '.card button');
  await untilStatus(page, 'ready');
  assert.deepEqual(await optionsOf(page), { difficulty: 'hard' });
});

test('a mode passes over what the page set for another, as a difficulty that it lacks', async () => {
  const page = await site.visit('<mg-tetris id="game" difficulty="hard"></mg-tetris>');
  await untilStatus(page, 'ready');
  await chooseMode(page, 'Sprint');
  assert.deepEqual(await optionsOf(page), { difficulty: 'normal', mode: 'sprint' });
  await page.keyboard.press('ArrowLeft');
  await until(page, 'game.getReplay().then(({ options }) => !options.mode)');
  assert.deepEqual(
    [await optionsOf(page), await page.evaluate('game.status')],
    [{ difficulty: 'hard' }, 'ready'],
  );
});

test('a finished level opens the next, which the end screen offers, and its stars travel', async () => {
  const page = await site.visit('<mg-snake id="game" options="mode=mazes"></mg-snake>');
  const openLevels = () => textsOf(page, 'option:enabled');
  await untilStatus(page, 'ready');
  assert.deepEqual(await openLevels(), ['Level 1 of 12']);
  await page.evaluate(`Object.assign(${STATE}, { applesLeft: 1, food: ${STATE}.body[0] + 1 }), game.start()`);
  await page.keyboard.press('ArrowRight');
  await until(page, 'game.score > 0');
  await page.evaluate(`${STATE}.outcome = 'lost'`);
  await untilStatus(page, 'ended');
  await clickText(page, 'Level 2');
  await untilStatus(page, 'playing');
  assert.equal((await optionsOf(page)).level, '2');

  await page.evaluate(`import('/dist/mini-games.js').then(async ({ exportData, importData }) => {
    await game.pause();
    await importData({ ...(await exportData()), rounds: [] }, 'elsewhere');
    game.storageKey = 'elsewhere';
  })`);
  await untilStatus(page, 'ready');
  assert.deepEqual(await openLevels(), ['Level 1 of 12 ★★★', 'Level 2 of 12']);
  assert.equal((await optionsOf(page)).level, '2');
  assert.deepEqual(await axeViolations(page), []);
});

test('a sprint is ranked by time, keeps the splits of its best, and has a line of its own in the statistics', async () => {
  const page = await site.visit(
    '<mg-tetris id="game" options="mode=sprint"></mg-tetris><mg-stats></mg-stats>',
  );
  async function finishAfter(ticks: number) {
    await page.evaluate('game.restart()');
    await page.evaluate(`{
      Object.assign(${STATE}, { left: 1, stack: ['OOO....OOO'] });
      Object.assign(${STATE}.piece, { kind: 'I', x: 4, y: 18, turn: 0 });
    }`);
    await until(page, `game.getReplay().then(({ ticks }) => ticks >= ${ticks})`);
    await page.keyboard.press('Space');
    await untilStatus(page, 'ended');
    return (await page.evaluate('game.getReplay()')).ticks;
  }
  const first = await finishAfter(0);
  const best = await page.evaluate('game.bestTimeMs');
  await until(page, `Object.keys(localStorage).some((key) => key.includes(':best:'))`);
  await finishAfter(first + 30);
  assert.equal(await page.evaluate('game.bestTimeMs'), best);
  assert.deepEqual(await page.evaluate('game.late.part.runner.scores.bestSplits'), Array(4).fill(first));
  assert.match((await textsOf(page, '[part=end] .summary'))[0], /Time 0:\d\d\.\d\d · Best 0:\d\d\.\d\d/);
  await page.$eval('mg-stats', (stats) => stats.scrollIntoView());
  await page.waitForSelector('>>> [part=record]');
  assert.deepEqual(await textsOf(page, '[part=record] .name b'), ['Tetris · Sprint']);
});

test('a sprint that became the best is not compared with itself after its replay', async () => {
  const page = await site.visit('<mg-tetris id="game" options="mode=sprint"></mg-tetris>');
  const bestSplits = () => page.evaluate('game.late.part.runner.scores.bestSplits');
  await page.evaluate(`game.start().then(() => {
    Object.assign(${STATE}, { left: 1, stack: ['OOO....OOO'] });
    Object.assign(${STATE}.piece, { kind: 'I', x: 4, y: 18, turn: 0 });
  })`);
  await page.keyboard.press('Space');
  await until(page, `Object.keys(localStorage).some((key) => key.includes(':best:'))`);
  const watched = createRound(await loadEngine('tetris'), { mode: 'sprint', seed: 'replay' });
  watched.step(600);
  await page.evaluate(`game.playReplay(${JSON.stringify(JSON.stringify(watched.replay()))})`);
  assert.deepEqual(await bestSplits(), []);
  await page.keyboard.press('Escape');
  await until(page, `!game.late.part.runner.playback && game.status === 'ended'`);
  assert.deepEqual(await bestSplits(), []);
  await page.evaluate('game.restart()');
  assert.equal((await bestSplits()).length, 4);
});

test('the clock of a sprint and of a dig runs while no line is cleared', async () => {
  for (const mode of ['sprint', 'dig']) {
    const page = await site.visit(`<mg-tetris id="game" options="mode=${mode}" autostart></mg-tetris>`);
    await until(page, `/Time\\s*0:0[2-9]/.test(game.shadowRoot?.querySelector('.figures')?.textContent)`);
    assert.equal(await page.evaluate('game.status'), 'playing');
  }
});

test('a dig that is lost ends with the lines still to go, and with no score', async () => {
  const page = await site.visit('<mg-tetris id="game" options="mode=dig"></mg-tetris>');
  await page.evaluate('game.start()');
  await until(page, `game.status === 'ended' || void game.act(['drop'])`);
  await find(page, '[part=end]');
  assert.match(
    (await textsOf(page, '[part=end] .summary'))[0],
    /^Game over Lines still to go: \d+ · (?!.*(Lines|Score))/,
  );
});

test('a second tap on a block of Huarong Pass plays its hinted move', async () => {
  const page = await site.visit('<mg-huarong id="game" options="mode=blocks"></mg-huarong>', {
    viewport: PHONE,
  });
  await page.evaluate('game.start().then(() => game.hint())');
  const { x, y, width, height } = (await (await find(page, 'canvas')).boundingBox())!;
  // The first soldier of the third row.
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + 0.4 * width, y + 0.48 * height);
  await until(page, `game.getReplay().then(({ actions }) => actions.length > 1)`);
  assert.equal(await page.evaluate(`${STATE}.moves`), 1);
});

test("a phone shows the whole of a level's goals in Swap", async () => {
  const page = await site.visit(
    '<mg-match3 id="game" options="mode=swap level=2" style="height: 620px"></mg-match3>',
    { viewport: PHONE },
  );
  await page.evaluate('game.start()');
  const message = await find(page, '.message');
  assert.match(await message.evaluate(({ textContent }) => textContent), /×\d+ · .*×\d+$/);
  assert.equal(await message.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight), 0);
});

test("the panel's list names the mode of each unfinished round, and opens the one that is pressed", async () => {
  const page = await site.visit('<mg-2048 id="game"></mg-2048>');
  await untilStatus(page, 'ready');
  const classic = await slideUntilScore(page);
  await chooseMode(page, '3×3');
  await slideUntilScore(page);
  await page.evaluate(
    `document.body.innerHTML = '<mini-games-panel id="panel"></mini-games-panel>'; panel.show()`,
  );
  await page.waitForSelector('>>> .rows .round');
  const rows = await textsOf(page, '.rows .round');
  assert.deepEqual(
    rows.map((row) => row.includes('3×3')),
    [true, false],
  );
  await click(page, '.rows .round:nth-child(2)');
  await until(page, `panel.current?.status === 'playing'`);
  assert.deepEqual((await page.evaluate('panel.current.getReplay()')).actions, classic.actions);
});
