import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, verifyReplay, type Round } from '../../src/core/index.js';
import { attack, dig, sprint, type ClockState } from '../../src/games/tetris/modes/clock/engine.js';
import { buriedness, placePiece } from './tetris-bot.js';

function playOut<R extends Round<ClockState>>(round: R, watch = () => {}): R {
  while (!round.outcome) {
    placePiece(round, round.engine === dig ? buriedness : undefined);
    watch();
  }
  return round;
}

test('a sprint is won at the fortieth line, with a split at every tenth and no change of speed', async () => {
  const round = createRound(sprint, { seed: 'sprint' });
  const reached: number[] = [];
  playOut(round, () => {
    if (round.score >= 10 * (reached.length + 1)) reached.push(round.ticks);
    assert.equal(round.state.lines, 0);
  });
  assert.deepEqual([round.outcome, round.score, round.state.splits], ['won', 40, reached]);
  const { valid, ticks } = await verifyReplay(sprint, round.replay());
  assert.deepEqual([valid, ticks], [true, reached[3]]);
});

test('the score attack ends after two minutes, with the score noted every half', () => {
  const { outcome, ticks, score, state } = playOut(createRound(attack, { seed: 'attack' }));
  assert.deepEqual([outcome, ticks, state.splits.length, state.splits[3]], ['finished', 7200, 4, score]);
  assert.ok(state.splits[0] > 0 && state.splits[0] < score, `${state.splits}`);
});

test('rubble has one gap a row, never over another, and is the same however it is dug', () => {
  const [one, other] = [0, 1].map(() => createRound(dig, { seed: 'rubble', difficulty: 'hard' }));
  const gaps = one.state.stack.map((row) => row.indexOf('.'));
  assert.ok(
    one.state.stack.every((row) => row.replaceAll('#', '') === '.'),
    'one gap',
  );
  assert.ok(gaps.length === 9 && gaps.every((gap, row) => gap !== gaps[row + 1]), `${gaps}`);
  other.act(['hold']);
  for (const round of [one, other]) playOut(round);
  assert.deepEqual(one.state.rubbleRandom, other.state.rubbleRandom);
});

test('a dig can be finished at each difficulty, and each takes more pieces than the last', () => {
  const [easy, normal, hard] = dig.difficulties.map((difficulty) => {
    const { outcome, state } = playOut(createRound(dig, { seed: 'dig', difficulty }));
    assert.deepEqual([outcome, state.stack.join('').includes('#')], ['won', false]);
    return state.spawned;
  });
  assert.ok(easy < normal && normal < hard, `${[easy, normal, hard]}`);
});
