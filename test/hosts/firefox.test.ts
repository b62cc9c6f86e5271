import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { buildSync } from 'esbuild';
import { findOnPath } from '../../scripts/lib/chrome.mjs';
import { createRound, nextInt, opponentMove, seedRandom, verifyReplay } from '../../src/core/index.js';
import type { Difficulty, Engine, Round } from '../../src/core/index.js';
import {
  click,
  DIST,
  eventsOf,
  find,
  Site,
  STRICT_POLICY,
  untilStatus,
  useSite,
} from '../support/browser.js';
import { fumble, GAME_IDS, loadEngine } from '../support/catalog.js';
import { randomAction, verdictOn } from '../support/engines.js';
import { chooseInPanel, dealAtTable, play2048, playOpponent, runArena } from '../support/guest.js';

const ROUNDS_PER_DIFFICULTY = 3;
const TRIES_PER_ROUND = 400;
/** The strongest opponents think for long, and each move is worked out three times. */
const MOST_ACTIONS_AGAINST_OPPONENT = 12;

const chromium = useSite();
const firefox = new Site();

before(() => {
  const executablePath = process.env.FIREFOX_PATH ?? findOnPath('firefox-esr', 'firefox');
  assert.ok(executablePath, 'Install Firefox, or name it in FIREFOX_PATH');
  return firefox.start({ browser: 'firefox', executablePath, args: [] });
});
afterEach(async () => {
  await firefox.closePages();
  assert.deepEqual(firefox.errors.splice(0), []);
});
after(() => firefox.stop());

async function playAtRandom(engine: Engine, difficulty: Difficulty, seed: string): Promise<Round> {
  const random = seedRandom(`input ${seed}`);
  const round = createRound(engine, { seed, difficulty });
  for (let tries = 0; tries < TRIES_PER_ROUND && !round.outcome; tries++) {
    if (engine.opponent && round.log.length >= MOST_ACTIONS_AGAINST_OPPONENT) break;
    round.act(round.awaitsOpponent ? await opponentMove(round) : randomAction(engine, random));
    round.step(nextInt(random, 20));
  }
  return round;
}

/** A script of the built library that plays a replay through, and gives the verdict and the last state. */
const replayer = (id: string) =>
  buildSync({
    stdin: {
      resolveDir: DIST,
      contents: `
        import { createRound, verifyReplay } from './lib/src/core/index.js';
        import engine from './lib/src/games/${id}/engine.js';
        window.replayed = async (replay) => {
          const round = createRound(engine, { ...replay.options, seed: replay.seed });
          for (const [tick, ...action] of replay.actions) {
            round.step(tick - round.ticks);
            round.act(action);
          }
          round.step(replay.ticks - round.ticks);
          return JSON.stringify([await verifyReplay(engine, replay), round.state]);
        };`,
    },
    bundle: true,
    write: false,
  }).outputFiles[0].text;

for (const id of GAME_IDS) {
  test(`Firefox: ${id} loads and plays under a strict policy, and its replay verifies in Node`, async () => {
    const headers = { 'content-security-policy': STRICT_POLICY };
    const page = await firefox.visit(`<mg-${id} id="game" seed="fumble"></mg-${id}>`, { headers });
    await untilStatus(page, 'ready');
    await click(page, '[part=overlay] button.primary');
    await untilStatus(page, 'playing');
    await fumble(page);
    await page.evaluate('game.pause()');
    const replay = await page.evaluate('game.getReplay()');
    assert.ok(replay.actions.length > 0);
    const score = await page.evaluate('game.score');
    const verdict = await verifyReplay(await loadEngine(id), replay);
    assert.deepEqual([verdict.valid, verdict.score, verdict.assisted], [true, score, false]);
    assert.deepEqual(await eventsOf(page, 'error'), []);
  });

  test(`replays of ${id} verify to the same state in Firefox, Chromium and Node`, async () => {
    const engine = await loadEngine(id);
    const rounds = [];
    for (const difficulty of engine.difficulties)
      for (let index = 0; index < (engine.opponent ? 1 : ROUNDS_PER_DIFFICULTY); index++)
        rounds.push(await playAtRandom(engine, difficulty, `${difficulty} ${index}`));
    assert.ok(rounds.every(({ log }) => log.length > 0));
    const body = replayer(id);
    for (const site of [firefox, chromium]) {
      site.files.set('/replayer.js', { body });
      const page = await site.visit('', { head: '<script src="/replayer.js"></script>' });
      for (const round of rounds) {
        const inNode = JSON.stringify([verdictOn(round), round.state]);
        assert.equal(await page.evaluate((replay) => window.replayed(replay), round.replay()), inNode);
      }
    }
  });
}

test('Firefox: a game plays in the panel', async () => {
  const page = await firefox.visit('<mini-games-panel></mini-games-panel>');
  await chooseInPanel(page, '2048');
  await play2048(page);
});

test('Firefox: a click lands on its cell in <mg-game>, and the opponent answers', async () => {
  await playOpponent(await firefox.visit('<mg-game game="othello" seed="1"></mg-game>'), 'mg-game', 19);
});

test("Firefox: <mg-holdem> deals and takes the person's move", async () => {
  const page = await firefox.visit('<mg-holdem seed="felt"></mg-holdem>');
  await click(page, '[part=overlay] button.primary');
  await click(page, '[data-command=call][aria-disabled=false]');
  await find(page, '[data-command=call][aria-disabled=true]');
  assert.deepEqual(await eventsOf(page, 'error'), []);
});

test('Firefox: the Game Center gives the Arena report that Chromium gives, and deals a hand', async () => {
  const reports = [];
  for (const site of [firefox, chromium]) {
    const page = await site.visit('<mg-game-center style="height: 760px"></mg-game-center>');
    await runArena(page);
    reports.push(await page.$eval('>>> .report table', ({ textContent }) => textContent));
    await dealAtTable(page);
  }
  assert.match(reports[0], /\d/);
  assert.equal(reports[0], reports[1]);
});
