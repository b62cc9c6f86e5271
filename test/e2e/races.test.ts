import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import type { RaceRoom } from 'mini-games-panel/online';
import type { Page } from 'puppeteer-core';
import { createRound } from '../../src/core/index.js';
import {
  axeViolations,
  click,
  eventsOf,
  find,
  PHONE,
  Site,
  sleep,
  until,
  untilStatus,
} from '../support/browser.js';
import { GAME_IDS, loadEngine } from '../support/catalog.js';
import { raceAsBot, type Manner } from '../support/racers.js';
import { pairsOf, until as untilRace } from '../support/rounds.js';
import { arrive, freshDatabase, spawnServer, untilView } from '../support/server.js';
import {
  buttonOf,
  fill,
  makeRoom,
  point,
  policyFor,
  press,
  serverFor,
  textOf,
  untilText,
} from './rooms-support.js';

// The races spend most of their time in countdowns, so they run side by side, and no page is closed between them.
const site = new Site();
let url: string;
before(async () => {
  await site.start();
  ({ url } = await serverFor(site));
});
after(async () => {
  await site.stop();
  assert.deepEqual(site.errors, []);
});

/** Keeps, in `written`, each text that is painted on a canvas. */
function watchCanvases() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  Object.assign(window, { written: new Set() });
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    written.add(text);
    fillText.call(this, text, ...rest);
  };
}

const untilGhost = (page: Page, name: string) =>
  until(page, (name) => [...written].some((text) => text.includes(name)), name);

const boardsOn = (page: Page): Promise<string[]> =>
  page.$$eval('>>> .rival-stage canvas', (boards) => boards.map((board) => board.toDataURL()));

const storedKinds = (page: Page) =>
  page.evaluate(() => [...new Set(Object.keys(localStorage).map((key) => key.split(':')[2]))]);

const scoreOn = (page: Page, game: string): Promise<number> => page.$eval(`mg-${game}`, ({ score }) => score);

/** Ada at a desk makes the room, Bo follows its link on a phone, and Cy is a bot. It resolves in the countdown. */
async function meet(game: string, choices: string[], manner: Manner) {
  const before = watchCanvases;
  const ada = await site.visit(`<mg-${game} server="${url}"></mg-${game}>`, {
    before,
    headers: policyFor(url),
  });
  const link = await makeRoom(ada, 'Ada', choices);
  const bo = await site.open(link, { viewport: PHONE, before });
  await fill(bo, 'player', 'Bo');
  await (await buttonOf(bo, 'Join the game')).tap();
  await untilText(ada, '.people', /Bo/);
  const cy = await arrive(url, 'Cy');
  // It is a race's room.
  const room = (await cy.rooms.join(link.split('=')[1])) as RaceRoom;
  raceAsBot(cy, room, await loadEngine(game), manner);
  await press(ada, 'Start now');
  await untilView(room, ({ table }) => table);
  return { ada, bo, room, link, pages: [ada, bo] };
}

const untilAllPlay = (pages: Page[]) => Promise.all(pages.map((page) => untilStatus(page, 'playing')));

async function stop(page: Page): Promise<void> {
  await press(page, 'Pause');
  await untilText(page, '.overlay', /The others play on, and the clock keeps running/);
  await press(page, 'Stop with this score');
}

/** Ada makes a room in the page, and Bo joins it and plays nothing. */
async function joinFrom(page: Page, url: string) {
  const bo = await arrive(url, 'Bo');
  // It is a race's room.
  const room = (await bo.rooms.join((await makeRoom(page, 'Ada')).split('=')[1])) as RaceRoom;
  return { room, race: bo.race(room) };
}

async function slide(page: Page): Promise<void> {
  for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'] as const)
    await page.keyboard.press(key);
}

