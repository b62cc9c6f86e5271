import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, nextInt, seedRandom } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import huarong, { countInPlace, type HuarongState } from '../../src/games/huarong/engine.js';
import { findHint } from '../../src/games/huarong/hint.js';
import { range } from '../../src/games/shared/numbers.js';
import { checkRandomPlay } from '../support/engines.js';

const tilesOf = (picture: string) =>
  picture
    .trim()
    .split(/\s+/)
    .map((tile) => Number(tile) || 0);

function roundWith(picture: string) {
  const round = createRound(huarong, { seed: 'test' });
  round.state.tiles = tilesOf(picture);
  return round;
}

/** The parity rule: inversions, plus on an even board the gap's rows above the bottom, must be even. */
function isSolvable({ tiles, side }: HuarongState): boolean {
  const numbers = tiles.filter(Boolean);
  const inversions = numbers.flatMap((tile, index) => numbers.slice(index).filter((later) => later < tile));
  const rowsUp = side - 1 - Math.floor(tiles.indexOf(0) / side);
  return (inversions.length + (side % 2 ? 0 : rowsUp)) % 2 === 0;
}

const ONE_PUSH_AWAY = `
  1  2  3  4
  5  6  7  8
  9 10 11 12
  . 13 14 15`;

test('the difficulties are 3×3, 4×4 and 5×5, and the default is 4×4', () => {
  const sizes = [...huarong.difficulties, undefined].map(
    (difficulty) => createRound(huarong, { difficulty, seed: 1 }).state.tiles.length,
  );
  assert.deepEqual(sizes, [9, 16, 25, 16]);
});

test('every deal can be solved, and is well mixed', () => {
  for (const difficulty of huarong.difficulties) {
    for (const seed of range(100)) {
      const { state } = createRound(huarong, { seed, difficulty });
      assert.ok(isSolvable(state));
      assert.ok(countInPlace(state.tiles) <= state.tiles.length / 4);
    }
  }
});

test('one move pushes every tile between the chosen one and the gap', () => {
  const round = roundWith(ONE_PUSH_AWAY);
  round.act(['push', 4]);
  const after = `
    1  2  3  4
    .  6  7  8
    5 10 11 12
    9 13 14 15`;
  assert.deepEqual(round.state.tiles, tilesOf(after));
  assert.equal(round.state.moves, 1);
});

test('the gap, a tile out of line with it and a cell off the board are refused', () => {
  const round = roundWith(ONE_PUSH_AWAY);
  for (const cell of [12, 11, 9, 16]) assert.equal(round.act(['push', cell]), false);
});

test('a solved board scores 1000 less two a second, and never under zero', () => {
  for (const [seconds, score] of [
    [45, 910],
    [600, 0],
  ]) {
    const round = roundWith(ONE_PUSH_AWAY);
    round.step(seconds * 60);
    round.act(['push', 13]);
    assert.equal(round.score, 0);
    round.act(['push', 15]);
    assert.deepEqual([round.outcome, round.score], ['won', score]);
  }
});

test('a hint pushes a whole line when that is the way', () => {
  assert.equal(finish(findHint(roundWith(ONE_PUSH_AWAY).state))?.cell, 15);
});

test('following the hints finishes without meeting a position twice, also after straying from them', () => {
  for (const [difficulty, deals] of [
    ['easy', 30],
    ['normal', 12],
    ['hard', 3],
  ] as const) {
    for (const seed of range(deals)) {
      const round = createRound(huarong, { seed, difficulty });
      const random = seedRandom(`stray ${seed}`);
      const follow = () => assert.ok(round.act(['push', finish(findHint(round.state))!.cell!]));
      for (let left = seed * 4; left && !round.outcome; left--) follow();
      for (let left = 20; left; left--) round.act(['push', nextInt(random, round.state.tiles.length)]);
      for (const seen = new Set<string>(); !round.outcome; follow()) {
        assert.ok(!seen.has(`${round.state.tiles}`));
        seen.add(`${round.state.tiles}`);
      }
      assert.equal(round.outcome, 'won');
    }
  }
});

test('random play keeps every tile and a solvable board, and replays to the same state', () =>
  checkRandomPlay(huarong, {
    invariant(state) {
      assert.equal(new Set(state.tiles).size, state.side * state.side);
      assert.ok(isSolvable(state));
    },
  }));
