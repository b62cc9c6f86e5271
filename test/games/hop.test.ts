import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, nextFloat, seedRandom, type Difficulty } from '../../src/core/index.js';
import { controls } from '../../src/games/hop/controls.js';
import hop, {
  centreOf,
  landingOf,
  LONGEST_JUMP,
  powerOf,
  type Platform,
} from '../../src/games/hop/engine.js';
import { range } from '../../src/games/shared/numbers.js';
import type { Pointer } from '../../src/runtime/controls.js';
import { holdControls } from '../support/controls.js';
import { checkRandomPlay } from '../support/engines.js';

const newRound = (seed = 1, difficulty: Difficulty = 'normal') => createRound(hop, { seed, difficulty });
type HopRound = ReturnType<typeof newRound>;

function land(round: HopRound) {
  round.act(['jump']);
  while (round.state.phase === 'flying') round.step();
}

/** Charges until the jump would reach `x`, or until the charge is full. */
function jumpTo(round: HopRound, x: number) {
  round.act(['charge']);
  while (landingOf(round.state) < x && powerOf(round.state) < 1) round.step();
  land(round);
}

/** A full jump from the front edge of a platform, across `gap`. */
function fullJump(gap: number, width: number) {
  const round = newRound();
  const platforms: Platform[] = [
    { left: 0, width: 60 },
    { left: 60 + gap, width },
  ];
  Object.assign(round.state, { platforms, x: 60 });
  jumpTo(round, Infinity);
  return round;
}

function withControls() {
  const round = newRound();
  const { play, point } = holdControls(round, controls, { holder: null });
  const finger = (phase: Pointer['phase'], id = 1) => point(phase, 0, 0, id);
  return { round, state: round.state, play, finger };
}

test('a longer charge jumps further and stays up longer, as far as 202', () => {
  const jumps = [11, 33, 66, 500].map((ticks) => {
    const round = newRound();
    const { x } = round.state;
    round.act(['charge']);
    round.step(ticks);
    land(round);
    return [round.state.x - x, round.ticks - ticks];
  });
  assert.deepEqual(jumps, [
    [34, 20],
    [101, 27],
    [202, 38],
    [202, 38],
  ]);
});

test('the next platform scores 1, with 1 more near its centre and 2 more on it', () => {
  const scores = [0, 5, -5, 6, -13, 14, -30, 30].map(
    (offCentre) => fullJump(LONGEST_JUMP - 30 - offCentre, 60).score,
  );
  assert.deepEqual(scores, [3, 3, 3, 2, 2, 1, 1, 1]);
});

test('landing back on the same platform costs nothing', () => {
  const round = newRound();
  const platforms = structuredClone(round.state.platforms);
  jumpTo(round, 80);
  assert.deepEqual([round.score, round.outcome, round.state.platforms], [0, null, platforms]);
  assert.ok(round.state.x >= 80);
});

test('falling short or going too far ends the game', () => {
  assert.equal(fullJump(LONGEST_JUMP + 1, 60).outcome, 'lost');
  assert.equal(fullJump(LONGEST_JUMP - 61, 60).outcome, 'lost');
});

test('a full charge reaches the farthest platform, and overshoots near and medium ones', () => {
  assert.equal(fullJump(160, 42).outcome, null);
  assert.equal(fullJump(105, 88).outcome, 'lost');
  assert.equal(fullJump(125, 64).outcome, 'lost');
});

test('gaps and widths come in the stated mix', () => {
  const round = newRound();
  const gaps: number[] = [];
  const widths: number[] = [];
  while (gaps.length < 6000) {
    jumpTo(round, centreOf(round.state.platforms.at(-1)!));
    const [current, next] = round.state.platforms.slice(-2);
    gaps.push(next.left - current.left - current.width);
    widths.push(next.width);
  }
  const assertMix = (values: number[], mix: number[][]) => {
    const counts = mix.map(([min, max]) => values.filter((value) => value >= min && value <= max).length);
    assert.equal(counts[0] + counts[1] + counts[2], values.length);
    mix.forEach(([, , share], index) => assert.ok(Math.abs(counts[index] / values.length - share) < 0.025));
  };
  assertMix(gaps, [
    [55, 105, 0.4],
    [106, 139, 0.35],
    [140, 160, 0.25],
  ]);
  assertMix(widths, [
    [42, 52, 0.3],
    [56, 64, 0.4],
    [72, 88, 0.3],
  ]);
});

test('the next platform is in reach even from the very back of the last', () => {
  for (const difficulty of hop.difficulties) {
    const round = newRound(2, difficulty);
    for (const hops of range(2000)) {
      jumpTo(round, round.state.platforms.at(-1)!.left);
      assert.equal(round.state.hops, hops + 1);
    }
  }
});

test('a player who lands anywhere on each platform makes 300 hops on every seed and difficulty', () => {
  for (const difficulty of hop.difficulties) {
    for (const seed of range(30)) {
      const round = newRound(seed, difficulty);
      const hand = seedRandom(`${seed}`);
      for (let hops = 0; hops < 300 && !round.outcome; hops++) {
        const { left, width } = round.state.platforms.at(-1)!;
        jumpTo(round, nextFloat(hand, left, left + width - 5));
      }
      assert.equal(round.state.hops, 300, `seed ${seed} on ${difficulty}`);
    }
  }
});

test('a pause cancels the charge, and letting go afterwards does not jump', () => {
  const { round, state, play, finger } = withControls();
  finger('down');
  round.step(40);
  controls.reset!(play);
  controls.beforeTick!(play);
  finger('up');
  assert.deepEqual([state.phase, state.charge, state.x], ['standing', 0, 30]);
});

test('only the finger that began the charge ends it, and a cancelled touch does not jump', () => {
  const { state, finger } = withControls();
  finger('down');
  finger('down', 2);
  finger('up', 2);
  assert.equal(state.phase, 'charging');
  finger('cancel');
  assert.equal(state.phase, 'standing');
});

test('a press made in the air starts charging on landing', () => {
  const { round, state, play, finger } = withControls();
  finger('down');
  finger('up');
  finger('down');
  assert.equal(state.phase, 'flying');
  round.step(16);
  controls.beforeTick!(play);
  assert.equal(state.phase, 'charging');
});

test('random play keeps the hopper on a platform with the next in reach, and replays to the same state', () =>
  checkRandomPlay(hop, {
    runs: 60,
    invariant(state) {
      const { x, platforms, score, hops, outcome } = state;
      const [current, next] = platforms.slice(-2);
      assert.ok(powerOf(state) <= 1 && score >= hops && score <= 3 * hops);
      assert.equal(x >= current.left && x <= current.left + current.width, !outcome);
      assert.ok(next.left + 21 <= x + LONGEST_JUMP);
    },
  }));
