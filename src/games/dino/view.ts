import { TICKS_PER_SECOND } from '../../core/engine.js';
import type { Frame, Painter, View } from '../../runtime/view.js';
import { drawCaption, drawClouds, drawStrip, fillRoom, oval, paintSky } from '../shared/art-scenery.js';
import { box, gradient, shape } from '../shared/paint.js';
import { drawSprite } from '../shared/sprite.js';
import { progress } from '../shared/tween.js';
import {
  DUNES,
  GROUND_WIDTH,
  MESAS,
  paintDino,
  paintDunes,
  paintGround,
  paintMesas,
  paintObstacle,
  paletteFor,
  type Legs,
} from './art.js';
import {
  isWaiting,
  OBSTACLES,
  PIXELS_PER_POINT,
  speedOf,
  type DinoEffect,
  type DinoState,
} from './engine.js';
import { isNight, isRaining } from './weather.js';

type DinoFrame = Frame<DinoState>;

/** Every screen sees equally far ahead; a taller one gets more sky and more ground. */
const WIDTH = 600;
const DINO_X = 70;
const STRIDE = 42;
/** Pictures are centred this far above the feet, so that they hold little empty space to copy. */
const WAIST = 28;
/** Weather changes only on whole hundreds of points, and fades in over this many. */
const FADE_POINTS = 50;
const RAINDROPS = 46;
const SQUASH_MS = 160;
const LIGHTNING_MS = 380;
/** How much lightning brightens the distance, and nothing nearer. */
const LIGHTNING_GLOW = 0.16;

const horizonOf = ({ height }: DinoFrame) => Math.round(height * 0.62) + 46;

/** The mesas have the lower sky in their picture, so that it is copied rather than blended. */
function drawDistance(frame: DinoFrame, score: number, distance: number): void {
  const [night, rain] = [isNight(score), isRaining(score)];
  const skyline = horizonOf(frame) - MESAS.height;
  const key = `${night} ${rain}`;
  const palette = () => paletteFor(frame.theme, night, rain);
  const paint: Painter = (ink) => {
    const sky = palette().sky.slice(0, 2);
    if (rain) box(ink, 0, 0, WIDTH + 1, skyline + 1, 0, gradient(ink, 0, skyline, ...sky));
    else paintSky(ink, WIDTH, skyline, sky, night);
  };
  frame.stamp(`sky ${key}`, 0, 0, WIDTH, skyline, paint, true);
  const drift = frame.calm ? 0 : distance * 0.06;
  drawStrip(frame, `mesas ${key}`, drift, skyline, MESAS, (ink) => paintMesas(ink, palette()), true);
}

function drawLand(frame: DinoFrame, score: number, distance: number): void {
  const [night, rain] = [isNight(score), isRaining(score)];
  const horizon = horizonOf(frame);
  const drift = frame.calm ? 0 : distance;
  const key = `${night} ${rain}`;
  const palette = () => paletteFor(frame.theme, night, rain);
  const ground = { width: GROUND_WIDTH, height: frame.height - horizon + 1 };
  drawStrip(frame, `dunes ${key}`, drift * 0.25, horizon - DUNES.height, DUNES, (ink) =>
    paintDunes(ink, palette()),
  );
  drawStrip(
    frame,
    `ground ${key}`,
    distance,
    horizon - 1,
    ground,
    (ink) => paintGround(ink, palette(), ground.height),
    true,
  );
}

function drawLightning(frame: DinoFrame, x: number, strength: number): void {
  const { context } = frame;
  const horizon = horizonOf(frame);
  context.globalAlpha = strength * LIGHTNING_GLOW;
  box(context, 0, 0, WIDTH, horizon, 0, '#b9c8ff');
  context.globalAlpha = strength;
  frame.stamp('bolt', x, 0, 90, horizon, (ink) => {
    ink.scale(1, horizon / 200);
    const bolt = 'M50 0 32 48l22 6-26 54 18 4-14 70M54 54l22 34-8 22';
    shape(ink, bolt, '#b9c8ff50', 9);
    shape(ink, bolt, '#fffbe0', 2.5);
  });
  context.globalAlpha = 1;
}

function drawRain(frame: DinoFrame, strength: number): void {
  const { context, now } = frame;
  const horizon = horizonOf(frame);
  context.globalAlpha = strength;
  frame.stamp('mist', 0, horizon - 130, WIDTH, 160, (ink) =>
    box(ink, 0, 0, WIDTH, 160, 0, gradient(ink, 0, 160, '#aab6c800', '#aab6c838', '#aab6c855', '#aab6c800')),
  );
  for (let drop = 0; drop < RAINDROPS; drop++) {
    const y = (drop * drop * 37 + (frame.calm ? 0 : now * 0.7)) % horizon;
    const x = (drop * 131 + (horizon - y) * 0.5) % WIDTH;
    frame.stamp('raindrop', x, y - 16, 12, 20, (ink) => shape(ink, 'M10 2 2 18', '#e4eeffa0', 1.3));
  }
  context.globalAlpha = 1;
}