describe('friends race by link', { concurrency: true }, () => {
  it('in Dino Run, against ghosts, to the standings and a rematch', async () => {
    const { ada, bo, room, pages } = await meet('dino', ['1'], { stopsAfterMs: 5000 });
    await untilAllPlay(pages);
    await ada.keyboard.press('Space');
    await (await bo.$('>>> .stage canvas'))!.tap();
    await Promise.all([untilGhost(ada, 'Bo'), untilGhost(bo, 'Cy')]);
    const { table } = await untilView(room, ({ status }) => status === 'finished');
    const scores = table!.results.slice(0, 2).map((result) => result!.score);
    for (const [seat, page] of pages.entries()) {
      await untilText(page, '.results', /^Cy wins 1C ?Cy Stopped after .*Out after 0:0\d.*Out after 0:0\d/);
      const [end] = await eventsOf(page, 'end');
      assert.deepEqual([end.score, end.replay.seed], [scores[seat], table!.deal.seed]);
      assert.deepEqual(await storedKinds(page), ['online']);
      await press(page, 'Accept rematch');
    }
    await untilAllPlay(pages);
    assert.notEqual(room.view.table!.deal.seed, table!.deal.seed);
    for (const page of pages) await page.close();
  });

  it('in a mode of 2048, beside small boards, through a reload and with a spectator', async () => {
    const { ada, bo, room, link, pages } = await meet('2048', ['3x3'], { stopsAfterMs: 1000 });
    await untilAllPlay(pages);
    assert.equal((await ada.$$('>>> [aria-label=Undo], [aria-label=Restart]')).length, 0);
    const slide = (way: string) => `await document.querySelector('mg-2048').act(['slide', '${way}'])`;
    assert.equal(await ada.evaluate(`(async () => ${slide('left')} || ${slide('right')})()`), false);
    const [dealt] = await boardsOn(ada);
    const arrows = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'] as const;
    for (let move = 0; (await scoreOn(bo, '2048')) < 8; move++) await bo.keyboard.press(arrows[move % 4]);
    const score = await scoreOn(bo, '2048');
    await untilText(ada, '.rival-boards', new RegExp(`Bo ${score}`));
    await until(
      ada,
      `document.querySelector('mg-2048').shadowRoot.querySelector('.rival-stage canvas').toDataURL() !== '${dealt}'`,
    );
    assert.deepEqual(await axeViolations(ada), []);

    await bo.reload();
    await untilStatus(bo, 'playing');
    assert.equal(await scoreOn(bo, '2048'), score);

    const dee = await site.open(link);
    await fill(dee, 'player', 'Dee');
    await dee.keyboard.press('Enter');
    await untilText(dee, '.race-screen .rival-boards', /Ada.*Bo/);
    await dee.close();

    for (let move = 0; !(await eventsOf(ada, 'end')).length; move++)
      await ada.keyboard.press(arrows[move % 4]);
    await untilText(ada, '.race-screen .rival-boards', /Bo/);
    await press(bo, 'Room', 'Leave the room', 'Leave the room');
    await untilText(ada, '.results', new RegExp(`Bo Dropped out with this score.*?${score}`));
    const { deal, results } = room.view.table!;
    assert.deepEqual([deal.options.mode, results[0]!.score], ['3x3', await scoreOn(ada, '2048')]);
    assert.deepEqual(await storedKinds(ada), ['online']);
    assert.deepEqual(await axeViolations(ada), []);
    for (const page of pages) await page.close();
  });

  it('in Memory, with progress only, for the best of three', async () => {
    const { ada, bo, room, pages } = await meet('memory', ['easy', '3'], { stopsAfterMs: 0 });
    const engine = await loadEngine('memory');
    for (const heat of [1, 2]) {
      const { table } = await untilView(room, ({ table }) => table!.heat === heat);
      await untilAllPlay(pages);
      const { seed, options } = table!.deal;
      const [first, twin, ...rest] = pairsOf(createRound(engine, { ...options, seed }));
      for (const [, cell] of [first, twin]) await point(bo, cell);
      await untilText(ada, '.race', /behind Bo/);
      assert.deepEqual(await boardsOn(ada), []);
      await stop(ada);
      await untilText(ada, '.results', /^Standings.*Bo playing/);
      for (const [, cell] of rest) await point(bo, cell);
      await untilText(bo, '.results', heat === 1 ? /^You take round 1.*Bo Finished in/ : /^You win!/);
    }
    await untilText(ada, '.results', /^Bo wins/);
    assert.equal((await ada.$$('>>> .pips .won')).length, 2);
    for (const page of pages) await page.close();
  });
});

