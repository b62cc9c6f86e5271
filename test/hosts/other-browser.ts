// What every browser but Chromium is put through, with Chromium and Node beside it to compare with.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { buildSync } from 'esbuild';
import { launchOptions } from '../../scripts/lib/chrome.mjs';
import { createRound, nextInt, opponentMove, seedRandom, verifyReplay } from '../../src/core/index.js';
import type { Difficulty, Engine, Round } from '../../src/core/index.js';
import { verifyReplay as verifyMatch } from '../../src/holdem/index.js';
import { DIST, Site, STRICT_POLICY } from '../support/browser.js';
import { FUMBLE, GAME_IDS, loadEngine } from '../support/catalog.js';
import { randomAction } from '../support/engines.js';
import { FROZEN_FOLDER, frozenText, readFrozen } from '../support/frozen.js';
import { puppeteerDriver, Visitor, type Driver } from './visitor.js';

const ROUNDS_PER_DIFFICULTY = 3;
const TRIES_PER_ROUND = 400;
/** The strongest opponents think for long, and each move is worked out three times. */
const MOST_ACTIONS_AGAINST_OPPONENT = 12;

const START = '[part~=start]';
const MY_TURN = '[data-command=call][aria-disabled=false]';

const frozenRounds = readdirSync(`${FROZEN_FOLDER}/rounds`).map((file) =>
  readFrozen(`rounds/${file.replace('.json', '')}`),
);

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

/** One script from source text that imports the built library. */
const bundle = (contents: string) =>
  buildSync({ stdin: { resolveDir: DIST, contents }, bundle: true, write: false }).outputFiles[0].text;

/** A script that plays a replay through, and gives the verdict and the last state. */
const replayer = (id: string) =>
  bundle(`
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
    };`);

async function start(visitor: Visitor): Promise<void> {
  await visitor.click(START);
  await visitor.until(`(window.game = find('[part~=frame]').getRootNode().host).status === 'playing'`);
}

async function play2048(visitor: Visitor): Promise<void> {
  const moves = 'game.getReplay().then(({actions}) => actions.length)';
  const before = await visitor.run(moves);
  for (const key of ['ArrowLeft', 'ArrowDown', 'ArrowRight'] as const) await visitor.driver.press(key);
  await visitor.until(`${moves}.then((count) => count > ${before})`);
}

const visitCenter = (visitor: Visitor, key: string) =>
  visitor.visit(`<mg-game-center storage-key="${key}" style="height: 760px"></mg-game-center>`);

async function runArena(visitor: Visitor): Promise<string> {
  await visitor.click('nav button', 'Arena');
  await visitor.read('.run select');
  await visitor.run(() =>
    Object.assign(find('.run select'), { selectedIndex: 0 }).dispatchEvent(new Event('change')),
  );
  await visitor.click('.run button');
  return visitor.read('.report table');
}

/** The text of the file that the Center offers to save. */
async function backUp(visitor: Visitor): Promise<string> {
  await visitor.run(() => {
    URL.createObjectURL = (file) => void (window.saved = file);
    HTMLAnchorElement.prototype.click = () => {};
  });
  await visitor.click('button', 'Backup and restore');
  await visitor.click('button', 'Back up everything');
  return visitor.until('window.saved?.text()');
}

/** Gives the Center a file, and returns what it says to it. */
async function restore(visitor: Visitor, text: string): Promise<string> {
  await visitor.click('button', 'Backup and restore');
  await visitor.until((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'backup.json'));
    const field = find('.disclosed [type=file]');
    return field && Object.assign(field, { files: transfer.files }).dispatchEvent(new Event('change'));
  }, text);
  return visitor.read('.notice span');
}

