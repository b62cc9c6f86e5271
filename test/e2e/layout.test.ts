import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { click, find, PHONE, until, untilStatus, useSite } from '../support/browser.js';
import { GAME_IDS, PLAYS } from '../support/catalog.js';
import { hang, inspectAll, openWall, show, twoFrames, type Screen } from './layout-support.js';

const site = useSite();

const SCREENS: Screen[] = ['ready', 'playing', 'paused', 'ended'];
const BOXES = '375x620 480x540 800x540 240x480 320x420 802x293 568x272 300x300 240x200 320x200 640x200'.split(
  ' ',
);
const STRIPS = ['600x150', '728x90', '320x100'];
const RUNNERS = ['dino', 'flappy', 'hop'];

/** Takes a game through its screens in every box, and lists what is wrong. */
async function sweep(
  page: Page,
  id: string,
  boxes: string[],
  screens = SCREENS,
  mode = '',
): Promise<string[]> {
  const faults: string[] = [];
  await hang(page, id, boxes, mode ? { options: { mode } } : {});
  const atStart = await inspectAll(page);
  for (const screen of screens) {
    await show(page, screen);
    for (const [index, seen] of (await inspectAll(page)).entries()) {
      const { box, picture, overPicture, starts, tools } = seen;
      const [width, height] = box.split('x').map(Number);
      const share = Math.max(picture.width / width, picture.height / height);
      const isRunnersStrip = RUNNERS.includes(id) && width > 3 * height;
      const waysOn = {
        ready: starts,
        playing: tools.some((name) => /^(Pause|暂停)$/.test(name)),
        paused: starts,
        ended: seen.endButtons,
      };
      const expectations = {
        [`the picture has only ${share.toFixed(2)}`]: share >= (seen.hasPad ? 0.6 : 0.8),
        'the picture has moved': JSON.stringify(picture) === JSON.stringify(atStart[index].picture),
        [`${overPicture} over the picture`]: isRunnersStrip || !overPicture.length,
        'no way on': waysOn[screen],
      };
      const missed = Object.keys(expectations).filter((fault) => !expectations[fault]);
      faults.push(...[...seen.faults, ...missed].map((fault) => `${id} ${mode} ${box} ${screen}: ${fault}`));
    }
  }
  return faults;
}

for (const pointer of ['mouse', 'touch']) {
  const touch = pointer === 'touch';

  test(`by ${pointer}, every game keeps its picture and its buttons on every screen in every box`, async () => {
    const page = await openWall(site, touch);
    const faults: string[] = [];
    for (const id of GAME_IDS)
      faults.push(...(await sweep(page, id, RUNNERS.includes(id) ? [...BOXES, ...STRIPS] : BOXES)));
    assert.deepEqual(faults, []);
  });

  test(`by ${pointer}, so does every further mode`, async () => {
    const page = await openWall(site, touch);
    const boxes = process.env.CI_PROOFS ? BOXES : touch ? ['375x620', '568x272'] : ['240x200', '320x420'];
    const faults: string[] = [];
    for (const { id, mode } of PLAYS) if (mode) faults.push(...(await sweep(page, id, boxes, SCREENS, mode)));
    assert.deepEqual(faults, []);
  });

  test(`by ${pointer}, so do the wordiest games in Chinese, plugins, and the frame round Hold’em`, async () => {
    const page = await openWall(site, touch, 'zh-CN');
    const [text, canvas] = await page.evaluate(`import('/dist/mini-games.js')
      .then(({loadPlugins}) => loadPlugins(['text-snake', 'bullseye'].map((name) => '/examples/plugins/' + name + '.mjs')))
      .then(({games}) => ['text', 'canvas'].map((kind) => games.find(({plugin}) => plugin === kind).id))`);
    const faults: string[] = [];
    const boxes = ['375x620', '568x272', '240x480', '240x200'];
    for (const id of ['sudoku', 'tanks', 'aim', canvas]) faults.push(...(await sweep(page, id, boxes)));
    // These two draw their own end.
    faults.push(...(await sweep(page, text, boxes, SCREENS.slice(0, 3))));
    faults.push(...(await sweep(page, 'holdem', ['320x420', '568x280', '375x620'], SCREENS.slice(0, 3))));
    assert.deepEqual(faults, []);
  });

  test(`by ${pointer}, Dino and Hop fill a strip`, async () => {
    const page = await openWall(site, touch);
    for (const id of ['dino', 'hop']) {
      await hang(page, id, STRIPS);
      for (const { box, picture } of await inspectAll(page)) {
        const [width, height] = box.split('x').map(Number);
        assert.ok(picture.width > width - 2 && picture.height > height - 2, `${id} ${box}`);
      }
    }
  });
}

