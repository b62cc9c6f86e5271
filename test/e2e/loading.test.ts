import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import type { HTTPRequest, Page } from 'puppeteer-core';
import { readLocales } from '../../scripts/generate/texts.mjs';
import {
  click,
  clickText,
  DIST,
  eventsOf,
  find,
  sleep,
  until,
  untilIdle,
  untilListRests,
  untilStatus,
  useSite,
} from '../support/browser.js';
import { GAME_IDS, PLAYS } from '../support/catalog.js';

const site = useSite();
const { de, fr } = readLocales();
const PANEL = '<mini-games-panel></mini-games-panel>';
const SCRIPT_TAG = '/dist/mini-games.js';
/** How many files a browser fetches at once from a server that speaks only HTTP/1.1. */
const CONNECTIONS = 6;

const isReady = `events.some(({type}) => type === 'ready')`;
const chunks = () => site.requests.filter((path) => path.includes('/chunks/'));

/** A page whose scripts are answered only a whole round trip at a time. It gives the number of files in each trip. */
async function tripCounter(lang = 'en') {
  const page = await site.visit('', { head: '', lang });
  const held: HTTPRequest[] = [];
  await page.setCacheEnabled(false);
  await page.setRequestInterception(true);
  page.on('request', (request) => (request.url().endsWith('.js') ? held.push(request) : request.continue()));
  return async (scripts: string, body: string, isDone = isReady): Promise<number[]> => {
    const trips: number[] = [];
    await page.reload();
    await page.evaluate(
      (sources, body) => {
        document.body.innerHTML = body;
        for (const src of sources)
          document.head.append(Object.assign(document.createElement('script'), { type: 'module', src }));
      },
      scripts.split(' '),
      body,
    );
    for (let turn = 0; turn < 600; turn++) {
      const before = held.length;
      // Whatever the page can ask for without an answer, it has asked for after a frame with nothing new.
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 30))));
      if (!held.length && (await page.evaluate(isDone))) return trips;
      if (!held.length || held.length > before) continue;
      trips.push(held.length);
      await Promise.all(held.splice(0).map((request) => request.continue()));
    }
    assert.fail(`${body} never loaded`);
  };
}

test('every game is ready after two round trips, embedded or in the panel, and after one from its own file', async () => {
  const tripsOf = await tripCounter();
  for (const id of [...GAME_IDS, 'holdem']) {
    for (const body of [`<mg-${id}></mg-${id}>`, `<mini-games-panel open game="${id}"></mini-games-panel>`]) {
      const trips = await tripsOf(SCRIPT_TAG, body);
      assert.ok(trips.length === 2 && trips[0] === 1 && trips[1] <= CONNECTIONS, `${body}: ${trips}`);
    }
    assert.deepEqual(await tripsOf(`/dist/games/${id}.js`, `<mg-${id}></mg-${id}>`), [1], id);
  }
});

test('a mode that the page names costs no further round trip', async () => {
  const tripsOf = await tripCounter();
  for (const { id, mode } of new Map(
    PLAYS.filter(({ mode }) => mode).map((play) => [play.id, play]),
  ).values()) {
    const body = `<mg-${id} options="mode=${mode}"></mg-${id}>`;
    const trips = await tripsOf(SCRIPT_TAG, body);
    assert.ok(trips.length === 2 && trips[1] <= CONNECTIONS, `${body}: ${trips}`);
    assert.deepEqual(await tripsOf(`/dist/games/${id}.js`, body), [1], body);
  }
});

test('another language, a hard puzzle, challenges and the Game Center cost no further round trip', async () => {
  const tripsOf = await tripCounter('zh-TW');
  const hasLobby = `document.body.firstChild.shadowRoot?.querySelector('.setup')`;
  for (const [body, isDone] of [
    ['<mg-sudoku difficulty="hard"></mg-sudoku>'],
    ['<mini-games-panel open game="othello"></mini-games-panel>'],
    ['<mg-dino challenges></mg-dino>'],
    ['<mg-tetris options="mode=sprint"></mg-tetris>'],
    ['<mg-holdem></mg-holdem>'],
    ['<mg-game-center></mg-game-center>', `!!${hasLobby}`],
  ]) {
    assert.equal((await tripsOf(SCRIPT_TAG, body, isDone)).length, 2, body);
  }
  assert.deepEqual(
    await tripsOf('/dist/games/snake.js /dist/languages/zh-TW.js', '<mg-snake></mg-snake>'),
    [2],
  );
});

