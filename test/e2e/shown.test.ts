import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { click, clickText, eventsOf, find, until, untilStatus, useSite } from '../support/browser.js';
import { playFile } from './plugins-support.js';
import { actionsOf } from './pointers-support.js';
import { playing, playOnFrom, textIn } from './rounds-support.js';

const site = useSite();

/** The picture as it stands once nothing moves. */
async function pictureOf(page: Page): Promise<string> {
  await until(page, `![...waiting].some((id) => id.startsWith('requestAnimationFrame'))`);
  return page.evaluate(`game.shadowRoot.querySelector('canvas').toDataURL()`);
}

const figure = (page: Page, name: string): Promise<string> =>
  page.evaluate(async (name) => {
    await game.updateComplete;
    const figures = [...game.shadowRoot.querySelectorAll('.figure')];
    return figures.find((figure) => figure.querySelector('small').textContent === name).querySelector('b')
      .textContent;
  }, name);

const usableAids = (page: Page) =>
  page.evaluate(`game.updateComplete.then(() =>
    ['Undo', 'Hint'].filter((name) => game.shadowRoot.querySelector('[aria-label=' + name + ']:enabled')))`);

test('muting one game silences every game on the page, whatever its storage key', async () => {
  const page = await site.visit(
    `<mg-2048 id="a" sound></mg-2048><mg-2048 id="b" sound></mg-2048><mg-2048 id="c" sound storage-key="c"></mg-2048>
    <style>mg-2048 { height: 250px }</style>`,
    {
      before: `notes = 0; { const {start} = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (...values) { notes++; start.apply(this, values); } }`,
    },
  );
  const sounding = async () => {
    const ids = [];
    for (const id of 'abc') {
      await page.evaluate(`${id}.restart().then(() => (notes = 0))`);
      for (const key of 'adws') await page.keyboard.press(key);
      const isOn = await page.$eval(
        `#${id} >>> [aria-label=Sound]`,
        (button) => button.ariaPressed === 'true',
      );
      assert.equal(await page.evaluate('notes > 0'), isOn, id);
      if (isOn) ids.push(id);
    }
    return ids.join('');
  };
  assert.equal(await sounding(), 'abc');
  await page.click('#a >>> [aria-label=Sound]');
  await page.waitForSelector('#b >>> [aria-label=Sound][aria-pressed=false]');
  assert.equal(await sounding(), '');
  await page.click('#b >>> [aria-label=Sound]');
  assert.equal(await sounding(), 'abc');
});

test('removing a game while its audio is still starting leaves no rejection unhandled', async () => {
  // As the specification has it, closing a context rejects the promises of a `resume()` that is still pending.
  const before = `AudioContext = class extends AudioContext {
    resume() { return new Promise((_, reject) => (this.refuse = reject)); }
    close() { this.refuse(new DOMException('Closed', 'InvalidStateError')); window.wasClosed = true; return super.close(); }
  }; rejections = []; onunhandledrejection = ({reason}) => rejections.push(reason.message)`;
  const page = await playing(site, '2048', '', { before });
  await click(page, '[aria-label=Sound]');
  await page.evaluate('game.remove(); new Promise((resolve) => delay(resolve, 50))');
  assert.deepEqual(await page.evaluate('[wasClosed, rejections]'), [true, []]);
});

test('after a hint, Sudoku shows which cell is chosen and Match-3 previews what is pointed at', async () => {
  const sudoku = await playing(site, 'sudoku', 'seed="shown"');
  await sudoku.evaluate('game.hint()');
  const choose = async (cell: number) => {
    await click(sudoku, `#cell-${cell}`);
    await sudoku.mouse.move(0, 0);
    return pictureOf(sudoku);
  };
  assert.ok((await choose(0)) !== (await choose(80)));

  const match3 = await playing(site, 'match3', 'seed="shown"');
  await match3.evaluate('game.hint()');
  const groups = await match3.$$eval('>>> [role=gridcell]', (cells) =>
    cells.filter(({ ariaLabel }) => /points/.test(ariaLabel)).map(({ id }) => id),
  );
  const pointAt = async (id: string) => {
    await (await find(match3, `#${id}`)).hover();
    return pictureOf(match3);
  };
  assert.ok((await pointAt(groups[0])) !== (await pointAt(groups.at(-1))));
});

