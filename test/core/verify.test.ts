import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createRound, MAX_ACTIONS, MAX_TICKS, opponentMove, verifyReplay } from '../../src/core/index.js';
import game2048 from '../../src/games/2048/engine.js';
import gomoku from '../../src/games/gomoku/engine.js';
import snake from '../../src/games/snake/engine.js';

function played(seed = 'verify') {
  const round = createRound(game2048, { seed });
  for (let move = 0; move < 60; move++) {
    round.act(['slide', (['left', 'down', 'right'] as const)[move % 3]]);
    round.step(10);
  }
  return round;
}

const reasonFor = async (...values: Parameters<typeof verifyReplay>) =>
  (await verifyReplay(...values)).reason ?? 'accepted';

test('a true replay is valid as an object, and as text with a byte-order mark and Windows line ends', async () => {
  const round = played();
  const verdict = { valid: true, score: round.score, assisted: false };
  assert.ok(round.score > 0);
  assert.deepEqual(await verifyReplay(game2048, round.replay()), verdict);
  assert.deepEqual(
    await verifyReplay(game2048, `\ufeff${JSON.stringify(round.replay(), null, 2).replaceAll('\n', '\r\n')}`),
    verdict,
  );
});

test('each kind of fault is refused with its own reason', async () => {
  const replay = played().replay();
  const faults: [object, RegExp][] = [
    [{ score: replay.score + 4 }, /but the actions earn/],
    [{ game: 'snake' }, /game is "snake"/],
    [{ format: 2 }, /format/],
    [{ rulesVersion: 0 }, /rulesVersion/],
    [{ seed: 'daily' }, /seed/],
    [{ seed: 'x'.repeat(5000) }, /seed is longer/],
    [{ options: { difficulty: 'expert' } }, /difficulty "expert"/],
    [{ ticks: MAX_TICKS + 1 }, /past the limit/],
    [{ actions: Array(MAX_ACTIONS + 1) }, /past the limit/],
    [{ actions: replay.actions.toReversed() }, /out of order/],
    [{ actions: [[0, 'slide', 'sideways']] }, /action 1 \(slide\) is illegal/],
    [{ actions: [[0, 'constructor']] }, /illegal/],
    [{ actions: [[0, 'undo']] }, /illegal/],
    [{ actions: ['slide'] }, /action 1 must be/],
  ];
  for (const [fault, reason] of faults)
    assert.match(await reasonFor(game2048, { ...replay, ...fault }), reason);
  assert.match(await reasonFor(game2048, '{"format'), /not JSON/);
});

test('a replay that goes on after its round has ended is refused', async () => {
  const round = createRound(snake, { seed: 1 });
  // Circling a cell-wide loop is harmless at first and fatal once the snake has grown.
  while (!round.outcome) {
    const { body, food } = round.state;
    const circle = { right: 'up', up: 'left', left: 'down', down: 'right' } as const;
    round.act([
      'turn',
      body.length > 4 ? circle[round.state.heading] : body[0] % 16 === food % 16 ? 'up' : 'right',
    ]);
    round.step(8);
  }
  assert.equal(await reasonFor(snake, round.replay()), 'accepted');
  assert.match(await reasonFor(snake, { ...round.replay(), ticks: round.ticks + 1 }), /clock stops/);
});

test('undo and hints count as assistance whatever the replay claims', async () => {
  for (const help of ['undo', 'hint'] as const) {
    const round = played();
    assert.ok(round.act([help]));
    assert.equal((await verifyReplay(game2048, { ...round.replay(), assisted: false })).assisted, true);
  }
});

test('a site can pin the seed and the difficulty, and `daily` is the UTC date', async (context) => {
  context.mock.timers.enable({ apis: ['Date'], now: Date.UTC(2027, 2, 4, 23, 59) });
  const replay = played(' Daily ').replay();
  assert.equal(replay.seed, '2027-03-04');
  assert.equal(await reasonFor(game2048, replay, { seed: 'daily', difficulty: 'Normal' }), 'accepted');
  assert.match(await reasonFor(game2048, replay, { seed: 'other' }), /seed is not/);
  assert.match(
    await reasonFor(snake, createRound(snake, { difficulty: 'easy' }).replay(), { difficulty: 'hard' }),
    /difficulty is not/,
  );
});

test('a forged move of the opponent is found out', async () => {
  const round = createRound(gomoku, { seed: 'forge' });
  const [name] = Object.keys(gomoku.actions);
  assert.ok(round.act([name, 112]));
  const [, honest] = await opponentMove(round);
  assert.ok(round.act([name, honest === 0 ? 1 : 0]));
  assert.match(await reasonFor(gomoku, round.replay()), /not the move that the opponent makes/);
});

test('the opponent is asked only about moves that stand, and not at all when the score is wrong', async () => {
  let thoughts = 0;
  const { think } = await gomoku.opponent.load();
  const counting = {
    ...gomoku,
    opponent: { ...gomoku.opponent, load: async () => ({ think: (state) => (thoughts++, think(state)) }) },
  };
  const round = createRound(gomoku, { seed: 'loop' });
  const [name] = Object.keys(gomoku.actions);
  for (const cell of [112, 0, 0, 0, 0]) {
    if (round.log.length > 2) assert.ok(round.act(['undo']));
    assert.ok(round.act([name, cell]) && round.act(await opponentMove(round)));
  }
  assert.match(await reasonFor(counting, { ...round.replay(), score: 1 }), /the actions earn/);
  assert.equal(thoughts, 0);
  assert.equal(await reasonFor(counting, round.replay()), 'accepted');
  assert.equal(thoughts, 2);
});

test('any data, and any damage to a replay, gives a verdict and never a false score', async () => {
  const replay = played().replay();
  const damaged = fc
    .tuple(fc.constantFrom(...Object.keys(replay)), fc.anything())
    .map(([key, value]) => ({ ...replay, [key]: value }));
  const property = fc.asyncProperty(fc.oneof(fc.anything(), damaged), async (data) => {
    const { valid, score, reason } = await verifyReplay(game2048, data);
    if (valid) assert.equal(score, replay.score);
    else assert.ok(reason);
  });
  await fc.assert(property, { seed: 1, numRuns: 600 });
});
