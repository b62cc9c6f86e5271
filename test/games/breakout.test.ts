import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createRound } from '../../src/core/index.js';
import breakout, {
  BALL_RADIUS,
  ballSpeed,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  brickLeft,
  brickTop,
  HEIGHT,
  NO_COLOUR,
  PADDLE_TOP,
  WIDTH,
  type Ball,
  type BreakoutState,
} from '../../src/games/breakout/engine.js';
import { buildWall } from '../../src/games/breakout/walls.js';
import { range } from '../../src/games/shared/numbers.js';
import { checkRandomPlay, recordEffects } from '../support/engines.js';
import { playBreakout } from './breakout-bot.js';

function inFlight(ball: Partial<Ball>, rest: Partial<BreakoutState> = {}) {
  const round = createRound(breakout, { seed: 'test' });
  Object.assign(round.state, { serveIn: 0, ...rest });
  Object.assign(round.state.ball, ball);
  return { round, state: round.state };
}

const under = (brick: number) => ({
  x: brickLeft(brick) + BRICK_WIDTH / 2,
  y: brickTop(brick) + BRICK_HEIGHT + BALL_RADIUS + 1,
  dx: 0,
  dy: -1,
});
const only = (...bricks: number[]) => range(40).map((brick) => +bricks.includes(brick));

function assertBallIsFree({ ball, bricks }: BreakoutState): void {
  const slack = 1e-6;
  assert.ok(
    ball.x > BALL_RADIUS - slack && ball.x < WIDTH - BALL_RADIUS + slack && ball.y > BALL_RADIUS - slack,
  );
  assert.ok(Math.abs(Math.hypot(ball.dx, ball.dy) - 1) < slack && Math.abs(ball.dy) >= 0.5);
  const inside = bricks.findIndex(
    (stands, brick) =>
      stands &&
      Math.abs(ball.x - brickLeft(brick) - BRICK_WIDTH / 2) < BRICK_WIDTH / 2 + BALL_RADIUS - slack &&
      Math.abs(ball.y - brickTop(brick) - BRICK_HEIGHT / 2) < BRICK_HEIGHT / 2 + BALL_RADIUS - slack,
  );
  assert.equal(inside, -1);
}

test('a round opens on a 480 by 320 court with a full wall of 5 by 8 and three lives', () => {
  const { state } = createRound(breakout);
  assert.deepEqual([WIDTH, HEIGHT, state.lives], [480, 320, 3]);
  assert.deepEqual(state.bricks, Array(40).fill(1));
});

test('the ball rides the paddle until it is served, or two seconds pass', () => {
  const round = createRound(breakout, { seed: 1 });
  round.act(['place', 100]);
  round.step(119);
  assert.deepEqual([round.state.ball.x, round.state.ball.y], [100, PADDLE_TOP - BALL_RADIUS]);
  round.step();
  assert.ok(round.state.ball.y < PADDLE_TOP - BALL_RADIUS);
  assert.equal(round.act(['serve']), false);
  assert.ok(createRound(breakout).act(['serve']));
});

test('the paddle stays on the court by pointer and by key', () => {
  const { round, state } = inFlight({});
  round.act(['place', 0]);
  assert.equal(state.paddle, state.paddleWidth / 2);
  round.act(['steer', 1]);
  round.step(60);
  assert.equal(state.paddle, WIDTH - state.paddleWidth / 2);
});

test('the ball flies 250 pixels a second and 20 more for each level', () => {
  for (const level of [1, 4]) {
    const { round, state } = inFlight({ y: 280 }, { level });
    round.step(6);
    assert.ok(Math.abs((280 - state.ball.y) * 10 - (250 + 20 * level)) < 1e-9);
  }
});

test('a brick scores ten times the level, turns the ball back and gives it its colour', () => {
  const { round, state } = inFlight(under(35), { level: 3 });
  round.step();
  assert.deepEqual([state.score, state.bricks[35], state.ball.dy, state.ball.colour], [30, 0, 1, 4]);
});

