import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, nextInt, pick, type Difficulty } from '../../src/core/index.js';
import { range } from '../../src/games/shared/numbers.js';
import { controls, fieldOf, grid, HOLE_KEYS } from '../../src/games/whack/controls.js';
import whack, { DAZED_TICKS, HOLES, type Mole, type WhackState } from '../../src/games/whack/engine.js';
import { holdControls } from '../support/controls.js';
import { checkRandomPlay } from '../support/engines.js';
import { playWhack } from './whack-bot.js';

const newRound = (seed = 1, difficulty: Difficulty = 'normal') => createRound(whack, { seed, difficulty });
const molesUp = ({ moles }: WhackState) => moles.filter(({ hit }) => !hit);
const emptyHole = ({ moles }: WhackState) =>
  range(HOLES).find((hole) => moles.every((mole) => mole.hole !== hole))!;

test('the round finishes after exactly 30 seconds', () => {
  const round = newRound();
  round.step(30 * 60 - 1);
  assert.equal(round.outcome, null);
  round.step();
  assert.equal(round.outcome, 'finished');
});

test('a hit scores one and a miss costs one, but never below zero', () => {
  const round = newRound();
  const [first, second] = round.state.moles;
  const empty = emptyHole(round.state);
  const scores = [empty, first.hole, second.hole, empty, empty, empty].map((hole) => {
    round.act(['whack', hole]);
    return round.score;
  });
  assert.deepEqual(scores, [0, 1, 2, 1, 0, 0]);
  assert.deepEqual([round.state.hits, round.state.misses], [2, 4]);
});

test('a second blow on a dazed mole neither scores nor costs, until the mole has gone', () => {
  const round = newRound();
  const [{ hole }] = round.state.moles;
  round.act(['whack', hole]);
  round.step(DAZED_TICKS - 1);
  assert.equal(round.act(['whack', hole]), false);
  round.step();
  round.act(['whack', hole]);
  assert.equal(round.score, 0);
});

test('there is no hole off the 5 by 5 field', () => {
  assert.deepEqual(
    [-1, 0, 24, 25].map((hole) => newRound().act(['whack', hole])),
    [false, true, true, false],
  );
});

test('moles use all 25 holes, up to five at once, and each stays 0.9 to 1.6 seconds', () => {
  const seconds: number[] = [];
  const holes = new Set<number>();
  let most = 0;
  for (const seed of range(20)) {
    const round = newRound(seed);
    const seen = new Map<Mole, number>(round.state.moles.map((mole) => [mole, 0]));
    while (!round.outcome) {
      round.step();
      const { moles } = round.state;
      most = Math.max(most, moles.length);
      for (const mole of moles) if (!seen.has(mole)) seen.set(mole, round.ticks);
      for (const [mole, since] of seen) {
        if (moles.includes(mole)) continue;
        seconds.push((round.ticks - since) / 60);
        holes.add(mole.hole);
        seen.delete(mole);
      }
    }
  }
  assert.deepEqual([holes.size, most, Math.min(...seconds), Math.max(...seconds)], [25, 5, 0.9, 1.6]);
});

test("every hole has a key of its own, and none is the runtime's", () => {
  assert.equal(new Set(HOLE_KEYS).size, HOLES);
  assert.ok(Object.values(controls.keys!).every(([key]) => key !== 'p' && key !== 'r'));
});

test('two fingers at once both count as they land, and lifting them is no further blow', () => {
  const round = newRound();
  const { play, point } = holdControls(round, controls, { pointing: false });
  const { x, y, cellWidth, cellHeight } = fieldOf(play.size);
  const [first, second] = round.state.moles.map(({ hole }) => hole);
  for (const hole of [first, second])
    point('down', x + ((hole % 5) + 0.5) * cellWidth, y + (Math.floor(hole / 5) + 0.5) * cellHeight, hole);
  assert.equal(round.score, 2);
  round.step(DAZED_TICKS);
  grid.select!(second, play);
  point('up', 0, 0, second);
  assert.equal(round.log.length, 2);
});

test('a press beside the field is no miss, and keys and the cursor strike their holes', () => {
  const round = newRound();
  const { play, point, press } = holdControls(round, controls, { pointing: false });
  for (const [x, y] of [
    [-5, 200],
    [405, 200],
    [200, 20],
    [200, 445],
  ])
    point('down', x, y);
  press('hole7');
  grid.select!(24, play);
  assert.deepEqual(round.log, [
    [0, 'whack', 7],
    [0, 'whack', 24],
  ]);
});

test('a player who reacts in 0.4 seconds and strikes four times a second scores 60 on every seed and difficulty', () => {
  for (const difficulty of whack.difficulties) {
    for (const seed of range(30)) {
      const round = newRound(seed, difficulty);
      while (!round.outcome) round.step(playWhack(round) ? 15 : 1);
      assert.ok(round.score >= 60, `seed ${seed} on ${difficulty} scored ${round.score}`);
    }
  }
});

test('random play never puts two moles in a hole or the score below zero, and replays to the same state', () =>
  checkRandomPlay(whack, {
    chooseAction: ({ moles }, random) => [
      'whack',
      moles.length && nextInt(random, 2) ? pick(random, moles).hole : nextInt(random, HOLES),
    ],
    invariant(state) {
      const { moles, score, hits, misses } = state;
      assert.equal(new Set(moles.map(({ hole }) => hole)).size, moles.length);
      assert.ok(molesUp(state).length <= 5);
      assert.ok(score >= Math.max(0, hits - misses) && score <= hits);
    },
  }));
