import {
  TICKS_PER_SECOND,
  type Difficulty,
  type Engine,
  type GameState,
  type Turn,
} from '../../core/engine.js';
import { nextFloat, type Random } from '../../core/random.js';
import { clamp } from '../shared/numbers.js';
import { buildWall, COLUMNS } from './walls.js';

export { COLUMNS, ROWS } from './walls.js';

// Lengths are in pixels of the court.
export const WIDTH = 480;
export const HEIGHT = 320;
export const BRICK_WIDTH = 56;
export const BRICK_HEIGHT = 20;
export const BALL_RADIUS = 6;
export const PADDLE_TOP = 294;
export const PADDLE_HEIGHT = 12;
export const NO_COLOUR = -1;

const WALL_LEFT = 16;
const WALL_TOP = 40;
const LIVES = 3;
const BRICK_POINTS = 10;
const CHAIN_FACTOR = 3;
const STEER_PIXELS_PER_TICK = 7.5;
const AUTO_SERVE_TICKS = 120;
/** The sideways share of the ball's speed off the very end of the paddle: 60° from upright. */
const MAX_SLANT = 0.866;
const MAX_SERVE_SLANT = 0.45;

const SETUPS: Partial<Record<Difficulty, { paddleWidth: number; pace: number }>> = {
  easy: { paddleWidth: 100, pace: 0.8 },
  normal: { paddleWidth: 80, pace: 1 },
  hard: { paddleWidth: 64, pace: 1.2 },
};

export interface Ball {
  x: number;
  y: number;
  /** The direction of flight, of length 1. */
  dx: number;
  dy: number;
  /** The row of the last brick that it broke, or `NO_COLOUR`. */
  colour: number;
}

export interface BreakoutState extends GameState {
  random: Random;
  level: number;
  lives: number;
  pace: number;
  bricks: number[];
  ball: Ball;
  /** The paddle's centre. */
  paddle: number;
  paddleWidth: number;
  steering: number;
  /** Ticks until the ball leaves the paddle by itself; 0 in flight. */
  serveIn: number;
  /** Where things were a tick ago. */
  before: { x: number; y: number; paddle: number };
}

export type BreakoutAction = ['place', x: number] | ['steer', sign: number] | ['serve'];
export type BreakoutEffect =
  { type: 'brick' | 'chain'; brick: number; points: number } | { type: 'wall' | 'paddle' | 'miss' | 'level' };

/** In pixels a second. */
export const ballSpeed = ({ level, pace }: BreakoutState): number => (250 + level * 20) * pace;
export const rowOf = (brick: number): number => Math.floor(brick / COLUMNS);
export const brickLeft = (brick: number): number => WALL_LEFT + (brick % COLUMNS) * BRICK_WIDTH;
export const brickTop = (brick: number): number => WALL_TOP + rowOf(brick) * BRICK_HEIGHT;

const restingBall = (x: number): Ball => ({
  x,
  y: PADDLE_TOP - BALL_RADIUS,
  dx: 0,
  dy: -1,
  colour: NO_COLOUR,
});

function movePaddle(state: BreakoutState, x: number): void {
  state.paddle = clamp(x, state.paddleWidth / 2, WIDTH - state.paddleWidth / 2);
  if (state.serveIn) state.ball.x = state.paddle;
}

function sendUp(ball: Ball, slant: number): void {
  ball.dx = slant;
  ball.dy = -Math.sqrt(1 - slant * slant);
}

function serve(state: BreakoutState, turn: Turn<BreakoutEffect>): void {
  state.serveIn = 0;
  sendUp(state.ball, nextFloat(state.random, -MAX_SERVE_SLANT, MAX_SERVE_SLANT));
  turn.emit({ type: 'paddle' });
}

function awaitServe(state: BreakoutState): void {
  state.ball = restingBall(state.paddle);
  state.before = { x: state.paddle, y: state.ball.y, paddle: state.paddle };
  state.serveIn = AUTO_SERVE_TICKS;
}

function breakBrick(state: BreakoutState, brick: number, turn: Turn<BreakoutEffect>): void {
  const isChained = state.ball.colour === rowOf(brick);
  const points = BRICK_POINTS * state.level * (isChained ? CHAIN_FACTOR : 1);
  state.bricks[brick] = 0;
  state.ball.colour = rowOf(brick);
  state.score += points;
  turn.emit({ type: isChained ? 'chain' : 'brick', brick, points });
  if (state.bricks.includes(1)) return;
  state.bricks = buildWall(++state.level);
  awaitServe(state);
  turn.emit({ type: 'level' });
}

/** How far the ball flies before its leading side reaches the span from `low` to `high` on one axis. */
const distanceToEnter = (position: number, direction: number, low: number, high: number): number =>
  direction
    ? ((direction > 0 ? low - BALL_RADIUS : high + BALL_RADIUS) - position) / direction
    : position > low - BALL_RADIUS && position < high + BALL_RADIUS
      ? -Infinity
      : Infinity;

