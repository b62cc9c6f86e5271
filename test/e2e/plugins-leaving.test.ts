import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { textGame } from '../plugins/support.js';
import { click, clickText, find, pressKeys, until, untilStatus, useSite } from '../support/browser.js';
import { shownText, untilShown } from './plugins-support.js';

const site = useSite();

/** In each, X is a move worth keeping and L loses. They note in `window` their moves and whether they run. */
const GAMES = {
  text: textGame(
    'probe',
    `init: () => (window.isRunning = true, window.moves = 0, {}),
    handleInput: (state, {input}) => input === 'x' ? {moves: ++window.moves} : input === 'l' ? {isOver: true} : state,
    getStatus: ({isOver}) => isOver ? 'gameover' : 'playing',
    onPause: () => (window.isRunning = false), onResume: () => (window.isRunning = true)`,
  ),
  canvas: `{id: 'probe', title: 'Probe', create(box, {onScore, onEnd}) {
    window.moves = 0;
    onkeydown = ({key}) => isRunning && (key === 'x' ? onScore(++window.moves) : key === 'l' && onEnd('lost'));
    const run = () => (window.isRunning = true), stop = () => (window.isRunning = false);
    return {start: run, resume: run, pause: stop, destroy: stop};
  }}`,
};

const QUESTION = 'Give up this round?';

async function play(page: Page): Promise<void> {
  await page.evaluate(`document.querySelector('mini-games-panel').show('probe')`);
  await untilStatus(page, 'playing');
}

for (const [kind, game] of Object.entries(GAMES)) {
  const open = () => {
    site.files.set(`/${kind}.mjs`, { body: `export default ${game}` });
    return site.visit(`<mini-games-panel plugins="${kind}.mjs"></mini-games-panel>`);
  };

  test(`Escape asks before it closes a ${kind} plugin’s round, which stands still and can go on`, async () => {
    const page = await open();
    await play(page);
    const ways = [
      [[], () => pressKeys(page, 'Escape')],
      [[], () => clickText(page, 'Keep playing')],
      [['p'], () => pressKeys(page, 'Escape')],
    ] as const;
    for (const [index, [before, keepPlaying]] of ways.entries()) {
      await pressKeys(page, 'x', ...before);
      // Held down, it neither answers nor withdraws its own question.
      for (let repeats = 0; repeats < 2; repeats++) await page.keyboard.down('Escape');
      await page.keyboard.up('Escape');
      await untilShown(page, 'Keep playing');
      assert.ok((await shownText(page)).includes(QUESTION));
      await pressKeys(page, 'x');
      assert.deepEqual(await page.evaluate('[isRunning, moves]'), [false, index + 1]);
      await keepPlaying();
      await until(page, 'isRunning');
      assert.doesNotMatch(await shownText(page), /Keep playing/);
    }
    for (const leave of [() => pressKeys(page, 'Enter'), () => clickText(page, 'Leave')]) {
      await play(page);
      await pressKeys(page, 'x', 'Escape');
      await leave();
      await find(page, '[data-game=probe]:focus');
    }
  });

  test(`the button that leads back to the list asks too, in a ${kind} plugin`, async () => {
    const page = await open();
    await play(page);
    await pressKeys(page, 'x');
    await (await find(page, '.bar button')).click({ count: 2 });
    await clickText(page, 'Keep playing');
    await until(page, 'isRunning && moves === 1');
    await click(page, '.bar button');
    await clickText(page, 'Leave');
    await find(page, '[part=picker]');
  });

  test(`Escape closes a ${kind} plugin at once when there is nothing to lose`, async () => {
    const page = await open();
    for (const keys of [['q'], ['x', 'l']] as const) {
      await play(page);
      await pressKeys(page, ...keys, 'Escape');
      await find(page, '[part=picker]');
    }
  });
}
