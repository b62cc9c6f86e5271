import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, type Difficulty } from '../../src/core/index.js';
import { controls } from '../../src/games/dino/controls.js';
import dino, { JUMP_TICKS, speedOf, type DinoState, type ObstacleKind } from '../../src/games/dino/engine.js';
import { isNight, isRaining } from '../../src/games/dino/engine.js';
import { range } from '../../src/games/shared/numbers.js';
import { holdControls } from '../support/controls.js';
import { checkRandomPlay, recordEffects } from '../support/engines.js';
import { dinoBot } from './dino-bot.js';
import { playTo } from './play-to.js';

const newRound = (seed: number | string, difficulty: Difficulty = 'normal') =>
  createRound(dino, { seed, difficulty });
type DinoRound = ReturnType<typeof newRound>;

function emptyDesert(score = 0, difficulty?: Difficulty) {
  const round = newRound('test', difficulty);
  Object.assign(round.state, {
    score,
    distance: score * 10,
    hasJumped: true,
    obstacles: [],
    ticksToObstacle: 1e6,
  });
  return round;
}

/** Whether the dino gets past an obstacle that is a second away. */
function survives(kind: ObstacleKind, play: (round: DinoRound) => void, score = 0, difficulty?: Difficulty) {
  const round = emptyDesert(score, difficulty);
  round.state.obstacles.push({ kind, x: round.state.distance + speedOf(round.state) });
  play(round);
  round.step(90);
  return !round.outcome;
}

const jumpAfter = (ticks: number) => (round: DinoRound) => {
  round.step(ticks);
  round.act(['jump']);
};

/** The ticks on which a jump clears the obstacle. */
const jumpWindow = (kind: ObstacleKind, score?: number, difficulty?: Difficulty) =>
  range(60).filter((ticks) => survives(kind, jumpAfter(ticks), score, difficulty));

test('the score is a tenth of the distance, and the speed is 320 plus 0.15 a point, up to 760', () => {
  for (const [score, speed] of [
    [0, 320],
    [1000, 470],
    [2900, 755],
    [9000, 760],
  ]) {
    const round = emptyDesert(score);
    round.step();
    assert.ok(Math.abs((round.state.distance - score * 10) * 60 - speed) < 1e-6);
    round.step(200);
    assert.equal(round.score, Math.floor(round.state.distance / 10));
  }
});

test('until its first jump the dino waits before the first cactus, where a jump clears it', () => {
  for (const difficulty of dino.difficulties) {
    const round = newRound(1, difficulty);
    round.act(['duck']);
    round.step(3600);
    assert.equal(round.outcome, null);
    assert.ok(round.score > 0 && round.score < 48);
    round.act(['jump']);
    round.step(JUMP_TICKS + 10);
    assert.ok(!round.outcome && round.score > 55);
  }
});

test('cacti and the ground bird must be jumped: ducking is useless', () => {
  for (const kind of ['cactus', 'cacti', 'groundBird'] as const) {
    assert.ok(!survives(kind, () => {}));
    assert.ok(!survives(kind, (round) => round.act(['duck'])));
    assert.ok(survives(kind, jumpAfter(42)));
  }
});

test('the low bird is ducked, or cleared only near the top of a jump', () => {
  assert.ok(!survives('lowBird', () => {}));
  assert.ok(survives('lowBird', (round) => round.act(['duck'])));
  assert.ok(jumpWindow('lowBird').includes(60 - JUMP_TICKS / 2));
  assert.ok(jumpWindow('lowBird').length < jumpWindow('groundBird').length * 0.6);
});

test('the high bird passes over a standing dino and cannot be jumped', () => {
  for (const score of [0, 5000]) {
    assert.ok(survives('highBird', () => {}, score));
    assert.deepEqual(
      jumpWindow('highBird', score).filter((ticks) => ticks > 30 && ticks < 55),
      [],
    );
  }
});

test('whatever must be jumped leaves a window of a sixth of a second or more, at any speed', () => {
  for (const difficulty of dino.difficulties) {
    for (const kind of ['cactus', 'cacti', 'groundBird'] as const) {
      for (const score of [0, 500, 2000, 5000])
        assert.ok(jumpWindow(kind, score, difficulty).length >= 10, `${kind} at ${score} on ${difficulty}`);
    }
  }
});

