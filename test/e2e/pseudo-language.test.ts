import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page, Viewport } from 'puppeteer-core';
import { writeLink } from '../../src/challenge/code.js';
import { Scoreboard } from '../../src/runtime/scoreboard.js';
import { Store } from '../../src/runtime/store.js';
import { challengeOf, finishedRound } from '../challenge/support.js';
import { PHONE, until, untilStatus, useSite } from '../support/browser.js';
import { PLAYS } from '../support/catalog.js';
import { playDaily } from '../support/history.js';
import { begin, solveMemory } from '../support/rounds.js';
import { arrive } from '../support/server.js';
import { useStorage } from '../support/storage.js';
import { CENTER, scratchFile } from './center-support.js';
import { english, pseudoPage, Reader, say, texts } from './pseudo-language-support.js';
import { fill, press, serverFor } from './rooms-support.js';

const site = useSite();
const VIEWPORTS: Record<string, Viewport> = { phone: PHONE, desktop: { width: 1200, height: 800 } };
/** Whatever people type is in Greek, which cannot be taken for English. */
const [OWN, FRIEND, TEAM] = ['Άννα', 'Νίκος', 'Γραφείο'];
const QUICK_TABLE =
  'const slow = setTimeout; window.setTimeout = (run, ms) => slow(run, ms < 4000 ? ms / 100 : ms)';

type Open = (
  body: string,
  more?: { before?: string; beside?: Page; linkTo?(page: string): string | Promise<string> },
) => Promise<Reader>;

async function faultsOf(viewport: Viewport, tour: (open: Open) => Promise<void>): Promise<string[]> {
  const faults = new Set<string>();
  await tour(async (body, { before, beside, linkTo = String } = {}) => {
    if (!beside) await site.closePages();
    const visit = pseudoPage(site, { viewport, before, beside });
    return new Reader(await site.open(await linkTo(site.publish(body, visit)), visit), faults);
  });
  return [...faults];
}

function walk(screens: string, tour: (open: Open) => Promise<void>): void {
  for (const [device, viewport] of Object.entries(VIEWPORTS))
    test(`on a ${device}, no text is English or cut off in ${screens}`, async () =>
      assert.deepEqual(await faultsOf(viewport, tour), []));
}

const run = ({ page }: Reader, code: string) => page.evaluate(`(async () => { ${code} })()`);
const choose = async (reader: Reader, selector: string) =>
  (await reader.see(selector)).evaluate((element) => element.click());

