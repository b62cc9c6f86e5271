import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finish } from '../../src/core/task.js';
import { readLayout } from '../../src/games/huarong/modes/blocks/board.js';
import { LAYOUTS } from '../../src/games/huarong/modes/blocks/layouts.js';
import { solve } from '../../src/games/huarong/modes/blocks/solver.js';
import { boxOf, clickText, find, textsOf, until, untilStatus, useSite } from '../support/browser.js';
import { textIn } from './rounds-support.js';

const site = useSite();

test('a game between friends ends by naming the winner, and shows no score', async () => {
  const page = await site.visit('<mg-gomoku id="game"></mg-gomoku>');
  await untilStatus(page, 'ready');
  await (await find(page, '.choice label:has([name=side]):last-child')).click();
  await until(page, `game.getReplay().then((replay) => replay?.options.side === 'friend')`);
  await clickText(page, 'Start');
  await untilStatus(page, 'playing');
  for (const cell of [0, 15, 1, 16, 2, 17, 3, 18, 4]) await (await find(page, `#cell-${cell}`)).click();

  const heading = await (await find(page, '[part=end] b')).evaluate((element) => element.textContent);
  assert.equal(heading, 'Black wins with 5 in a row.');
  const shown = await page.evaluate(`game.shadowRoot.querySelector('.frame').textContent`);
  assert.doesNotMatch(`${shown}`, /Score|Best|Finished/);
  assert.equal(await textIn(page, '[role=status].unseen'), heading);
});

test('2048 lists its boards by size', async () => {
  const page = await site.visit('<mg-2048></mg-2048>');
  await untilStatus(page, 'ready');
  assert.deepEqual(await textsOf(page, 'label:has([name=mode])'), ['3×3', '4×4', '5×5', '6×6']);
});

test('modes whose names only begin with a number keep their order', async () => {
  const page = await site.visit('<mg-tetris></mg-tetris>', { lang: 'ja' });
  await untilStatus(page, 'ready');
  const modes = await page.$$eval('>>> [name=mode]', (all) => all.map(({ value }) => value));
  assert.deepEqual(modes, ['classic', 'sprint', 'attack', 'dig']);
});

const SMALL_BLOCKS =
  '<mg-huarong id="game" options="mode=blocks" style="width: 240px; height: 200px"></mg-huarong>';

test('Blocks shows moves and par in the smallest box, and no score before there is one', async () => {
  const page = await site.visit(SMALL_BLOCKS);
  await untilStatus(page, 'ready');
  assert.deepEqual((await textsOf(page, '.figure small')).slice(0, 2), ['Moves', 'Par']);
});

test('in Blocks the cursor lights the whole block that a key would push', async () => {
  const page = await site.visit('<mg-huarong id="game" options="mode=blocks"></mg-huarong>');
  await untilStatus(page, 'ready');
  await clickText(page, 'Start');
  await untilStatus(page, 'playing');
  // Just above the general's top left cell. The cursor goes to his bottom right one.
  const isLit = `(({ width, height }, canvas) =>
    canvas.getContext('2d').getImageData((140 / 360) * width, (21 / 460) * height, 1, 1).data[2] > 128
  )(...Array(2).fill(game.shadowRoot.querySelector('canvas')))`;
  assert.equal(await page.evaluate(isLit), false);
  await page.keyboard.press('ArrowUp');
  await until(page, isLit);
});

test('beside the way to the next level, the smallest end screen still has room for the score', async () => {
  const page = await site.visit(SMALL_BLOCKS);
  await untilStatus(page, 'ready');
  await page.evaluate('game.start()');
  for (const slide of finish(solve(readLayout(LAYOUTS[0][0]))))
    await page.evaluate(`game.act(['slide', ${slide}])`);
  await find(page, '[part=end] .primary');
  const { width } = await boxOf(page, '[part=end] .summary');
  assert.ok(width >= 70, `${width}`);
});

test('the end screen of Swap waits for the last cascade', async () => {
  const page = await site.visit(
    '<mg-match3 id="game" seed="last" difficulty="hard" options="mode=swap level=14"></mg-match3>',
  );
  await untilStatus(page, 'ready');
  await page.evaluate('game.start()');
  await untilStatus(page, 'playing');
  const opacity = `getComputedStyle(game.shadowRoot.querySelector('[part=end]')).opacity`;
  const atFirst = await page.evaluate(`(async () => {
    for (let cell = 0; game.status !== 'ended'; cell = (cell + 1) % 56)
      for (const step of [1, 8]) await game.act(['swap', cell, cell + step]);
    await game.updateComplete;
    return ${opacity};
  })()`);
  assert.equal(atFirst, '0');
  await until(page, `${opacity} === '1'`);
});