test('a jump pressed just before landing is made on landing, and one pressed earlier is dropped', () => {
  const jumps = (pressedAfter: number) => {
    const round = emptyDesert();
    const effects = recordEffects(round);
    round.act(['jump']);
    jumpAfter(pressedAfter)(round);
    round.step(3 * JUMP_TICKS);
    return effects.map(({ type }) => type);
  };
  assert.deepEqual(jumps(JUMP_TICKS - 8), ['jump', 'land', 'jump', 'land']);
  assert.deepEqual(jumps(JUMP_TICKS - 14), ['jump', 'land']);
});

test('ducking at the top of a jump halves the fall', () => {
  const fallTicks = (dives: boolean) => {
    const round = emptyDesert();
    round.act(['jump']);
    round.step(JUMP_TICKS / 2);
    if (dives) round.act(['duck']);
    while (round.state.height) round.step();
    return round.ticks - JUMP_TICKS / 2;
  };
  assert.deepEqual([fallTicks(false), fallTicks(true)], [18, 9]);
});

test('a jump out of a duck goes to its full height', () => {
  const round = emptyDesert();
  round.act(['duck']);
  round.act(['jump']);
  round.step(JUMP_TICKS / 2);
  assert.ok(round.state.height > 100);
});

test('the dino ducks while its key is held, and stands up on a pause', () => {
  const round = emptyDesert();
  const { play, press, release } = holdControls(round, controls, {});
  const steps = [
    () => press('duck'),
    () => press('jump'),
    () => release('jump'),
    () => release('duck'),
    () => press('down'),
    () => controls.reset!(play),
  ];
  const ducking = steps.map((step) => {
    step();
    return round.state.ducking;
  });
  assert.deepEqual(ducking, [true, false, true, false, true, false]);
});

test('obstacles come every 1.1 to 2.4 seconds at first, and every 0.5 to 1.2 later', () => {
  const intervals = (score: number) =>
    range(1000).map((seed) => {
      const round = newRound(seed);
      Object.assign(round.state, { score, distance: score * 10, hasJumped: true, ticksToObstacle: 1 });
      round.step();
      return round.state.ticksToObstacle / 60;
    });
  const spanOf = (values: number[]) => [Math.min(...values), Math.max(...values)];
  assert.deepEqual(spanOf(intervals(0)), [1.1, 2.4]);
  assert.deepEqual(spanOf(intervals(4000)), [0.5, 1.2]);
});

test('night and day swap every 800 points, and it rains for 300 from every 1000', () => {
  const changes = (is: (score: number) => boolean) =>
    range(3500).filter((score) => is(score) !== (score > 0 && is(score - 1)));
  assert.deepEqual(changes(isNight), [800, 1600, 2400, 3200]);
  assert.deepEqual(changes(isRaining), [1000, 1300, 2000, 2300, 3000, 3300]);
});

test('lightning strikes only in rain, and at most once a second', () => {
  const round = emptyDesert();
  const strikes: number[] = [];
  round.emit = ({ type }) => {
    if (type !== 'lightning') return;
    assert.ok(isRaining(round.score) || isRaining(round.score - 2));
    strikes.push(round.ticks);
  };
  round.step(60_000);
  assert.ok(strikes.length > 100);
  assert.ok(strikes.every((tick, index) => !index || tick - strikes[index - 1] >= 60));
});

test('a player whose jumps are up to 50 ms out passes 10,000 points on every seed and difficulty', () => {
  const met = new Set<ObstacleKind>();
  for (const difficulty of dino.difficulties) {
    for (const seed of range(25)) {
      const round = newRound(seed, difficulty);
      playTo(round, 10_000, dinoBot({ slop: 3 }), () =>
        round.state.obstacles.forEach(({ kind }) => met.add(kind)),
      );
      assert.equal(round.outcome, null, `seed ${seed} on ${difficulty} ended at ${round.score}`);
    }
  }
  assert.equal(met.size, 5);
});

test('a player with only a mouse, who cannot duck, also passes 10,000 points', () => {
  for (const difficulty of dino.difficulties) {
    for (const seed of range(10)) {
      const round = newRound(seed, difficulty);
      playTo(round, 10_000, dinoBot({ ducks: false }));
      assert.equal(round.outcome, null, `seed ${seed} on ${difficulty} ended at ${round.score}`);
    }
  }
});

test('random play keeps the dino between ground and apex, and replays to the same state', () =>
  checkRandomPlay(dino, {
    runs: 60,
    invariant({ height, score, distance, obstacles }: DinoState) {
      assert.ok(height >= 0 && height < 102);
      assert.equal(score, Math.floor(distance / 10));
      assert.ok(
        obstacles.length <= 4 && obstacles.every(({ x }, index) => !index || x > obstacles[index - 1].x),
      );
    },
  }));