test('bricks of the ball’s colour score triple, until another colour breaks the chain', () => {
  const { round, state } = inFlight({}, { bricks: only(0, 32, 34, 36, 30, 39) });
  const scores = [32, 34, 36, 30, 39].map((brick) => {
    const before = state.score;
    Object.assign(state.ball, under(brick));
    round.step();
    return state.score - before;
  });
  assert.deepEqual(scores, [10, 30, 30, 10, 10]);
});

test('a brick struck on its side turns the ball sideways', () => {
  const { round, state } = inFlight(
    { x: brickLeft(20) - BALL_RADIUS - 1, y: brickTop(20) + 12, dx: 0.8, dy: -0.6 },
    { bricks: only(0, 20) },
  );
  round.step();
  assert.deepEqual([state.bricks[20], state.ball.dx, state.ball.dy], [0, -0.8, -0.6]);
});

test('the further from the paddle’s centre the ball lands, the more it slants', () => {
  const slants = [-40, -20, 0, 20, 40].map((offset) => {
    const { round, state } = inFlight({ x: WIDTH / 2 + offset, y: PADDLE_TOP - 8, dy: 1 });
    round.step();
    assert.ok(state.ball.dy < 0);
    return state.ball.dx;
  });
  assert.equal(slants[2], 0);
  assert.ok(slants.every((slant, index) => !index || slant > slants[index - 1]));
});

test('a miss costs a life and the ball’s colour, and the third ends the round', () => {
  const { round, state } = inFlight({});
  for (const lives of [2, 1, 0]) {
    assert.equal(state.outcome, null);
    Object.assign(state, { serveIn: 0, ball: { x: 20, y: 280, dx: 0, dy: 1, colour: 2 } });
    round.step(15);
    assert.equal(state.lives, lives);
    if (lives) assert.equal(state.ball.colour, NO_COLOUR);
  }
  assert.equal(state.outcome, 'lost');
});

test('the last brick brings the next level, and the first six walls all differ', () => {
  const { round, state } = inFlight(under(3), { bricks: only(3) });
  round.step();
  assert.deepEqual([state.level, state.score, state.bricks], [2, 10, buildWall(2)]);
  const walls = range(6).map((index) => buildWall(index + 1));
  assert.equal(new Set(walls.map(String)).size, 6);
  assert.ok(walls.every((wall) => wall.length === 40));
});

test('a ball that crosses the court in one tick still meets the nearest brick, then the paddle', () => {
  const { round, state } = inFlight({ x: WIDTH / 2 + 10, y: 280 }, { level: 1000 });
  const effects = recordEffects(round);
  assert.ok(ballSpeed(state) / 60 > HEIGHT);
  round.step();
  assert.deepEqual(effects.slice(0, 2), [{ type: 'brick', brick: 36, points: 10000 }, { type: 'paddle' }]);
});

test('at any speed the ball ends no tick inside a brick or a wall', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 3000 }),
    fc.integer({ min: -86, max: 86 }),
    (level, slant) => {
      const dx = slant / 100;
      const { round, state } = inFlight({ dx, dy: -Math.sqrt(1 - dx * dx) }, { level, paddleWidth: WIDTH });
      for (let tick = 0; tick < 200; tick++) {
        round.step();
        assertBallIsFree(state);
      }
      assert.equal(state.lives, 3);
    },
  );
  fc.assert(property, { seed: 2027, numRuns: 100 });
});

test('random play keeps the ball free and replays exactly', () =>
  checkRandomPlay(breakout, { invariant: assertBallIsFree }));

test('a bot with only the arrow keys clears six walls on each of 20 seeds', () => {
  for (const seed of range(20)) {
    const round = createRound(breakout, { seed });
    while (!round.outcome && round.state.level < 7 && round.ticks < 60_000) {
      playBreakout(round);
      round.step();
    }
    assert.equal(round.state.level, 7, `seed ${seed}`);
  }
});
