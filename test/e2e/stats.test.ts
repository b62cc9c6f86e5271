import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { text as readText } from 'node:stream/consumers';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { createClient } from '../../src/center/client.js';
import { recordRound } from '../../src/runtime/recording.js';
import { Scoreboard } from '../../src/runtime/scoreboard.js';
import { Store } from '../../src/runtime/store.js';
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
  untilStatus,
  useSite,
} from '../support/browser.js';
import { readFrozen } from '../support/frozen.js';
import { playDaily } from '../support/history.js';
import { useStorage } from '../support/storage.js';
import { scratchFile } from './center-support.js';

const site = useSite();
const STATS = '<mg-stats id="stats"></mg-stats>';
const BOARD = '<mg-2048 id="game" seed="one"></mg-2048>';

const storing = (values: object) => `Object.assign(localStorage, ${JSON.stringify(values)})`;
const call = (page: Page, code: string) =>
  page.evaluate(`import('/dist/mini-games.js').then((library) => library.${code})`);
const textsOf = (page: Page, selector: string) =>
  page.$$eval(`#stats >>> ${selector}`, (all) =>
    all.map(({ textContent }) => textContent!.replace(/\s+/g, ' ').trim()),
  );
const untilShown = (page: Page, text: string) =>
  until(page, `stats.shadowRoot.textContent.includes(${JSON.stringify(text)})`);
const movesIn = (page: Page) => page.evaluate('game.getReplay().then(({ actions }) => actions.length)');

/** Slides until the round has so many moves, or is over. */
async function slide(page: Page, moves = Infinity) {
  await page.evaluate('game.start()');
  await page.evaluate(`(async () => {
    for (let turn = 0; game.status === 'playing' && (await game.getReplay()).actions.length < ${moves}; turn++) {
      const key = 'Arrow' + ['Left', 'Down', 'Right', 'Up'][turn % 4];
      for (const type of ['keydown', 'keyup'])
        game.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true, composed: true }));
    }
  })()`);
}

test('a finished round appears at once, here and in another tab, and its replay plays from the statistics', async () => {
  const headers = { 'content-security-policy': STRICT_POLICY };
  const other = await site.visit(STATS, { headers });
  await find(other, '.empty');
  assert.deepEqual(await axeViolations(other), []);
  const page = await site.visit(STATS + BOARD.replace('one', 'daily'), {
    beside: other,
    headers,
    viewport: { width: 800, height: 1200 },
  });
  await find(page, '.empty');
  await slide(page);
  const [{ score, outcome, timeMs }] = await eventsOf(page, 'end');
  const [{ endedAt, ...round }] = await call(page, 'getHistory()');
  assert.deepEqual(round, { game: '2048', difficulty: 'normal', score, outcome, timeMs, daily: true });
  assert.equal(typeof endedAt, 'number');
  const watch = await find(page, '.watch');
  assert.deepEqual(await textsOf(page, 'dd'), ['1', '1', '1', '1']);
  for (const close of [
    () => page.keyboard.press('Escape'),
    () => click(page, '.viewer >>> [aria-label="Close replay"]'),
  ]) {
    await watch.focus();
    await page.keyboard.press('Enter');
    await until(page, `stats.shadowRoot.querySelector('mg-game')?.score > 0`);
    await close();
    await until(
      page,
      `stats.shadowRoot.activeElement?.matches('.watch') && !stats.shadowRoot.querySelector('mg-game')`,
    );
  }
  assert.equal((await call(page, 'getHistory()')).length, 1);
  await other.bringToFront();
  await untilShown(other, score.toLocaleString('en'));
});

test('a best replay that cannot be unpacked is said to be damaged', async () => {
  useStorage();
  new Scoreboard(new Store(), 'snake').submit(5, 1000);
  new Store().write('best:snake:normal', { score: 5, timeMs: 1000, packed: 'AAAA' });
  const page = await site.visit(STATS, { before: storing({ ...localStorage }) });
  await click(page, '.watch');
  await untilShown(page, 'This replay is damaged');
});

