import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound } from '../../src/core/index.js';
import { BALL_RADIUS, PADDLE_TOP, WIDTH, type Ball } from '../../src/games/breakout/court.js';
import arcade from '../../src/games/breakout/modes/arcade/engine.js';
import type { Power } from '../../src/games/breakout/modes/arcade/state.js';
import {
  areaOf,
  BOMB,
  buildWall,
  COLUMNS,
  LEVELS,
  STEEL,
  TOUGH,
} from '../../src/games/breakout/modes/arcade/walls.js';
import { range } from '../../src/games/shared/numbers.js';
import { checkRandomPlay } from '../support/engines.js';
import { playArcade } from './breakout-bot.js';
import { assertGetsHarder, playLevel, unfinishedLevels } from './play-levels.js';

const RED = 1;
/** The middle of the third row, above the paddle. */
const MIDDLE = 2 * COLUMNS + 6;

/** Only these bricks and one in the corner, with the ball on its way up from under the middle. */
function court(bricks: Record<number, number>, ball: Partial<Ball> = {}, level = 1) {
  const round = createRound(arcade, { seed: 'test', level: `${level}` });
  const { state } = round;
  state.bricks = state.bricks.map((_, brick) => bricks[brick] ?? +(brick === 0));
  state.serveIn = 0;
  state.dropIn = 99;
  Object.assign(state.balls[0], { y: 90, held: null, ...ball });
  const give = (power: Power) => {
    state.capsules.push({ x: state.paddle, y: PADDLE_TOP, power });
    round.step();
  };
  return { round, state, give };
}

test('there are 20 different walls, whose sliding rows stay in the court', () => {
  const walls = range(LEVELS).map((index) => buildWall(index + 1));
  assert.equal(new Set(walls.map(String)).size, 20);
  let sliding = 0;
  walls.forEach((wall, index) => {
    assert.ok(wall.length % COLUMNS === 0 && !wall.includes(-1), `wall ${index + 1}`);
    for (const brick of range(wall.length).filter((brick) => wall[brick])) {
      const lefts = range(120).map((step) => areaOf({ level: index + 1, clock: 8 * step }, brick)[0]);
      assert.ok(Math.min(...lefts) >= 0 && Math.max(...lefts) <= WIDTH - 36, `${brick} of wall ${index + 1}`);
      sliding += +(new Set(lefts).size > 1);
    }
  });
  assert.ok(sliding > 100, `${sliding} bricks slide`);
});

test('a tough brick takes a hit for each dot and scores at the last, and steel takes any number', () => {
  const after = (content: number) => {
    const { round, state } = court({ [MIDDLE]: content });
    round.step(5);
    return [state.bricks[MIDDLE], state.score, state.balls[0].dy];
  };
  assert.deepEqual([TOUGH + 2, TOUGH + 1, TOUGH, STEEL].map(after), [
    [TOUGH + 1, 0, 1],
    [TOUGH, 0, 1],
    [0, 50, 1],
    [STEEL, 0, 1],
  ]);
});

test('a bomb hits the bricks around it once, spares steel, and sets off the next bomb', () => {
  const row = [RED, STEEL, BOMB, BOMB, RED, RED];
  const { round, state } = court({
    ...Object.fromEntries(row.map((content, index) => [MIDDLE - 2 + index, content])),
    [MIDDLE - COLUMNS - 1]: TOUGH + 1,
  });
  round.step(25);
  assert.deepEqual(state.bricks.slice(MIDDLE - 2, MIDDLE + 4), [RED, STEEL, 0, 0, 0, RED]);
  assert.equal(state.bricks[MIDDLE - COLUMNS - 1], TOUGH);
});

test('a sliding brick is hit where it is, not where it began', () => {
  const brick = 3 * COLUMNS + 2;
  const stands = [0, 96].map((clock) => {
    const { round, state } = court({ [brick]: RED }, { x: 168, y: 106 }, 2);
    state.clock = clock;
    round.step(8);
    return state.bricks[brick];
  });
  assert.deepEqual(stands, [RED, 0]);
});

