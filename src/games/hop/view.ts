import type { Frame, Painter, View } from '../../runtime/view.js';
import {
  drawCaption,
  drawClouds,
  drawStrip,
  fillRoom,
  fillStrip,
  INK,
  oval,
  withPassed,
} from '../shared/art-scenery.js';
import { lerp } from '../shared/numbers.js';
import { box, shape } from '../shared/paint.js';
import { drawSprite } from '../shared/sprite.js';
import { easeOut, overshoot, progress } from '../shared/tween.js';
import {
  LILIES,
  paintFrog,
  paintGauge,
  paintLake,
  paintLilies,
  paintIslets,
  paintPlatform,
  ISLETS,
  PLATFORM_HEIGHT,
  PLATFORM_MARGIN,
  type Mood,
} from './art.js';
import {
  airTicksOf,
  centreOf,
  landingOf,
  powerOf,
  type HopEffect,
  type HopState,
  type Platform,
} from './engine.js';

type HopFrame = Frame<HopState>;

const FROG_RADIUS = 15;
const GAUGE_WIDTH = 130;
const GAUGE_STEP = 2;
const GUIDE_DOTS = 12;
const PAN_MS = 420;
const WOBBLE_MS = 380;
const FALL_MS = 380;

/** The height of the platforms' tops. */
const levelOf = ({ height }: HopFrame) => Math.max(Math.round(height * 0.66) - 24, 160);

/** Of the gauge and the caption. */
const signTopOf = (frame: HopFrame) => Math.max(levelOf(frame) - 176, 6);

/** The point that the camera rests on: midway between the two platforms in play. */
function focusOf({ platforms }: HopState): number {
  const [current, next] = platforms.slice(-2);
  return (current.left + next.left + next.width) / 2;
}

/** How high the jump is, `amount` of the way through it. */
const arcHeight = (state: HopState, amount: number) =>
  (26 + 104 * powerOf(state)) * 4 * amount * (1 - amount);

function drawScenery(frame: HopFrame, camera: number): void {
  const { theme, width, height, calm } = frame;
  const shore = levelOf(frame) + 36;
  const drift = calm ? 0 : camera;
  frame.backdrop('lake', (ink) => paintLake(ink, theme, width, height, shore));
  drawClouds(
    frame,
    calm ? 0 : (camera + width) * 0.05 + frame.now / 250,
    shore - 130,
    theme.dark ? '#ffffff1c' : '#fffb',
  );
  drawStrip(frame, 'islets', drift * 0.25, shore - ISLETS.height + 4, ISLETS, (ink) =>
    paintIslets(ink, theme),
  );
  const top = (shore + 44 + height - LILIES.height) / 2;
  const paint: Painter = (ink) => paintLilies(ink, theme, shore - top, height - top);
  drawStrip(frame, 'lilies', camera * 1.2, top, LILIES, paint, true);
}

/** The newest platform has grown `growth` of the way out of the water. */
function drawPlatforms(frame: HopFrame, inView: Platform[], camera: number, growth: number): void {
  const { context, state, theme } = frame;
  const level = levelOf(frame);
  for (const platform of inView) {
    const { left, width } = platform;
    const isGrowing = growth !== 1 && platform === state.platforms.at(-1);
    if (isGrowing) {
      context.save();
      context.transform(1, 0, 0, growth, 0, (level + PLATFORM_HEIGHT) * (1 - growth));
    }
    const margins = 2 * PLATFORM_MARGIN;
    frame.stamp(
      `platform ${width}`,
      left - camera - PLATFORM_MARGIN,
      level - PLATFORM_MARGIN,
      width + margins,
      PLATFORM_HEIGHT + margins,
      (ink) => {
        ink.translate(PLATFORM_MARGIN + width / 2, PLATFORM_MARGIN);
        paintPlatform(ink, theme, width);
      },
    );
    if (isGrowing) context.restore();
  }
}

