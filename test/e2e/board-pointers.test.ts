import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { MouseButton, Page, Point } from 'puppeteer-core';
import { FIELDS, layMines } from '../../src/games/minesweeper/engine.js';
import { surroundings } from '../../src/games/minesweeper/field.js';
import { boxOf, find, PHONE, sleep, until, useSite } from '../support/browser.js';
import { playFile } from './plugins-support.js';
import { actionsOf, centreOf, drag, playing } from './pointers-support.js';

const site = useSite();

const cellAt = (page: Page, cell: number) => centreOf(page, `#cell-${cell}`);

const hasMagnifier = async (page: Page) => !!(await page.$('>>> .magnifier'));
const untilActions = (page: Page, count: number) =>
  until(page, `game.getReplay().then(({actions}) => actions.length === ${count})`);

/** Where the magnifier, once it has appeared, shows the aimed cell or one beside it. */
async function magnified(page: Page, across = 0, down = 0): Promise<Point> {
  const magnifier = await find(page, '.magnifier');
  await magnifier.evaluate((element) => Promise.all(element.getAnimations().map(({ finished }) => finished)));
  const { x, y, width } = (await magnifier.boundingBox())!;
  return { x: x + (width * (1.5 + across)) / 3, y: y + (width * (1.5 + down)) / 3 };
}

/** Scales the element until its cells have this size, whatever the layout gives them. */
async function sizeCells(page: Page, pixels: number): Promise<void> {
  await page.evaluate(`Object.assign(game.style, {scale: 1, transformOrigin: '0 0'})`);
  const { width } = await boxOf(page, '#cell-0');
  await page.evaluate(`game.style.scale = ${pixels / width}`);
}

/** Minesweeper after its first reveal, with what the player cannot see. */
async function minefield(difficulty: string, viewport?: typeof PHONE) {
  const seed = 'thumbs';
  const page = await playing(
    site,
    `<mg-minesweeper id="game" seed="${seed}" difficulty="${difficulty}"></mg-minesweeper>`,
    viewport,
  );
  const first = await (await find(page, '[aria-label*="start here"]')).evaluate(({ id }) => +id.slice(5));
  await page.keyboard.press('Enter');
  const { mines } = layMines({ seed, difficulty, first });
  const labels = await page.$$eval('>>> [role=gridcell]', (cells) =>
    Object.fromEntries(cells.map(({ id, ariaLabel }) => [id.slice(5), ariaLabel!])),
  );
  const isCovered = (cell: number) => labels[cell].startsWith('covered');
  const moves = async () => (await actionsOf(page)).slice(1);
  return { page, mines, labels, isCovered, moves };
}

test('on hard Minesweeper a touch that misses onto a mine only aims, and the magnifier plays the cell that was meant', async () => {
  const { page, mines, isCovered, moves } = await minefield('hard', PHONE);
  const mine = mines.find((cell) => cell % 30 < 29 && !mines.includes(cell + 1) && isCovered(cell + 1))!;
  const meant = await cellAt(page, mine + 1);
  const { height } = await boxOf(page, '#cell-0');
  assert.ok(height < 16, `cells of ${height} px`);
  const [across, down] = (await cellAt(page, mine)).y < meant.y - 1 ? [0, 1] : [1, 0];
  const short = ({ x, y }: Point, pixels: number) => ({ x: x - across * pixels, y: y - down * pixels });
  const miss = short(meant, height / 2 + 2);

  await drag(page, miss);
  await drag(page, miss);
  await magnified(page);
  await drag(page, miss);
  await drag(page, await centreOf(page, '.pad button'));
  const finger = await page.touchscreen.touchStart(miss.x, miss.y);
  // In flag mode a long press would reveal.
  await sleep(600);
  await finger.end();
  await drag(page, await centreOf(page, '.pad button'));
  assert.deepEqual(await moves(), []);

  await drag(page, short(await magnified(page, across, down), 6));
  assert.deepEqual(await moves(), [`reveal ${mine + 1}`]);
  assert.equal(await hasMagnifier(page), false);
});

test('a long press flags once through a drift across the edge: on large cells, small ones and the magnifier', async () => {
  for (const [difficulty, isMagnified] of [
    ['easy', false],
    ['hard', false],
    ['hard', true],
  ] as const) {
    const { page, mines, moves } = await minefield(difficulty, PHONE);
    let { x, y, width } = await boxOf(page, `#cell-${mines[4]}`);
    if (isMagnified) {
      await drag(page, await cellAt(page, mines[4]));
      width = (await boxOf(page, '.magnifier')).width / 3;
      ({ x, y } = await magnified(page, -0.5, -0.5));
    }
    const finger = await page.touchscreen.touchStart(x + width - 3, y + width / 2);
    await finger.move(x + width + 4, y + width / 2 + 2);
    await untilActions(page, 2);
    await sleep(500);
    await finger.end();
    assert.deepEqual(await moves(), [`flag ${mines[4]}`], difficulty);
  }
});

