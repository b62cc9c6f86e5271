import type { Frame, Size, View } from '../../runtime/view.js';
import { drawSprite } from '../shared/sprite.js';
import { drawLayer } from '../shared/layer.js';
import { lerp } from '../shared/numbers.js';
import { disc } from '../shared/paint.js';
import { progress } from '../shared/tween.js';
import { colourOf, paintBall, paintBrick, paintGrip, paintPaddle, paintSky } from './art.js';
import { BALL_RADIUS, HEIGHT, PADDLE_HEIGHT, PADDLE_TOP, WIDTH, type Court } from './court.js';
import {
  areaOf,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  rowOf,
  type BreakoutEffect,
  type BreakoutState,
} from './engine.js';

const TRAIL_MS = 90;
const DIP_MS = 200;
const DIP_DEPTH = 4;
/** An upright box gets a strip under the court, so that a thumb need not cover the paddle. */
const THUMB_ROOM = 190;

type Mark = { x: number; y: number; colour: number };

export const sizeOfCourt = (_: Court, room: Size): Size => ({
  width: WIDTH,
  height: HEIGHT + (room.height > 1.1 * room.width ? THUMB_ROOM : 0),
});

/** A broken brick's sparks and points. */
export function showBreak(
  { sparks, theme }: Frame<Court>,
  { x, y, colour }: Mark,
  points: number,
  isChained: boolean,
): void {
  const paint = colourOf(theme, colour);
  sparks.burst(x, y, paint, isChained ? 16 : 8);
  sparks.float(`+${points}${isChained ? '!' : ''}`, x, y, isChained ? paint : '#fff');
}

export const drawBall = (frame: Frame<Court>, { x, y, colour }: Mark): void =>
  drawSprite(frame, `ball ${colour}`, x, y, 22, (ink) => paintBall(ink, frame.theme, colour));

/** What every mode shows alike: the paddle, a ball's trail, a miss and a new level. */
export class CourtScene {
  #trail: (Mark & { at: number })[] = [];
  #struckAt = -DIP_MS;

  effect(type: string, { sparks, theme, state, now, t }: Frame<Court>, ballX: number): void {
    if (type === 'paddle') this.#struckAt = now;
    else if (type === 'level') sparks.float(`${t('level')} ${state.level}`, WIDTH / 2, 200);
    else if (type === 'miss') {
      sparks.burst(ballX, HEIGHT - 12, theme.red, 18);
      sparks.shake(4);
    }
  }

  /** Returns where its top is. */
  drawPaddle(frame: Frame<Court>, x: number, colour: number): number {
    const { theme, state, stamp } = frame;
    const width = state.paddleWidth;
    const top = PADDLE_TOP + DIP_DEPTH * Math.sin(Math.PI * progress(frame, this.#struckAt, DIP_MS));
    if (frame.height > HEIGHT)
      drawSprite(frame, 'grip', x, HEIGHT + THUMB_ROOM / 2, 64, (ink) => paintGrip(ink, theme));
    stamp(`paddle ${width} ${colour}`, x - width / 2, top, width, PADDLE_HEIGHT + 4, (ink) =>
      paintPaddle(ink, theme, width, colour),
    );
    return top;
  }

  drawTrail(frame: Frame<Court>, ball: Mark): void {
    const { theme, state, now } = frame;
    this.#trail = this.#trail.filter(({ at }) => now - at < TRAIL_MS);
    for (const { x, y, at } of this.#trail) {
      const radius = Math.ceil((BALL_RADIUS - 1) * (1 - (now - at) / TRAIL_MS));
      drawSprite(frame, `trail ${ball.colour} ${radius}`, x, y, 2 * radius, (ink) => {
        ink.globalAlpha = radius / 10;
        disc(ink, 0, 0, radius, colourOf(theme, ball.colour));
      });
    }
    if (!frame.calm && !state.serveIn) this.#trail.push({ ...ball, at: now });
  }
}

export const view: View<BreakoutState, BreakoutEffect> = {
  opaque: true,
  size: sizeOfCourt,
  createScene() {
    const court = new CourtScene();
    return {
      effect(effect, frame) {
        if (!('brick' in effect)) return court.effect(effect.type, frame, frame.state.ball.x);
        const [left, top] = areaOf(effect.brick);
        const mark = { x: left + BRICK_WIDTH / 2, y: top + BRICK_HEIGHT / 2, colour: rowOf(effect.brick) };
        showBreak(frame, mark, effect.points, effect.type === 'chain');
      },
      draw(frame) {
        const { state, theme, alpha } = frame;
        const { ball, before } = state;
        drawLayer(frame, {
          edition: state.level,
          cells: state.bricks,
          areaOf,
          paintScenery: (ink) => paintSky(ink, theme, state.level, frame.height),
          paintCell: (ink, _, brick) => paintBrick(ink, theme, rowOf(brick), BRICK_WIDTH, BRICK_HEIGHT),
        });
        court.drawPaddle(frame, lerp(before.paddle, state.paddle, alpha), ball.colour);
        if (state.outcome === 'lost') return;
        const mark = {
          x: lerp(before.x, ball.x, alpha),
          y: lerp(before.y, ball.y, alpha),
          colour: ball.colour,
        };
        court.drawTrail(frame, mark);
        drawBall(frame, mark);
      },
    };
  },
};