test('more balls triple up to seven, and only the last one lost costs a life', () => {
  const { round, state, give } = court({});
  assert.deepEqual(
    range(3).map(() => (give('balls'), state.balls.length)),
    [3, 7, 7],
  );
  for (const ball of state.balls.slice(1)) Object.assign(ball, { y: 330, dx: 0, dy: 1 });
  round.step();
  assert.deepEqual([state.balls.length, state.lives], [1, 3]);
  give('laser');
  Object.assign(state.balls[0], { y: 330, dx: 0, dy: 1 });
  round.step();
  assert.deepEqual([state.balls[0].held, state.lives, state.powers.laser], [0, 2, 0]);
});

test('a wide paddle lasts 15 seconds', () => {
  const { round, state, give } = court({});
  give('wide');
  assert.deepEqual(
    [890, 30].map((ticks) => (round.step(ticks), state.paddleWidth)),
    [120, 80],
  );
});

test('the laser fires from both ends of the paddle, and one falls after seven seconds without a hit', () => {
  const { round, state } = court({ [MIDDLE - 1]: RED, [MIDDLE + 1]: RED });
  round.step(419);
  assert.equal(state.capsules.length, 0);
  round.step(200);
  assert.deepEqual([state.bricks[MIDDLE - 1], state.bricks[MIDDLE + 1]], [0, 0]);
});

test('a caught ball rides with the paddle, and leaves as it would have bounced', () => {
  const { round, state, give } = court({}, { x: 260, y: 270, dy: 1 });
  give('catch');
  round.step(30);
  round.act(['place', 100]);
  const [ball] = state.balls;
  assert.deepEqual([ball.x, ball.y], [120, PADDLE_TOP - BALL_RADIUS]);
  round.act(['serve']);
  round.step();
  assert.deepEqual([ball.held, ball.dx.toFixed(2)], [null, '0.38']);
});

test('a ball in an orbit between steel and the roof gets out', () => {
  const { round, state } = court({ [MIDDLE]: STEEL }, { y: 20 });
  while (state.balls[0].y < 100 && round.ticks < 900) round.step();
  assert.ok(round.ticks > 300 && round.ticks < 900, `out after ${round.ticks} ticks`);
});

test('a wall is done when only steel stands, earns a star less for a lost life, and the last one wins', () => {
  const first = court({ 0: STEEL, [MIDDLE]: RED });
  first.state.misses = 1;
  first.round.step(5);
  assert.deepEqual([first.state.level, first.state.stars, first.state.score], [2, { 1: 2 }, 510]);
  const last = court({ 0: STEEL, [MIDDLE]: RED }, {}, LEVELS);
  last.round.step(5);
  assert.deepEqual([last.round.outcome, last.round.score], ['won', 3760]);
});

test('no ball leaves the court, flies flat or gets into a standing brick, among sliding steel too', async () => {
  await checkRandomPlay(arcade, { runs: 3 });
  for (const level of [12, 14, 20])
    playLevel(arcade, { level, seed: 1, difficulty: 'hard' }, (round) => {
      playArcade(round);
      const { state } = round;
      for (const { x, y, dy } of state.balls) {
        const isFree = x > 5.99 && x < WIDTH - 5.99 && y > 5.99 && Math.abs(dy) >= 0.5;
        const isInside = state.bricks.some((content, brick) => {
          const [left, top, width, height] = areaOf(state, brick);
          return content && x > left + 2 && x < left + width - 2 && y > top && y < top + height;
        });
        if (!isFree || isInside) assert.fail(`wall ${level}, tick ${round.ticks}: ${x}, ${y}`);
      }
    });
});

test('a bot that has only the keys finishes every wall on hard', () =>
  assert.deepEqual(unfinishedLevels(arcade, { seeds: 3, difficulty: 'hard' }, playArcade), []));

test('a bot that is slow off the mark earns fewer stars in each quarter of the walls', () =>
  assertGetsHarder(
    arcade,
    { groups: range(4).map((quarter) => range(5).map((index) => 5 * quarter + index + 1)), seeds: 3 },
    (round) => playArcade(round, 24),
  ));
