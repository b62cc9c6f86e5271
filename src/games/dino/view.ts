import { TICKS_PER_SECOND } from '../../core/engine.js';
import { formatNumber } from '../../runtime/formats.js';
import type { Frame, Size, View } from '../../runtime/view.js';
import {
  drawCaption,
  drawClouds,
  eachTile,
  fillRoom,
  fillStrip,
  oval,
  paintSky,
  withPassed,
} from '../shared/art-scenery.js';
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
  type Palette,
} from './art.js';
import {
  isWaiting,
  OBSTACLES,
  PIXELS_PER_POINT,
  speedOf,
  type DinoEffect,
  type DinoState,
  isNight,
  isRaining,
  type Obstacle,
} from './engine.js';

type DinoFrame = Frame<DinoState>;

/** Every screen sees equally far ahead. A taller one gets more sky and ground, and a strip more of what lies behind. */
const WIDTH = 600;
const AHEAD = 530;
/** Just holds the dino at the top of a jump. */
const LEAST_HEIGHT = 176;
const STRIDE = 42;
/** Pictures are centred this far above the feet, so that they hold little empty space to copy. */
const WAIST = 28;
const NAME_HEIGHT = 68;
/** Weather changes only on whole hundreds of points, and fades in over this many. */
const FADE_POINTS = 50;
const RAINDROPS = 46;
const SQUASH_MS = 160;
const LIGHTNING_MS = 380;
/** How much lightning brightens the distance, and nothing nearer. */
const LIGHTNING_GLOW = 0.16;

const horizonOf = ({ height }: DinoFrame) => Math.max(Math.round(height * 0.62) + 46, LEAST_HEIGHT - 14);
const floorOf = (frame: DinoFrame) => horizonOf(frame) + 5;
const dinoX = ({ width }: DinoFrame) => width - AHEAD;

/** `key` tells the pictures of one weather from those of another. */
function weatherAt({ theme }: DinoFrame, score: number) {
  const [night, rain] = [isNight(score), isRaining(score)];
  return { night, rain, key: `${night} ${rain}`, palette: () => paletteFor(theme, night, rain) };
}

type Weather = ReturnType<typeof weatherAt>;

/** The earlier weather, if one is fading, and then the present one, each with its opacity. */
type Blend = [weather: Weather, alpha: number][];

/** Tiles overlap by a pixel, so each gets all its weathers before the next: else a fade would show the seams. */
function drawLayer(
  frame: DinoFrame,
  blend: Blend,
  name: string,
  scroll: number,
  y: number,
  tile: Size,
  paint: (ink: CanvasRenderingContext2D, palette: Palette, weather: Weather) => void,
  opaque = true,
): void {
  const { context, stamp } = frame;
  eachTile(frame.width, scroll, tile, (x) => {
    for (const [weather, alpha] of blend) {
      const { width, height } = tile;
      context.globalAlpha = alpha;
      stamp(name + weather.key, x, y, width, height, (ink) => paint(ink, weather.palette(), weather), opaque);
    }
  });
  context.globalAlpha = 1;
}

/** The mesas have the lower sky in their picture, so that it is copied rather than blended. */
function drawDistance(frame: DinoFrame, blend: Blend, distance: number): void {
  const { width } = frame;
  const skyline = horizonOf(frame) - MESAS.height;
  drawLayer(frame, blend, 'sky', 0, 0, { width, height: skyline }, (ink, palette, { night, rain }) => {
    const sky = palette.sky.slice(0, 2);
    if (rain) box(ink, 0, 0, width + 1, skyline + 1, 0, gradient(ink, 0, skyline, ...sky));
    else paintSky(ink, width, skyline, sky, night);
  });
  drawLayer(frame, blend, 'mesas', frame.calm ? 0 : distance * 0.06, skyline, MESAS, paintMesas);
}

function drawLand(frame: DinoFrame, blend: Blend, distance: number): void {
  const horizon = horizonOf(frame);
  const drift = frame.calm ? 0 : distance * 0.25;
  const ground = { width: GROUND_WIDTH, height: frame.height - horizon + 1 };
  drawLayer(frame, blend, 'dunes', drift, horizon - DUNES.height, DUNES, paintDunes, false);
  drawLayer(frame, blend, 'ground', distance, horizon - 1, ground, (ink, palette) =>
    paintGround(ink, palette, ground.height),
  );
}

function drawLightning(frame: DinoFrame, x: number, strength: number): void {
  const { context } = frame;
  const horizon = horizonOf(frame);
  context.globalAlpha = strength * LIGHTNING_GLOW;
  box(context, 0, 0, frame.width, horizon, 0, '#b9c8ff');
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
  const { context, now, width } = frame;
  const horizon = horizonOf(frame);
  context.globalAlpha = strength;
  frame.stamp('mist', 0, horizon - 130, width, 160, (ink) =>
    box(ink, 0, 0, width, 160, 0, gradient(ink, 0, 160, '#aab6c800', '#aab6c838', '#aab6c855', '#aab6c800')),
  );
  for (let drop = 0; drop < RAINDROPS; drop++) {
    const y = (drop * drop * 37 + (frame.calm ? 0 : now * 0.7)) % horizon;
    const x = (drop * 131 + (horizon - y) * 0.5) % width;
    frame.stamp('raindrop', x, y - 16, 12, 20, (ink) => shape(ink, 'M10 2 2 18', '#e4eeffa0', 1.3));
  }
  context.globalAlpha = 1;
}

