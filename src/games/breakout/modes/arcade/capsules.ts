import { clamp } from '../../../shared/numbers.js';
import { HEIGHT, MAX_SLANT, PADDLE_HEIGHT, PADDLE_TOP, sendUp, WIDTH } from '../../court.js';
import { bricksAround, hitBrick } from './bricks.js';
import { LASTING, report, type ArcadeState, type Events, type Power } from './state.js';

// In pixels, and pixels a tick.
export const CAPSULE_WIDTH = 30;
export const CAPSULE_HEIGHT = 16;
export const CAPSULE_SPEED = 1.75;
export const BOLT_SPEED = 8;
/** From the paddle's end to its gun. */
export const GUN_INSET = 6;
const BOLT_RADIUS = 2;
const WIDE_EXTRA = 40;
const GROWTH = 4;

export const POWER_TICKS = { wide: 900, laser: 360, catch: 720 };
const LASER_GAP_TICKS = 30;
/** The hunt for a last brick is dull, so after this long without a hit a laser falls. */
const DROUGHT_TICKS = 420;
const CAPSULE_POINTS = 50;
const MAX_BALLS = 7;
const MAX_LIVES = 5;
const SPLIT_SLANT = 0.4;

/** Each ball sends two more upwards, one to either side of its own way. */
function splitBalls({ balls }: ArcadeState): void {
  for (const ball of [...balls])
    for (const side of [-1, 1]) {
      if (balls.length === MAX_BALLS) return;
      const twin = { ...ball, from: { ...ball.from }, held: null };
      sendUp(twin, clamp(ball.dx / 2 + side * SPLIT_SLANT, -MAX_SLANT, MAX_SLANT));
      balls.push(twin);
    }
}

function grant(state: ArcadeState, power: Power): void {
  state.score += CAPSULE_POINTS;
  if (power === 'balls') splitBalls(state);
  else if (power === 'life') state.lives = Math.min(MAX_LIVES, state.lives + 1);
  else state.powers[power] = POWER_TICKS[power];
}

export function moveCapsules(state: ArcadeState, turn: Events): void {
  if (++state.drought % DROUGHT_TICKS === 0 && !state.powers.laser)
    state.capsules.push({ x: WIDTH / 2, y: 0, power: 'laser' });
  state.capsules = state.capsules.filter((capsule) => {
    capsule.y += CAPSULE_SPEED;
    const isCaught =
      Math.abs(capsule.x - state.paddle) < (state.paddleWidth + CAPSULE_WIDTH) / 2 &&
      Math.abs(capsule.y - PADDLE_TOP - PADDLE_HEIGHT / 2) < (PADDLE_HEIGHT + CAPSULE_HEIGHT) / 2;
    if (!isCaught) return capsule.y < HEIGHT;
    grant(state, capsule.power);
    report(turn, capsule.power, capsule);
    return false;
  });
}

/** The laser fires by itself, so that a finger that steers has nothing more to do. */
export function runPowers(state: ArcadeState, turn: Events): void {
  const { powers, paddle } = state;
  for (const power of LASTING) if (powers[power]) powers[power]--;
  const wanted = state.plainWidth + (powers.wide ? WIDE_EXTRA : 0);
  state.paddleWidth += clamp(wanted - state.paddleWidth, -GROWTH, GROWTH);
  if (powers.laser % LASER_GAP_TICKS === LASER_GAP_TICKS - 1) {
    const reach = state.paddleWidth / 2 - GUN_INSET;
    state.bolts.push({ x: paddle - reach, y: PADDLE_TOP }, { x: paddle + reach, y: PADDLE_TOP });
    report(turn, 'shot', { x: paddle, y: PADDLE_TOP });
  }
  state.bolts = state.bolts.filter((bolt) => {
    bolt.y -= BOLT_SPEED;
    const [brick] = bricksAround(state, bolt, BOLT_RADIUS, 0);
    if (brick !== undefined) hitBrick(state, brick, turn);
    return brick === undefined && bolt.y > 0;
  });
}
