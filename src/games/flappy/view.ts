import type { Frame, Painter, View } from '../../runtime/view.js';
import { drawCaption, drawClouds, drawStrip, fillRoom, paintSky } from '../shared/art-scenery.js';
import { clamp, lerp } from '../shared/numbers.js';
import { box, gradient } from '../shared/paint.js';
import { drawSprite } from '../shared/sprite.js';
import { progress } from '../shared/tween.js';
import {
  HEDGE,
  paintBird,
  paintHedge,
  paintPipe,
  paintTown,
  paintWall,
  PIPE_LENGTH,
  skyColours,
  TOWN,
  WALL_WIDTH,
} from './art.js';
import {
  BIRD_RADIUS,
  gapOf,
  GROUND,
  PIPE_WIDTH,
  speedAt,
  type FlappyEffect,
  type FlappyState,
} from './engine.js';

type FlappyFrame = Frame<FlappyState>;

const WING_BEAT_MS = 70;
const WING_BEATS = [2, 1, 0, 1];
const FLAP_MS = 280;
const TUMBLE_MS = 650;
const SKYLINE = GROUND - TOWN.height - 10;

const birdX = ({ width }: FlappyFrame) => Math.round(width * 0.24);

function drawScenery(frame: FlappyFrame, scroll: number): void {
  const { stamp, state, theme, width, height, calm } = frame;
  const drift = calm ? 0 : scroll;
  stamp(
    'sky',
    0,
    0,
    width,
    SKYLINE + 1,
    (ink) => paintSky(ink, width, GROUND, skyColours(theme), theme.dark),
    true,
  );
  drawClouds(frame, calm ? 0 : scroll * 0.08 + frame.now / 200, 280, theme.dark ? '#ffffff1c' : '#fffd');
  // With its share of the sky in it, the town is copied rather than blended.
  const paintSkyline: Painter = (ink) => {
    const sky = gradient(ink, -SKYLINE, GROUND - SKYLINE, ...skyColours(theme));
    box(ink, 0, 0, TOWN.width + 1, TOWN.height + 1, 0, sky);
    paintTown(ink, theme);
  };
  drawStrip(frame, 'town', drift * 0.18, SKYLINE, TOWN, paintSkyline, true);
  drawStrip(frame, 'hedge', drift * 0.5, GROUND - HEDGE.height + 1, HEDGE, (ink) => paintHedge(ink, theme));

  const halfGap = gapOf(state) / 2;
  for (const { x, y } of state.pipes) {
    const left = birdX(frame) + x - scroll - PIPE_WIDTH / 2;
    if (left > width || left < -PIPE_WIDTH) continue;
    stamp('pipe', left, y + halfGap, PIPE_WIDTH, PIPE_LENGTH, (ink) => paintPipe(ink, theme));
    stamp('hanging pipe', left, y - halfGap - PIPE_LENGTH, PIPE_WIDTH, PIPE_LENGTH, (ink) => {
      ink.transform(1, 0, 0, -1, 0, PIPE_LENGTH);
      paintPipe(ink, theme);
    });
  }
  const wall = { width: WALL_WIDTH, height: height - GROUND + 1 };
  drawStrip(frame, 'wall', scroll, GROUND, wall, (ink) => paintWall(ink, theme, wall.height), true);
}

/** The share of the last tick that has yet to be shown. */
const lagOf = ({ state, alpha }: FlappyFrame) => (state.flying && !state.outcome ? 1 - alpha : 0);

const shownX = (frame: FlappyFrame) =>
  Math.max(0, frame.state.x - lagOf(frame) * speedAt(frame.state, frame.state.score));

/** `tumble` is how far it has got with its fall after a crash. Returns the height of its centre. */
function drawBird(frame: FlappyFrame, x: number, sinceFlapMs: number, flap: number, tumble: number): number {
  const { state, theme, now, calm } = frame;
  const { flying, fall } = state;
  const dazed = !!state.outcome;
  const isBeating = flying ? fall < 1 : !calm;
  const beat = Math.floor(sinceFlapMs / (flying ? WING_BEAT_MS : 2 * WING_BEAT_MS));
  const wing = isBeating && !dazed ? WING_BEATS[beat % 4] : 1;
  const bob = flying || calm ? 0 : 5 * Math.sin(now / 260);
  const y =
    lerp(state.y - lagOf(frame) * fall + bob, GROUND - BIRD_RADIUS, tumble * tumble) -
    90 * tumble * (1 - tumble);
  drawSprite(
    frame,
    `bird ${wing} ${dazed}`,
    x - 22 * tumble,
    y,
    56,
    (ink) => paintBird(ink, theme, wing, dazed),
    lerp(clamp(fall * 0.09, -0.4, 1), -2.6, tumble),
    1 + 0.16 * flap * flap,
  );
  return y;
}

export const view: View<FlappyState, FlappyEffect> = {
  opaque: true,
  size: (_, room) => fillRoom(room, [340, 800], [GROUND + 44, GROUND + 150]),
  distanceOf: ({ x }) => x,
  createScene() {
    let flappedAt = -FLAP_MS;
    let crashedAt = -TUMBLE_MS;
    let scroll = 0;
    return {
      effect({ type }, frame) {
        const { sparks, state, theme, now } = frame;
        if (type === 'flap') flappedAt = now;
        else if (type === 'pass') {
          const isRound = state.score % 10 === 0;
          sparks.float(`${state.score}`, birdX(frame), state.y - 30, isRound ? theme.yellow : '#fff');
          if (isRound) sparks.burst(birdX(frame), state.y, theme.yellow, 16);
        } else {
          crashedAt = now;
          sparks.burst(birdX(frame), state.y, theme.red, 16);
          sparks.shake(6);
        }
      },
      draw(frame) {
        const { state, now } = frame;
        const dazed = !!state.outcome;
        const tumble = dazed ? progress(frame, crashedAt, TUMBLE_MS) : 0;
        scroll = shownX(frame);
        drawScenery(frame, scroll);
        drawBird(frame, birdX(frame), now - flappedAt, 1 - progress(frame, flappedAt, FLAP_MS), tumble);
        if (!state.flying && now) drawCaption(frame, frame.t('firstFlap'), GROUND - 130);
        return dazed && tumble < 1;
      },
      drawGhost(frame) {
        const x = birdX(frame) + shownX(frame) - scroll;
        return { x, y: drawBird(frame, x, frame.now, 0, 0) - 2 * BIRD_RADIUS };
      },
    };
  },
};
