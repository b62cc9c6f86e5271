import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { createRound, MAX_ACTIONS, verifyReplay, type Engine } from '../../src/core/index.js';
import { playThrough } from '../../src/core/play-through.js';
import { readReplay } from '../../src/core/read-replay.js';
import { finish } from '../../src/core/task.js';
import breakout from '../../src/games/breakout/engine.js';
import { think } from '../../src/games/gomoku/ai.js';
import gomoku from '../../src/games/gomoku/engine.js';
import sudoku from '../../src/games/sudoku/engine.js';
import { GAME_IDS, loadEngine } from '../support/catalog.js';
import { readFrozen } from '../support/frozen.js';

/** Makes each action cost this long on a clock that nothing else moves. */
function slowed(context: TestContext, engine: Engine, msPerAction: number): Engine {
  let now = 0;
  context.mock.method(performance, 'now', () => now);
  return { ...engine, apply: (...values) => ((now += msPerAction), engine.apply(...values)) };
}

/** A mouse that moves this many times. */
function restless(actions: number) {
  const round = createRound(breakout, { seed: 'restless' });
  while (round.log.length < actions) round.act(['place', 100 + (round.log.length % 2)]);
  return round.replay();
}

test('in every game, too many actions are refused before the round is even dealt', async () => {
  for (const id of GAME_IDS) {
    const engine = await loadEngine(id);
    const limit = engine.tick ? 250_000 : 100_000;
    const replay = { ...createRound(engine).replay(), actions: Array(limit + 1).fill([0, 'hint']) };
    const { reason } = await verifyReplay({ ...engine, init: () => assert.fail('dealt') }, replay);
    assert.equal(reason, `actions is past the limit of ${limit}`);
  }
});

test('junk that would be dear to parse is refused unparsed', async (context) => {
  const parse = context.mock.method(JSON, 'parse');
  const junk: [string, RegExp][] = [
    [`[${'[],'.repeat(20_000_000)}0]`, /longer than 16000000 characters/],
    [`[${'{},'.repeat(1_000_000)}0]`, /more values than/],
    [`[${'0,'.repeat(2_000_000)}0]`, /more values than/],
    ['['.repeat(2_000_000), /more values than/],
  ];
  for (const [text, reason] of junk) assert.match((await verifyReplay(breakout, text)).reason!, reason);
  assert.equal(parse.mock.callCount(), 0);
});

test('a replay at the limit verifies, even as indented text', async () => {
  const text = JSON.stringify(restless(250_000), null, 2);
  assert.equal((await verifyReplay(breakout, text, {}, { maxMs: Infinity })).reason, undefined);
});

test('the longest replay that a round can make still opens and plays', () => {
  const text = JSON.stringify(restless(MAX_ACTIONS));
  assert.equal(finish(playThrough(breakout, readReplay(breakout, text))).outcome, 'finished');
});

test('the work is bounded by default, and maxMs moves the bound', async (context) => {
  const { replay } = readFrozen('rounds/sudoku');
  const engine = slowed(context, sudoku, 1000);
  const { valid, reason, interrupted } = await verifyReplay(engine, replay);
  assert.deepEqual(
    [valid, reason, interrupted],
    [false, 'checking takes more than the 10000 ms of maxMs', true],
  );
  assert.equal(performance.now(), 10_000);
  assert.equal((await verifyReplay(engine, replay, {}, { maxMs: 100_000 })).score, 530);
  assert.match((await verifyReplay(sudoku, replay, {}, { maxMs: NaN })).reason!, /maxMs must be/);
});

test('a game with an opponent gets time for its thinking, which maxMs bounds too', async (context) => {
  const round = createRound(gomoku, { seed: 1, difficulty: 'easy' });
  while (round.log.length < 30) assert.ok(round.act(finish(think(round.state))), 'the game goes on');
  const replay = round.replay();
  let now = 0;
  context.mock.method(performance, 'now', () => now);
  const load = async () => ({ think: (state) => ((now += 1000), think(state)) });
  const engine = { ...gomoku, opponent: { ...gomoku.opponent, load } };
  assert.equal((await verifyReplay(engine, replay, {}, { maxMs: 3000 })).interrupted, true);
  assert.equal(now, 3000);
  assert.equal((await verifyReplay(engine, replay)).valid, true);
  assert.equal(now, 18_000);
});

test('time spent on other replays does not count against one', async (context) => {
  const { replay } = readFrozen('rounds/sudoku');
  const engine = slowed(context, sudoku, 100);
  const verdicts = await Promise.all([1, 2, 3].map(() => verifyReplay(engine, replay)));
  assert.deepEqual(
    verdicts.map(({ score }) => score),
    [530, 530, 530],
  );
});

test('a signal stops the work, and the verdict says that it was cut short', async (context) => {
  const { replay } = readFrozen('rounds/sudoku');
  const engine = slowed(context, sudoku, 100);
  const controller = new AbortController();
  const apply: Engine['apply'] = (...values) => (
    controller.abort(new Error('gone')),
    engine.apply(...values)
  );
  const { valid, reason, interrupted } = await verifyReplay(
    { ...engine, apply },
    replay,
    {},
    { signal: controller.signal },
  );
  assert.deepEqual([valid, reason, interrupted], [false, 'checking was aborted: gone', true]);
  assert.equal(performance.now(), 100);
});
