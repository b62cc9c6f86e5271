import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Connection, ContestChoice } from 'mini-games-panel/online';
import type { Page } from 'puppeteer-core';
import { engine as lightsOut } from '../../examples/plugins/lights-out.mjs';
import ENGINE_IDS from '../../generated/engine-ids.js';
import { createRound } from '../../src/core/index.js';
import memory from '../../src/games/memory/engine.js';
import {
  axeViolations,
  click,
  eventsOf,
  PHONE,
  sleep,
  until,
  untilStatus,
  useSite,
  type Visit,
} from '../support/browser.js';
import { loadEngine } from '../support/catalog.js';
import { query } from '../support/query.js';
import { begin, DAY_MS, pairsOf, playFor, solveMemory, TICK_MS } from '../support/rounds.js';
import { arrive, Wire } from '../support/server.js';
import { buttonOf, fill, point, policyFor, press, serverFor, textOf, untilText } from './rooms-support.js';

const site = useSite();

function watchPage() {
  Object.assign(window, { verdicts: [] });
  addEventListener('mg-end', async ({ detail }) => verdicts.push((await detail.contest) ?? 'none'));
}

const board = (game: string, url: string, more = '') =>
  `<mg-leaderboard server="${url}" game="${game}" ${more}></mg-leaderboard>`;

/** Side by side, so that both are in view. */
const twoTags = (game: string, url: string, more = '') =>
  `<table width="100%"><td><mg-${game} server="${url}" contest ${more}></mg-${game}><td>${board(game, url, more)}</table>`;

const visit = (body: string, url: string, options: Visit = {}) =>
  site.visit(body, { before: watchPage, headers: policyFor(url), ...options });

const inGame = (page: Page, call: string) => page.evaluate(`document.querySelector('[contest]').${call}`);

const assertAccessible = async (page: Page) => assert.deepEqual(await axeViolations(page), []);

async function enter(page: Page, name: string): Promise<void> {
  await untilText(page, '.card', /One ranked attempt today/);
  await press(page, 'Start ranked');
  await fill(page, 'player', name);
  await page.keyboard.press('Enter');
  await untilStatus(page, 'playing');
}

/** The page's player, without a page. */
async function sameAs(page: Page, url: string) {
  const token = await page.evaluate(() => /"token":"(\w+)"/.exec(Object.values(localStorage).join())![1]);
  return arrive(url, undefined, { token });
}

/** A page gathers its moves before it sends them, and an attempt resumes from what the server has. */
async function untilSent(page: Page, url: string, choice: ContestChoice): Promise<void> {
  const { actions, ticks } = await inGame(page, 'getReplay()');
  const me = await sameAs(page, url);
  const isRealTime = !!(await loadEngine(choice.game)).tick;
  for (let tries = 0; tries < 60; tries++) {
    const { sent } = await me.contests.start(choice);
    if (sent.actions.length === actions.length && (!isRealTime || sent.ticks === ticks)) return;
    await sleep(500);
  }
  assert.fail('the server never had all that the page has played');
}

const flipsOf = async (page: Page): Promise<number[]> => {
  const { seed, options } = await inGame(page, 'getReplay()');
  return pairsOf(createRound(memory, { ...options, seed })).map(([, cell]) => cell);
};

async function flip(page: Page, cells: number[]): Promise<void> {
  for (const cell of cells) await point(page, cell);
}

/** Players without a page, each with one miss more than the last. */
async function addEntries(url: string, names: string[], misses = 0) {
  for (const name of names) {
    const { attempt, round } = await begin(await arrive(url, name), 'memory');
    solveMemory(round, misses++);
    await attempt.finish(round.replay());
  }
}

