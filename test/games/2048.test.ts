import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound } from '../../src/core/index.js';
import sizes from '../../src/games/2048/modes/sizes/engine.js';
import game2048 from '../../src/games/2048/engine.js';
import { checkRandomPlay, recordEffects } from '../support/engines.js';
import { playToGoal } from './2048-bot.js';

const read = (board: string) => board.split(/[\s/]+/).map((tile) => Number(tile) || 0);

function roundWith(board: string, seed = 'test') {
  const round = createRound(game2048, { seed });
  round.state.tiles = read(board);
  return round;
}

test('a tile merges once a move, nearest the wall first, and merges add to the score', () => {
  const round = roundWith('2 2 2 2 / 4 2 2 . / 8 8 8 . / . 2 . 2');
  const effects = recordEffects(round);
  round.act(['slide', 'left']);
  assert.deepEqual(
    round.state.tiles.with(effects[0].spawned[0], 0),
    read('4 4 . . / 4 4 . . / 16 8 . . / 4 . . .'),
  );
  assert.equal(round.score, 32);
});

test('a move that changes nothing is refused and spawns nothing', () => {
  const board = '2 4 . . / 8 . . . / . . . . / . . . .';
  const round = roundWith(board);
  assert.equal(round.act(['slide', 'left']), false);
  assert.deepEqual(round.state.tiles, read(board));
});

test('about one new tile in ten is a 4', () => {
  const tiles = Array.from({ length: 2000 }, (_, seed) => createRound(game2048, { seed }).state.tiles).flat();
  const fours = tiles.filter((tile) => tile === 4).length / 4000;
  assert.ok(fours > 0.08 && fours < 0.12, `${fours}`);
});

test('making 2048 asks whether to finish or to go on', () => {
  for (const [answer, outcome] of [
    ['finish', 'won'],
    ['continue', null],
  ] as const) {
    const round = roundWith('1024 1024 . . / . . . . / . . . . / . . . .');
    round.act(['slide', 'left']);
    assert.equal(round.score, 2048);
    assert.equal(round.act(['slide', 'down']), false);
    round.act([answer]);
    assert.equal(round.outcome, outcome);
    assert.equal(round.act(['slide', 'down']), !outcome);
  }
});

test('a locked board loses, or wins when 2048 was made on the way', () => {
  for (const [stage, outcome] of [
    ['climbing', 'lost'],
    ['beyond', 'won'],
  ] as const) {
    const round = roundWith('. 8 16 8 / 16 32 64 32 / 8 16 8 16 / 16 8 16 8');
    round.state.stage = stage;
    round.state.tiles[4] = 128;
    round.act(['slide', 'left']);
    assert.equal(round.outcome, outcome);
  }
});

test('undo brings back the board and the score, and the same move then spawns the same tile', () => {
  const round = roundWith('2 2 . . / . . . . / . . . . / . . . .');
  const before = structuredClone(round.state);
  round.act(['slide', 'right']);
  const after = structuredClone(round.state);
  assert.ok(round.act(['undo']));
  assert.deepEqual(round.state, before);
  round.act(['slide', 'right']);
  assert.deepEqual(round.state, after);
  assert.ok(round.replay().assisted);
});

test('random play keeps every tile a power of two, and replays to the same state', () =>
  checkRandomPlay(game2048, {
    moves: 600,
    invariant({ tiles, moves }) {
      assert.ok(tiles.every((tile) => (tile & (tile - 1)) === 0));
      const sum = tiles.reduce((total, tile) => total + tile);
      assert.ok(sum >= 2 * (moves + 2) && sum <= 4 * (moves + 2));
    },
  }));

test('on each other board a player who thinks can reach the goal, and one who only rattles the keys does not', () => {
  for (const engine of sizes) {
    const rounds = (count: number) =>
      Array.from({ length: count }, (_, seed) => createRound(engine, { seed }));
    assert.ok(rounds(6).some(playToGoal), engine.mode);
    for (const round of rounds(3)) {
      while ((['left', 'down', 'right', 'up'] as const).some((way) => round.act(['slide', way])));
      assert.equal(round.outcome, 'lost', engine.mode);
    }
  }
});
