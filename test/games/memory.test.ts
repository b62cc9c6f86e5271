import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound } from '../../src/core/index.js';
import { SYMBOL_NAMES } from '../../src/games/memory/art.js';
import { grid } from '../../src/games/memory/controls.js';
import memory, { SYMBOLS } from '../../src/games/memory/engine.js';
import texts from '../../generated/texts/memory.js';
import { translator } from '../../src/runtime/language.js';
import { checkRandomPlay } from '../support/engines.js';

const CARDS = `
  0123
  4567
  0123
  4567`;

function deal() {
  const round = createRound(memory, { seed: 'test' });
  round.state.cards = [...CARDS.replace(/\s/g, '')].map(Number);
  return {
    round,
    state: round.state,
    flip: (...cells: number[]) => cells.map((cell) => round.act(['flip', cell])),
  };
}

test('every board holds two of each symbol, and the default has eight pairs', () => {
  const pairs = [undefined, ...memory.difficulties].map((difficulty) => {
    const { cards } = createRound(memory, { seed: 1, difficulty }).state;
    for (const symbol of cards) assert.equal(cards.filter((card) => card === symbol).length, 2);
    return cards.length / 2;
  });
  assert.deepEqual(pairs, [8, 6, 8, 12, 18]);
  assert.equal(SYMBOL_NAMES.length, SYMBOLS);
});

test('a card that is face up, found or off the board cannot be turned', () => {
  assert.deepEqual(deal().flip(0, 0, 8, 0, 8, 16), [true, false, true, false, false, false]);
});

test('a third card straight after a miss begins the next move, even if it is one of the two', () => {
  for (const third of [2, 1, 0]) {
    const { state, flip } = deal();
    flip(0, 1, third);
    assert.deepEqual([state.first, state.moves], [third, 1]);
    flip(third + 8);
    assert.deepEqual([state.found, state.moves], [[third], 2]);
  }
});

test('the score comes with the last pair: 500 less five a move, and never under zero', () => {
  for (const [misses, score] of [
    [0, 460],
    [4, 440],
    [100, 0],
  ]) {
    const { round, flip } = deal();
    for (let miss = 0; miss < misses; miss++) flip(0, 1);
    for (let cell = 0; cell < 8; cell++) {
      assert.deepEqual([round.outcome, round.score], [null, 0]);
      flip(cell, cell + 8);
    }
    assert.deepEqual([round.outcome, round.score], ['won', score]);
  }
});

test('labels name only the cards that are face up', async () => {
  const t = translator('en', [{ texts }]);
  const { state, flip } = deal();
  flip(0, 8, 2, 3, 1);
  const labels = state.cards.map((_, cell) => grid.label(state, cell, t));
  assert.deepEqual(
    labels.filter((label) => label !== 'face down'),
    ['heart, matched', 'star', 'heart, matched'],
  );
});

test('random play finds no pair twice, and replays to the same state', () =>
  checkRandomPlay(memory, {
    moves: 400,
    invariant({ found, cards, moves, first, outcome }) {
      assert.equal(new Set(found).size, found.length);
      assert.ok(found.length <= moves && !found.includes(cards[first]));
      assert.equal(outcome === 'won', found.length * 2 === cards.length);
    },
  }));
