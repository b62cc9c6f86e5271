import { TICKS_PER_SECOND, type Engine, type Turn } from '../../core/engine.js';
import {
  AUTO_SERVE_TICKS,
  BALL_RADIUS,
  BASICS,
  BRICK_POINTS,
  CHAIN_FACTOR,
  contactWithBrick,
  contactWithCourt,
  isLost,
  LIVES,
  nearer,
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
} from './court.js';
import type { Area, Ball, BreakoutAction, Contact, Court } from './court.js';
import { buildWall, COLUMNS } from './walls.js';

export { BALL_RADIUS, HEIGHT, NO_COLOUR, PADDLE_HEIGHT, PADDLE_TOP, WIDTH } from './court.js';
export type { Ball, BreakoutAction } from './court.js';
export { COLUMNS, ROWS } from './walls.js';

// In pixels of the court.
export const BRICK_WIDTH = 56;
export const BRICK_HEIGHT = 20;
const WALL_LEFT = 16;
const WALL_TOP = 40;

export interface BreakoutState extends Court {
  /** A brick's colour is its row. */
  bricks: number[];
  ball: Ball;
  /** Where things were a tick ago. */
  before: { x: number; y: number; paddle: number };
}

export type BreakoutEffect =
  { type: 'brick' | 'chain'; brick: number; points: number } | { type: 'wall' | 'paddle' | 'miss' | 'level' };

/** In pixels a second. */
export const ballSpeed = ({ level, pace }: BreakoutState): number => (250 + level * 20) * pace;
export const rowOf = (brick: number): number => Math.floor(brick / COLUMNS);
export const brickLeft = (brick: number): number => WALL_LEFT + (brick % COLUMNS) * BRICK_WIDTH;
export const brickTop = (brick: number): number => WALL_TOP + rowOf(brick) * BRICK_HEIGHT;
export const areaOf = (brick: number): Area => [brickLeft(brick), brickTop(brick), BRICK_WIDTH, BRICK_HEIGHT];

function movePaddle(state: BreakoutState, x: number): void {
  placePaddle(state, x);
  if (state.serveIn) state.ball.x = state.paddle;
}

function serve(state: BreakoutState, turn: Turn<BreakoutEffect>): void {
  state.serveIn = 0;
  sendUp(state.ball, serveSlant(state));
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

function firstContact(state: BreakoutState, reach: number): Contact {
  const { ball, bricks } = state;
  let first = contactWithCourt(state, ball, reach);
  for (let brick = 0; brick < bricks.length; brick++)
    if (bricks[brick] && Math.abs(brickTop(brick) - ball.y) <= reach + BRICK_HEIGHT + BALL_RADIUS)
      first = nearer(first, contactWithBrick(ball, brick, areaOf(brick)));
  return first;
}

function fly(state: BreakoutState, turn: Turn<BreakoutEffect>): void {
  const { ball } = state;
  for (let reach = ballSpeed(state) / TICKS_PER_SECOND; !state.serveIn;) {
    const contact = firstContact(state, reach);
    rebound(state, ball, contact);
    reach -= contact.distance;
    if (!contact.axis) return;
    if (typeof contact.with === 'number') breakBrick(state, contact.with, turn);
    else turn.emit({ type: contact.with! });
  }
}

const breakout: Engine<BreakoutState, BreakoutAction, BreakoutEffect> = {
  ...BASICS,
  rulesVersion: 1,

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

  apply: (state, action, turn) =>
    obey(
      state,
      action,
      (x) => movePaddle(state, x),
      () => serve(state, turn),
    ),

  tick(state, turn) {
    state.before = { x: state.ball.x, y: state.ball.y, paddle: state.paddle };
    movePaddle(state, state.paddle + state.steering * STEER_PIXELS_PER_TICK);
    if (state.serveIn && !--state.serveIn) serve(state, turn);
    fly(state, turn);
    if (!isLost(state.ball)) return;
    state.lives--;
    turn.emit({ type: 'miss' });
    if (state.lives) awaitServe(state);
    else state.outcome = 'lost';
  },
};

export default breakout;
