import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  axeViolations,
  click,
  clickText,
  eventsOf,
  find,
  PHONE,
  sleep,
  STRICT_POLICY,
  until,
  untilIdle,
  untilStatus,
  useSite,
} from '../support/browser.js';
import { referencePath, withReference } from '../support/reference.js';
import { playFile, playText, shownText, untilShown } from './plugins-support.js';

const site = useSite();

/** Logs each input as its character and flags. `w`, `l`, `z` and Enter set the status. */
const LISTENER = `
  init: () => ({status: 'playing', keys: 0}),
  handleInput(state, {input, key}) {
    log.push([input, ...Object.keys(key).filter((flag) => key[flag])].join(' ').trim());
    return {keys: state.keys + 1, status: {w: 'won', l: 'gameover', z: 'paused', '\\r': 'playing'}[input] ?? state.status};
  },
  getStatus: (state) => state.status,
  getScore: (state) => state.keys,`;

const typesOf = async (page) =>
  (await eventsOf(page)).map(({ type }) => type).filter((type) => type !== 'score');

test(
  'the guessing game in Snow CLI’s guide, as it stands, can be played to a win',
  withReference,
  async () => {
    const guide = readFileSync(referencePath('../spec/text-plugins.md'), 'utf8');
    site.files.set('/guess-number.mjs', { body: /```js\n(\/\/ \S+guess-number[^]+?)```/.exec(guide)![1] });
    const page = await site.visit('<mini-games-panel plugins="guess-number.mjs"></mini-games-panel>');
    await click(page, '[part=launcher]');
    await (await find(page, '[data-game="example.guess-number"]')).click();
    await untilStatus(page, 'playing');
    let shown = '';
    for (let low = 1, high = 100; !shown.includes('Correct!');) {
      assert.ok(low <= high, shown);
      const guess = (low + high) >> 1;
      await page.keyboard.type(`${guess}\n`);
      shown = await shownText(page);
      if (shown.includes('Too low')) low = guess + 1;
      else high = guess - 1;
    }
    await untilStatus(page, 'ended');
    await page.keyboard.press('Enter');
    await untilShown(page, 'Attempts: 0');
    await page.keyboard.press('Escape');
    await find(page, '[part=picker]');
  },
);

test('Code Breaker is won under a strict policy, with its score and no fault for axe', async () => {
  const page = await playFile(site, '/examples/plugins/code-breaker.mjs', {
    headers: { 'content-security-policy': STRICT_POLICY },
    before: 'Math.random = () => 0.4',
  });
  await page.keyboard.type('1234\n3333\n');
  await untilStatus(page, 'ended');
  assert.match(await shownText(page), /1 +2 +3 +4 │ ● /);
  assert.deepEqual(
    (await eventsOf(page, 'end')).map(({ outcome, score }) => [outcome, score]),
    [['won', 70]],
  );
  assert.equal(await page.evaluate(`library.getScores()['example.code-breaker'].normal.best`), 70);
  assert.deepEqual(await axeViolations(page), []);
  await clickText(page, 'Play again');
  await untilStatus(page, 'playing');
  await page.keyboard.type('65');
  assert.match(await shownText(page), /6 +5 +·/);
});

test('a plugin gets R and repeats, but not P, Tab, Escape or what is typed in the page', async () => {
  const page = await playText(site, LISTENER);
  for (const key of ['r', 'A', 'ArrowUp', 'Backspace', 'Space', 'F2', 'P', 'x', 'r', 'p'] as const)
    await page.keyboard.press(key);
  for (const held of ['b', 'b'] as const) await page.keyboard.down(held);
  await page.keyboard.press('Escape');
  await untilStatus(page, 'paused');
  await page.type('input', 'hello');
  assert.deepEqual(await page.evaluate('log'), ['r', 'A shift', 'upArrow', 'backspace delete', '', 'b', 'b']);
  assert.equal(await page.$eval('input', ({ value }) => value), 'hello');
  assert.equal((await eventsOf(page, 'start')).length, 1);
});

