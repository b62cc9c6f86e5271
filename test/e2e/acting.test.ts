import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { seedRandom, verifyReplay } from '../../src/core/index.js';
import { eventsOf, until, untilStatus, useSite } from '../support/browser.js';
import { randomAction } from '../support/engines.js';
import { GAME_IDS, loadEngine } from '../support/catalog.js';
import { playFile, untilShown } from './plugins-support.js';
import { actionsOf } from './pointers-support.js';

const site = useSite();

const before = `moves = []; addEventListener('mg-move', ({detail}) => moves.push([detail.by, ...detail.action].join(' ')))`;

const placeAll = (page: Page, cells: number[], id = 'game') =>
  page.evaluate((cells, id) => Promise.all(cells.map((cell) => window[id].act(['place', cell]))), cells, id);

const reload = async (page: Page) => {
  await page.reload();
  await until(page, `game.status && game.status !== 'loading'`);
};

test('a page stages both sides before the start, the opponent plays on, and each move says who made it', async () => {
  const page = await site.visit('<mg-gomoku id="game" difficulty="easy"></mg-gomoku>', { before });
  assert.deepEqual(await placeAll(page, [0, 100, 0, 1, 102, 2, 104, 3]), [
    true,
    true,
    false,
    true,
    true,
    true,
    true,
    true,
  ]);
  assert.equal(await page.evaluate('game.status'), 'ready');
  await page.evaluate('moves.length = 0; game.start()');
  await until(page, 'moves.length');
  await page.click('>>> canvas');
  await page.evaluate('game.pause(); game.undo()');
  assert.deepEqual(await page.evaluate('moves'), ['opponent place 4', 'player place 112', 'page undo']);
  assert.deepEqual(
    await page.evaluate(
      `Promise.all([['jump'], 'place', null, ['place', 225]].map((action) => game.act(action)))`,
    ),
    [false, false, false, false],
  );
  assert.equal(await page.evaluate('game.status'), 'paused');
});

test('a win that the page has played sets no best score, even after a reload, and its move comes before the end', async () => {
  const page = await site.visit('<mg-gomoku id="game" difficulty="easy"></mg-gomoku>', { before });
  await page.evaluate('game.start(); game.pause()');
  await placeAll(page, [112, 0, 113, 2, 114, 4, 115, 6]);
  await reload(page);
  await page.evaluate(`game.addEventListener('mg-end', () => moves.push('end')); game.resume()`);
  await page.focus('>>> .stage');
  const { x, y, width } = (await (await page.$('>>> [role=gridcell]:nth-child(1)'))!.boundingBox())!;
  await page.mouse.click(x + 11.5 * width, y + 7.5 * width);
  await untilStatus(page, 'ended');
  assert.deepEqual(await page.evaluate('moves'), ['player place 116', 'end']);
  assert.deepEqual(await page.evaluate('[game.score, game.best]'), [100, 0]);
  assert.deepEqual(await placeAll(page, [50]), [false]);
});

test('staged positions leave each other alone, and are not staged twice over after a reload', async () => {
  const embed = (id: string) =>
    `<mg-gomoku id="${id}" options="side=friend" style="height: 300px"></mg-gomoku>`;
  const page = await site.visit(embed('game') + embed('other'));
  await placeAll(page, [1, 2, 3], 'other');
  await placeAll(page, [7]);
  await page.evaluate(`other.start().then(() => other.act(['place', 4])).then(() => game.start())`);
  assert.deepEqual(await actionsOf(page), ['place 7']);
  await reload(page);
  assert.deepEqual(await actionsOf(page), []);
});

test('every game takes actions before the start, in play and in a pause, and gives a replay that is assisted', async () => {
  const page = await site.visit('', { before });
  for (const engine of await Promise.all(GAME_IDS.map(loadEngine))) {
    const random = seedRandom(engine.id);
    const batches = [0, 1, 2].map(() => Array.from({ length: 60 }, () => randomAction(engine, random)));
    const { replay, taken, moves } = await page.evaluate(
      async (id, batches) => {
        const game = Object.assign(document.createElement('mg-game'), {
          game: id,
          seed: 'a',
          difficulty: 'normal',
        });
        document.body.replaceChildren(game);
        const taken = [];
        for (const [index, batch] of batches.entries()) {
          if (index && game.status !== 'ended') await (index === 1 ? game.start() : game.pause());
          const answers = await Promise.all(batch.map((action) => game.act(action)));
          taken.push(...batch.filter((_, index) => answers[index]));
          await new Promise(requestAnimationFrame);
        }
        return { replay: await game.getReplay(), taken, moves: window.moves.splice(0) };
      },
      engine.id,
      batches,
    );
    assert.ok(taken.length && replay.assisted, engine.id);
    assert.deepEqual(moves, engine.tick ? [] : taken.map((action) => `page ${action.join(' ')}`), engine.id);
    if (engine.opponent) continue;
    const { valid, ranked, reason } = await verifyReplay(engine, replay);
    assert.deepEqual({ valid, ranked }, { valid: true, ranked: false }, `${engine.id}: ${reason}`);
  }
  assert.deepEqual(await eventsOf(page, 'error'), []);
});

test('where there is nothing to act in, the call says why', async () => {
  const page = await site.visit(
    '<mg-holdem id="poker"></mg-holdem><mg-game id="none" game="chess"></mg-game><mg-2048 id="game"></mg-2048>',
  );
  const refusal = (id: string) => page.evaluate(`${id}.act(['slide', 'left']).catch(({message}) => message)`);
  assert.match(await refusal('poker'), /Hold.em takes no actions from the page/);
  assert.equal(await refusal('none'), 'No game has the id "chess"');
  await page.evaluate('game.getReplay().then((replay) => game.playReplay(replay))');
  assert.equal(await refusal('game'), 'act() cannot change a replay: close it first');
});

test('a hint that takes for ever holds up no later call', async () => {
  const body = `import game from '/examples/plugins/lights-out.mjs';
    export default {...game, hint: (_, signal) => new Promise(() => (window.signal = signal))}`;
  site.files.set('/slow.mjs', { body });
  const page = await playFile(site, '/slow.mjs');
  await page.evaluate('game.hint(); game.getReplay(); void game.pause()');
  await untilStatus(page, 'paused');
  assert.equal(await page.evaluate('signal.aborted'), true);
});

test('the guide’s Last Match is won by following its hints, and its opponent punishes a slip', async () => {
  const head = '<script type="importmap">{"imports": {"mini-games-panel": "/dist/mini-games.js"}}</script>';
  const page = await playFile(site, '/examples/plugins/last-match.mjs', { head, before });
  const untilMyTurn = () => until(page, `game.status === 'ended' || moves.at(-1).startsWith('opponent')`);
  while ((await page.evaluate('game.status')) === 'playing') {
    await page.keyboard.press('h');
    await untilShown(page, 'Leave');
    await page.keyboard.press('Enter');
    await untilMyTurn();
  }
  const verdict = await page.evaluate(async () => {
    const { engine } = await import('/examples/plugins/last-match.mjs');
    return library.verifyReplay(engine, await game.getReplay());
  });
  assert.deepEqual([verdict.valid, verdict.outcome, verdict.assisted], [true, 'won', true]);

  // Rows of 0, 4 and 5 are won only by making them equal.
  await page.evaluate(`game.restart(); game.act(['leave', 0, 0])`);
  await untilMyTurn();
  assert.equal(await page.evaluate('moves.at(-1)'), 'opponent leave 2 4');
  await page.evaluate('game.hint()');
  await untilShown(page, 'No hint');
});