/** Chases the lights down the rows, from each way to press the first. */
function solveLights({ seed, options }: { seed: string; options: object }): number[] {
  for (let firstRow = 0; ; firstRow++) {
    const round = createRound(lightsOut, { ...options, seed });
    const side = Math.sqrt(round.state.lit.length);
    for (const cell of round.state.lit.keys())
      if (cell < side ? (firstRow >> cell) & 1 : round.state.lit[cell - side]) round.act(['press', cell]);
    if (round.outcome) return round.log.map(([, , cell]) => +cell);
  }
}

/** Loses whatever is sent, until the function that it returns is called. */
function goOffline(wire: Wire): () => void {
  wire.cut();
  wire.passes = { up: false, down: false };
  return () => wire.cut();
}

test('two people play a ranked puzzle, one through a reload and an outage, and see each other on the board', async () => {
  const { url } = await serverFor(site);
  const wire = await Wire.to(url);
  const ada = await visit(twoTags('memory', wire.url, 'difficulty="easy"'), wire.url);
  await untilText(ada, '.empty', /Nobody is on the board yet/);
  await untilStatus(ada, 'ready');
  await assertAccessible(ada);
  await ada.mouse.click(40, 120);
  assert.equal(await textOf(ada, '.naming'), '');
  await press(ada, 'Start ranked');
  await untilText(ada, '.naming', /Who goes on the board/);
  await assertAccessible(ada);
  await press(ada, 'Not yet');
  const beforeStart = wire.received;
  await enter(ada, '<b>Ada</b>');
  const { seed } = await inGame(ada, 'getReplay()');
  assert.ok(!beforeStart.includes(seed) && wire.received.includes(seed), 'the seed comes with Start');

  const flips = await flipsOf(ada);
  await flip(ada, [flips[0], flips[2], ...flips.slice(4, 6)]);
  assert.equal(await inGame(ada, `act(['flip', ${flips[0]}])`), false);
  await inGame(ada, 'restart()');
  await untilText(ada, '.card', /clock runs on while you pause/);
  const { actions, assisted } = await inGame(ada, 'getReplay()');
  assert.deepEqual([actions.length, assisted], [4, false]);
  await untilSent(ada, url, { game: 'memory', difficulty: 'easy' });

  await ada.reload();
  await press(ada, 'Continue ranked');
  await untilStatus(ada, 'playing');
  assert.deepEqual((await inGame(ada, 'getReplay()')).actions, actions);
  const comeBack = goOffline(wire);
  await untilText(ada, '.contest', /Connection lost/);
  await flip(ada, [...flips.slice(0, 4), ...flips.slice(6)]);
  await untilText(ada, '[part=end]', /Keep this page open/);
  comeBack();
  await untilText(ada, '[part=end]', /Rank 1 of 1/);

  const bob = await visit(twoTags('memory', url, 'options="difficulty=easy"'), url);
  await untilText(bob, 'tbody', /^1 <b>Ada<\/b>/);
  assert.equal(await textOf(bob, '.uses'), '');
  await enter(bob, 'Bob');
  await flip(bob, flips);
  await untilText(bob, '[part=end]', /Rank 1 of 2.*Ahead of 100%/);
  const [{ rank, ranked }] = await until(bob, 'verdicts.length && verdicts');
  assert.deepEqual([rank, ranked], [1, true]);
  assert.equal(await inGame(bob, 'best'), (await eventsOf(bob, 'end'))[0].score);
  await untilText(ada, 'tbody th', /^Bob <b>Ada<\/b> you$/);
  await untilText(bob, 'tbody th', /^Bob you <b>Ada<\/b>$/);
  await assertAccessible(bob);

  await press(bob, 'Watch <b>Ada</b>’s replay');
  await untilText(bob, '.replay', /Replay/);
  await bob.keyboard.press('Escape');
  await press(bob, 'Race <b>Ada</b>’s ghost');
  await untilText(bob, '.pace', /To beat: \d+, by <b>Ada<\/b>/);

  await press(ada, 'Practise');
  await untilText(ada, '.contest', /^Practice Today’s attempt: Rank 2 of 2/);
  await untilStatus(ada, 'playing');
  assert.equal((await inGame(ada, 'getReplay()')).seed, seed);
  assert.equal(await inGame(ada, `act(['flip', 0])`), true);
});