function drawGauge(frame: HopFrame): void {
  const { stamp, theme } = frame;
  const lit = GAUGE_STEP * Math.round((GAUGE_WIDTH * powerOf(frame.state)) / GAUGE_STEP);
  const width = GAUGE_WIDTH + 20;
  stamp(`gauge ${lit}`, (frame.width - width) / 2, signTopOf(frame), width, 34, (ink) => {
    box(ink, 0, 0, width, 34, 12, `${INK}cc`);
    ink.translate(10, 8);
    paintGauge(ink, theme, GAUGE_WIDTH, false);
    ink.clip(new Path2D(`M0 0h${lit}v20H0`));
    paintGauge(ink, theme, GAUGE_WIDTH, true);
  });
}

/** The path of the jump, to learn from. */
function drawGuide(frame: HopFrame, camera: number): void {
  const { state } = frame;
  for (let dot = 2; dot <= GUIDE_DOTS; dot++) {
    const amount = dot / GUIDE_DOTS;
    const x = lerp(state.x, landingOf(state), amount) - camera;
    drawSprite(frame, 'dot', x, levelOf(frame) - arcHeight(state, amount), 8, (ink) => {
      oval(ink, 0, 0, 3.2, 3.2, `${INK}aa`);
      oval(ink, 0, 0, 2.2, 2.2, '#fff');
    });
  }
}

function drawFrog(frame: HopFrame, mood: Mood, x: number, feet: number, angle = 0, stretch = 1): void {
  drawSprite(
    frame,
    mood,
    x,
    feet - FROG_RADIUS * stretch,
    52,
    (ink) => paintFrog(ink, frame.theme, mood),
    angle,
    stretch,
  );
}

/** The share of its jump that the hopper has made. */
const flownOf = ({ state, alpha }: HopFrame) =>
  state.phase === 'flying' ? Math.min(1, (state.ticksFlown + alpha) / airTicksOf(state)) : 0;

/** Returns where its feet are. `sway` stretches one that stands. */
function drawHopper(frame: HopFrame, x: number, sway = 0): number {
  const { state } = frame;
  const flown = flownOf(frame);
  const stretch = {
    standing: 1 + sway,
    charging: 1 - 0.3 * powerOf(state),
    flying: 1 + 0.25 * (1 - flown) ** 3,
  }[state.phase];
  const feet = levelOf(frame) - arcHeight(state, flown);
  drawFrog(frame, state.phase, x, feet, 0.9 * powerOf(state) * Math.sin(flown * Math.PI), stretch);
  return feet;
}

/** It tips away from the nearer platform, and ends up in a life ring. */
function drawFall(frame: HopFrame, camera: number, amount: number): void {
  const { state, theme } = frame;
  const [current, next] = state.platforms.slice(-2);
  const isShort = state.x < next.left;
  const away = isShort && state.x > (current.left + current.width + next.left) / 2 ? -1 : 1;
  const x = state.x - camera + away * 16 * easeOut(amount);
  const y = levelOf(frame) + (PLATFORM_HEIGHT + 10) * amount * amount;
  drawFrog(frame, 'dazed', x, y, away * 2 * Math.PI * amount);
  if (amount < 1) return;
  drawSprite(frame, 'life ring', x, y - 5, 72, (ink) => {
    const ring = 'M-17-4C-28 8 28 8 17-4';
    shape(ink, 'M-28 2C-40 17 40 17 28 2', '#fff8', 2);
    shape(ink, ring, '#fff', 9);
    shape(ink, 'M-12 1l-2 5m26-5 2 5', theme.red, 5);
  });
}