export function testBrowser(name: string, launch: () => Promise<Driver>): void {
  const site = new Site();
  let visitor: Visitor;
  let chromium: Visitor;

  before(async () => {
    await site.serve();
    chromium = new Visitor(site, await puppeteerDriver(launchOptions()));
    visitor = new Visitor(site, await launch());
  });
  after(async () => {
    await Promise.allSettled([visitor?.driver.close(), chromium?.driver.close()]);
    await site.stop();
  });

  const check = (sentence: string, body: () => Promise<void>) =>
    test(`${name}: ${sentence}`, async () => {
      await body();
      assert.deepEqual(await visitor.run('faults'), []);
    });

  for (const id of GAME_IDS) {
    check(`${id} loads and plays under a strict policy, and its replay verifies in Node`, async () => {
      const headers = { 'content-security-policy': STRICT_POLICY };
      await visitor.visit(`<mg-${id} seed="fumble"></mg-${id}>`, { headers });
      await start(visitor);
      // A short round may end on the way, and the keys that are left would start the next.
      await visitor.run(`game.addEventListener('mg-end', () => (game.inert = true))`);
      for (const key of FUMBLE.keys) await visitor.driver.press(key);
      const { x, y, width, height } = await visitor.run(
        `find('[part~=canvas]').getBoundingClientRect().toJSON()`,
      );
      for (const [across, down] of FUMBLE.clicks)
        await visitor.driver.click(Math.round(x + across * width), Math.round(y + down * height));
      const [replay, score] = await visitor.run(
        'game.pause().then(async () => [await game.getReplay(), game.score])',
      );
      assert.ok(replay.actions.length > 0);
      const verdict = await verifyReplay(await loadEngine(id), replay);
      assert.deepEqual([verdict.valid, verdict.score, verdict.assisted], [true, score, false]);
    });

    check(
      `replays of ${id}, fresh or from 0.1.0, end in the state that they do in Chromium and Node`,
      async () => {
        const engine = await loadEngine(id);
        const rounds = frozenRounds.filter(({ replay }) => replay.game === id);
        assert.ok(rounds.length > 0);
        for (const difficulty of engine.difficulties) {
          for (let index = 0; index < (engine.opponent ? 1 : ROUNDS_PER_DIFFICULTY); index++) {
            const round = await playAtRandom(engine, difficulty, `${difficulty} ${index}`);
            assert.ok(round.log.length > 0);
            rounds.push({ replay: round.replay(), finalState: round.state });
          }
        }
        site.files.set(`/${id}.js`, { body: replayer(id) });
        for (const each of [visitor, chromium]) await each.visit(`<script src="/${id}.js"></script>`);
        for (const { replay, finalState } of rounds) {
          const replayed = (each: Visitor) => each.run((replay) => window.replayed(replay), replay);
          const [verdict, ...ends] = await Promise.all([
            verifyReplay(engine, replay),
            replayed(visitor),
            replayed(chromium),
          ]);
          if (engine.opponent && replay.opponentVersion !== engine.opponent.version)
            assert.match(verdict.reason!, /an earlier opponent/);
          else assert.ok(verdict.valid, verdict.reason);
          for (const end of ends)
            assert.deepEqual(JSON.parse(end), JSON.parse(JSON.stringify([verdict, finalState])));
        }
      },
    );
  }

  check('a game plays in the panel, from its bar and over a modal dialog', async () => {
    await visitor.visit('<mini-games-panel id="panel"></mini-games-panel><dialog id="box"><input></dialog>');
    await visitor.click('[part~=launcher]');
    await visitor.click('[data-game="2048"]');
    await start(visitor);
    await play2048(visitor);
    await visitor.run('panel.hide().then(() => box.showModal()).then(() => panel.show())');
    await play2048(visitor);
    for (let times = 0; times < 2; times++) await visitor.driver.press('Escape');
    await visitor.until(`!panel.open && box.matches(':modal:focus-within')`);
  });

  check('a game that is moved into a frame keeps its round, styles and keys', async () => {
    await visitor.visit(
      '<iframe width="600" height="600" srcdoc="<p>"></iframe><mg-2048 seed="move"></mg-2048>',
    );
    await start(visitor);
    await play2048(visitor);
    await visitor.run('(frames[0].document.body.append(game), game.resume())');
    await play2048(visitor);
    assert.equal(await visitor.run(`getComputedStyle(game).display`), 'block');
  });

  check('a click lands on its cell in <mg-game>, and the opponent answers', async () => {
    await visitor.visit('<mg-game game="othello" seed="1"></mg-game>');
    await start(visitor);
    await visitor.click('#cell-19');
    const [mine] = await visitor.until(
      'game.getReplay().then(({actions}) => actions.length === 2 && actions)',
    );
    assert.equal(mine.at(-1), 19);
  });

  check("<mg-holdem> deals and takes the person's move", async () => {
    await visitor.visit('<mg-holdem seed="felt"></mg-holdem>');
    await start(visitor);
    await visitor.click(MY_TURN);
    await visitor.read('[data-command=call][aria-disabled=true]');
  });

  check("a long Hold'em match from 0.1.0 gets the verdict that it does in Node", async () => {
    const body = bundle(
      `import { verifyReplay } from './lib/src/holdem/index.js'; window.verify = verifyReplay`,
    );
    site.files.set('/holdem.js', { body });
    await visitor.visit('<script src="/holdem.js"></script>');
    const replay = frozenText('holdem-long-referee');
    const verdict = await verifyMatch(replay);
    assert.ok(verdict.valid, verdict.reason);
    assert.equal(
      await visitor.run((replay) => window.verify(replay).then(JSON.stringify), replay),
      JSON.stringify(verdict),
    );
  });

  check('the Game Center gives the Arena report that Chromium gives, and deals a hand', async () => {
    const reports = [];
    for (const each of [chromium, visitor]) {
      await visitCenter(each, 'arena');
      reports.push(await runArena(each));
    }
    assert.match(reports[0], /\d/);
    assert.equal(reports[1], reports[0]);
    await visitor.click('nav button', 'Lobby');
    await visitor.click('.stakes button');
    await visitor.read(MY_TURN);
  });

  check('a backup made here is restored whole in Chromium, and one made there is restored here', async () => {
    await visitCenter(visitor, 'first');
    await restore(visitor, readFrozen('center').backupFile);
    await runArena(visitor);
    let backup = await backUp(visitor);
    const original = JSON.parse(backup);
    assert.equal(original.portraits.length, 1);
    for (const each of [chromium, visitor]) {
      await visitCenter(each, 'second');
      assert.equal(await restore(each, backup), 'Backup restored. Added: 1 agent, 2 tables, 2 reports.');
      backup = await backUp(each);
      assert.deepEqual(JSON.parse(backup), original);
    }
  });
}
