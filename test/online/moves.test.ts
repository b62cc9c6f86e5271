import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import type { LoggedAction } from '../../src/core/index.js';
import { MOST_MOVES, packMoves, unpackMoves } from '../../src/online/moves.js';

test('any log comes back from its packed form, which JSON need not escape', () => {
  const word = fc.oneof(fc.constantFrom('turn', '#', '', 'a,b; c', '左'), fc.string());
  const value = fc.oneof(word, fc.integer(), fc.integer({ min: -3, max: 3 }));
  const action = fc.tuple(fc.nat(3), word, fc.array(value, { maxLength: 3 }));
  const property = fc.property(fc.array(action, { maxLength: 60 }), (steps) => {
    let tick = 0;
    const log = steps.map(([gap, name, values]): LoggedAction => [(tick += gap), name, ...values]);
    const packed = packMoves(log);
    assert.deepEqual(unpackMoves(packed), log);
    assert.equal(JSON.stringify(packed), `"${packed}"`);
  });
  fc.assert(property, { seed: 2027, numRuns: 300 });
});

test('moves that a server has stored are still read', () => {
  assert.deepEqual(unpackMoves("turn,#,#;fire;move,left pO-i92%%#'%${<"), [
    [100, 'turn', 5, -300],
    [101, 'turn', 6, -300],
    [102, 'turn', 8, -299],
    [102, 'fire'],
    [160, 'move', 'left'],
  ]);
});

test('a mouse that moves in every tick costs little over two bytes a move', () => {
  const log = Array.from({ length: 60 }, (_, tick): LoggedAction => [tick, 'turn', 20 - tick, tick % 7]);
  assert.ok(packMoves(log).length < 140, packMoves(log));
});

test('a few characters cannot stand for more moves than an upload may have', () => {
  const packed = (count: number) => packMoves(Array(count).fill([0, 'fire']));
  assert.equal(unpackMoves(packed(MOST_MOVES)).length, MOST_MOVES);
  assert.throws(() => unpackMoves(packed(MOST_MOVES + 1)), /over 1000 moves/);
  assert.throws(() => unpackMoves('turn,#,# ##'), /stop short/);
});