test('ticks run only while playing, and a plugin pauses, ends and restarts by itself', async () => {
  const page = await playText(
    site,
    `${LISTENER} tickInterval: 20, tick: () => (window.ticks = (window.ticks ?? 0) + 1, null),
    onPause: () => log.push('onPause'), onResume: () => log.push('onResume')`,
  );
  const colours = new Set();
  for (const [stop, go] of [
    ['p', 'p'],
    ['z', 'Enter'],
    ['l', 'Enter'],
    ['w', 'Enter'],
  ] as const) {
    const look = async () =>
      colours.add(
        await page.$eval('>>> .terminal-status', (label) => getComputedStyle(label).backgroundColor),
      );
    await until(page, `window.ticks > ${await page.evaluate('window.ticks ?? 0')}`);
    await look();
    await page.keyboard.press(stop);
    await untilIdle(page);
    await look();
    const filter = await page.$eval('>>> .terminal-grid', (grid) => getComputedStyle(grid).filter);
    assert.equal(filter !== 'none', stop === 'l');
    await page.keyboard.press(go);
  }
  assert.equal(colours.size, 4);
  assert.deepEqual(await typesOf(page), [
    'ready',
    'start',
    'pause',
    'resume',
    'end',
    'start',
    'end',
    'start',
  ]);
  assert.deepEqual((await page.evaluate('log')).slice(0, 2), ['onPause', 'onResume']);
  await page.evaluate('game.remove()');
  await untilIdle(page);
});

test('only a game that moves by itself counts down when the focus comes back', async () => {
  for (const [tick, status] of [
    ['{}', 'paused'],
    ['null', 'playing'],
  ]) {
    const page = await playText(site, `tick: () => (window.hasTicked = true, ${tick})`);
    await until(page, 'window.hasTicked');
    await page.focus('input');
    await untilStatus(page, 'paused');
    assert.equal(await page.evaluate('game.focus(), game.status'), status);
    await untilStatus(page, 'playing');
  }
});

test('the tick interval is the state’s, else the plugin’s, else 200 ms, and has a floor', async () => {
  const cases = {
    '': 200,
    'tickInterval: 900': 900,
    'tickInterval: 900, getTickInterval: () => 700': 700,
    'tickInterval: 900, getTickInterval: () => NaN': 900,
    'tickInterval: 0.1': 16,
  };
  // With the clock held still, the delay that is asked for is the interval itself.
  const before = `performance.now = () => 0; { const set = setTimeout; window.setTimeout = (run, ms) => (window.game?.status === 'playing' && (window.asked ??= ms), set(run, ms)) }`;
  for (const [fields, interval] of Object.entries(cases))
    assert.equal(await (await playText(site, fields, { before })).evaluate('asked'), interval, fields);
});

test('wide characters keep their columns, colours show, and markup stays text', async () => {
  const lines = ['abcdef|', '汉字漢|', '🍎❤️👨‍👩‍👧|', '┌─★●█é|', '\x1b[1;38;5;21mabc\x1b[0m<b>|'];
  const page = await playText(site, `render: () => ${JSON.stringify(lines)}, getScore: () => '<i>three</i>'`);
  const edges = await page.$$eval('>>> .terminal-grid > div', (rows) =>
    rows.map((row) => {
      const text = row.lastChild!.firstChild as Text;
      const range = new Range();
      range.setStart(text, text.length - 1);
      range.setEnd(text, text.length);
      return range.getBoundingClientRect().left;
    }),
  );
  assert.ok(Math.max(...edges) - Math.min(...edges) < 0.5, `${edges}`);
  assert.equal(
    await page.$eval('>>> .terminal-grid > :last-child span', (span) => getComputedStyle(span).color),
    'rgb(0, 0, 255)',
  );
  assert.match(await shownText(page), /<i>three<\/i>[^]*abc<b>/);
  assert.deepEqual(await eventsOf(page, 'score'), []);
});

