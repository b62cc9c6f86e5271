import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Action, Engine } from '../../src/core/engine.js';
import { createRound } from '../../src/core/round.js';
import { finish } from '../../src/core/task.js';
import { assess } from '../../src/games/gomoku/analysis.js';
import gomoku from '../../src/games/gomoku/engine.js';
import { judge, positionsOf, stretchesOf } from '../../src/games/shared/review/verdicts.js';

const place = (...cells: number[]): Action[] => cells.map((cell) => ['place', cell]);

function positionsAfter(actions: Action[]) {
  const round = createRound(gomoku as Engine, { side: 'friend' });
  for (const action of actions) assert.ok(round.act(action), `${action}`);
  return finish(positionsOf(gomoku, round.replay()));
}

test('moves that were taken back, and hints, are no part of the reviewed game', () => {
  const positions = positionsAfter([...place(112, 0, 113), ['undo'], ['undo'], ['hint'], ...place(1, 2)]);
  assert.deepEqual(
    positions.map(({ last }) => last),
    [-1, 112, 1, 2],
  );
});

test('missing a five is a blunder, the five is the better move, and the end counts for the winner', () => {
  // Black's four on the top row is closed at one end, and White's own four waits on the third.
  const positions = positionsAfter(place(0, 30, 1, 31, 2, 32, 3, 33, 200, 34));
  const [missed, five, end] = [8, 9, 10].map((index) => finish(judge(positions, index, assess)));
  assert.deepEqual([missed.fault, missed.best, missed.black], ['blunder', 4, 1]);
  assert.deepEqual([five.fault, five.black, end], [undefined, 0, { black: 0 }]);
});

test('leaving an open three alone is a mistake even for someone who is far behind, and later moves are none', () => {
  const positions = positionsAfter(place(112, 52, 113, 53, 114, 54, 115, 55, 116));
  const [ignored, hopeless] = [5, 7].map((index) => finish(judge(positions, index, assess)));
  assert.ok(ignored.fault && [111, 115].includes(ignored.best!), JSON.stringify(ignored));
  assert.equal(hopeless.fault, undefined);
});

test('the graph is put into words as the stretches in which each side was ahead', () => {
  assert.deepEqual(stretchesOf([0.5, 0.5, 0.55, 0.9, 0.7, 0].map((black) => ({ black }))), [
    { leader: 'level', from: 1, to: 2 },
    { leader: 'black', from: 3, to: 4 },
    { leader: 'white', from: 5, to: 5 },
  ]);
});