test('a page fetches its own language and no other, and has a mode’s texts without a further file', async () => {
  const page = await site.visit('<mg-tetris id="game"></mg-tetris>', { lang: 'de-AT' });
  await untilStatus(page, 'ready');
  await page.evaluate(`game.options = 'mode=sprint'`);
  await until(page, (goal) => game.shadowRoot.textContent.includes(goal), de['tetris.sprint.goal']);
  const holding = (text: string) =>
    site.requests.filter(
      (path) => /^\/dist/.test(path) && readFileSync(path.replace('/dist', DIST), 'utf8').includes(text),
    );
  assert.match(`${holding(de['tetris.sprint.goal'])}`, /^[^,]*\.de\.tetris\.js$/);
  assert.deepEqual([fr['tetris.sprint.goal'], fr['tetris.goal']].flatMap(holding), []);
  assert.doesNotMatch(readFileSync(`${DIST}/mini-games.js`, 'utf8'), /\.(de|fr)\.\w+\.js/);
});

test('the file of a single game is English, and a language’s script joins it in either order and either form', async () => {
  assert.doesNotMatch(readFileSync(`${DIST}/games/snake.js`, 'utf8'), RegExp(`${de.retry}|${de.resume}`));
  const files = ['games/snake', 'languages/de'];
  for (const type of ['module', 'text/javascript'])
    for (const order of [files, files.toReversed()]) {
      const page = await site.visit('<mg-snake id="game" options="mode=walls"></mg-snake>', {
        head: order.map((name) => `<script type="${type}" src="/dist/${name}.js"></script>`).join(''),
        lang: 'de',
      });
      await until(page, (goal) => game.shadowRoot.textContent.includes(goal), de['snake.walls.goal']);
      await clickText(page, de.start);
      await untilStatus(page, 'playing');
    }
});

test('Hold’em does not fetch the TOML parser, which only the Game Center needs', async () => {
  const page = await site.visit('<mg-holdem></mg-holdem>');
  await untilStatus(page, 'ready');
  const chunks = site.requests.filter((path) => path.startsWith('/dist/chunks/'));
  const parsers = (paths: string[]) =>
    paths.filter((path) => readFileSync(path, 'utf8').includes('Invalid TOML'));
  assert.deepEqual(parsers(chunks.map((path) => DIST + path.slice('/dist'.length))), []);
  assert.notDeepEqual(parsers(readdirSync(`${DIST}/chunks`).map((name) => `${DIST}/chunks/${name}`)), []);
});

test('files of single games define their own tags alone, as modules or classic scripts, and play side by side', async () => {
  const page = await site.visit('<mg-snake lang="zh"></mg-snake><mg-2048 id="game"></mg-2048>', {
    head: '<script src="/dist/games/snake.js"></script><script type="module" src="/dist/games/2048.js"></script><script src="/dist/languages/zh.js"></script>',
  });
  await clickText(page, '开始');
  await untilStatus(page, 'playing', 'mg-snake');
  await page.evaluate('game.start()');
  await untilStatus(page, 'playing', 'mg-2048');
  assert.ok(await page.evaluate(`['mg-dino', 'mini-games-panel'].every((tag) => !customElements.get(tag))`));
});

test('the file of a single game holds no online play, and says what to load for it', async () => {
  for (const id of ['snake', 'holdem'])
    assert.doesNotMatch(readFileSync(`${DIST}/games/${id}.js`, 'utf8'), /socket\.io|online\.error/);
  const page = await site.visit('<mg-snake server="/games"></mg-snake>', {
    head: '<script src="/dist/games/snake.js"></script>',
  });
  await untilStatus(page, 'error');
  assert.match(await page.evaluate('events.at(-1).error'), /load mini-games\.js/);
});

/** Waits until a chunk that holds this source file has been asked for. */
async function untilFetched(source: string): Promise<void> {
  const holdsIt = (path: string) =>
    readFileSync(`${path.replace('/dist', DIST)}.map`, 'utf8').includes(source);
  for (let tries = 0; tries < 600 && !chunks().some(holdsIt); tries++) await sleep(50);
  assert.ok(chunks().some(holdsIt), `${source} was never fetched`);
}

const WAYS = {
  pointer: {
    rest: async (page: Page, selector: string) => (await find(page, selector)).hover(),
    press: (page: Page) => page.mouse.down().then(() => page.mouse.up()),
  },
  focus: {
    rest: async (page: Page, selector: string) => (await find(page, selector)).focus(),
    press: (page: Page) => page.keyboard.press('Enter'),
  },
};

for (const [way, { rest, press }] of Object.entries(WAYS)) {
  test(`nothing is fetched until the ${way} rests on the bar or a card, and then nothing is left to fetch`, async () => {
    const page = await site.visit('<mini-games-panel games="snake othello"></mini-games-panel>');
    await find(page, '[part=launcher]');
    await untilIdle(page);
    assert.deepEqual(chunks(), []);

    await rest(page, '[part=launcher]');
    await untilFetched('game/game-host.ts');
    const beforeList = chunks();
    await press(page);
    await find(page, '[part=card]');
    await untilListRests(page);
    // The keyboard's focus has come to rest on the first card.
    if (way === 'pointer') assert.deepEqual(chunks(), beforeList);

    await rest(page, '[data-game=othello]');
    await untilFetched('othello/search.ts');
    await page.waitForNetworkIdle({ idleTime: 100 });
    await page.setOfflineMode(true);
    await press(page);
    await untilStatus(page, 'ready');
  });
}

