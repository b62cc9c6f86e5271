import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createRound, MAX_ACTIONS, MAX_TICKS, opponentMove, verifyReplay } from '../../src/core/index.js';
import { playThrough } from '../../src/core/play-through.js';
import { readReplay } from '../../src/core/read-replay.js';
import { finish } from '../../src/core/task.js';
import game2048 from '../../src/games/2048/engine.js';
import gomoku from '../../src/games/gomoku/engine.js';
import snake from '../../src/games/snake/engine.js';
import sudoku, { generate, solve } from '../../src/games/sudoku/engine.js';
import { readFrozen } from '../support/frozen.js';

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
  const verdict = {
    valid: true,
    score: round.score,
    assisted: false,
    ranked: true,
    outcome: null,
    ticks: 600,
  };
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
    [{ opponentVersion: '1' }, /opponentVersion/],
    [{ seed: 'daily' }, /seed/],
    [{ seed: 'x'.repeat(5000) }, /seed is longer/],
    [{ options: { difficulty: 'expert' } }, /difficulty "expert"/],
    [{ ticks: MAX_TICKS + 1 }, /past the limit/],
    [{ actions: Array(MAX_ACTIONS + 1) }, /past the limit/],
    [{ actions: replay.actions.toReversed() }, /out of order/],
    [{ actions: [[0, 'slide', 'sideways']] }, /action 1 \(slide\) is illegal/],
    [{ actions: [[0, 'constructor']] }, /illegal/],
    [{ actions: [[0, 'undo']] }, /illegal/],
    [{ actions: [[0, 'slide', 'left', 'left']] }, /action 1 must be/],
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
    const { assisted, ranked } = await verifyReplay(game2048, { ...round.replay(), assisted: false });
    assert.deepEqual([assisted, ranked], [true, false]);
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

test('a verdict says how the round ended and how long it took, and a refusal earns nothing', async () => {
  const { replay } = readFrozen('rounds/sudoku');
  assert.deepEqual(await verifyReplay(sudoku, replay), {
    valid: true,
    score: 530,
    assisted: false,
    ranked: true,
    outcome: 'won',
    ticks: 14157,
  });
  assert.deepEqual(await verifyReplay(sudoku, { ...replay, score: 531 }), {
    valid: false,
    score: 0,
    assisted: false,
    ranked: false,
    outcome: null,
    ticks: 0,
    reason: 'score is 531, but the actions earn 530',
  });
});

test('a Sudoku that brings its own puzzle is refused unless the site names it, and never ranks', async () => {
  const [solution] = solve(generate({ seed: 1 }));
  const puzzle = `.${solution.slice(1)}`;
  const round = createRound(sudoku, { seed: 1, puzzle });
  assert.ok(round.act(['write', 0, Number(solution[0])]));
  const replay = round.replay();
  for (const expected of [undefined, {}, { seed: 1 }])
    assert.match(await reasonFor(sudoku, replay, expected), /brings its own puzzle/);
  assert.match(
    await reasonFor(sudoku, replay, { puzzle: generate({ seed: 1 }) }),
    /puzzle is not the expected/,
  );
  assert.match(
    await reasonFor(sudoku, createRound(sudoku).replay(), { puzzle }),
    /puzzle is not the expected/,
  );
  const { valid, score, ranked } = await verifyReplay(sudoku, replay, { puzzle: puzzle.replace('.', '0') });
  assert.deepEqual([valid, score, ranked], [true, 1000, false]);
});

test('a site can pin any choice of any game, however the replay spells it', async () => {
  const replay = createRound(gomoku, { side: 'friend' }).replay();
  const withSide = (side?: string) => ({
    ...replay,
    options: { difficulty: 'normal', ...(side && { side }) },
  });
  assert.match(await reasonFor(gomoku, replay, { side: 'black' }), /side is not the expected "black"/);
  assert.match(await reasonFor(gomoku, withSide(), { side: 'white' }), /side is not the expected "white"/);
  assert.equal(await reasonFor(gomoku, withSide(), { side: 'Black' }), 'accepted');
  const { valid, ranked } = await verifyReplay(gomoku, withSide(' FRIEND '), { side: 'friend' });
  assert.deepEqual([valid, ranked], [true, false]);
});

test('an expectation that could not be enforced is refused, not ignored', async () => {
  const replay = played().replay();
  const mistakes: [unknown, RegExp][] = [
    [{ dificulty: 'normal' }, /expected.dificulty is not one of the options of 2048: seed, difficulty$/],
    [{ side: 'black' }, /expected.side is not one of the options/],
    [{ puzzle: generate() }, /expected.puzzle is not one of the options/],
    [{ constructor: 'x' }, /expected.constructor is not one of the options/],
    [{ difficulty: 'hard' }, /expected.difficulty "hard" is not one of: normal/],
    [{ seed: ' ' }, /expected.seed is empty/],
    ['verify', /expected must be an object/],
  ];
  for (const [expected, reason] of mistakes)
    assert.match(await reasonFor(game2048, replay, expected), reason);
});

test('a replay against another version of the opponent plays, but is not vouched for', async () => {
  const { replay } = readFrozen('rounds/gomoku');
  const improved = { ...gomoku, opponent: { ...gomoku.opponent, version: 99 } };
  assert.match(await reasonFor(improved, replay), /an earlier opponent \(version 1\)/);
  assert.equal(finish(playThrough(improved, readReplay(improved, replay))).score, 400);

  const round = createRound(improved, { side: 'white' });
  assert.ok(round.act(await opponentMove(round)));
  assert.equal(await reasonFor(improved, round.replay()), 'accepted');
  assert.match(await reasonFor(gomoku, round.replay()), /a later opponent \(version 99\)/);

  const friends = createRound(gomoku, { side: 'friend' });
  assert.ok(friends.act(['place', 112]) && friends.act(['place', 113]));
  assert.equal(await reasonFor(improved, friends.replay()), 'accepted');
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