test('a finger that is dragged off a large cell plays nothing, and a tap plays it at once', async () => {
  const { page, mines, moves } = await minefield('easy', PHONE);
  const { x, y } = await cellAt(page, mines[0]);
  await drag(page, { x, y }, { x, y: y + 40 });
  assert.deepEqual(await moves(), []);
  await drag(page, { x, y });
  assert.deepEqual(await moves(), [`reveal ${mines[0]}`]);
});

test('on Gomoku sliding moves the aim, a tap elsewhere aims anew, and a second tap on the aimed cell plays', async () => {
  const page = await playing(site, '<mg-gomoku id="game"></mg-gomoku>', PHONE);
  await sizeCells(page, 20);
  await drag(page, await cellAt(page, 16));
  await drag(page, await cellAt(page, 200), await cellAt(page, 201), await cellAt(page, 202));
  assert.deepEqual(await actionsOf(page), []);
  await drag(page, await cellAt(page, 202));
  assert.equal((await actionsOf(page))[0], 'place 202');
});

test('the magnifier stays in the element, on top and clear of the finger, wherever that is', async () => {
  for (const [tag, side, attributes] of [
    ['mg-gomoku', 15, 'style="width:340px;height:480px"'],
    ['mg-gomoku', 15, 'style="width:240px;height:200px" bare'],
    ['mg-sudoku', 9, 'style="width:240px;height:200px"'],
  ] as const) {
    const page = await playing(site, `<${tag} id="game" ${attributes}></${tag}>`, PHONE);
    const element = await boxOf(page, '.frame');
    const lines = [0, side >> 1, side - 1];
    for (const cell of lines.flatMap((row) => lines.map((column) => row * side + column))) {
      const { x, y } = await cellAt(page, cell);
      const finger = await page.touchscreen.touchStart(x, y);
      await page.evaluate('new Promise(requestAnimationFrame)');
      const lens = await boxOf(page, '.magnifier');
      const place = `${tag} ${attributes}, cell ${cell}`;
      assert.ok(lens.width >= 3 * 24, place);
      assert.ok(lens.x >= element.x && lens.x + lens.width <= element.x + element.width, place);
      assert.ok(lens.y >= element.y && lens.y + lens.height <= element.y + element.height, place);
      assert.ok(Math.max(lens.x - x, x - lens.x - lens.width, y - lens.y - lens.height) >= 20, place);
      const corners = [10, lens.width - 10].flatMap((dx, _, both) =>
        both.map((dy) => [lens.x + dx, lens.y + dy]),
      );
      const onTop = `${JSON.stringify(corners)}.map((at) => game.shadowRoot.elementFromPoint(...at).className)`;
      assert.deepEqual(await page.evaluate(onTop), Array(4).fill('magnifier'), place);
      await finger.end();
      await page.keyboard.press('ArrowUp');
      await until(page, `!game.shadowRoot.querySelector('.magnifier')`);
    }
    assert.deepEqual(await actionsOf(page), []);
  }
});

test('a tap on the magnifier does not reach a button beneath it', async () => {
  const page = await playing(
    site,
    '<mg-gomoku id="game" style="width:240px;height:200px"></mg-gomoku>',
    PHONE,
  );
  const pause = await centreOf(page, '[aria-label=Pause]');
  await drag(page, await cellAt(page, 51));
  const lens = await boxOf(page, '.magnifier');
  assert.ok(pause.x > lens.x && pause.x < lens.x + lens.width && pause.y > lens.y, 'it covers Pause');
  await magnified(page);
  await drag(page, pause);
  await untilActions(page, 2);
  assert.equal(await page.evaluate('game.status'), 'playing');
});

test('a pause, a hint and a new round each close the magnifier, and a mouse needs none', async () => {
  const page = await playing(site, '<mg-gomoku id="game" difficulty="easy"></mg-gomoku>', PHONE);
  await sizeCells(page, 20);
  for (const call of ['game.pause(); game.resume()', 'game.hint()', 'game.restart()']) {
    await drag(page, await cellAt(page, 200));
    assert.equal(await hasMagnifier(page), true);
    await page.evaluate(call);
    await until(page, `game.status === 'playing' && !game.shadowRoot.querySelector('.magnifier')`);
  }
  const { x, y } = await cellAt(page, 200);
  await page.mouse.click(x, y);
  assert.equal((await actionsOf(page))[0], 'place 200');
});