test('a real-time attempt shows what a pause costs, moves to a second tab, and is ranked after an outage', async () => {
  const { url } = await serverFor(site);
  const wire = await Wire.to(url);
  const drop = async (page: Page, untilScore: number) => {
    while ((await inGame(page, 'status')) === 'playing' && (await inGame(page, 'score')) < untilScore)
      await page.keyboard.press('Space');
  };
  const first = await visit(twoTags('tetris', wire.url), wire.url);
  await enter(first, 'Ada');
  await drop(first, 50);
  await first.keyboard.press('p');
  await untilText(first, '.card', /Pause 1 of 5\. Resume within 1:\d\d/);
  assert.equal(await textOf(first, '.contest > .pause'), '');
  await assertAccessible(first);
  await inGame(first, `style.height = '200px'`);
  await untilText(first, '.contest > p, .pause-cost', /^Pause 1 of 5\.[^.]+\.$/);
  await inGame(first, `style.height = ''`);
  await untilSent(first, url, { game: 'tetris' });

  const second = await visit(twoTags('tetris', wire.url), wire.url, { beside: first });
  await press(second, 'Continue ranked');
  await untilStatus(second, 'playing');
  assert.ok((await inGame(second, 'score')) >= 50, 'the second tab goes on from the first');
  const comeBack = goOffline(wire);
  await drop(second, Infinity);
  comeBack();
  await untilText(second, '[part=end]', /Rank 1 of 1/);
  await first.bringToFront();
  await inGame(first, 'resume()');
  await untilText(first, '.card', /You have had today’s attempt Rank 1 of 1/);

  const bob = await visit(twoTags('tetris', url), url);
  await enter(bob, 'Bob');
  await drop(bob, Infinity);
  for (const page of [bob, first]) await untilText(page, 'tbody th', /Ada.*Bob|Bob.*Ada/);
});

test('late word of an attempt that the element has left does not disturb the round that it plays now', async () => {
  const { url } = await serverFor(site);
  const wire = await Wire.to(url);
  const page = await visit(`<mg-memory id="game" server="${wire.url}" contest></mg-memory>`, wire.url);
  await enter(page, 'Ada');
  const comeBack = goOffline(wire);
  await flip(page, [0]);
  await page.evaluate('Object.assign(game, { contest: false, server: undefined }).start()');
  await untilStatus(page, 'playing');
  const events = await eventsOf(page);

  const { attempt, round } = await begin(await sameAs(page, url), 'memory');
  solveMemory(round);
  await attempt.finish(round.replay());
  wire.received = '';
  comeBack();
  // The page hangs up once its last upload is answered.
  for (let tries = 0; !wire.received.includes('"ranked"') || wire.isInUse; tries++) {
    assert.ok(tries < 600, 'the page never hung up');
    await sleep(50);
  }
  await page.evaluate('game.getReplay()');
  assert.deepEqual(await eventsOf(page), events);
});

test('without its server a contest is played unranked and says so, and the board offers to try again', async () => {
  const { url, stop } = await serverFor(site);
  await stop();
  const page = await visit(twoTags('memory', url, 'difficulty="easy"'), url);
  await untilText(page, '.empty', /The server cannot be reached\. Try again/);
  await press(page, 'Play unranked');
  await untilStatus(page, 'playing');
  await untilText(page, '.contest', /^Practice The server cannot be reached/);
  await flip(page, await flipsOf(page));
  assert.deepEqual(await until(page, 'verdicts.length && verdicts'), ['none']);
  assert.ok((await inGame(page, 'best')) > 0, 'the round counts locally');
});