describe('a race', { concurrency: true }, () => {
  it('starts in every game without an opponent, and shows the rival', async () => {
    const [ada, bo] = [await arrive(url, 'Ada'), await arrive(url, 'Bo')];
    const engines = (await Promise.all(GAME_IDS.map(loadEngine))).filter(({ opponent }) => !opponent);
    assert.equal(engines.length, 16);
    const invitations: Record<string, string> = {};
    for (const engine of engines) {
      const room = await ada.rooms.create({ game: engine.id });
      raceAsBot(bo, await bo.rooms.join(room.invitation), engine, { stopsAfterMs: 1000 });
      await room.start();
      invitations[engine.id] = room.invitation;
    }
    const page = await site.visit('', { before: watchCanvases });
    const kept = JSON.stringify({ version: 1, data: { token: ada.token } });
    await page.evaluate((key, kept) => localStorage.setItem(key, kept), `mini-games::online:${url}`, kept);

    for (const { id, progress } of engines) {
      await page.evaluate(
        (id, server, invitation) => {
          const game = Object.assign(document.createElement(`mg-${id}`), { server, invitation });
          written.clear();
          game.style.cssText = 'width: 1100px; height: 700px';
          document.body.replaceChildren(game);
        },
        id,
        url,
        invitations[id],
      );
      await untilText(page, '.race', /Time left \d+:\d\d.*Bo/);
      await until(page, (id) => events.some(({ type, game }) => type === 'start' && game === id), id);
      if (progress) assert.match(await textOf(page, '.racers .own'), /Ada \d+%/, id);
      else if (['dino', 'flappy', 'hop'].includes(id)) await untilGhost(page, 'Bo');
      else await find(page, '.rival-stage canvas[style]');
    }
    assert.deepEqual(await eventsOf(page, 'error'), []);
  });

  it('calls from a collapsed panel, and is taken up again from its list', async () => {
    const page = await site.visit(`<mini-games-panel server="${url}" open game="2048"></mini-games-panel>`);
    const { room, race } = await joinFrom(page, url);
    await press(page, 'Start now', 'Collapse');
    await press(page, 'Your turn');
    await untilStatus(page, 'playing');
    await page.evaluate(`document.querySelector('mini-games-panel').current.focus()`);
    await slide(page);
    // Moves that were still on their way would overtake the round that is taken up again.
    const { actions } = await page.$eval('mini-games-panel', ({ current }) => current.getReplay());
    await untilRace(race, () => race.racers[0]!.actions.length === actions.length);
    await press(page, 'Choose game');
    await untilText(page, '[part=rooms]', /with Bo Your turn/);
    await page.$eval('>>> [part=rooms] .round', (row) => row.click());
    await untilStatus(page, 'playing');
    await stop(page);
    const { table } = await untilView(room, ({ table }) => table!.results[0]);
    assert.equal(table!.results[0]!.ranked, true);
    await press(page, 'Collapse');
    await untilText(page, '[part=launcher]', /^Games$/);
    await page.close();
  });

  it('goes on through an outage that began in its countdown, which does not come back', async () => {
    const flags = ['--database', freshDatabase(), '--origin', site.origin, '--port'];
    const server = await spawnServer([...flags, '0']);
    const page = await site.visit(`<mg-2048 server="${server.url}"></mg-2048>`);
    const { room } = await joinFrom(page, server.url);
    await press(page, 'Start now');
    await untilText(page, '.race', /Time left/);
    await server.kill();
    // A shorter outage is not given back.
    await Promise.all([untilStatus(page, 'playing'), sleep(3000)]);
    await slide(page);
    await spawnServer([...flags, `${server.port}`]);
    await untilText(page, '.room-notice', /The server was away/);
    assert.equal(await textOf(page, '.overlay'), '');
    await stop(page);
    const { table } = await untilView(room, ({ table }) => table!.results[0]);
    const [end] = await eventsOf(page, 'end');
    assert.deepEqual([table!.results[0]!.ranked, table!.results[0]!.score], [true, end.score]);
    assert.notDeepEqual(end.replay.actions, []);
    await page.close();
  });

  it('is set up at the mode and level on show, and keeps every choice marked when the mode changes', async () => {
    const page = await site.visit(`<mg-snake server="${url}"></mg-snake>`);
    const untilChosen = (words: RegExp) => untilText(page, '.veil label:has(:checked)', words);
    await click(page, '.card label:has([value=mazes])');
    await find(page, '.levels');
    await press(page, 'Play with friends');
    await untilChosen(/^Mazes Normal 1 One round 2 min$/);
    await click(page, '.veil label:has([value=classic])');
    await untilChosen(/^Classic Normal One round 2 min$/);
    await click(page, '.veil label:has([value=mazes])');
    await untilChosen(/^Mazes Normal 1 One round 2 min$/);
    await press(page, 'Dismiss');
    await page.$eval('mg-snake', (game) => game.setAttribute('options', 'mode=mazes level=3'));
    await until(
      page,
      `document.querySelector('mg-snake').getReplay().then((replay) => replay?.options.level === '3')`,
    );
    await press(page, 'Play with friends');
    await untilChosen(/^Mazes Normal 3 One round 2 min$/);
    await page.close();
  });

  it('lets no arrival cover the room’s heading, and words a notice in the page’s present language', async () => {
    const page = await site.visit(`<mg-huarong server="${url}"></mg-huarong>`, {
      // A notice stays for as long as the test takes.
      before: `{ const set = setTimeout; setTimeout = (run, ms, ...rest) => ms === 4500 ? 0 : set(run, ms, ...rest) }`,
    });
    const { room } = await joinFrom(page, url);
    await untilText(page, '.people', /Bo/);
    assert.equal(await textOf(page, '.room-notice'), '');
    await press(page, 'Start now');
    await untilStatus(page, 'playing');
    await (await arrive(url, 'Cy')).rooms.join(room.invitation);
    await untilText(page, '.room-notice', /^Cy is watching/);
    await page.evaluate(`document.documentElement.lang = 'de'`);
    await untilText(page, '.room-notice', /^Cy schaut/);
    await page.close();
  });

  it('counts what the deal has put in place for those who have yet to move', async () => {
    const page = await site.visit(`<mg-huarong server="${url}"></mg-huarong>`);
    const { room } = await joinFrom(page, url);
    await press(page, 'Start now');
    await untilStatus(page, 'playing');
    const { seed, options } = (await untilView(room, ({ table }) => table)).table!.deal;
    const { engine, state } = createRound(await loadEngine('huarong'), { ...options, seed });
    const percent = Math.round(100 * engine.progress!(state));
    await untilText(page, '.racers strong', new RegExp(`^${percent}% ${percent}%$`));
    await page.close();
  });

  it('is up to date in whichever tab the player turns to, and ends there', async () => {
    const first = await site.visit(`<mg-2048 server="${url}"></mg-2048>`);
    const { room, race } = await joinFrom(first, url);
    const second = await site.open(first.url(), { beside: first });
    await press(second, 'Start now');
    const movesOn = (page: Page) =>
      page.$eval(
        'mg-2048',
        async (game) => game.status === 'playing' && (await game.getReplay()).actions.length,
      );
    let moves = 0;
    for (const page of [second, first, second]) {
      await page.bringToFront();
      for (let tries = 0; tries < 600 && (await movesOn(page)) !== moves; tries++) await sleep(50);
      assert.equal(await movesOn(page), moves);
      await page.$eval('mg-2048', (game) => game.focus());
      await slide(page);
      assert.ok((await movesOn(page)) > moves, 'this tab plays on');
      moves = await movesOn(page);
      await untilRace(race, () => race.racers[0]!.actions.length === moves);
    }
    await stop(second);
    const { table } = await untilView(room, ({ table }) => table!.results[0]);
    assert.equal(table!.results[0]!.score, await scoreOn(second, '2048'));
    await first.bringToFront();
    await untilStatus(first, 'ended');
    assert.equal(await scoreOn(first, '2048'), table!.results[0]!.score);
    for (const page of [first, second]) await page.close();
  });

  it('comes back paused after a reload in real time, and ends when time is up', async () => {
    const page = await site.visit(`<mg-tetris server="${url}"></mg-tetris>`);
    const { race } = await joinFrom(page, url);
    await press(page, 'Start now');
    await untilStatus(page, 'playing');
    await page.keyboard.press('Space');
    const score = await untilRace(race, () => race.racers[0]?.score);
    await page.reload();
    await untilStatus(page, 'paused');
    assert.equal(await scoreOn(page, 'tetris'), score);

    // The page's clock alone leaps past the limit.
    await page.evaluate(
      `{ const now = performance.now.bind(performance); performance.now = () => now() + 120_000 }`,
    );
    const result = await untilRace(race, () => race.racers[0]?.result);
    assert.deepEqual([result.score, result.outcome, result.reason], [score, null, undefined]);
    await untilStatus(page, 'ended');
  });
});