test('a bare game is its picture, its score and one button at a time, with a pad only where a finger needs it', async () => {
  const page = await openWall(site, true);
  for (const [id, needsPad] of [
    ['flappy', false],
    ['2048', false],
    ['tanks', true],
  ] as const) {
    await hang(page, id, ['300x300'], { bare: true });
    for (const screen of SCREENS) {
      await show(page, screen);
      const [{ picture, faults, hasPad, tools, starts, endButtons, figures }] = await inspectAll(page);
      assert.deepEqual([faults, hasPad, tools], [[], needsPad, []], `${id} ${screen}`);
      assert.deepEqual([starts + endButtons, figures], [+(screen !== 'playing'), +(screen !== 'ended')]);
      assert.ok(Math.max(picture.width, picture.height) >= (needsPad ? 180 : 299), id);
    }
  }
});

test('hiding a part takes nothing from the picture, and leaves the rest in reach', async () => {
  const boxes = ['375x620', '802x293', '240x200'];
  const page = await openWall(site, true);
  await hang(page, 'tanks', boxes);
  const whole = await inspectAll(page);
  for (const part of ['hud', 'legend', 'pad', 'overlay', 'end', 'start', 'button']) {
    const style = await page.addStyleTag({ content: `mg-game::part(${part}) { display: none }` });
    await hang(page, 'tanks', boxes);
    for (const screen of SCREENS) {
      await show(page, screen);
      for (const [index, { box, picture, faults, tools }] of (await inspectAll(page)).entries()) {
        const where = `${part} ${box} ${screen}`;
        assert.deepEqual(faults, [], where);
        assert.ok(picture.width >= whole[index].picture.width, where);
        if (part === 'hud' && box === '802x293')
          assert.ok(picture.height > whole[index].picture.height, where);
        if (part === 'end') assert.ok(tools.length, where);
      }
    }
    await style.evaluate((element) => element.remove());
  }
});

test('what a small box has no room for is behind More, which pauses, and Escape puts it away', async () => {
  const page = await site.visit('<mg-sudoku id="game" style="width: 240px; height: 200px"></mg-sudoku>');
  await click(page, '.overlay [aria-label=More]');
  await click(page, '.sheet .choice label:nth-child(2)');
  await until(page, 'game.getReplay().then((replay) => replay?.options.difficulty === "normal")');
  await click(page, '.sheet [part~=start]');
  await untilStatus(page, 'playing');
  assert.equal(await page.$('>>> .legend'), null);

  await click(page, '[aria-label=More]');
  await untilStatus(page, 'paused');
  await find(page, '.sheet .legend');
  await click(page, '.sheet [aria-label=Sound]');
  await find(page, '.sheet [aria-label=Sound][aria-pressed=true]');
  await page.keyboard.press('Escape');
  await until(page, '!game.shadowRoot.querySelector(".sheet")');
  assert.equal(await page.evaluate('game.status'), 'paused');
});