export const view: View<HopState, HopEffect> = {
  opaque: true,
  hasSky: true,
  size: (_, room) => fillStrip(room, fillRoom(room, [370, 680], [330, 640]), 250, 2100),
  createScene() {
    let landedAt = -PAN_MS;
    let advancedAt = -PAN_MS;
    let fellAt = -FALL_MS;
    let isSplashDue = false;
    /** Where the hopper came down, and where the camera was then. */
    let touchdown = 0;
    let pannedFrom = 0;
    let focus = 0;
    let inView: Platform[] = [];
    return {
      effect(effect, frame) {
        const { sparks, theme, now, state } = frame;
        if (effect.type === 'fall') {
          fellAt = now;
          isSplashDue = true;
        }
        if (!('points' in effect)) return;
        landedAt = now;
        touchdown = effect.x;
        if (!effect.points) return;
        advancedAt = now;
        pannedFrom = focus;
        const isBullseye = effect.type === 'bullseye';
        const level = levelOf(frame);
        sparks.burst(
          effect.x - focus + frame.width / 2,
          level,
          isBullseye ? theme.yellow : '#fffc',
          isBullseye ? 20 : 5,
        );
        // The points stay on screen while the camera moves, so they appear where the platform will come to rest.
        const restingX = centreOf(state.platforms.at(-2)!) - focusOf(state) + frame.width / 2;
        sparks.float(`+${effect.points}`, restingX, level - 52, isBullseye ? theme.yellow : '#fff');
      },
      draw(frame) {
        const { state, calm, now } = frame;
        const { phase } = state;
        const pan = progress(frame, advancedAt, PAN_MS);
        focus = lerp(pannedFrom, focusOf(state), easeOut(pan));
        const camera = focus - frame.width / 2;
        const level = levelOf(frame);
        drawScenery(frame, camera);
        inView = withPassed(
          inView,
          state.platforms,
          ({ left, width }) => left + width,
          camera - PLATFORM_MARGIN,
        );
        drawPlatforms(frame, inView, camera, pan < 1 ? overshoot(pan) : 1);

        if (state.outcome) {
          const fall = progress(frame, fellAt, FALL_MS);
          drawFall(frame, camera, fall);
          if (fall === 1 && isSplashDue) {
            isSplashDue = false;
            frame.sparks.burst(state.x - camera, level + PLATFORM_HEIGHT, '#e8fbff', 22);
          }
          return fall < 1;
        }

        const flown = flownOf(frame);
        const settled = progress(frame, landedAt, WOBBLE_MS);
        const x =
          (flown ? lerp(state.x, landingOf(state), flown) : lerp(touchdown, state.x, settled)) - camera;
        const beneath = state.platforms.some(
          ({ left, width }) => x + camera >= left && x + camera <= left + width,
        );
        drawSprite(frame, 'shadow', x, level + (beneath ? 1 : PLATFORM_HEIGHT), 32, (ink) =>
          oval(ink, 0, 0, 15, 4, '#0003'),
        );

        if (phase === 'charging' && (state.difficulty === 'easy' || !state.hops)) drawGuide(frame, camera);
        if (phase === 'charging') drawGauge(frame);
        else if (phase === 'standing' && !state.hops && now)
          drawCaption(frame, frame.t('firstHop'), signTopOf(frame));

        const wobble = -0.3 * (1 - settled) * Math.cos(settled * 9);
        const breath = calm ? 0 : 0.02 * Math.sin(now / 300);
        drawHopper(frame, x, wobble + breath);
      },
      drawGhost(frame) {
        const { state } = frame;
        const camera = focus - frame.width / 2;
        const along = lerp(state.x, landingOf(state), flownOf(frame));
        const above = 2 * FROG_RADIUS + 8;
        const last = inView.at(-1)!;
        // The platforms that it has gone on to are not there yet.
        if (state.platforms.at(-2)!.left > last.left) return { x: Infinity, y: levelOf(frame) - above };
        if (!state.outcome) return { x: along - camera, y: drawHopper(frame, along - camera) - above };
        drawFall(frame, camera, 1);
        return { x: along - camera, y: levelOf(frame) + PLATFORM_HEIGHT + 10 - above };
      },
    };
  },
};