test('the statistics follow games, lang and storage-key, give each chart as a table, and pass axe', async () => {
  useStorage();
  playDaily(new Store(), ['snake', 'gomoku', 'dino'], 200, Date.now());
  const scoreboard = new Scoreboard(new Store(), 'gomoku');
  for (const tally of ['played', 'played', 'played', 'won'] as const) scoreboard.count(tally);
  const page = await site.visit('<mg-stats id="stats" games="gomoku"></mg-stats>', {
    before: storing({ ...localStorage }),
    viewport: PHONE,
  });
  await find(page, '.chart');
  assert.deepEqual(await textsOf(page, '.name b'), ['Gomoku']);
  assert.deepEqual(
    [await textsOf(page, 'dd'), await textsOf(page, '.wins')],
    [['200', '200', '200', '3'], ['1 of 3']],
  );
  assert.equal(
    await page.evaluate(
      `{ const { scrollWidth, clientWidth } = stats.shadowRoot.querySelector('.page'); scrollWidth - clientWidth }`,
    ),
    0,
  );
  await click(page, '[aria-label="Earlier days"]');
  for (const theme of ['light', 'dark']) {
    await page.evaluate(`stats.theme = '${theme}'`);
    assert.deepEqual(await axeViolations(page), []);
  }
  await click(page, '.calendar summary');
  await find(page, '.calendar td');
  const earlier = (await textsOf(page, '.calendar tbody tr')).length;
  await click(page, '[aria-label="Later days"]');
  assert.equal(earlier + (await textsOf(page, '.calendar tbody tr')).length, 200);
  await click(page, '.chart summary');
  await find(page, '.chart td');
  const scores = (await call(page, 'getHistory()'))
    .filter(({ game }) => game === 'gomoku')
    .map(({ score }) => `${score}`);
  assert.deepEqual(await textsOf(page, '.chart td:nth-child(2)'), scores);
  await page.evaluate(`stats.lang = 'zh-TW'`);
  await untilShown(page, '得分走勢');
  await page.evaluate(`stats.storageKey = 'other'`);
  await find(page, '.empty');
});

test('a mode that is ranked by time shows its best time, and charts the times of its wins', async () => {
  useStorage();
  const [store, id] = [new Store(), 'tetris?mode=sprint'];
  const rounds = [
    [40, 'won', 90_000],
    [3, 'lost', 8000],
    [40, 'won', 61_230],
  ] as const;
  for (const [index, [score, outcome, ms]] of rounds.entries()) {
    recordRound(store, [Date.now() + index, `n${index}`, id, 'normal', score, outcome, ms, true, '']);
    new Scoreboard(store, id).submit(score, ms, outcome === 'won');
  }
  const page = await site.visit(STATS, { before: storing({ ...localStorage }) });
  assert.match(
    await (await find(page, '.plot svg')).evaluate((chart) => chart.ariaLabel!),
    /Rounds: 2\. Quickest 1:01\.23, slowest 1:30\.00/,
  );
  assert.deepEqual(await textsOf(page, '.best b'), ['1:01.23']);
});

test('the scores of 0.1.0 show, and go by file to a page without storage, which refuses a bad file', async () => {
  const page = await site.visit(STATS, { before: storing(readFrozen('local-storage')) });
  await find(page, '.levels');
  assert.deepEqual(await textsOf(page, '.levels tbody tr'), ['Hard 31 1:24 1']);
  await page.evaluate(
    'URL.createObjectURL = (file) => ((window.saved = file), "#"); HTMLAnchorElement.prototype.click = () => {}',
  );
  await clickText(page, 'Save');
  const text: string = await until(page, 'window.saved?.text()');
  const other = await site.visit('<mg-stats id="stats" no-storage></mg-stats>');
  await find(other, '.empty');
  const input = (await other.$('>>> input'))!;
  await input.uploadFile(scratchFile('cut.json', text.slice(0, 100)));
  await untilShown(other, 'is cut short');
  assert.deepEqual(await axeViolations(other), []);
  await input.uploadFile(scratchFile('whole.json', text));
  await untilShown(other, 'has been merged');
  await find(other, '.levels');
  assert.deepEqual(
    [await textsOf(other, '.best b'), await other.evaluate('localStorage.length')],
    [['31'], 0],
  );
});