test('offline, a round of Flappy still sounds, ends, shows its replay and starts again', async () => {
  const page = await site.visit('<mg-flappy sound></mg-flappy>');
  await untilStatus(page, 'ready');
  await page.setOfflineMode(true);
  await clickText(page, 'Start');
  await page.keyboard.press('Space');
  await find(page, '[part=end]');
  await page.$eval('mg-flappy', async (game) => game.playReplay(await game.getReplay()));
  await find(page, '[aria-label="Close replay"]');
  await page.$eval('mg-flappy', (game) => game.restart());
  await untilStatus(page, 'playing');
  assert.deepEqual(await eventsOf(page, 'error'), []);
});

test('offline, the opponents answer and a harder Sudoku is dealt', async () => {
  const page = await site.visit(
    ['gomoku', 'othello', 'sudoku']
      .map((id) => `<mg-${id} id="${id}" style="height:250px"></mg-${id}>`)
      .join(''),
  );
  await until(page, `events.filter(({type}) => type === 'ready').length === 3`);
  await page.setOfflineMode(true);
  for (const [id, keys] of [
    ['gomoku', ['Enter']],
    ['othello', ['ArrowRight', 'Enter']],
  ] as const) {
    await page.evaluate(`${id}.start()`);
    for (const key of keys) await page.keyboard.press(key);
    await until(page, `${id}.getReplay().then(({actions}) => actions.length === 2)`);
  }
  await page.evaluate(`sudoku.difficulty = 'hard'; sudoku.start()`);
  await untilStatus(page, 'playing', '#sudoku');
  assert.deepEqual(await eventsOf(page, 'error'), []);
});

for (const [what, body, sign] of [
  ['a game', '<mg-othello></mg-othello>', 'canvas'],
  ['the Game Center', '<mg-game-center></mg-game-center>', '.setup'],
]) {
  test(`whichever file of ${what} fails, the page is told, and the player gets a message and a retry`, async () => {
    await find(await site.visit(body), sign);
    const needed = chunks();
    assert.ok(needed.length > 1);
    for (const chunk of needed) {
      await site.closePages();
      site.failing = (path) => path === chunk;
      const page = await site.visit(body);
      const message = await (await find(page, '[role=alert]')).evaluate((alert) => alert.textContent);
      assert.match(message, /could not be loaded/);
      assert.equal((await eventsOf(page, 'error')).length, 1);
      await site.recover(page);
      await clickText(page, 'Try again');
      await find(page, sign);
    }
  });
}

test("a drawer that fails to load says so beside the bar, in the page's language, and the next click opens it", async () => {
  site.failing = (path) => path.includes('/chunks/');
  const page = await site.visit(PANEL, { lang: 'zh' });
  await click(page, '[part=launcher]');
  assert.match(await (await find(page, '[part=notice]')).evaluate((note) => note.textContent), /加载失败/);
  assert.equal((await eventsOf(page, 'error')).length, 1);
  await site.recover(page);
  await click(page, '[part=launcher]');
  await find(page, '[part=card]');
  assert.equal(await page.$('>>> [part=notice]'), null);
});

test('a translation that fails to load leaves the game in English, and the page is told', async () => {
  const page = await site.visit('<mg-snake id="game"></mg-snake>');
  await untilStatus(page, 'ready');
  await page.setOfflineMode(true);
  await page.evaluate(`game.lang = 'zh'`);
  await until(page, `events.some(({type}) => type === 'error')`);
  await clickText(page, 'Start');
  await untilStatus(page, 'playing');
});

test("a plugin's translations reach its card, also those that are fetched", async () => {
  const page = await site.visit(
    '<mini-games-panel open games="inline lazy" lang="fr-CA"></mini-games-panel>',
  );
  await page.evaluate(async () => {
    const { registerGame } = await import('/dist/mini-games.js');
    const game = { title: 'Lights', description: 'Turn them off', engine: {}, controls: {}, view: {} };
    registerGame({ ...game, id: 'inline', translations: { fr: { title: 'Lampes', goal: 'Éteignez tout' } } });
    const fr = async () => ({ default: { title: 'Feux', description: 'Soufflez-les' } });
    registerGame({ ...game, id: 'lazy', translations: { fr } });
  });
  const cards = () =>
    page.$$eval('>>> [part=card] :is(b, small)', (all) => all.map(({ textContent }) => textContent));
  await find(page, '[data-game=lazy]');
  await untilListRests(page);
  assert.deepEqual(await cards(), ['Lampes', 'Éteignez tout', 'Feux', 'Soufflez-les']);
});
