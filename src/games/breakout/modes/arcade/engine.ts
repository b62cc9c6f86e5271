import { TICKS_PER_SECOND, type Engine } from '../../../../core/engine.js';
import { levelsUpTo } from '../../../../core/modes.js';
import { clamp, starsAfter } from '../../../shared/numbers.js';
import {
  AUTO_SERVE_TICKS,
  BALL_RADIUS,
  BASICS,
  HEIGHT,
  isLost,
  LIVES,
  obey,
  PADDLE_TOP,
  placePaddle,
  rebound,
  restingBall,
  sendUp,
  serveSlant,
  SETUPS,
  STEER_PIXELS_PER_TICK,
  WIDTH,
  type BreakoutAction,
} from '../../court.js';
import { burnFuses, firstContact, hitBrick } from './bricks.js';
import { moveCapsules, runPowers } from './capsules.js';
import { report, type ArcadeBall, type ArcadeEffect, type ArcadeState, type Events } from './state.js';
import { buildWall, isBreakable, LEVELS, STEEL } from './walls.js';

// In pixels a second.
const FIRST_SPEED = 235;
const SPEED_A_LEVEL = 5;
const SPEED_A_RETURN = 3;
const FASTEST_RALLY = 15;

const WALL_POINTS_A_STAR = 250;
const POINTS_A_LIFE_LEFT = 1000;
const FIRST_DROP = 3;
/** A ball that a sliding brick squeezes would bounce without end. */
const MAX_BOUNCES_A_TICK = 4;
/** After this long without a hit, steel turns a ball at random, so that no orbit lasts. */
const ORBIT_TICKS = 300;

export const ballSpeed = ({ level, rally, pace }: ArcadeState): number =>
  (FIRST_SPEED + SPEED_A_LEVEL * level + SPEED_A_RETURN * Math.min(rally, FASTEST_RALLY)) * pace;

function newServe(x: number) {
  const ball = restingBall(x);
  return {
    balls: [{ ...ball, from: { x, y: ball.y }, held: 0 }],
    capsules: [],
    bolts: [],
    powers: { wide: 0, laser: 0, catch: 0 },
    rally: 0,
    drought: 0,
    serveIn: AUTO_SERVE_TICKS,
  };
}

const newWall = (level: number) => ({
  level,
  bricks: buildWall(level),
  clock: 0,
  fuses: [],
  dropIn: FIRST_DROP,
  misses: 0,
});

function movePaddle(state: ArcadeState, x: number): void {
  placePaddle(state, x);
  const end = state.paddleWidth / 2;
  for (const ball of state.balls)
    if (ball.held !== null)
      ball.x = clamp(state.paddle + clamp(ball.held, -end, end), BALL_RADIUS, WIDTH - BALL_RADIUS);
}

/** A caught ball leaves as it would have bounced. */
function serve(state: ArcadeState, turn: Events): void {
  state.serveIn = 0;
  for (const ball of state.balls) {
    if (ball.held === null) continue;
    if (!state.rally) sendUp(ball, serveSlant(state));
    ball.held = null;
    report(turn, 'paddle', ball);
  }
}

function meetPaddle(state: ArcadeState, ball: ArcadeBall): void {
  state.rally++;
  if (!state.powers.catch) return;
  ball.held = ball.x - state.paddle;
  ball.y = PADDLE_TOP - BALL_RADIUS;
  state.serveIn ||= AUTO_SERVE_TICKS;
}

function fly(state: ArcadeState, ball: ArcadeBall, turn: Events): void {
  let reach = ballSpeed(state) / TICKS_PER_SECOND;
  for (let bounce = 0; bounce < MAX_BOUNCES_A_TICK && ball.held === null; bounce++) {
    const contact = firstContact(state, ball, reach);
    rebound(state, ball, contact);
    reach -= contact.distance;
    if (contact.with === undefined) return;
    if (contact.with === 'paddle') meetPaddle(state, ball);
    if (typeof contact.with === 'string') report(turn, contact.with, ball);
    else hitBrick(state, contact.with, turn, ball);
    if (contact.axis === 'dy' && state.drought > ORBIT_TICKS && state.bricks[+contact.with] === STEEL) {
      const isFalling = ball.dy > 0;
      sendUp(ball, serveSlant(state));
      if (isFalling) ball.dy *= -1;
    }
  }
}

function finishWall(state: ArcadeState, turn: Events): void {
  const stars = starsAfter(state.misses);
  state.stars[state.level] = stars;
  state.score += WALL_POINTS_A_STAR * stars;
  turn.emit({ type: 'cleared', x: WIDTH / 2, y: HEIGHT / 2, stars });
  if (state.level === LEVELS) {
    state.score += POINTS_A_LIFE_LEFT * state.lives;
    state.outcome = 'won';
    return;
  }
  Object.assign(state, newWall(state.level + 1), newServe(state.paddle));
  report(turn, 'level', state.balls[0]);
}

function miss(state: ArcadeState, ball: ArcadeBall, turn: Events): void {
  state.misses++;
  if (--state.lives) Object.assign(state, newServe(state.paddle));
  else state.outcome = 'lost';
  report(turn, 'miss', ball);
}

const arcade: Engine<ArcadeState, BreakoutAction, ArcadeEffect> = {
  ...BASICS,
  mode: 'arcade',
  rulesVersion: 1,
  choices: { level: levelsUpTo(LEVELS) },

  init: ({ difficulty, level }, random) => ({
    score: 0,
    outcome: null,
    random,
    lives: LIVES,
    ...SETUPS[difficulty]!,
    plainWidth: SETUPS[difficulty]!.paddleWidth,
    paddle: WIDTH / 2,
    paddleBefore: WIDTH / 2,
    steering: 0,
    bag: [],
    stars: {},
    ...newWall(Number(level)),
    ...newServe(WIDTH / 2),
  }),

  apply: (state, action, turn) =>
    obey(
      state,
      action,
      (x) => movePaddle(state, x),
      () => serve(state, turn),
    ),

  tick(state, turn) {
    state.clock++;
    state.paddleBefore = state.paddle;
    for (const ball of state.balls) ball.from = { x: ball.x, y: ball.y };
    runPowers(state, turn);
    movePaddle(state, state.paddle + state.steering * STEER_PIXELS_PER_TICK);
    if (state.serveIn && !--state.serveIn) serve(state, turn);
    for (const ball of state.balls) fly(state, ball, turn);
    if (state.fuses.length) burnFuses(state, turn);
    moveCapsules(state, turn);
    const [first] = state.balls;
    state.balls = state.balls.filter((ball) => !isLost(ball));
    if (!state.bricks.some(isBreakable)) finishWall(state, turn);
    else if (!state.balls.length) miss(state, first, turn);
  },
};

export default arcade;