test('a hint shows its reason in a box with no line for it, until it is pressed, and again when asked', async () => {
  const page = await site.visit('<mg-sudoku id="game" style="width: 240px; height: 200px"></mg-sudoku>');
  await page.evaluate('game.start().then(() => game.hint())');
  assert.match(await (await find(page, '.toast')).evaluate((toast) => toast.textContent), /single/);
  await click(page, '.toast');
  await page.keyboard.press('h');
  await until(page, 'game.shadowRoot.querySelector(".toast:not([hidden])")?.textContent.includes("single")');
  await click(page, '.toast');
  await click(page, '[aria-label=More]');
  await find(page, '.sheet [aria-label=Dismiss]');
});

test('long advice and the question before a restart fit every box, and leave Pause in reach', async () => {
  const page = await openWall(site, true);
  await hang(page, 'sudoku', BOXES);
  await show(page, 'playing');
  await page.evaluate(`for (const game of games) {
    game.late.part.runner.session.advice = 'In this box the digit can only go in one row. '.repeat(3);
    game.requestUpdate();
  }`);
  await twoFrames(page);
  for (const { box, faults, overPicture } of await inspectAll(page))
    assert.deepEqual([overPicture, faults.filter((fault) => /Pause|advice/.test(fault))], [[], []], box);
  await page.evaluate(`for (const {late: {part: {runner}}} of games) {
    runner.onConfirm = () => {};
    runner.pause();
  }`);
  await twoFrames(page);
  for (const { box, faults } of await inspectAll(page)) assert.deepEqual(faults, [], box);
});

test('a replay’s slider is at least 120px long in the smallest box', async () => {
  const page = await openWall(site, true);
  await hang(page, 'snake', BOXES);
  await page.evaluate(
    `Promise.all(games.map(async (game) => game.playReplay(await game.getReplay(), {focus: false})))`,
  );
  await twoFrames(page);
  for (const { box, faults, sliderWidth } of await inspectAll(page)) {
    assert.deepEqual(faults, [], box);
    assert.ok(sliderWidth >= 120, `${sliderWidth} in ${box}`);
  }
});

test('with no height of its own a game is 540px tall, or fits a phone on its side', async () => {
  const page = await site.visit('<mg-tanks id="game"></mg-tanks>', { viewport: PHONE });
  await untilStatus(page, 'ready');
  assert.equal(await page.evaluate('game.offsetHeight'), 540);
  await page.setViewport({ ...PHONE, width: 667, height: 375 });
  await until(page, 'game.offsetHeight > 340 && game.getBoundingClientRect().bottom <= innerHeight');
});

test('the panel passes on the button parts, and keeps Sudoku large on a phone and at 200% zoom', async () => {
  const style = '::part(button) { border-radius: 3px } ::part(start) { color: rgb(1, 2, 3) }';
  for (const viewport of [
    { width: 683, height: 328, deviceScaleFactor: 2 },
    { ...PHONE, width: 568, height: 320 },
    { ...PHONE, width: 320, height: 568 },
  ]) {
    const panel = `<style>${style}</style><mini-games-panel open game="sudoku"></mini-games-panel>`;
    const page = await site.visit(panel, { viewport });
    await untilStatus(page, 'ready');
    await page.evaluate(
      `games = [document.querySelector('mini-games-panel').shadowRoot.querySelector('mg-game')]`,
    );
    await until(page, 'games[0].shadowRoot.querySelector("canvas").style.width');
    const [{ picture, faults }] = await inspectAll(page);
    assert.deepEqual(faults, []);
    assert.ok(picture.width >= 220, `${picture.width} at ${viewport.width}`);
    const looks = await page.$$eval('>>> .frame button', (buttons) =>
      buttons
        .map((button) => getComputedStyle(button))
        .map(({ borderRadius, color }) => [borderRadius, color]),
    );
    assert.deepEqual(new Set(looks.map(([radius]) => radius)), new Set(['3px']));
    assert.equal(looks.filter(([, color]) => color === 'rgb(1, 2, 3)').length, 1);
  }
});
