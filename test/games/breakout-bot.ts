import type { Round } from '../../src/core/index.js';
import { BALL_RADIUS, PADDLE_TOP, WIDTH } from '../../src/games/breakout/engine.js';
import type { Ball, BreakoutAction, BreakoutEffect, BreakoutState } from '../../src/games/breakout/engine.js';
import { ballSpeed } from '../../src/games/breakout/modes/arcade/engine.js';
import type { ArcadeEffect, ArcadeState } from '../../src/games/breakout/modes/arcade/state.js';

function landingOf(ball: Ball): number {
  const span = WIDTH - 2 * BALL_RADIUS;
  const unfolded = ball.x - BALL_RADIUS + (ball.dx * (PADDLE_TOP - BALL_RADIUS - ball.y)) / ball.dy;
  const folded = Math.abs(unfolded) % (2 * span);
  return ball.dy > 0 ? BALL_RADIUS + Math.min(folded, 2 * span - folded) : WIDTH / 2;
}

const steerBy = (gap: number): BreakoutAction => ['steer', Math.abs(gap) < 5 ? 0 : Math.sign(gap)];

/** Steers with the keys alone to where the ball will come down, meeting it off centre to vary the angle. */
export function playBreakout(round: Round<BreakoutState, BreakoutAction, BreakoutEffect>): void {
  const { ball, paddle, paddleWidth } = round.state;
  round.act(steerBy(landingOf(ball) + 0.35 * paddleWidth * Math.sin(round.ticks / 97) - paddle));
}

/** The same for the ball that is due first, and for a capsule while none is. It sets off up to `lagTicks` late. */
export function playArcade(round: Round<ArcadeState, BreakoutAction, ArcadeEffect>, lagTicks = 0): void {
  const { balls, capsules, paddle, paddleWidth, serveIn } = round.state;
  const ticksLeft = ({ y, dy }: Ball) => (60 * (PADDLE_TOP - y)) / dy / ballSpeed(round.state);
  const [due] = balls
    .filter(({ y, dy }) => dy > 0 && y < PADDLE_TOP)
    .sort((one, other) => ticksLeft(one) - ticksLeft(other));
  const capsule = capsules.find(({ y }) => y > 220);
  const goal = due
    ? landingOf(due) + 0.35 * paddleWidth * Math.sin(round.ticks / 97)
    : (capsule?.x ?? (balls[0].x + WIDTH / 2) / 2);
  if (round.ticks % (lagTicks + 1) === 0 || Math.abs(goal - paddle) < 5) round.act(steerBy(goal - paddle));
  if (serveIn && serveIn < 90) round.act(['serve']);
}
