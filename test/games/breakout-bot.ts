import type { Round } from '../../src/core/index.js';
import { BALL_RADIUS, PADDLE_TOP, WIDTH } from '../../src/games/breakout/engine.js';
import type { BreakoutAction, BreakoutEffect, BreakoutState } from '../../src/games/breakout/engine.js';

/** Steers with the keys alone to where the ball will come down, meeting it off centre to vary the angle. */
export function playBreakout(round: Round<BreakoutState, BreakoutAction, BreakoutEffect>): void {
  const { ball, paddle, paddleWidth } = round.state;
  const span = WIDTH - 2 * BALL_RADIUS;
  const unfolded = ball.x - BALL_RADIUS + (ball.dx * (PADDLE_TOP - BALL_RADIUS - ball.y)) / ball.dy;
  const folded = Math.abs(unfolded) % (2 * span);
  const landing = ball.dy > 0 ? BALL_RADIUS + Math.min(folded, 2 * span - folded) : WIDTH / 2;
  const gap = landing + 0.35 * paddleWidth * Math.sin(round.ticks / 97) - paddle;
  round.act(['steer', Math.abs(gap) < 5 ? 0 : Math.sign(gap)]);
}