test('an import shows at once in a waiting game, and leaves a running round alone', async () => {
  const source = await site.visit(BOARD);
  await slide(source, 30);
  await source.evaluate('game.pause()');
  const [file, best] = [
    JSON.stringify(await call(source, 'exportData()')),
    await source.evaluate('game.best'),
  ];
  assert.ok(best, 'the round has no best score');
  const waiting = await site.visit(BOARD);
  await untilStatus(waiting, 'ready');
  await call(waiting, `importData(${file})`);
  assert.deepEqual(
    [await waiting.evaluate('[game.status, game.best]'), await movesIn(waiting)],
    [['paused', best], 30],
  );
  const playing = await site.visit(BOARD);
  await slide(playing, 3);
  await call(playing, `importData(${file})`);
  await slide(playing, 5);
  assert.deepEqual(
    [await playing.evaluate('[game.status, game.best]'), await movesIn(playing)],
    [['playing', best], 5],
  );
});

test(
  'the manual’s recipe keeps two browsers in step through a backend, and comes to rest',
  { timeout: 90_000 },
  async () => {
    const recipe = /```js\n(import { exportData.*?)```/s.exec(readFileSync('docs/storage.md', 'utf8'))![1];
    const head = `<script type="importmap">{"imports": {"mini-games-panel": "/dist/mini-games.js"}}</script>
    <script type="module">${recipe}</script>`;
    let kept: string | undefined;
    let requests = 0;
    site.backend = async (request, response) => {
      requests++;
      if (request.method === 'PUT') kept = await readText(request);
      response.writeHead(kept ? 200 : 404).end(kept);
    };
    const untilKept = async (rounds: number) => {
      while (JSON.parse(kept ?? '{}').history?.length !== rounds) await sleep(50);
    };
    const pages: Page[] = [];
    for (const seed of ['one', 'two']) {
      const page = await site.visit(BOARD.replace('one', seed), { head });
      await slide(page);
      await untilKept(pages.push(page));
    }
    await pages[0].reload();
    const seen = (page: Page) => call(page, 'getScores()');
    await until(pages[0], `import('mini-games-panel').then(({ getHistory }) => getHistory().length === 2)`);
    assert.deepEqual(await seen(pages[0]), await seen(pages[1]));
    assert.equal((await seen(pages[0]))['2048'].normal.played, 2);
    // A listener that is due has its timer waiting.
    for (let before = -1; before !== requests; await sleep(300)) {
      before = requests;
      assert.ok(requests < 30, 'the browsers go on syncing');
      for (const page of pages) await until(page, 'waiting.size === 0');
    }
  },
);

test('an imported setting shows on a start screen, and imported agents in the Game Center', async () => {
  const source = await site.visit('<mg-snake id="game"></mg-snake>');
  await click(source, '::-p-text(Hard)');
  const client = createClient({ noStorage: true });
  await client.agents.clone('otto@1', { name: 'Travelling Ada' });
  const file = { ...(await call(source, 'exportData()')), center: JSON.parse(await client.backup()) };
  const page = await site.visit('<mg-snake id="game"></mg-snake><mg-game-center></mg-game-center>');
  await untilStatus(page, 'ready');
  await clickText(page, 'My Agents');
  await call(page, `importData(${JSON.stringify(file)})`);
  assert.equal(await page.evaluate('game.getReplay().then(({ options }) => options.difficulty)'), 'hard');
  await find(page, '::-p-text(Travelling Ada)');
  await call(page, `onDataChange((change) => (window.heard = change.storageKey)) && 0`);
  await call(page, `importData(${JSON.stringify(file.center)}, 'docs')`);
  await until(page, `window.heard === 'docs'`);
});
