import { starsText } from '../../../../runtime/levels.js';
import type { Frame, View } from '../../../../runtime/view.js';
import { box, writeWithin } from '../../../shared/paint.js';
import { overshoot, progress } from '../../../shared/tween.js';
import { CELL, paintMeadow } from '../../art.js';
import { centre, HEIGHT, WIDTH } from '../../places.js';
import { viewOn } from '../../view.js';
import { paintFence, paintHedges, paintStone } from './art.js';
import {
  FLAWLESS_POINTS,
  type MazesEffect,
  type MazesState,
  type WallsEffect,
  type WallsState,
} from './engine.js';
import { HEDGES } from './layouts.js';

const DROP_MS = 260;
const SIGN = { width: 190, height: 58, margin: 34 };

export const wallsView: View<WallsState, WallsEffect> = {
  ...viewOn(() => {}),
  createScene() {
    let droppedAt = -DROP_MS;
    const scene = viewOn<WallsState>((frame) => {
      const { state, theme, backdrop, stamp } = frame;
      backdrop('field', (ink) => {
        paintMeadow(ink, theme);
        paintFence(ink, theme);
      });
      for (const stone of state.stones) {
        const { x, y } = centre(stone);
        const isNew = stone === state.stones.at(-1);
        const size = Math.round(CELL * (isNew ? overshoot(progress(frame, droppedAt, DROP_MS)) : 1));
        stamp(`stone ${size}`, x - size / 2, y - size / 2, size, size, (ink) => {
          ink.scale(size / CELL, size / CELL);
          paintStone(ink, theme);
        });
      }
    }).createScene();
    return {
      draw: scene.draw,
      effect(effect, frame) {
        if (effect.type !== 'stone') return scene.effect!(effect, frame);
        const { x, y } = centre(effect.cell);
        frame.sparks.burst(x, y, frame.theme.muted, 8);
        droppedAt = frame.now;
      },
    };
  },
};

function drawSign(
  { stamp, state: { food } }: Frame<MazesState>,
  heading: string,
  line: string,
  colour: string,
): void {
  const { width, height, margin } = SIGN;
  const isAppleAbove = food >= 0 && centre(food).y < HEIGHT / 2;
  const y = isAppleAbove ? HEIGHT - margin - height : margin;
  stamp(heading + line, (WIDTH - width) / 2, y, width, height, (ink) => {
    box(ink, 0, 0, width, height, 14, '#1c2033d9');
    writeWithin(width - 16, ink, heading, width / 2, 20, 20, colour, 800);
    writeWithin(width - 16, ink, line, width / 2, 42, 13, '#fff', 600);
  });
}

const inMaze = viewOn<MazesState>(
  ({ state: { level }, theme, backdrop }) =>
    backdrop(`maze ${level}`, (ink) => {
      paintMeadow(ink, theme);
      paintHedges(ink, theme, HEDGES[level - 1], level);
    }),
  ({ phase }) => phase === 'crashed',
);

export const mazesView: View<MazesState, MazesEffect> = {
  ...inMaze,
  createScene() {
    const scene = inMaze.createScene();
    return {
      effect(effect, frame) {
        if (effect.type !== 'finish') return scene.effect!(effect, frame);
        for (const share of [0.2, 0.5, 0.8])
          frame.sparks.burst(share * WIDTH, HEIGHT / 3, frame.theme.yellow, 18);
      },
      draw(frame) {
        const { state, theme, t } = frame;
        const { phase, level, applesLeft, crashes, stars } = state;
        scene.draw(frame);
        if (phase === 'ready')
          drawSign(frame, t('toLevel', { level }), t('mazes.eat', { count: applesLeft }), '#fff');
        if (phase !== 'finished') return;
        const line = crashes ? t('mazes.through') : t('mazes.flawless', { points: FLAWLESS_POINTS });
        drawSign(frame, starsText(stars[level]), line, theme.yellow);
      },
    };
  },
};
