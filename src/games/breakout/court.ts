// The paddle and the flight of a ball, whatever wall stands in the court.
import type { Difficulty, GameState } from '../../core/engine.js';
import { nextFloat, type Random } from '../../core/random.js';
import { clamp } from '../shared/numbers.js';

// Lengths are in pixels of the court.
export const WIDTH = 480;
export const HEIGHT = 320;
export const BALL_RADIUS = 6;
export const PADDLE_TOP = 294;
export const PADDLE_HEIGHT = 12;
export const NO_COLOUR = -1;

export const LIVES = 3;
export const BRICK_POINTS = 10;
export const CHAIN_FACTOR = 3;
export const STEER_PIXELS_PER_TICK = 7.5;
export const AUTO_SERVE_TICKS = 120;
/** The sideways share of the ball's speed off the very end of the paddle: 60° from upright. */
export const MAX_SLANT = 0.866;
const MAX_SERVE_SLANT = 0.45;

export const SETUPS: Partial<Record<Difficulty, { paddleWidth: number; pace: number }>> = {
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
  /** That of the last brick that it broke, or `NO_COLOUR`. */
  colour: number;
}

export interface Court extends GameState {
  random: Random;
  level: number;
  lives: number;
  pace: number;
  /** The paddle's centre. */
  paddle: number;
  paddleWidth: number;
  steering: number;
  /** Ticks until a ball leaves the paddle by itself; 0 when none is on it. */
  serveIn: number;
}

export type BreakoutAction = ['place', x: number] | ['steer', sign: number] | ['serve'];

/** What the engine of every mode declares alike. */
export const BASICS = {
  id: 'breakout',
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: { place: [{ min: 0, max: WIDTH }], steer: [{ min: -1, max: 1 }], serve: [] },
} as const;

export const restingBall = (x: number): Ball => ({
  x,
  y: PADDLE_TOP - BALL_RADIUS,
  dx: 0,
  dy: -1,
  colour: NO_COLOUR,
});

export const isLost = ({ y }: Ball): boolean => y >= HEIGHT + BALL_RADIUS;

export function placePaddle(court: Court, x: number): void {
  court.paddle = clamp(x, court.paddleWidth / 2, WIDTH - court.paddleWidth / 2);
}

/** Plays an action by a mode's own ways to move and to serve. Returns whether it changed anything. */
export function obey(court: Court, action: BreakoutAction, move: (x: number) => void, serve: () => void) {
  const { paddle, steering, serveIn } = court;
  if (action[0] === 'place') move(action[1]);
  else if (action[0] === 'steer') court.steering = action[1];
  else if (serveIn) serve();
  return court.paddle !== paddle || court.steering !== steering || court.serveIn !== serveIn;
}

export function sendUp(ball: Ball, slant: number): void {
  ball.dx = slant;
  ball.dy = -Math.sqrt(1 - slant * slant);
}

export const serveSlant = ({ random }: Court): number => nextFloat(random, -MAX_SERVE_SLANT, MAX_SERVE_SLANT);

/** How far the ball flies before its leading side reaches the span from `low` to `high` on one axis. */
const distanceToEnter = (position: number, direction: number, low: number, high: number): number =>
  direction
    ? ((direction > 0 ? low - BALL_RADIUS : high + BALL_RADIUS) - position) / direction
    : position > low - BALL_RADIUS && position < high + BALL_RADIUS
      ? -Infinity
      : Infinity;

export interface Contact {
  /** Below 0 for something that the ball is already in. */
  distance: number;
  /** The part of the ball's direction that is turned round. */
  axis?: 'dx' | 'dy';
  with?: number | 'wall' | 'paddle';
}

export const nearer = (first: Contact, other: Contact | undefined): Contact =>
  other && other.distance < first.distance ? { ...other, distance: Math.max(0, other.distance) } : first;

/** The wall or the paddle, if the ball meets one within `reach`. Its path is swept, so nothing is skipped at any speed. */
export function contactWithCourt({ paddle, paddleWidth }: Court, { x, y, dx, dy }: Ball, reach: number) {
  let first: Contact = { distance: reach };
  const consider = (distance: number, axis: Contact['axis'], thing: Contact['with']) =>
    (first = nearer(first, { distance, axis, with: thing }));
  if (dx) consider(((dx > 0 ? WIDTH - BALL_RADIUS : BALL_RADIUS) - x) / dx, 'dx', 'wall');
  if (dy < 0) consider((BALL_RADIUS - y) / dy, 'dy', 'wall');
  else if (y < PADDLE_TOP + PADDLE_HEIGHT) {
    // A paddle that arrives late, beside the ball, still saves it.
    const fall = Math.max(0, (PADDLE_TOP - BALL_RADIUS - y) / dy);
    if (Math.abs(x + dx * fall - paddle) <= paddleWidth / 2 + BALL_RADIUS) consider(fall, 'dy', 'paddle');
  }
  return first;
}

export function contactWithBrick(
  { x, y, dx, dy }: Ball,
  brick: number,
  [left, top, width, height]: Area,
): Required<Contact> | undefined {
  const across = distanceToEnter(x, dx, left, left + width);
  const down = distanceToEnter(y, dy, top, top + height);
  // The ball leaves a span where, flying backwards, it would enter it.
  const leaves = -Math.max(
    distanceToEnter(x, -dx, left, left + width),
    distanceToEnter(y, -dy, top, top + height),
  );
  const enters = Math.max(across, down);
  if (enters < leaves && leaves > 1e-6)
    return { distance: enters, axis: across > down ? 'dx' : 'dy', with: brick };
}

export type Area = readonly [left: number, top: number, width: number, height: number];

/** Flies the ball up to a contact, and turns it there. */
export function rebound(court: Court, ball: Ball, contact: Contact): void {
  ball.x += ball.dx * contact.distance;
  ball.y += ball.dy * contact.distance;
  if (contact.axis) ball[contact.axis] *= -1;
  if (contact.with === 'paddle')
    sendUp(ball, (MAX_SLANT * (ball.x - court.paddle)) / (court.paddleWidth / 2 + BALL_RADIUS));
}