function drawObstacles(frame: DinoFrame, distance: number, floor: number): void {
  for (const { kind, x } of frame.state.obstacles) {
    const { bottom, top } = OBSTACLES[kind];
    const wingUp = bottom > 0 && distance % 150 < 75;
    const y = floor - (bottom ? (bottom + top) / 2 : WAIST);
    if (bottom) drawShadow(frame, DINO_X + x - distance, floor);
    drawSprite(frame, `${kind} ${wingUp}`, DINO_X + x - distance, y, 66, (ink) => {
      if (!bottom) ink.translate(0, WAIST);
      paintObstacle(ink, frame.theme, kind, wingUp);
    });
  }
}

const drawShadow = ({ stamp }: DinoFrame, x: number, y: number) =>
  stamp('shadow', x - 20, y - 3, 40, 7, (ink) => oval(ink, 20, 3.5, 19, 3, '#0003'));

function legsOf(state: DinoState): Legs {
  if (state.height) return 'leap';
  if (state.outcome || !state.distance || isWaiting(state)) return 'still';
  return state.distance % (2 * STRIDE) < STRIDE ? 'stride' : 'pass';
}

export const view: View<DinoState, DinoEffect> = {
  opaque: true,
  size: (_, room) => fillRoom(room, [WIDTH, WIDTH], [250, 800]),
  createScene() {
    let landedAt = -SQUASH_MS;
    let struckAt = -LIGHTNING_MS;
    let boltX = 0;
    return {
      effect({ type }, frame) {
        const { sparks, state, theme, now } = frame;
        const y = horizonOf(frame) - state.height;
        if (type === 'land') {
          landedAt = now;
          sparks.burst(DINO_X - 14, y + 4, '#fff8', 4);
        } else if (type === 'lightning') {
          struckAt = now;
          boltX = 140 + (state.distance % 360);
        } else if (type === 'milestone') {
          sparks.float(`${state.score - (state.score % 100)}`, DINO_X + 10, y - 76, theme.yellow);
        } else if (type === 'crash') {
          sparks.burst(DINO_X + 18, y - 28, theme.yellow, 14);
          sparks.shake(6);
        }
      },
      draw(frame) {
        const { context, state, theme, calm } = frame;
        const { score, ducking } = state;
        const waiting = isWaiting(state);
        const lag = waiting || state.outcome || !state.distance ? 0 : 1 - frame.alpha;
        const distance = state.distance - (lag * speedOf(state)) / TICKS_PER_SECOND;
        const floor = horizonOf(frame) + 5;

        const earlier = Math.max(0, score - FADE_POINTS);
        const changing = isNight(earlier) !== isNight(score) || isRaining(earlier) !== isRaining(score);
        const fade = changing ? ((state.distance / PIXELS_PER_POINT) % 100) / FADE_POINTS : 1;
        const crossFade = (draw: typeof drawLand) => {
          if (changing) draw(frame, earlier, distance);
          context.globalAlpha = fade;
          draw(frame, score, distance);
          context.globalAlpha = 1;
        };
        const rain = +isRaining(score) * fade + +isRaining(earlier) * (1 - fade);
        const flash = 1 - progress(frame, struckAt, LIGHTNING_MS);

        crossFade(drawDistance);
        if (flash) drawLightning(frame, boltX, flash);
        const cloud = rain > 0.5 ? '#28304860' : theme.dark || isNight(score) ? '#ffffff22' : '#fffc';
        drawClouds(frame, calm ? 0 : distance * 0.04, floor - 130, cloud);
        crossFade(drawLand);
        drawObstacles(frame, distance, floor);

        const legs = legsOf(state);
        const dazed = !!state.outcome;
        const height = Math.max(0, state.height - lag * state.rise) + (legs === 'pass' && !ducking ? 1.5 : 0);
        const squash = 0.2 * (1 - progress(frame, landedAt, SQUASH_MS));
        const stretch = calm || dazed ? 1 : 1 + Math.max(0, state.rise) * 0.014 - squash;
        drawShadow(frame, DINO_X - 4, floor);
        drawSprite(
          frame,
          `dino ${legs} ${ducking} ${dazed}`,
          DINO_X,
          floor - height - WAIST * stretch,
          86,
          (ink) => {
            ink.translate(0, WAIST);
            paintDino(ink, theme, legs, ducking, dazed);
          },
          dazed ? -0.25 : 0,
          stretch,
        );
        if (rain) drawRain(frame, rain);
        if (waiting) drawCaption(frame, frame.t('firstJump'), floor - 140, 22);
      },
    };
  },
};
