import assert from 'node:assert/strict';
import { test } from 'node:test';
import rankedByTime from '../../generated/ranked-by-time.js';
import { createRound, verifyReplay } from '../../src/core/index.js';
import { rulesOf } from '../../src/core/modes.js';
import { loadEngine, PLAYS } from '../support/catalog.js';
import { checkRandomPlay } from '../support/engines.js';

test('the cards list exactly the modes whose engines rank by time', async () => {
  const timed = [];
  for (const { id, mode } of PLAYS)
    if (rulesOf(await loadEngine(id), { mode }).rankedByTime) timed.push({ game: id, mode });
  assert.deepEqual(rankedByTime, timed);
});

for (const { id, mode, name } of PLAYS.filter(({ mode }) => mode)) {
  test(`${name} replays whatever is played in it, and can start at each of its levels`, async () => {
    const engine = await loadEngine(id);
    const rules = rulesOf(engine, { mode });
    assert.deepEqual([rules.id, rules.mode], [id, mode]);
    await checkRandomPlay(rules, { runs: 3, moves: 120 });
    for (const level of rules.choices?.level ?? [undefined]) {
      const round = createRound(engine, { mode, level, seed: 'levels' });
      round.step(10);
      assert.deepEqual([round.outcome, round.options.mode, round.options.level], [null, mode, level]);
      assert.equal(
        (await verifyReplay(engine, round.replay(), { mode, ...(level && { level }) })).valid,
        true,
      );
    }
  });
}

test('the game as it comes is the default, and its replay names no mode', async () => {
  const engine = await loadEngine('2048');
  assert.deepEqual(engine.choices?.mode, ['classic', '3x3', '5x5', '6x6']);
  const [usual, named] = [undefined, ' Classic '].map((mode) => createRound(engine, { seed: 1, mode }));
  assert.deepEqual(usual.options, { difficulty: 'normal' });
  assert.deepEqual(named.replay(), usual.replay());
  assert.throws(() => createRound(engine, { mode: '4x5' }), /classic, 3x3, 5x5, 6x6/);
});

test('a replay of one mode is refused where another is expected', async () => {
  const engine = await loadEngine('2048');
  const reasonFor = async (mode: string | undefined, expected: string) =>
    (await verifyReplay(engine, createRound(engine, { mode }).replay(), { mode: expected })).reason;
  assert.equal(await reasonFor(undefined, 'classic'), undefined);
  assert.equal(await reasonFor('5x5', 'classic'), 'mode is not the expected "classic"');
  assert.equal(await reasonFor(undefined, '5x5'), 'mode is not the expected "5x5"');
  assert.equal(await reasonFor('6x6', '5x5'), 'mode is not the expected "5x5"');
});

test('a site that pins a seed or a difficulty, and knows of no modes, is given only the game as it comes', async () => {
  const engine = await loadEngine('2048');
  const replay = createRound(engine, { mode: '6x6', seed: 'office' }).replay();
  for (const expected of [{ seed: 'office' }, { difficulty: 'normal' }])
    assert.equal((await verifyReplay(engine, replay, expected)).reason, 'mode is not the expected "classic"');
  assert.equal((await verifyReplay(engine, replay, { seed: 'office', mode: '6x6' })).valid, true);
});
