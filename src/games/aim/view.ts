import type { Frame, Painter, View } from '../../runtime/view.js';
import { fillRoom } from '../shared/art-scenery.js';
import { clamp, lerp } from '../shared/numbers.js';
import { disc, shape } from '../shared/paint.js';
import { drawSprite } from '../shared/sprite.js';
import {
  paintCrosshair,
  paintFlash,
  paintGround,
  paintRifle,
  paintSky,
  paintTarget,
  RIFLE,
  TARGET_RADIUS,
  ZOOM,
} from './art.js';
import type { AimUi } from './controls.js';
import { HIT_POINTS, isOnTarget, MAX_PITCH, MAX_YAW, MIN_PITCH, project, turned } from './engine.js';
import type { AimEffect, AimState, Bearing } from './engine.js';

const TRACER_MS = 130;
const FLASH_MS = 60;
const FLINCH_MS = 160;
/** Room on the panorama for recoil beyond the limits of turning, in thousandths of a radian. */
const KICK_ROOM = 90;
const SWAY_ROOM = 30;
const POINTER_INSET = 18;

type Scene = Frame<AimState, AimUi>;
type Locate = (bearing: Bearing) => [x: number, y: number];

/** Includes the turn that is still being gathered, so that the view follows the mouse between ticks. */
function locator({ state, ui, width, height }: Scene): Locate {
  const look = turned(state.look, ui.yaw, ui.pitch);
  return ({ yaw, pitch }) => [
    width / 2 + (yaw - look.yaw - state.recoil.yaw) * ZOOM,
    height / 2 - (pitch - look.pitch - state.recoil.pitch) * ZOOM,
  ];
}

function drawPanorama({ stamp, theme, width, height }: Scene, locate: Locate): void {
  const horizon = height / 2 + (MAX_PITCH + KICK_ROOM) * ZOOM;
  const depth = height / 2 - MIN_PITCH * ZOOM;
  const half = width / 2 + (MAX_YAW + SWAY_ROOM) * ZOOM;
  const [x, y] = locate({ yaw: 0, pitch: 0 });
  // As one picture it would take too long to paint. The two overlap, so that rounding opens no gap.
  stamp(
    'sky',
    x - half,
    y - horizon,
    2 * half,
    horizon + 2,
    (ink) => paintSky(ink, theme, half, horizon),
    true,
  );
  stamp('ground', x - half, y, 2 * half, depth, (ink) => paintGround(ink, theme, half, depth), true);
}

/** Returns where it is on the screen. */
function drawTarget(frame: Scene, locate: Locate, isLocked: boolean, swell: number): [number, number] {
  const { state, theme, alpha } = frame;
  const { target, velocity } = state;
  const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) => target[axis] + velocity[axis] * (alpha - 1));
  const seen = project({ x, y, z });
  // A picture for each whole radius is sharper and cheaper than one that is scaled.
  const radius = Math.round(state.radius * seen.scale * ZOOM * swell);
  const [shadowX, shadowY] = locate(project({ x, y: 0, z }));
  const [screenX, screenY] = locate(seen);
  frame.stamp(`shadow ${radius}`, shadowX - radius, shadowY - radius / 6, 2 * radius, radius / 3, (ink) => {
    ink.scale(1, 1 / 6);
    disc(ink, radius, radius, radius, '#0004');
  });
  drawSprite(frame, `target ${radius} ${isLocked}`, screenX, screenY, 3 * radius, (ink) => {
    ink.scale(radius / TARGET_RADIUS, radius / TARGET_RADIUS);
    paintTarget(ink, theme, isLocked);
  });
  return [screenX, screenY];
}

/** Points from the edge of the view to a target that is out of it. */
function drawPointer(frame: Scene, screenX: number, screenY: number): void {
  const { theme, width, height } = frame;
  if (screenX > 0 && screenX < width && screenY > 0 && screenY < height) return;
  const paintPointer: Painter = (ink) => {
    shape(ink, 'M-4-8 5 0-4 8', '#fff', 8);
    shape(ink, 'M-4-8 5 0-4 8', theme.red, 4);
  };
  drawSprite(
    frame,
    'pointer',
    clamp(screenX, POINTER_INSET, width - POINTER_INSET),
    clamp(screenY, POINTER_INSET, height - POINTER_INSET),
    28,
    paintPointer,
    Math.atan2(screenY - height / 2, screenX - width / 2),
  );
}

/** `flown` runs from 0 at the muzzle to 1 at the mark. */
function drawTracer({ context, theme }: Scene, from: number[], to: number[], flown: number): void {
  const point = (share: number) => [lerp(from[0], to[0], share), lerp(from[1], to[1], share)] as const;
  context.beginPath();
  context.moveTo(...point(flown));
  context.lineTo(...point(Math.min(1, flown + 0.55)));
  for (const [strokeStyle, width] of [
    [theme.orange, 6],
    ['#fffbe0', 3],
  ] as const)
    Object.assign(context, { strokeStyle, lineWidth: width * (1 - 0.7 * flown) }).stroke();
}

export const view: View<AimState, AimEffect, AimUi> = {
  opaque: true,
  size: (_, room) => fillRoom(room, [380, 540], [390, 480]),
  createScene() {
    let shot: (AimEffect & { at: number }) | undefined;
    return {
      effect(effect, frame) {
        const { sparks, theme, width, height } = frame;
        shot = { ...effect, at: frame.now };
        if (effect.type === 'miss') return;
        const [x, y] = locator(frame)(effect);
        sparks.burst(x, y + 12, theme.yellow, 9);
        sparks.float(`+${HIT_POINTS}`, width / 2 + 44, height / 2 - 24);
      },
      draw(frame) {
        const { state, theme, stamp, width, height, calm } = frame;
        const locate = locator(frame);
        const isLocked = isOnTarget(state);
        const age = shot ? frame.now - shot.at : Infinity;
        const flinch = shot?.type === 'hit' && !calm ? Math.max(0, 1 - age / FLINCH_MS) : 0;
        drawPanorama(frame, locate);
        const target = drawTarget(frame, locate, isLocked, 1 + 0.18 * flinch);

        const kick = calm ? 0 : state.recoil.pitch * 0.22;
        const x = width - RIFLE.width + kick;
        const y = height - RIFLE.height + kick * 0.7;
        const muzzle = [x + RIFLE.muzzleX, y + RIFLE.muzzleY] as const;
        if (age < TRACER_MS) drawTracer(frame, [...muzzle], locate(shot!), age / TRACER_MS);
        if (age < FLASH_MS && !calm)
          drawSprite(frame, 'flash', ...muzzle, 50, (ink) => paintFlash(ink, theme));
        stamp('rifle', x, y, RIFLE.width, RIFLE.height, (ink) => paintRifle(ink, theme));
        drawPointer(frame, ...target);
        drawSprite(frame, `crosshair ${isLocked}`, width / 2, height / 2, 30, (ink) =>
          paintCrosshair(ink, theme, isLocked),
        );
        return age < FLINCH_MS;
      },
    };
  },
};