interface Contact {
  distance: number;
  /** The part of the ball's direction that is turned round. */
  axis?: 'dx' | 'dy';
  with?: number | 'wall' | 'paddle';
}

/** Sweeps the ball along its path, so that nothing is skipped at any speed. */
function firstContact({ ball, bricks, paddle, paddleWidth }: BreakoutState, reach: number): Contact {
  const { x, y, dx, dy } = ball;
  let first: Contact = { distance: reach };
  const consider = (distance: number, axis: Contact['axis'], thing: Contact['with']) => {
    if (distance < first.distance) first = { distance: Math.max(0, distance), axis, with: thing };
  };
  if (dx) consider(((dx > 0 ? WIDTH - BALL_RADIUS : BALL_RADIUS) - x) / dx, 'dx', 'wall');
  if (dy < 0) consider((BALL_RADIUS - y) / dy, 'dy', 'wall');
  else if (y < PADDLE_TOP + PADDLE_HEIGHT) {
    // A paddle that arrives late, beside the ball, still saves it.
    const fall = Math.max(0, (PADDLE_TOP - BALL_RADIUS - y) / dy);
    if (Math.abs(x + dx * fall - paddle) <= paddleWidth / 2 + BALL_RADIUS) consider(fall, 'dy', 'paddle');
  }
  for (let brick = 0; brick < bricks.length; brick++) {
    const top = brickTop(brick);
    if (!bricks[brick] || Math.abs(top - y) > reach + BRICK_HEIGHT + BALL_RADIUS) continue;
    const left = brickLeft(brick);
    const across = distanceToEnter(x, dx, left, left + BRICK_WIDTH);
    const down = distanceToEnter(y, dy, top, top + BRICK_HEIGHT);
    // The ball leaves a span where, flying backwards, it would enter it.
    const leaves = -Math.max(
      distanceToEnter(x, -dx, left, left + BRICK_WIDTH),
      distanceToEnter(y, -dy, top, top + BRICK_HEIGHT),
    );
    const enters = Math.max(across, down);
    if (enters < leaves && leaves > 1e-6) consider(enters, across > down ? 'dx' : 'dy', brick);
  }
  return first;
}

function fly(state: BreakoutState, turn: Turn<BreakoutEffect>): void {
  const { ball } = state;
  for (let reach = ballSpeed(state) / TICKS_PER_SECOND; !state.serveIn;) {
    const contact = firstContact(state, reach);
    ball.x += ball.dx * contact.distance;
    ball.y += ball.dy * contact.distance;
    reach -= contact.distance;
    if (!contact.axis) return;
    ball[contact.axis] *= -1;
    if (contact.with === 'paddle')
      sendUp(ball, (MAX_SLANT * (ball.x - state.paddle)) / (state.paddleWidth / 2 + BALL_RADIUS));
    if (typeof contact.with === 'number') breakBrick(state, contact.with, turn);
    else turn.emit({ type: contact.with! });
  }
}

const breakout: Engine<BreakoutState, BreakoutAction, BreakoutEffect> = {
  id: 'breakout',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: { place: [{ min: 0, max: WIDTH }], steer: [{ min: -1, max: 1 }], serve: [] },

  init: ({ difficulty }, random) => ({
    score: 0,
    outcome: null,
    random,
    level: 1,
    lives: LIVES,
    ...SETUPS[difficulty]!,
    bricks: buildWall(1),
    ball: restingBall(WIDTH / 2),
    paddle: WIDTH / 2,
    steering: 0,
    serveIn: AUTO_SERVE_TICKS,
    before: { x: WIDTH / 2, y: PADDLE_TOP - BALL_RADIUS, paddle: WIDTH / 2 },
  }),

  apply(state, action, turn) {
    const { paddle, steering, serveIn } = state;
    if (action[0] === 'place') movePaddle(state, action[1]);
    else if (action[0] === 'steer') state.steering = action[1];
    else if (serveIn) serve(state, turn);
    return state.paddle !== paddle || state.steering !== steering || state.serveIn !== serveIn;
  },

  tick(state, turn) {
    state.before = { x: state.ball.x, y: state.ball.y, paddle: state.paddle };
    movePaddle(state, state.paddle + state.steering * STEER_PIXELS_PER_TICK);
    if (state.serveIn && !--state.serveIn) serve(state, turn);
    fly(state, turn);
    if (state.ball.y < HEIGHT + BALL_RADIUS) return;
    state.lives--;
    turn.emit({ type: 'miss' });
    if (state.lives) awaitServe(state);
    else state.outcome = 'lost';
  },
};

export default breakout;