test('a board keeps the focus through updates, rests out of view, and shows a team only its members', async () => {
  const { url } = await serverFor(site);
  const page = await visit(
    `<mg-memory server="${url}" contest></mg-memory>${board('memory', url)}${'<br>'.repeat(100)}`,
    url,
  );
  await enter(page, 'Ada');
  const flips = await flipsOf(page);
  await flip(page, [flips[0], flips[2], flips[4], flips[6], ...flips]);
  const watch = await buttonOf(page, 'Watch Ada’s replay');
  await watch.focus();
  await addEntries(url, ['Cy']);
  await untilText(page, 'tbody th', /^Cy Ada you$/);
  assert.ok(await watch.evaluate((button) => button.matches(':focus')), 'the focus stays on its row');

  await press(page, 'Earlier');
  await untilText(page, '.page', /Yesterday.*Nobody was ranked then/);
  await press(page, 'Later', 'Teams');
  await fill(page, 'join', 'nonsense');
  await page.keyboard.press('Enter');
  await untilText(page, '.note', /No team has that code/);
  await fill(page, 'create', 'Office');
  await page.keyboard.press('Enter');
  await untilText(page, 'li', /Office Members: 1/);
  await assertAccessible(page);
  const code = await textOf(page, 'code');
  const { teams } = (await arrive(url, 'Ed')).contests;
  const team = await teams.join(code);
  await untilText(page, 'li', /Office Members: 2/);
  await teams.leave(team.id);
  await untilText(page, 'li', /Office Members: 1/);
  await page.keyboard.press('Escape');
  await untilText(page, 'tbody th', /^Ada you$/);

  const wire = await Wire.to(url);
  const address = site.publish(`${'<br>'.repeat(100)}${board('memory', wire.url)}`, {
    headers: policyFor(wire.url),
  });
  const bob = await site.open(`${address}#mg-team=${code}`, { viewport: PHONE });
  await fill(bob, 'player', 'Bob');
  await press(bob, 'Join');
  await untilText(bob, 'tbody th', /^Ada$/);
  assert.equal(bob.url(), address);
  await press(bob, 'Teams', 'Leave', 'Really leave?');
  await untilText(bob, '.team-list', /A team has a private board/);
  await press(bob, 'Leaderboard');
  await untilText(bob, 'tbody th', /^Cy Ada$/);

  await bob.evaluate('scrollTo(0, 0)');
  await until(bob, `!document.querySelector('mg-leaderboard').presence.isSeen && waiting.size === 0`);
  await addEntries(url, ['Di'], 9);
  await untilText(page, 'tbody th', /^Ada you$/);
  assert.doesNotMatch(wire.received, /"Di"/);
  await bob.evaluate('scrollTo(0, 1e5)');
  await untilText(bob, 'tbody th', /^Cy Ada Di$/);
});

test('an open board follows midnight and the day’s close, and the week and all time keep the old day', async (t) => {
  const { url, database } = await serverFor(site);
  // Without another node's word, the server takes a leap in time for an outage.
  await query(database, `insert into mg_nodes values ('witness', 1e15)`);
  const { now } = Date;
  let ahead = 0;
  const leapTo = (time: string) => (ahead = Date.parse(time) - now());
  t.mock.method(Date, 'now', () => now() + ahead);
  leapTo('2030-01-01T23:00Z');
  await addEntries(url, [...'ABCDEFGHIJ']);
  const page = await visit(board('memory', url), url);
  await untilText(page, '.summary', /Players: 10/);
  const { attempt, round } = await begin(await sameAs(page, url), 'memory');
  solveMemory(round, 20);
  await attempt.finish(round.replay());
  await press(page, 'Show the top 11');
  await (await buttonOf(page, 'Watch A’s replay')).focus();
  leapTo('2030-01-02T00:10Z');
  await untilText(page, '.page', /Today.*Nobody is on the board yet/);

  const other = await visit(board('memory', url), url);
  await untilText(other, '.empty', /Nobody/);
  await press(other, 'Earlier');
  await untilText(other, '.page', /Yesterday.*Players: 11 · .*replays open/);
  leapTo('2030-01-02T02:00Z');
  await buttonOf(other, 'Watch A’s replay');
  for (const [place, period] of [
    [2, 'This week'],
    [3, 'All time'],
  ]) {
    await click(page, `.periods label:nth-of-type(${place})`);
    await untilText(page, 'table', new RegExp(`${period}.*Jan 1`));
  }
});

