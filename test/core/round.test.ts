import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, MAX_TICKS, nextInt, seedRandom, verifyReplay } from '../../src/core/index.js';
import { runSliced } from '../../src/core/scheduler.js';
import game2048 from '../../src/games/2048/engine.js';
import snake from '../../src/games/snake/engine.js';

test('one seed gives one round, and rounds without a seed differ', () => {
  assert.deepEqual(createRound(snake, { seed: 7 }).state, createRound(snake, { seed: ' 7 ' }).state);
  assert.notEqual(createRound(snake).seed, createRound(snake).seed);
});

test('the first draw is spread evenly over seeds that differ by one character', () => {
  const counts = Array(10).fill(0);
  for (let seed = 0; seed < 10_000; seed++) counts[nextInt(seedRandom(`${seed}`), 10)]++;
  assert.ok(
    counts.every((count) => count > 900 && count < 1100),
    `${counts}`,
  );
});

test('a difficulty is read in any letter case, and an unknown one is refused with the list', () => {
  assert.equal(createRound(snake, { difficulty: ' HARD ' }).options.difficulty, 'hard');
  assert.throws(
    () => createRound(snake, { difficulty: 'brutal' }),
    /"brutal" is not one of: easy, normal, hard/,
  );
});

test('a malformed action is refused and not logged', () => {
  const round = createRound(snake);
  for (const action of [
    null,
    'turn up',
    [],
    ['turn'],
    ['turn', 'up', 1],
    ['turn', 3],
    ['toString'],
    ['undo'],
  ]) {
    assert.equal(round.act(action), false);
  }
  assert.deepEqual(round.replay().actions, []);
});

test('undo does not rewind the clock', () => {
  const round = createRound(game2048, { seed: 1 });
  assert.ok(round.act(['slide', 'left']) || round.act(['slide', 'right']));
  round.step(90);
  assert.ok(round.act(['undo']));
  assert.equal(round.ticks, 90);
});

test('a round finishes at the limit of play time, and its replay still verifies', async () => {
  const round = createRound(game2048);
  round.step(MAX_TICKS + 5);
  assert.equal(round.outcome, 'finished');
  assert.ok((await verifyReplay(game2048, round.replay())).valid);
});

test('sliced work lets other tasks run, and stops when it is cancelled', async () => {
  const stop = new AbortController();
  function* endless() {
    for (;;) yield;
  }
  setTimeout(() => stop.abort());
  await assert.rejects(runSliced(endless(), stop.signal), { name: 'AbortError' });
});
