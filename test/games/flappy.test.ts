import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, type Difficulty } from '../../src/core/index.js';
import flappy, {
  BIRD_RADIUS,
  gapOf,
  GROUND,
  PIPE_SPACING,
  PIPE_WIDTH,
  reachAt,
  speedAt,
  type FlappyState,
} from '../../src/games/flappy/engine.js';
import { range } from '../../src/games/shared/numbers.js';
import { checkRandomPlay } from '../support/engines.js';
import { flappyBot } from './flappy-bot.js';
import { playTo } from './play-to.js';

const newRound = (seed: number, difficulty: Difficulty = 'normal') =>
  createRound(flappy, { seed, difficulty });

function flying(state: Partial<FlappyState>, difficulty?: Difficulty) {
  const round = newRound(1, difficulty);
  Object.assign(round.state, { flying: true, ...state });
  return round;
}

test('the bird hovers until the first flap', () => {
  const round = newRound(1);
  const before = structuredClone(round.state);
  round.step(3600);
  assert.deepEqual(round.state, before);
});

test('a flap lifts the bird, and gravity then brings it to the ground', () => {
  const round = flying({ pipes: [{ x: 9000, y: 240 }] });
  const { y } = round.state;
  round.act(['flap']);
  round.step(17);
  assert.equal(Math.round(y - round.state.y), 58);
  round.step(60);
  assert.deepEqual([round.outcome, round.state.y], ['lost', GROUND - BIRD_RADIUS]);
});

test('the ceiling ends the run', () => {
  const round = flying({ y: 40 });
  round.act(['flap']);
  round.step(10);
  assert.deepEqual([round.outcome, round.state.y], ['lost', BIRD_RADIUS]);
});

test('either pipe ends the run, but the gap and a near miss at a corner do not', () => {
  const outcomeAt = (across: number, down: number) => {
    const round = flying({ x: PIPE_SPACING + across - 2.4, y: 230 + down - 0.42 });
    round.step();
    return round.outcome;
  };
  // The gap is 142 high and 60 wide, and the bird's radius is 12.
  assert.deepEqual([outcomeAt(0, -60), outcomeAt(0, 60), outcomeAt(-41, 120)], ['lost', 'lost', 'lost']);
  assert.deepEqual([outcomeAt(0, -58), outcomeAt(0, 58), outcomeAt(-40, 61)], [null, null, null]);
});

test('each pair of pipes scores one, once it is behind the bird', () => {
  const round = newRound(2);
  playTo(round, 12, flappyBot(), () => {
    const behind = range(20).filter((pipe) => (pipe + 1) * PIPE_SPACING + PIPE_WIDTH / 2 < round.state.x);
    assert.equal(round.score, behind.length);
  });
  assert.equal(round.score, 12);
});

test('the speed rises slightly with the score, and stops rising at 150', () => {
  const speeds = [0, 50, 150, 900].map((score) => {
    const round = flying({ score });
    round.step();
    return Math.round(round.state.x * 60);
  });
  assert.deepEqual(speeds, [144, 168, 216, 216]);
});

test('no gap is further from the last than the reach at its score, or runs into ground or ceiling', () => {
  for (const difficulty of flappy.difficulties) {
    const round = newRound(3, difficulty);
    const { state } = round;
    let widest = 0;
    playTo(round, 400, flappyBot(), () => {
      const [last, next] = state.pipes.slice(-2);
      widest = Math.max(widest, Math.abs(next.y - last.y) / (reachAt(state, last.x / PIPE_SPACING) + 0.5));
      assert.ok(Math.abs(next.y - GROUND / 2) + gapOf(state) / 2 <= GROUND / 2 - 50);
    });
    assert.ok(widest > 0.95 && widest <= 1);
  }
});

test('the furthest gap up or down can be reached at every speed, however the last gap was left', () => {
  for (const difficulty of flappy.difficulties) {
    for (const score of range(17).map((step) => step * 10)) {
      for (const direction of [-1, 1]) {
        for (const [share, fall] of [
          [1, -7.2],
          [1, 7],
          [0, 0],
          [-1, 0],
        ]) {
          const round = flying({ score, fall }, difficulty);
          const { state } = round;
          const shift = direction * Math.ceil(reachAt(state, score));
          const last = { x: score * PIPE_SPACING, y: (GROUND - shift) / 2 };
          state.pipes = [last, { x: last.x + PIPE_SPACING, y: last.y + shift }];
          state.x = last.x + PIPE_WIDTH / 2 + BIRD_RADIUS + speedAt(state, score);
          state.y = last.y + share * (gapOf(state) / 2 - BIRD_RADIUS);
          playTo(round, score + 1, flappyBot());
          assert.equal(
            round.outcome,
            null,
            `${shift} at ${score} on ${difficulty}, from ${share} at ${fall}`,
          );
        }
      }
    }
  }
});

test('an inexact player who flaps at most five times a second passes 200 pipes on every seed and difficulty', () => {
  for (const difficulty of flappy.difficulties) {
    for (const seed of range(30)) {
      const round = newRound(seed, difficulty);
      playTo(round, 200, flappyBot({ slop: 12 }));
      assert.equal(round.score, 200, `seed ${seed} on ${difficulty}`);
    }
  }
});

test('random play keeps the bird in the picture with pipes ahead, and replays to the same state', () =>
  checkRandomPlay(flappy, {
    runs: 40,
    invariant({ x, y, pipes }) {
      assert.ok(y >= BIRD_RADIUS && y <= GROUND - BIRD_RADIUS);
      assert.ok(pipes.length <= 7 && pipes.at(-1)!.x > x + 3 * PIPE_SPACING);
    },
  }));