test('the board of a mode that is ranked by time gives the exact time of each win, in a narrow box too', async (t) => {
  const { url, database } = await serverFor(site);
  await query(database, `insert into mg_nodes values ('witness', 1e15)`);
  let now = Date.now();
  const clock = t.mock.method(Date, 'now', () => Math.round(now));
  async function sprint(me: Connection, lines: number) {
    const { attempt, round } = await begin(me, { game: 'tetris', options: { mode: 'sprint' } });
    while (!round.outcome) {
      const { ticks } = round;
      if (round.score < lines) playFor(round, 300);
      else while (!round.outcome) round.act(['drop']);
      now += (round.ticks - ticks) * TICK_MS;
      if (!round.outcome) await attempt.send(round.replay());
    }
    await attempt.finish(round.replay());
    return round.outcome;
  }
  // Now and then the bot loses a day's round.
  const cy = await arrive(url, 'Cy');
  while ((await sprint(cy, 40)) !== 'won') now += DAY_MS;
  await sprint(await arrive(url, 'Di'), 1);
  clock.mock.restore();
  const page = await visit(board('tetris', url, 'options="mode=sprint"'), url, {
    viewport: { width: 320, height: 600 },
  });
  await click(page, '.periods label:last-of-type');
  await untilText(page, 'td.time', /^\d:\d\d\.\d\d –$/);
});

test('a board names its level, and drops a replay, open or still on its way, when it turns to another game', async () => {
  const { url } = await serverFor(site);
  const wire = await Wire.to(url);
  await addEntries(url, ['Cy']);
  const page = await visit(board('memory', wire.url, 'id="board"'), wire.url);
  await untilText(page, 'tbody', /Cy/);
  const { attempt, round } = await begin(await sameAs(page, url), 'memory');
  solveMemory(round);
  await attempt.finish(round.replay());
  const turnTo = (game: string, options = '') =>
    page.$eval('#board', (board, to) => void Object.assign(board, to), { game, options });

  await press(page, 'Watch Cy’s replay');
  await untilText(page, '.replay', /Replay/);
  await turnTo('snake', 'mode=mazes level=3');
  await untilText(page, '.heading h2', /^Snake Leaderboard · Mazes · Level 3$/);
  assert.equal(await page.$('>>> .aside'), null);

  await turnTo('memory');
  await buttonOf(page, 'Race Cy’s ghost');
  const comeBack = goOffline(wire);
  await press(page, 'Race Cy’s ghost');
  await turnTo('snake');
  wire.received = '';
  comeBack();
  await untilText(page, '.empty', /Nobody is on the board yet/);
  for (let tries = 0; !wire.received.includes('"deal"'); tries++) {
    assert.ok(tries < 600, 'the replay never came');
    await sleep(50);
  }
  await page.waitForNetworkIdle({ idleTime: 100 });
  assert.equal(await page.$('>>> .aside'), null);
});

test('a team’s link opens a panel at the invitation, on a page that has no board', async () => {
  const { url } = await serverFor(site);
  const { invitation } = await (await arrive(url, 'Cy')).contests.teams.create('Office');
  const address = site.publish(`<mini-games-panel server="${url}" game="snake"></mini-games-panel>`);
  const page = await site.open(`${address}#mg-team=${invitation}`);
  await fill(page, 'player', 'Ada');
  await untilText(page, '.invitation', /You are invited to the team “Office”/);
  await assertAccessible(page);
  await press(page, 'Join');
  await untilText(page, 'select', /Office/);
  await press(page, 'Choose game');
  await untilText(page, '.today', /Today/);
});