function drawObstacles(frame: DinoFrame, inView: Obstacle[], distance: number, floor: number): void {
  for (const { kind, x } of inView) {
    const { bottom, top } = OBSTACLES[kind];
    const wingUp = bottom > 0 && distance % 150 < 75;
    const y = floor - (bottom ? (bottom + top) / 2 : WAIST);
    if (bottom) drawShadow(frame, dinoX(frame) + x - distance, floor);
    drawSprite(frame, `${kind} ${wingUp}`, dinoX(frame) + x - distance, y, 66, (ink) => {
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

/** The share of the last tick that has yet to be shown. */
const lagOf = ({ state, alpha }: DinoFrame) =>
  isWaiting(state) || state.outcome || !state.distance ? 0 : 1 - alpha;

const shownDistance = (frame: DinoFrame) =>
  frame.state.distance - (lagOf(frame) * speedOf(frame.state)) / TICKS_PER_SECOND;

/** Returns where its feet are. */
function drawDino(frame: DinoFrame, x: number, squash = 0): number {
  const { state, theme, calm } = frame;
  const { ducking } = state;
  const legs = legsOf(state);
  const dazed = !!state.outcome;
  const bounce = legs === 'pass' && !ducking ? 1.5 : 0;
  const feet = floorOf(frame) - Math.max(0, state.height - lagOf(frame) * state.rise) - bounce;
  const stretch = calm || dazed ? 1 : 1 + Math.max(0, state.rise) * 0.014 - squash;
  drawSprite(
    frame,
    `dino ${legs} ${ducking} ${dazed}`,
    x,
    feet - WAIST * stretch,
    86,
    (ink) => {
      ink.translate(0, WAIST);
      paintDino(ink, theme, legs, ducking, dazed);
    },
    dazed ? -0.25 : 0,
    stretch,
  );
  return feet;
}

const sizeIn = (room: Size, width: number) =>
  fillStrip(room, fillRoom(room, [width, width], [250, 800]), LEAST_HEIGHT, 3 * WIDTH);

export const view: View<DinoState, DinoEffect> = {
  opaque: true,
  hasSky: true,
  size: (_, room) => sizeIn(room, WIDTH),
  sizeInRace: (_, room) => sizeIn(room, Math.round(Math.min(WIDTH + room.width / 3, 1.5 * WIDTH))),
  distanceOf: ({ distance }) => distance,
  createScene() {
    let landedAt = -SQUASH_MS;
    let struckAt = -LIGHTNING_MS;
    let boltX = 0;
    let distance = 0;
    let inView: Obstacle[] = [];
    return {
      effect({ type }, frame) {
        const { sparks, state, theme, now, t } = frame;
        const y = horizonOf(frame) - state.height;
        if (type === 'land') {
          landedAt = now;
          sparks.burst(dinoX(frame) - 14, y + 4, '#fff8', 4);
        } else if (type === 'lightning') {
          struckAt = now;
          boltX = 140 + (state.distance % 360);
        } else if (type === 'milestone') {
          sparks.float(
            formatNumber(t, state.score - (state.score % 100)),
            dinoX(frame) + 10,
            y - 76,
            theme.yellow,
          );
        } else if (type === 'crash') {
          sparks.burst(dinoX(frame) + 18, y - 28, theme.yellow, 14);
          sparks.shake(6);
        }
      },
      draw(frame) {
        const { state, theme, calm } = frame;
        const { score } = state;
        const floor = floorOf(frame);
        distance = shownDistance(frame);

        const weather = weatherAt(frame, score);
        const earlier = weatherAt(frame, Math.max(0, score - FADE_POINTS));
        const changing = earlier.key !== weather.key;
        const fade = changing ? ((state.distance / PIXELS_PER_POINT) % 100) / FADE_POINTS : 1;
        const blend: Blend = [[weather, fade]];
        if (changing) blend.unshift([earlier, 1]);
        const rain = +weather.rain * fade + +earlier.rain * (1 - fade);
        const flash = 1 - progress(frame, struckAt, LIGHTNING_MS);

        drawDistance(frame, blend, distance);
        if (flash) drawLightning(frame, boltX, flash);
        const cloud = rain > 0.5 ? '#28304860' : theme.dark || weather.night ? '#ffffff22' : '#fffc';
        drawClouds(frame, calm ? 0 : distance * 0.04, floor - 130, cloud);
        drawLand(frame, blend, distance);
        inView = withPassed(inView, state.obstacles, ({ x }) => x, distance - frame.width);
        drawObstacles(frame, inView, distance, floor);

        drawShadow(frame, dinoX(frame) - 4, floor);
        drawDino(frame, dinoX(frame), 0.2 * (1 - progress(frame, landedAt, SQUASH_MS)));
        if (rain) drawRain(frame, rain);
        if (isWaiting(state)) drawCaption(frame, frame.t('firstJump'), floor - 140, 22);
      },
      drawGhost(frame) {
        // Someone who is still running stays in sight, however late their moves arrive.
        const least = frame.state.outcome || isWaiting(frame.state) ? -Infinity : 12;
        const x = Math.max(least, dinoX(frame) + shownDistance(frame) - distance);
        return { x, y: drawDino(frame, x) - NAME_HEIGHT };
      },
    };
  },
};