test('Undo and Hint are disabled whenever they can do nothing, and a hint says that it is being worked out', async () => {
  const page = await site.visit('<mg-othello id="game" difficulty="easy"></mg-othello>');
  await untilStatus(page, 'ready');
  assert.deepEqual(await usableAids(page), []);
  await page.evaluate('game.start()');
  assert.deepEqual(await usableAids(page), ['Hint']);
  await (await find(page, '[aria-label=Undo]')).click();
  assert.equal(await page.evaluate('game.status'), 'playing');

  const whileWorking = await page.evaluate(async () => {
    const hint = game.shadowRoot.querySelector('[aria-label=Hint]');
    hint.click();
    await game.updateComplete;
    return [game.shadowRoot.querySelector('.message').textContent, hint.disabled];
  });
  assert.deepEqual(whileWorking, ['Looking for a hint…', true]);
  await find(page, '[aria-label=Hint]:enabled');
  assert.doesNotMatch(await textIn(page, '.message'), /Looking/);

  await page.keyboard.press('Enter');
  await until(page, `game.getReplay().then(({actions}) => actions.length === 3)`);
  assert.deepEqual(await usableAids(page), ['Undo', 'Hint']);
  await page.evaluate('game.pause()');
  assert.deepEqual(await usableAids(page), []);
});

test('Space pauses a finished round’s replay, and closing that brings the end screen back', async () => {
  const page = await playing(site, '2048');
  await playOnFrom(page, { tiles: [1024, 1024, ...Array(14).fill(0)] });
  await page.keyboard.press('a');
  await clickText(page, 'Finish');
  await untilStatus(page, 'ended');
  assert.deepEqual(await usableAids(page), []);
  const shown = async () => [
    await textIn(page, '[part=end]'),
    await actionsOf(page),
    await figure(page, 'Score'),
  ];
  const before = await shown();
  assert.match(before[0], /New best/);
  const events = await eventsOf(page);

  // A replay that is long enough not to end by itself meanwhile.
  await page.evaluate(
    `game.getReplay().then((replay) => game.playReplay({...replay, actions: [], score: 0, ticks: 36000}))`,
  );
  await page.keyboard.press('Space');
  await untilStatus(page, 'paused');
  await page.keyboard.press('Space');
  await untilStatus(page, 'playing');
  await click(page, '[aria-label="Close replay"]');
  await untilStatus(page, 'ended');
  assert.deepEqual(await shown(), before);
  assert.deepEqual(await eventsOf(page), events);
  await clickText(page, 'Play again');
  await until(page, `game.status === 'playing' && game.score === 0`);
});

test('"Best" never pairs the present score with an older round’s time', async () => {
  const before = `localStorage['mini-games::score:tanks:normal'] ??= '{"version":1,"data":{"best":100,"bestTimeMs":65000}}'`;
  const page = await playing(site, 'tanks', '', { before });
  assert.equal(await figure(page, 'Best'), '100 · 1:05');
  await playOnFrom(page, { score: 300 });
  assert.equal(await figure(page, 'Best'), '300');
});

test('dying sooner on an equal score is no new best', async () => {
  const before = `localStorage['mini-games::score:flappy:normal'] ??= '{"version":1,"data":{"best":3,"bestTimeMs":65000}}'`;
  const page = await playing(site, 'flappy', '', { before });
  await playOnFrom(page, { score: 3 });
  await page.keyboard.press('Space');
  await untilStatus(page, 'ended');
  assert.match(await textIn(page, '[part=end]'), /Score 3 · Best 3/);
  assert.equal(await page.evaluate('game.bestTimeMs'), 65_000);
});