test('named and bright colours can be read on both boards, without the relative colours that older browsers lack', async () => {
  const names = 'red green yellow blue magenta cyan'.split(' ').flatMap((name) => [name, `${name}Bright`]);
  const colours = [...names, '#fff', '#ff0', '#0f0', '#0ff', 'ansi256(229)'];
  const page = await playText(
    site,
    `render: () => ${JSON.stringify(colours)}.map((color) => [{text: 'a', color}])`,
  );
  for (const theme of ['light', 'dark']) {
    await page.evaluate(`game.theme = '${theme}', game.updateComplete`);
    const shown = await page.$$eval('>>> .terminal-grid span', (spans) => {
      const context = new OffscreenCanvas(1, 1).getContext('2d')!;
      const luminance = (colour: string) => {
        context.fillStyle = colour;
        context.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...context.getImageData(0, 0, 1, 1).data].map(
          (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      };
      const board = luminance(getComputedStyle(spans[0].closest('.terminal')!).backgroundColor);
      return spans.map((span) => {
        const ink = luminance(getComputedStyle(span).color);
        return { contrast: Math.max(ink / board, board / ink), style: span.style.cssText };
      });
    });
    assert.equal(shown.length, colours.length);
    shown.forEach(({ contrast, style }, index) => {
      assert.ok(contrast >= 4.5, `${colours[index]} on ${theme}: ${contrast}`);
      assert.doesNotMatch(style, /\(from /);
    });
  }
});

test('the terminal’s size is that of the box, and a larger frame is scaled into it', async () => {
  const fill = (factor: number) => `init: (size) => size,
    render: (size) => Array(size.terminalHeight * ${factor}).fill('x'.repeat(size.terminalWidth * ${factor}))`;
  for (const [factor, width] of [
    [1, 900],
    [1, 400],
    [3, 400],
  ]) {
    const page = await playText(site, fill(factor), { viewport: { width, height: 700 } });
    const [scale, spare] = await page.$eval('>>> .terminal-grid', (grid) => {
      const [inner, outer] = [grid, grid.parentElement!].map((box) => box.getBoundingClientRect());
      return [
        inner.width / grid.offsetWidth,
        Math.min(outer.width - inner.width, outer.height - inner.height),
      ];
    });
    assert.ok(Math.abs(scale * factor - 1) < 0.05, `scale ${scale}`);
    assert.ok(Math.abs(spare) < 1, `spare ${spare}`);
  }
});

test('on a phone the size leaves room for the pad', async () => {
  const page = await playText(site, 'init: (size) => (window.size = size)', { viewport: PHONE });
  await find(page, '.pad');
  const lines = await page.$eval('>>> .terminal-screen', (box) => Math.floor(box.clientHeight / 16));
  assert.equal(await page.evaluate('size.terminalHeight'), lines);
});

test('on a phone the pad works after the end too, and the keyboard types', async () => {
  const page = await playText(site, LISTENER, { viewport: PHONE });
  const tap = async (selector: string) => (await find(page, selector)).tap();
  await tap('.pad .left');
  await tap('.terminal-keyboard');
  // An input method offers a word, takes a letter back, and commits it.
  const device = await page.createCDPSession();
  for (const text of ['a', 'ab', 'a'])
    await device.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  await device.send('Input.insertText', { text: 'a' });
  await device.send('Input.insertText', { text: 'l' });
  await untilStatus(page, 'ended');
  await tap('.pad .select');
  await untilStatus(page, 'playing');
  assert.deepEqual(await page.evaluate('log'), ['leftArrow', 'a', 'b', 'backspace delete', 'l', 'return']);
});

test('a plugin that throws shows why, stops, and can be restarted', async () => {
  for (const method of ['tick', 'handleInput', 'render', 'getStatus', 'getScore']) {
    const usual = { render: `['fine']`, getStatus: `'playing'` }[method] ?? '({})';
    const page = await playText(
      site,
      `tickInterval: 20, tick: () => ({}), ${method}() { if (window.isBroken) throw new Error('bad ${method}'); return ${usual} }`,
    );
    await page.evaluate('window.isBroken = true');
    await page.keyboard.press('x');
    await untilShown(page, `bad ${method}`);
    await untilIdle(page);
    await page.evaluate('window.isBroken = false');
    await clickText(page, 'Restart');
    await untilStatus(page, 'playing');
    await sleep(50);
    assert.equal((await eventsOf(page, 'error')).length, 1);
  }
});