test('the pseudo-language is about 40% longer, and keeps every value', () => {
  const lengthOf = (all: object) => Object.values(all).join('').replace(/{\w+}/g, '').length;
  const growth = lengthOf(texts) / lengthOf(english);
  assert.ok(growth > 1.37 && growth < 1.45, `it is ${growth} times as long`);
  for (const [key, text] of Object.entries(english)) {
    const values = Object.fromEntries(Array.from(text.matchAll(/{(\w+)/g), ([, name]) => [name, 2]));
    assert.doesNotMatch(say(key, values), /[a-z{}]/i, key);
  }
});

test('the proofreader finds English and cut text, in the DOM, in a label and on a canvas', async () => {
  const faults = await faultsOf(PHONE, async (open) => {
    const reader = await open('<mg-snake id="game"></mg-snake><canvas id="sheet" width="40"></canvas>');
    await reader.look('sound', '[part~=start]');
    await run(
      reader,
      `const { registerLanguage } = await import('/dist/mini-games.js');
      registerLanguage('ja', { score: 'Score', sound: 'Sound' });
      find('[part~=start]').style = 'flex: none; width: 30px; white-space: nowrap';
      sheet.getContext('2d').fillText('Far too long to fit', 0, 20);`,
    );
    await reader.look('broken', 'small');
  });
  assert.deepEqual(faults.map((fault) => fault.replace(/ by .*:/, ':')).sort(), [
    'broken: English in a label of button.quiet: Sound',
    'broken: English in small: Score',
    'broken: English on a canvas: Far too long to fit',
    'broken: cut off on a canvas: Far too long to fit',
    `broken: cut off: ${say('start')}`,
  ]);
});

walk('every game and mode, from its start to its replay', async (open) => {
  const reader = await open('');
  const { page } = reader;
  for (const { id, mode, name } of PLAYS) {
    const tag = `<mg-${id} id="game" seed="1" no-storage ${mode ? `options="mode=${mode}"` : ''}></mg-${id}>`;
    await run(reader, `document.body.innerHTML = '${tag}'`);
    await reader.look(`${name}, start`, '[part~=start]');
    // In one go, since a round that nobody plays may soon be lost.
    await reader.note(
      `${name}, play`,
      'game.start().then(() => game.hint()).then(proofread).finally(() => game.pause())',
    );
    await reader.look(`${name}, pause`, '[part=overlay]');
    await run(reader, 'game.late.part.fit.unfold(true)');
    await reader.look(`${name}, sheet`, '.sheet');
    // Playing each round out would take minutes, so the runner is told of its end.
    await run(reader, `game.late.part.fit.unfold(false); game.late.part.runner.end('lost')`);
    await reader.look(`${name}, end`, '[part=end]');
    if (mode) continue;
    await run(reader, 'await game.playReplay(await game.getReplay())');
    await reader.look(`${name}, replay`, `[aria-label="${say('closeReplay')}"]`);
  }
  assert.deepEqual(await page.evaluate(`events.filter(({ type }) => type === 'error')`), []);
});

walk('questions, errors, reviews and a challenge', async (open) => {
  const reader = await open('<mg-2048 id="game" seed="1" challenges></mg-2048>');
  const show = (tag: string) => run(reader, `document.body.innerHTML = '${tag}'; await game.start()`);
  await run(reader, `await game.start(); game.focus()`);
  for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight'] as const) await reader.page.keyboard.press(key);
  await run(reader, 'game.late.part.runner.restart()');
  await reader.look('restart', '.card', 'confirmRestart');
  await reader.use('keepPlaying');
  await run(
    reader,
    `await game.pause();
    const copy = game.cloneNode();
    game.remove();
    const name = Object.keys(localStorage).find((name) => name.includes(':save:'));
    const save = JSON.parse(localStorage[name]);
    save.data.state.stage = 'deciding';
    localStorage[name] = JSON.stringify(save);
    document.body.prepend(copy);
    await copy.resume();`,
  );
  await reader.look('2048 is reached', 'button', '2048.goOn');
  await run(reader, `document.body.innerHTML = '<mg-snake difficulty="${OWN}"></mg-snake>'`);
  await reader.see('[role=alert]');
  await run(reader, `document.body.innerHTML = '<mg-sudoku puzzle="123"></mg-sudoku>'`);
  await reader.look('error', '[role=alert]');

  await show('<mg-gomoku id="game" options="side=friend"></mg-gomoku>');
  await run(
    reader,
    `for (const cell of [0, 30, 1, 31, 2, 32, 3, 33, 200, 34]) await game.act(['place', cell])`,
  );
  await reader.look('gomoku, won', '[part=end]');
  await reader.use('review.open');
  await reader.see('.caption', say('review.blunder').split('(')[0]);
  await reader.look('gomoku, review', '.graph');
  await reader.use('review.playOn');
  await reader.look('gomoku, playing on', 'button', 'review.back');
  await show('<mg-othello id="game" options="side=friend"></mg-othello>');
  await run(
    reader,
    `for (const cell of [37, 29, 18, 45, 54, 53, 21, 55, 61, 9, 47, 52, 63, 20, 51, 22, 13, 5, 0, 34]) await game.act(['place', cell]);
    for (let cell = 0; game.status !== 'ended'; cell = (cell + 27) % 64) await game.act(['place', cell])`,
  );
  await reader.look('othello, won', '[part=end]');
  await reader.use('review.open');
  await reader.look('othello, review', '.graph');

  const challenge = challengeOf(await finishedRound('memory', { seed: '1' }), FRIEND);
  const linkTo = async (page: string) => (await writeLink(page, challenge)).link;
  const friend = await open('<mg-memory id="game" challenges></mg-memory>', { linkTo });
  await friend.look('challenge', '.terms', 'challenge.rule');
  await run(friend, 'await game.start()');
  await untilStatus(friend.page, 'playing');
  await friend.look('challenge, play', '.pace');
  await run(
    friend,
    `for (const [, , cell] of ${JSON.stringify(challenge.replay.actions)}) find('#cell-' + cell).click()`,
  );
  await friend.look('challenge, verdict', '[part=end]');
  await friend.use('challenge.answer');
  await friend.look('challenge, answer', '.sender');
});

walk('the panel and the statistics', async (open) => {
  useStorage();
  playDaily(new Store(), ['snake', 'gomoku', 'minesweeper'], 40, Date.now());
  for (const tally of ['played', 'won'] as const) new Scoreboard(new Store(), 'gomoku').count(tally);
  const before = `Object.assign(localStorage, ${JSON.stringify({ ...localStorage })})`;
  const reader = await open('<mini-games-panel id="panel"></mini-games-panel>', { before });
  await reader.look('bar', '[part=launcher]');
  await run(reader, 'panel.during(new Promise((end) => (window.end = end)), { delayMs: 0 })');
  await reader.look('offer', '[part=offer]');
  await run(
    reader,
    `await panel.show('2048'); await find('mg-game').start(); await find('mg-game').act(['slide', 'left']); await find('mg-game').act(['slide', 'right'])`,
  );
  await reader.look('a game in the panel', 'canvas');
  await run(reader, 'end()');
  await reader.look('notice', '[part=notice]');
  await run(reader, `await panel.notify('')`);
  await reader.use('chooseGame');
  await reader.look('list', '[part=today]');
  await (await reader.see('[part=picker] input')).type(OWN);
  await reader.look('search', '.none');
  await reader.use('home.stats');
  await reader.look('statistics', '.totals');
  for (const game of ['gomoku', 'minesweeper']) {
    await run(
      reader,
      `const head = find('.record[data-game=${game}] .head'); if (head.ariaExpanded !== 'true') head.click()`,
    );
    await reader.see(`[data-game=${game}] .chart`);
    await run(reader, `for (const details of findAll('details')) details.open = true`);
    await reader.look(`statistics of ${game}`, '.chart td');
  }
  const empty = await open('<mg-stats></mg-stats>');
  await empty.look('no statistics', '.empty');
});

walk('Hold’em', async (open) => {
  const tag = '<mg-holdem id="game" seed="review" style="height:100%"></mg-holdem>';
  const reader = await open(tag, { before: QUICK_TABLE });
  const command = (name: string) => `find('mg-holdem-table').command('${name}')`;
  await reader.look('start', '[part~=start]');
  await run(reader, 'await game.start()');
  await reader.look('turn', '[data-command=call][aria-disabled=false]');
  await run(reader, command('coach'));
  await reader.look('coach', '.suggestion');
  await run(reader, `${command('coach')}; ${command('log')}`);
  await reader.look('log', '.disclosed');
  await run(reader, `game.options = 'seats=2'; await game.start()`);
  await until(reader.page, `game.status === 'ended' || (${['all', 'raise', 'call'].map(command)}, false)`);
  await reader.look('standings', '.standings');
  await reader.use('holdem.download');
  await reader.look('downloads', 'button', 'holdem.publicReplay');
  await reader.use('holdem.review.open');
  await reader.look('review', '[data-hand]');
  await choose(reader, '[data-hand]');
  await reader.look('replay', '.chapter');
});

walk('the Game Center', async (open) => {
  const reader = await open(CENTER, { before: QUICK_TABLE });
  const use = (...keys: string[]) => reader.use(...keys.map((key) => `center.${key}`));
  await reader.look('lobby', '.seat-preview');
  await use('changePlayer');
  await reader.look('lobby, choosing', '.picker');
  await use('tab.tables');
  await reader.look('no tables', 'p', 'center.noTables');
  await use('data');
  await reader.look('backup', 'button', 'center.restore');
  await reader.upload(say('center.restore'), scratchFile('other.json', '{}'));
  await reader.look('refusal', '[role=alert]');
  await use('tab.agents');
  await reader.look('agents', '.dossier .facts');
  await use('clone');
  await reader.look('laboratory', '.meters[aria-busy=false]');
  await reader.fill(say('center.form.name'), OWN);
  const other = await open(CENTER, { beside: reader.page });
  await other.use('center.tab.agents');
  await other.press(say('center.copyOf', { name: '' }).trim(), say('center.openDraft'));
  await other.fill(say('center.form.name'), `${FRIEND}\n`);
  await other.see('.dock', say('center.allSaved'));
  await reader.page.bringToFront();
  await use('tab.lobby', 'tab.agents', 'openDraft', 'save');
  await reader.look('conflict', '.conflict');
  await use('saveChoice');
  await reader.see('.dock', say('center.allSaved'));
  await use('publish');
  await reader.look('publishing', 'button', 'center.publish.yes');
  await use('publish.yes');
  await reader.look('own agent', 'button', 'center.retire');
  await use('tab.arena');
  await reader.choose(say('center.hands'), '1,000');
  await reader.fill(say('center.seedsLabel'), '1');
  await reader.look('arena', '.entrants');
  await use('runArena');
  await reader.look('report', '.report table');
  await use('backTo.arena');
  await reader.look('reports', 'button', 'center.viewReport');
  await use('tab.agents', 'challenge');
  await reader.look('table', '[data-command=call][aria-disabled=false]');
  await use('roomOptions');
  await reader.look('room options', 'button', 'center.closeRoom');
  await use('closeRoom');
  await reader.look('closing', '[role=alertdialog]');
  await other.page.bringToFront();
  await other.use('center.tab.tables');
  await other.look('tables', '.entry');
  await other.press(say('center.resumeTable'));
  await other.see('[data-command=call]');
  await reader.page.bringToFront();
  await reader.look('table in another tab', 'button', 'center.takeOver');
});

walk('rooms: a board, a table and a race', async (open) => {
  const { url } = await serverFor(site);
  const friend = await arrive(url, FRIEND);
  async function host(game: string, choice?: string) {
    const reader = await open(`<mg-${game} id="game" server="${url}" style="height:100%"></mg-${game}>`);
    await reader.look(`${game}, start`, 'button', 'room.play');
    await reader.use('room.play');
    await fill(reader.page, 'player', OWN);
    await reader.look(`${game}, set-up`, 'button', 'room.create');
    if (choice) await choose(reader, `input[value="${choice}"]`);
    await reader.use('room.create');
    await reader.look(`${game}, lobby`, '.invite input');
    const link = await (await reader.see('.invite input')).evaluate((input) => input.value);
    return { reader, room: await friend.rooms.join(link.split('=')[1]) };
  }

  const board = await host('gomoku');
  await board.room.setReady();
  await untilStatus(board.reader.page, 'playing');
  await board.reader.look('board', '.plates');
  await board.room.ask({ type: 'draw' });
  await board.reader.look('an offer', 'button', 'room.accept');
  await board.reader.use('room.decline', 'room.resign');
  await board.reader.look('resigning', '*', 'room.resign.question');
  await board.reader.use('room.resign');
  await board.reader.look('board, end', '[part=end]');
  await board.reader.use('room.room');
  await board.reader.look('the room', '.people');
  await board.reader.use('room.data');
  await board.reader.look('name and data', 'button', 'room.delete');

  const table = await host('holdem', '2');
  await table.reader.see('.people', FRIEND);
  await table.reader.use('room.start');
  await table.reader.look('table', '.seat.acting');
  await table.reader.use('room.holdem.ledger');
  await table.reader.look('ledger', 'button', 'room.holdem.sitOut');

  const race = await host('2048');
  await race.reader.see('.people', FRIEND);
  await race.reader.use('room.start');
  await race.reader.look('countdown', '.race-screen, .playing');
  await untilStatus(race.reader.page, 'playing');
  await race.reader.look('race', '.frame');
  await race.reader.use('pause');
  await race.reader.look('race, pause', 'button', 'room.race.stop');
  await race.reader.use('room.race.stop');
  await race.reader.look('race, waiting', '.race-screen');
  await race.room.leave();
  await race.reader.look('race, results', '.results');

  const { invitation } = await friend.rooms.create({ game: 'holdem', seats: 3 });
  const linkTo = (page: string) => `${page}#mg-room=${invitation}`;
  const guest = await open(`<mini-games-panel id="panel" server="${url}"></mini-games-panel>`, { linkTo });
  await fill(guest.page, 'player', OWN);
  await guest.look('invitation', 'button', 'room.join');
  await guest.use('room.join');
  await guest.look('lobby of a guest', '.people');
  await guest.use('chooseGame');
  await guest.look('list with rooms', 'h3', 'room.yours');
  await run(guest, `await panel.show('center')`);
  await guest.look('rooms in the Game Center', '.screen input[name=code]');
});

walk('a contest and its leaderboard', async (open) => {
  const { url } = await serverFor(site);
  const reader = await open(`<mg-leaderboard server="${url}" game="memory"></mg-leaderboard>`);
  const show = (tag: string) => run(reader, `document.body.innerHTML = '${tag}'`);
  await reader.look('empty board', '.empty', 'leaderboard.nobodyYet');
  const { attempt, round } = await begin(await arrive(url, FRIEND), 'memory');
  solveMemory(round, 2);
  await attempt.finish(round.replay());

  await show(`<mg-memory id="game" server="${url}" contest></mg-memory>`);
  await reader.look('contest', '.card', 'contest.oneAttempt');
  await reader.use('contest.start');
  await fill(reader.page, 'player', OWN);
  await reader.look('naming', '.naming');
  await reader.page.keyboard.press('Enter');
  await untilStatus(reader.page, 'playing');
  await reader.look('attempt', '.contest');
  await run(reader, 'await game.pause()');
  await reader.look('attempt, pause', '.card', 'contest.clockRuns');
  await run(
    reader,
    `await game.resume(); for (const [, , cell] of ${JSON.stringify(round.log)}) find('#cell-' + cell).click()`,
  );
  await reader.see('[part=end]', say('contest.rank', { rank: 0, total: 2 }).split('0')[0]);
  await reader.look('attempt, end', '[part=end]');
  await reader.use('contest.practise');
  await reader.look('practice', '.contest', 'contest.badge.practice');

  await show(`<mg-leaderboard server="${url}" game="memory"></mg-leaderboard>`);
  await reader.look('board', '[data-use=watch]');
  await press(reader.page, say('leaderboard.watch', { name: FRIEND }));
  await reader.look('board, replay', `[aria-label="${say('position')}"]`);
  await reader.use('leaderboard.title');
  await press(reader.page, say('leaderboard.race', { name: FRIEND }));
  await reader.look('board, ghost', '.pace');
  await reader.use('leaderboard.title', 'leaderboard.teams');
  await fill(reader.page, 'create', TEAM);
  await reader.page.keyboard.press('Enter');
  await reader.look('teams', 'li', 'leaderboard.copy');
  await reader.use('leaderboard.title');
  await reader.look('board of a team', 'select');
});