/** A real-time game that counts its ticks, and whose hint fails. */
function playTicker(): Promise<Page> {
  const body = `export default {id: 'ticker', title: 'Ticker', controls: {}, texts: {ticks: 'Ticks'},
    engine: {id: 'ticker', rulesVersion: 1, difficulties: ['normal'], defaultDifficulty: 'normal', actions: {},
      init: () => ({score: 0, outcome: null, ticks: 0}), apply: () => false, tick: (state) => state.ticks++},
    view: {size: () => ({width: 300, height: 300}), createScene: () => ({draw() {}})},
    hud: ({ticks}) => ({ticks}), hint: () => Promise.reject(new Error('no idea'))}`;
  site.files.set('/ticker.mjs', { body });
  return playFile(site, '/ticker.mjs');
}

test('the pause screen shows the figures of the moment that play stopped', async () => {
  const page = await playTicker();
  for (let ticks = 0; ticks < 12;) {
    await until(page, `game.getReplay().then(({ticks}) => ticks > ${ticks})`);
    ({ ticks } = await page.evaluate('game.pause(); game.getReplay()'));
    assert.equal(await figure(page, 'Ticks'), `${ticks}`);
    await page.evaluate('game.resume()');
  }
});

test('a hint that fails says so, and the round goes on unassisted', async () => {
  const page = await playTicker();
  await page.evaluate('game.hint()');
  assert.equal(await textIn(page, '.message'), 'No hint could be worked out.');
  assert.deepEqual(await usableAids(page), ['Hint']);
  assert.equal(await page.evaluate('game.getReplay().then(({ assisted }) => assisted)'), false);
});

test('a difficulty that the player chose outlasts a reload and a restart, but not a page that sets another', async () => {
  const page = await site.visit('<mg-snake id="game" difficulty="easy"></mg-snake>');
  const difficulty = () => page.evaluate('game.getReplay().then(({options}) => options.difficulty)');
  await untilStatus(page, 'ready');
  await page.locator('>>> label ::-p-text(Hard)').click();
  await page.evaluate('game.start(); game.pause()');
  await page.reload();
  await untilStatus(page, 'paused');
  await page.evaluate('game.restart(); game.pause()');
  assert.equal(await difficulty(), 'hard');
  await page.evaluate(`game.difficulty = 'normal'`);
  assert.equal(await difficulty(), 'normal');
});

test('Aim points to a target that is out of view on any side', async () => {
  const page = await playing(site, 'aim', 'theme="light" style="--mg-red:#f0f"');
  // It is too small to show at the edge, so any red there is the arrow's.
  const still = { x: 0, y: 0, z: 0 };
  const speck = {
    radius: 0.03,
    target: { x: 0, y: 1.3, z: 13 },
    velocity: still,
    course: still,
    courseTicks: 9999,
  };
  const sides = {
    below: [{ yaw: 0, pitch: 360 }, (x, y) => y > 0.9],
    left: [{ yaw: 720, pitch: 0 }, (x) => x < 0.1],
    right: [{ yaw: -720, pitch: 0 }, (x) => x > 0.9],
  };
  for (const [side, [look, isAtEdge]] of Object.entries(sides)) {
    await playOnFrom(page, { look, ...speck });
    const spots = await until(page, () => {
      const canvas = game.shadowRoot.querySelector('canvas');
      const { data, width, height } = canvas
        .getContext('2d')
        .getImageData(0, 0, canvas.width || 1, canvas.height || 1);
      const spots = [];
      for (let at = 0; at < width * height; at++)
        if (data[4 * at] > 250 && data[4 * at + 1] < 5 && data[4 * at + 2] > 250)
          spots.push([(at % width) / width, at / width / height]);
      return spots.length && spots;
    });
    assert.ok(
      spots.some(([x, y]) => isAtEdge(x, y)),
      side,
    );
  }
});
