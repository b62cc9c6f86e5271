import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { textGame } from '../plugins/support.js';
import { eventsOf, untilStatus, useSite } from '../support/browser.js';
import { actionsOf } from './pointers-support.js';
import { playing } from './rounds-support.js';

const site = useSite();

const METHODS = ['start', 'pause', 'resume', 'restart', 'act', 'undo', 'hint', 'getReplay', 'playReplay'];

const PLUGINS = `export default [${textGame('text')},
  {id: 'canvas', title: 'Canvas', create: () => ({start() {}, pause() {}, resume() {}, destroy() {}})}]`;

/** Runs in the page: makes the calls on a new element, and tells all that a page can see of their effect. */
async function makeCalls(id: string, calls: string[], awaitsEach: boolean) {
  const game = Object.assign(document.createElement('mg-game'), {
    game: id,
    seed: 'orders',
    noStorage: true,
    storageKey: `${(window.elements = (window.elements ?? 0) + 1)}`,
  });
  document.body.replaceChildren(game);
  const seen: unknown[] = [];
  for (const type of ['start', 'pause', 'resume', 'end', 'error'])
    game.addEventListener(`mg-${type}`, () => seen.push(`mg-${type}`));
  const settled = [];
  for (const [index, method] of calls.entries()) {
    const action = { sudoku: ['noteAll'], othello: ['place', 19], tetris: ['hold'] }[id] ?? ['slide', 'left'];
    const call = game[method]({ playReplay: window.replay ?? '{}', act: action }[method]);
    const noted = call.then(
      (result) => seen.push([index, method, result?.actions?.map(([, name]) => name) ?? result]),
      ({ message }) => seen.push([index, method, message]),
    );
    // Any other call would cut a hint short.
    const isHintLeftAlone =
      method === 'hint' && calls.slice(index + 1).some((later) => later !== 'getReplay');
    settled.push(awaitsEach || isHintLeftAlone ? await noted : noted);
  }
  await Promise.all(settled);
  return { status: game.status, seen };
}

test('calls that are not awaited do just what they do when each is', async () => {
  site.files.set('/plugins.mjs', { body: PLUGINS });
  const page = await site.visit('');
  await page.evaluate(`import('/dist/mini-games.js').then(({loadPlugins}) => loadPlugins(['/plugins.mjs']))`);
  for (const id of ['sudoku', '2048', 'othello', 'tetris', 'holdem', 'text', 'canvas']) {
    // A replay that is long enough not to end by itself meanwhile. The other games refuse theirs.
    await page.evaluate(`window.replay = undefined`);
    if (id === '2048' || id === 'sudoku') {
      await page.evaluate(makeCalls, id, ['start'], true);
      await page.evaluate(
        `document.querySelector('mg-game').getReplay().then((made) => (replay = {...made, ticks: 36000}))`,
      );
    }
    const property = fc.asyncProperty(
      fc.array(fc.constantFrom(...METHODS), { minLength: 2, maxLength: 8 }),
      async (calls) => {
        const hasty = await page.evaluate(makeCalls, id, calls, false);
        assert.notEqual(hasty.status, 'error', id);
        assert.deepEqual(hasty, await page.evaluate(makeCalls, id, calls, true), id);
      },
    );
    const examples = [[['restart', 'hint']], [['start', 'restart', 'undo', 'pause']]];
    await fc.assert(property, { seed: 2027, numRuns: 12, examples, endOnFailure: true });
  }
});

test('a call waits for a round that the player has just asked for', async () => {
  const page = await playing(site, 'sudoku');
  await page.evaluate(`dispatchEvent(new KeyboardEvent('keydown', {key: 'r'})); game.hint()`);
  await untilStatus(page, 'playing');
  assert.equal((await eventsOf(page, 'start')).length, 2);
  assert.deepEqual(await actionsOf(page), ['hint']);
});
