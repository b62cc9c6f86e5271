import { TICKS_PER_SECOND, type Difficulty, type Engine, type GameState } from '../../core/engine.js';
import { nextFloat, nextInt, type Random } from '../../core/random.js';
import { clamp } from '../shared/numbers.js';

export const ROUND_TICKS = 30 * TICKS_PER_SECOND;
export const HIT_POINTS = 20;
/** Ten points a second. */
const LOCKED_TICKS_A_POINT = 6;
const RELOAD_TICKS = 10;

// Angles are in thousandths of a radian; right and up are positive.
export const MAX_YAW = 720;
export const MIN_PITCH = -160;
export const MAX_PITCH = 360;
export const MAX_TURN = 2 * MAX_YAW;
const RECOIL_KICK = 55;
const MAX_SWAY = 24;
/** The shares that are left after a tick. */
const KICK_DECAY = 0.9;
const SWAY_DECAY = 0.82;

// Lengths are in metres: x to the right, y up from the ground, z away from the player.
export const EYE_HEIGHT = 2;
export const WALLS = { x: [-9, 9], y: [1.3, 5.2], z: [13, 24] } as const;
const AXES = ['x', 'y', 'z'] as const;
/** Top speeds, in metres a second. */
const DRIFT = { x: 4.4, y: 1.3, z: 2.6 };
const MIN_COURSE_TICKS = 40;
const MAX_COURSE_TICKS = 120;
/** The share of the way to a new course that is made up in a tick. */
const AGILITY = 0.08;

const SETUPS: Partial<Record<Difficulty, { radius: number; pace: number }>> = {
  easy: { radius: 1.15, pace: 0.65 },
  normal: { radius: 0.9, pace: 1 },
  hard: { radius: 0.65, pace: 1.4 },
};

export type Vector = Record<(typeof AXES)[number], number>;

export interface Bearing {
  yaw: number;
  pitch: number;
}

export interface AimState extends GameState {
  random: Random;
  radius: number;
  pace: number;
  ticksLeft: number;
  /** Where the player points, before recoil. */
  look: Bearing;
  recoil: Bearing;
  target: Vector;
  /** In metres a tick. The velocity eases towards the course. */
  velocity: Vector;
  course: Vector;
  courseTicks: number;
  lockedTicks: number;
  reload: number;
  shots: number;
  hits: number;
}

export type AimAction = ['turn', yaw: number, pitch: number] | ['fire'];
/** The bearing is that of the shot. */
export type AimEffect = Bearing & { type: 'hit' | 'miss' };

/** Where a point appears on a cylinder around the player, and the angle that a metre takes up there. */
export function project({ x, y, z }: Vector): Bearing & { scale: number } {
  const slope = x / z;
  const scale = 1000 / Math.sqrt(x * x + z * z);
  // A Padé approximation of the arctangent, since Math.atan may differ between browsers.
  const yaw = (1000 * slope * (15 + 4 * slope * slope)) / (15 + 9 * slope * slope);
  return { yaw, pitch: (y - EYE_HEIGHT) * scale, scale };
}

export const crosshair = ({ look, recoil }: AimState): Bearing => ({
  yaw: look.yaw + recoil.yaw,
  pitch: look.pitch + recoil.pitch,
});

export const turned = (look: Bearing, yaw: number, pitch: number): Bearing => ({
  yaw: clamp(look.yaw + yaw, -MAX_YAW, MAX_YAW),
  pitch: clamp(look.pitch + pitch, MIN_PITCH, MAX_PITCH),
});

export function isOnTarget(state: AimState): boolean {
  const target = project(state.target);
  const { yaw, pitch } = crosshair(state);
  const across = yaw - target.yaw;
  const up = pitch - target.pitch;
  return Math.sqrt(across * across + up * up) <= state.radius * target.scale;
}

/** The percentage of shots that hit. */
export const accuracy = ({ hits, shots }: AimState): number => (shots ? Math.round((100 * hits) / shots) : 0);

function drift(state: AimState): void {
  const { random, target, velocity, course } = state;
  if (!state.courseTicks--) {
    state.courseTicks = MIN_COURSE_TICKS + nextInt(random, MAX_COURSE_TICKS - MIN_COURSE_TICKS);
    for (const axis of AXES) {
      const share = nextFloat(random, 0.4, 1) * (nextInt(random, 2) ? 1 : -1);
      course[axis] = (share * DRIFT[axis] * state.pace) / TICKS_PER_SECOND;
    }
  }
  for (const axis of AXES) {
    const [low, high] = WALLS[axis];
    velocity[axis] += (course[axis] - velocity[axis]) * AGILITY;
    const next = target[axis] + velocity[axis];
    if (next >= low && next <= high) target[axis] = next;
    else {
      velocity[axis] *= -1;
      course[axis] = Math.abs(course[axis]) * Math.sign(velocity[axis]);
    }
  }
}

const aim: Engine<AimState, AimAction, AimEffect> = {
  id: 'aim',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: {
    turn: [
      { min: -MAX_TURN, max: MAX_TURN },
      { min: -MAX_TURN, max: MAX_TURN },
    ],
    fire: [],
  },

  init: ({ difficulty }, random) => ({
    score: 0,
    outcome: null,
    random,
    ...SETUPS[difficulty]!,
    ticksLeft: ROUND_TICKS,
    look: { yaw: 0, pitch: 40 },
    recoil: { yaw: 0, pitch: 0 },
    target: { x: nextInt(random, 2) ? 4.5 : -4.5, y: 5.1, z: 14 },
    velocity: { x: 0, y: 0, z: 0 },
    course: { x: 0, y: 0, z: 0 },
    courseTicks: 0,
    lockedTicks: 0,
    reload: 0,
    shots: 0,
    hits: 0,
  }),

  apply(state, action, turn) {
    const { look, recoil } = state;
    if (action[0] === 'turn') {
      state.look = turned(look, action[1], action[2]);
      return state.look.yaw !== look.yaw || state.look.pitch !== look.pitch;
    }
    if (state.reload) return false;
    const isHit = isOnTarget(state);
    state.reload = RELOAD_TICKS;
    state.shots++;
    if (isHit) {
      state.hits++;
      state.score += HIT_POINTS;
    }
    turn.emit({ type: isHit ? 'hit' : 'miss', ...crosshair(state) });
    recoil.pitch += RECOIL_KICK;
    recoil.yaw += nextFloat(state.random, -MAX_SWAY, MAX_SWAY);
    return true;
  },

  tick(state) {
    drift(state);
    state.recoil.pitch *= KICK_DECAY;
    state.recoil.yaw *= SWAY_DECAY;
    if (state.reload) state.reload--;
    if (isOnTarget(state) && ++state.lockedTicks % LOCKED_TICKS_A_POINT === 0) state.score++;
    if (!--state.ticksLeft) state.outcome = 'finished';
  },
};

export default aim;