test('with a server the panel’s Today is its contests, with the rank and a way to the board', async () => {
  const { url } = await serverFor(site);
  await addEntries(url, ['Cy'], 5);
  const page = await visit(
    `<mini-games-panel server="${url}" games="memory snake" open></mini-games-panel>`,
    url,
  );
  await click(page, '[data-round="today memory"]');
  await enter(page, 'Ada');
  const { seed, options } = await page.$eval('mini-games-panel', (panel) => panel.current.getReplay());
  await flip(
    page,
    pairsOf(createRound(memory, { ...options, seed })).map(([, cell]) => cell),
  );
  await untilText(page, '[part=end]', /Rank 1 of 2/);
  await page.keyboard.press('Escape');
  await untilText(page, '.today', /1-day streak Memory Match Rank 1 of 2 Board Snake Play Board 1 of 2 done/);
  await assertAccessible(page);
  await press(page, 'Board of Memory Match');
  await untilText(page, 'tbody th', /^Ada you Cy$/);
});

test('every game with an engine, and a mode, sends the server a round that it can follow', async () => {
  const { url } = await serverFor(site);
  const page = await visit(`<mg-game server="${url}" game="snake" contest></mg-game>`, url);
  await enter(page, 'Ada');
  const me = await sameAs(page, url);
  const contests = [
    ...ENGINE_IDS.map((game) => ({ game, options: {} })),
    { game: 'tetris', options: { mode: 'sprint' } },
  ];
  for (const choice of contests.filter(({ game }) => game !== 'snake')) {
    await page.$eval('mg-game', (element, choice) => Object.assign(element, choice).start(), choice);
    await untilText(page, '.contest', /^Ranked/);
    await untilStatus(page, 'playing');
    for (const key of ['ArrowLeft', 'Enter', 'ArrowDown', 'Space', '1'] as const)
      await page.keyboard.press(key);
    for (const call of ['undo()', 'hint()', 'pause()']) await inGame(page, call);
    const replay = await inGame(page, 'getReplay()');
    assert.equal(replay.options.mode, choice.options.mode);
    // The page may still be sending, and each part that it sends overtakes ours.
    const settle = (tries: number) =>
      me.contests.start(choice).then(
        (attempt) =>
          attempt.finish(replay).catch((error) => (tries ? settle(tries - 1) : assert.fail(error))),
        async () => (await me.contests.today(choice)).contests[0]!.result!,
      );
    const result = await settle(10);
    assert.match(result.reason ?? 'ranked', /^(ranked|unfinished)$/, choice.game);
  }
});

test('a plugin’s contest says why a round is unranked, and lets it go on', async () => {
  const game = lightsOut.id;
  const { url } = await serverFor(site, { games: [{ engine: lightsOut }] });
  const page = await visit(
    `<mg-game server="${url}" game="${game}" contest></mg-game>${board(game, url)}`,
    url,
  );
  await page.evaluate(
    `import('/dist/mini-games.js').then(({loadPlugins}) => loadPlugins(['/examples/plugins/lights-out.mjs']))`,
  );
  await enter(page, 'Ada');
  const attempt = await (await sameAs(page, url)).contests.start({ game });
  await attempt.send({ actions: [[0, 'press', 0]], ticks: 0, assisted: true });
  const solution = solveLights(attempt);
  await flip(page, solution.slice(0, 1));
  await untilText(page, '.contest', /^Unranked Not ranked: the round had an undo/);
  await flip(page, solution.slice(1));
  await untilText(page, '[part=end]', /Not ranked: the round had an undo/);
  assert.equal((await until(page, 'verdicts.length && verdicts'))[0].reason, 'assisted');
  assert.ok((await inGame(page, 'best')) > 0, 'the round counts locally');
});
