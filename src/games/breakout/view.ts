import type { Frame, View } from '../../runtime/view.js';
import { drawSprite } from '../shared/sprite.js';
import { drawLayer } from '../shared/layer.js';
import { lerp } from '../shared/numbers.js';
import { disc } from '../shared/paint.js';
import { progress } from '../shared/tween.js';
import { colourOf, paintBall, paintBrick, paintGrip, paintPaddle, paintSky } from './art.js';
import {
  BALL_RADIUS,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  brickLeft,
  brickTop,
  HEIGHT,
  PADDLE_HEIGHT,
  PADDLE_TOP,
  rowOf,
  WIDTH,
  type BreakoutEffect,
  type BreakoutState,
} from './engine.js';

const TRAIL_MS = 90;
const DIP_MS = 200;
const DIP_DEPTH = 4;
/** An upright box gets a strip under the court, so that a thumb need not cover the paddle. */
const THUMB_ROOM = 190;

type Mark = { x: number; y: number; at: number };

function drawTrail(frame: Frame<BreakoutState>, trail: Mark[]): void {
  const { theme, state, now } = frame;
  for (const { x, y, at } of trail) {
    const radius = Math.ceil((BALL_RADIUS - 1) * (1 - (now - at) / TRAIL_MS));
    drawSprite(frame, `trail ${state.ball.colour} ${radius}`, x, y, 2 * radius, (ink) => {
      ink.globalAlpha = radius / 10;
      disc(ink, 0, 0, radius, colourOf(theme, state.ball.colour));
    });
  }
}

export const view: View<BreakoutState, BreakoutEffect> = {
  opaque: true,
  size: (_, room) => ({ width: WIDTH, height: HEIGHT + (room.height > 1.1 * room.width ? THUMB_ROOM : 0) }),
  createScene() {
    let trail: Mark[] = [];
    let struckAt = -DIP_MS;
    return {
      effect(effect, { sparks, theme, state, now, t }) {
        if ('brick' in effect) {
          const x = brickLeft(effect.brick) + BRICK_WIDTH / 2;
          const y = brickTop(effect.brick) + BRICK_HEIGHT / 2;
          const colour = colourOf(theme, rowOf(effect.brick));
          const isChained = effect.type === 'chain';
          sparks.burst(x, y, colour, isChained ? 16 : 8);
          sparks.float(`+${effect.points}${isChained ? '!' : ''}`, x, y, isChained ? colour : '#fff');
        } else if (effect.type === 'paddle') struckAt = now;
        else if (effect.type === 'level') sparks.float(`${t('level')} ${state.level}`, WIDTH / 2, 200);
        else if (effect.type === 'miss') {
          sparks.burst(state.ball.x, HEIGHT - 12, theme.red, 18);
          sparks.shake(4);
        }
      },
      draw(frame) {
        const { state, theme, stamp, alpha, now } = frame;
        const { ball, before, paddleWidth } = state;
        drawLayer(frame, {
          edition: state.level,
          cells: state.bricks,
          areaOf: (brick) => [brickLeft(brick), brickTop(brick), BRICK_WIDTH, BRICK_HEIGHT],
          paintScenery: (ink) => paintSky(ink, theme, state.level, frame.height),
          paintCell: (ink, _, brick) => paintBrick(ink, theme, rowOf(brick)),
        });
        const paddle = lerp(before.paddle, state.paddle, alpha);
        if (frame.height > HEIGHT)
          drawSprite(frame, 'grip', paddle, HEIGHT + THUMB_ROOM / 2, 64, (ink) => paintGrip(ink, theme));
        stamp(
          `paddle ${paddleWidth} ${ball.colour}`,
          paddle - paddleWidth / 2,
          PADDLE_TOP + DIP_DEPTH * Math.sin(Math.PI * progress(frame, struckAt, DIP_MS)),
          paddleWidth,
          PADDLE_HEIGHT + 4,
          (ink) => paintPaddle(ink, theme, paddleWidth, ball.colour),
        );
        if (state.outcome === 'lost') return;
        const x = lerp(before.x, ball.x, alpha);
        const y = lerp(before.y, ball.y, alpha);
        trail = trail.filter(({ at }) => now - at < TRAIL_MS);
        drawTrail(frame, trail);
        if (!frame.calm && !state.serveIn) trail.push({ x, y, at: now });
        drawSprite(frame, `ball ${ball.colour}`, x, y, 22, (ink) => paintBall(ink, theme, ball.colour));
      },
    };
  },
};