test('a small Sudoku cell is chosen by one touch, wherever that slides to', async () => {
  const page = await playing(site, '<mg-sudoku id="game" seed="thumbs"></mg-sudoku>', PHONE);
  await sizeCells(page, 14);
  const empty = await page.$$eval('>>> [aria-label^=empty i]', (cells) =>
    cells.map(({ id }) => +id.slice(5)),
  );
  for (const path of [[empty[0]], [empty[0], empty.at(-1)!]]) {
    await drag(page, ...(await Promise.all(path.map((cell) => cellAt(page, cell)))));
    assert.equal(await hasMagnifier(page), false);
    await page.keyboard.press('5');
  }
  assert.deepEqual(await actionsOf(page), [`write ${empty[0]} 5`, `write ${empty.at(-1)} 5`]);
});

test('a magnifier that is still appearing takes no tap that was meant for the board beneath', async () => {
  const page = await playing(site, '<mg-gomoku id="game"></mg-gomoku>', PHONE);
  await sizeCells(page, 20);
  await (await page.createCDPSession()).send('Animation.setPlaybackRate', { playbackRate: 0 });
  await drag(page, await cellAt(page, 200));
  const before = await centreOf(page, '.magnifier');
  await drag(page, before);
  assert.deepEqual(await actionsOf(page), []);
  assert.notDeepEqual(await centreOf(page, '.magnifier'), before);
});

test('every other board that a tap plays is played through the magnifier when it is small', async () => {
  for (const [tag, label, action] of [
    ['mg-othello', 'flips', 'place'],
    ['mg-match3', 'points', 'clear'],
    ['mg-memory', 'face down', 'flip'],
  ]) {
    const page = await playing(site, `<${tag} id="game" seed="thumbs"></${tag}>`, PHONE);
    await sizeCells(page, 22);
    const cell = await (
      await find(page, `[role=gridcell][aria-label*="${label}" i]`)
    ).evaluate(({ id }) => +id.slice(5));
    await drag(page, await cellAt(page, cell));
    assert.deepEqual(await actionsOf(page), [], tag);
    await drag(page, await magnified(page));
    assert.equal((await actionsOf(page))[0], `${action} ${cell}`);
  }
});

test("a plugin's grid gets the magnifier under 24 px, showing its own picture", async () => {
  const page = await playFile(site, '/examples/plugins/lights-out.mjs', { viewport: PHONE });
  await sizeCells(page, 25);
  await drag(page, await cellAt(page, 0));
  await sizeCells(page, 23);
  await drag(page, await cellAt(page, 12));
  assert.deepEqual(await actionsOf(page), ['press 0']);
  const left = await magnified(page, -1, 0);
  const isPainted = await page.$eval('>>> canvas.magnifier', (canvas) =>
    Boolean(canvas.getContext('2d')!.getImageData(canvas.width / 6, canvas.width / 2, 1, 1).data[3]),
  );
  assert.equal(isPainted, true);
  await drag(page, left);
  assert.deepEqual(await actionsOf(page), ['press 0', 'press 11']);
});

test('a middle click and both buttons chord, in any order, and flag or reveal nothing else', async () => {
  const { page, mines, labels, isCovered, moves } = await minefield('normal');
  const around = surroundings(FIELDS.normal);
  const one = around.findIndex(
    (others, cell) => labels[cell].startsWith('1,') && others.filter(isCovered).length > 1,
  );
  const mine = around[one].find((cell) => mines.includes(cell))!;
  const work = async (cell: number, steps: string) => {
    const { x, y } = await cellAt(page, cell);
    await page.mouse.move(x, y);
    for (const step of steps.split(' '))
      await page.mouse[step[0] === '+' ? 'down' : 'up']({ button: step.slice(1) as MouseButton });
  };
  await page.evaluate(`presses = []; addEventListener('mousedown', (event) => presses.push(event), true)`);

  for (const steps of [
    '+middle -middle',
    '+left +right -left -right',
    '+left +right -right -left',
    '+right +left -left -right',
    '+right +left -right -left',
  ]) {
    await work(mine, steps);
    assert.deepEqual(await moves(), [], steps);
    await work(mine, '+right -right');
    await work(one, steps);
    assert.deepEqual(await moves(), [`flag ${mine}`, `chord ${one}`], steps);
    await page.evaluate('game.restart()');
    await find(page, '[aria-label*="start here"]');
    await page.keyboard.press('Enter');
  }
  // An expert flags, keeps the right button down, and chords with the left.
  await work(mine, '+right');
  await work(one, '+left -left -right');
  assert.deepEqual(await moves(), [`flag ${mine}`, `chord ${one}`]);
  // This is what keeps a middle click from starting to scroll.
  assert.deepEqual(await page.evaluate('[...new Set(presses.map((event) => event.defaultPrevented))]'), [
    true,
  ]);
});
