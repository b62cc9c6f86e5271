import {
  TICKS_PER_SECOND,
  type Difficulty,
  type Engine,
  type GameState,
  type Turn,
} from '../../core/engine.js';
import { nextFloat, nextInt, pick, type Random } from '../../core/random.js';
import { lerp } from '../shared/numbers.js';

/** In pixels a second; `gain` is for each point scored. */
const SPEEDS: Partial<Record<Difficulty, { start: number; gain: number; top: number }>> = {
  easy: { start: 300, gain: 0.08, top: 560 },
  normal: { start: 320, gain: 0.15, top: 760 },
  hard: { start: 440, gain: 0.25, top: 880 },
};
export const PIXELS_PER_POINT = 10;
const MILESTONE_POINTS = 500;

/** The dino's hit box in pixels, which is smaller than its picture. */
const BODY = { width: 30, standing: 48, ducking: 28 };
export const JUMP_TICKS = 36;
/** In pixels a tick, gained each tick. */
const GRAVITY = 0.625;
const FAST_FALL_GRAVITY = 2.5;
const JUMP_SPEED = (GRAVITY * (JUMP_TICKS + 1)) / 2;
/** A jump asked for this soon before landing is made on landing. */
const JUMP_BUFFER_TICKS = 9;

/** Hit boxes, in pixels above the ground. */
export const OBSTACLES = {
  cactus: { width: 20, bottom: 0, top: 44 },
  cacti: { width: 48, bottom: 0, top: 42 },
  groundBird: { width: 32, bottom: 2, top: 36 },
  lowBird: { width: 32, bottom: 34, top: 68 },
  highBird: { width: 32, bottom: 72, top: 106 },
};
export type ObstacleKind = keyof typeof OBSTACLES;

const EARLY_KINDS: ObstacleKind[] = ['cactus', 'cactus', 'cacti'];
const ALL_KINDS: ObstacleKind[] = [...EARLY_KINDS, 'cacti', 'groundBird', 'lowBird', 'highBird'];
const BIRDS_FROM_POINTS = 200;

/** Ticks between obstacles: the ranges at the start, and from `DENSEST_POINTS` on. */
const SPARSE = { min: 66, max: 144 };
const DENSE = { min: 30, max: 72 };
const DENSEST_POINTS = 4000;
/** An interval can be shorter than a jump, so any two together leave time for two jumps and a breath. */
const MIN_PAIR_TICKS = 2 * JUMP_TICKS + 10;

/** In pixels from the dino. */
const SPAWN_AHEAD = 600;
const FORGET_BEHIND = 140;
const FIRST_CACTUS = 480;
/** Until its first jump the dino stops this far from the first cactus, where a jump clears it. */
const WAITING_DISTANCE = 100;

/** At most one flash a second, a third of what WCAG 2.3.1 allows. */
const LIGHTNING_TICKS = { min: 60, spread: 100 };

export interface Obstacle {
  kind: ObstacleKind;
  /** Its centre, in pixels from the start. */
  x: number;
}

export interface DinoState extends GameState {
  random: Random;
  difficulty: Difficulty;
  /** Where the dino's centre is, in pixels from the start. */
  distance: number;
  /** Of its feet, above the ground. */
  height: number;
  /** Pixels a tick, upwards. */
  rise: number;
  ducking: boolean;
  hasJumped: boolean;
  /** Ticks for which a jump that was asked for is still wanted. */
  jumpWanted: number;
  /** Nearest first. */
  obstacles: Obstacle[];
  /** Ticks between the last obstacle and the next. */
  interval: number;
  ticksToObstacle: number;
  ticksToLightning: number;
}

export type DinoAction = ['jump'] | ['duck'] | ['stand'];
export type DinoEffect = { type: 'jump' | 'land' | 'milestone' | 'lightning' | 'crash' };

export const isWaiting = ({ hasJumped, distance, obstacles }: DinoState): boolean =>
  !hasJumped && obstacles[0].x - distance <= WAITING_DISTANCE;

/** Pixels a second. */
export function speedOf({ difficulty, score }: DinoState): number {
  const { start, gain, top } = SPEEDS[difficulty]!;
  return Math.min(top, start + score * gain);
}

const isAirborne = ({ height, rise }: DinoState) => height > 0 || rise > 0;

function takeOff(state: DinoState, turn: Turn<DinoEffect>): void {
  state.rise = JUMP_SPEED;
  state.jumpWanted = 0;
  state.hasJumped = true;
  turn.emit({ type: 'jump' });
}

function fly(state: DinoState, turn: Turn<DinoEffect>): void {
  state.rise = state.ducking ? Math.min(0, state.rise) - FAST_FALL_GRAVITY : state.rise - GRAVITY;
  state.height += state.rise;
  if (state.height <= 0) {
    state.height = state.rise = 0;
    turn.emit({ type: 'land' });
    if (state.jumpWanted) takeOff(state, turn);
  } else if (state.jumpWanted) state.jumpWanted--;
}

function addObstacle(state: DinoState): void {
  const { random, score } = state;
  const kind = pick(random, score < BIRDS_FROM_POINTS ? EARLY_KINDS : ALL_KINDS);
  state.obstacles.push({ kind, x: state.distance + SPAWN_AHEAD });
  const density = Math.min(1, score / DENSEST_POINTS);
  const shortest = Math.max(lerp(SPARSE.min, DENSE.min, density), MIN_PAIR_TICKS - state.interval);
  const longest = lerp(SPARSE.max, DENSE.max, density);
  state.ticksToObstacle = state.interval = Math.round(nextFloat(random, shortest, longest));
}

function touches({ distance, height, ducking }: DinoState, { kind, x }: Obstacle): boolean {
  const { width, bottom, top } = OBSTACLES[kind];
  const head = height + (ducking ? BODY.ducking : BODY.standing);
  return Math.abs(x - distance) < (width + BODY.width) / 2 && height < top && head > bottom;
}

const dino: Engine<DinoState, DinoAction, DinoEffect> = {
  id: 'dino',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: { jump: [], duck: [], stand: [] },

  init: ({ difficulty }, random) => ({
    score: 0,
    outcome: null,
    random,
    difficulty,
    distance: 0,
    height: 0,
    rise: 0,
    ducking: false,
    hasJumped: false,
    jumpWanted: 0,
    obstacles: [{ kind: 'cactus', x: FIRST_CACTUS }],
    interval: SPARSE.min,
    ticksToObstacle: SPARSE.min,
    ticksToLightning: LIGHTNING_TICKS.min,
  }),

  apply(state, [name], turn) {
    const ducking = name === 'duck';
    if (name !== 'jump' && ducking === state.ducking) return false;
    state.ducking = ducking;
    if (ducking) state.jumpWanted = 0;
    if (name !== 'jump') return true;
    if (isAirborne(state)) state.jumpWanted = JUMP_BUFFER_TICKS;
    else takeOff(state, turn);
    return true;
  },

  tick(state, turn) {
    if (isWaiting(state)) return;
    const { obstacles, score } = state;
    state.distance += speedOf(state) / TICKS_PER_SECOND;
    state.score = Math.floor(state.distance / PIXELS_PER_POINT);
    if (state.score % MILESTONE_POINTS < score % MILESTONE_POINTS) turn.emit({ type: 'milestone' });
    if (isAirborne(state)) fly(state, turn);

    if (!--state.ticksToObstacle) addObstacle(state);
    if (obstacles[0]?.x < state.distance - FORGET_BEHIND) obstacles.shift();
    if (isRaining(score) && !--state.ticksToLightning) {
      state.ticksToLightning = LIGHTNING_TICKS.min + nextInt(state.random, LIGHTNING_TICKS.spread);
      turn.emit({ type: 'lightning' });
    }
    if (obstacles.some((obstacle) => touches(state, obstacle))) {
      state.outcome = 'lost';
      turn.emit({ type: 'crash' });
    }
  },
};

export default dino;

// Weather follows the score and changes no rule.
const DAY_POINTS = 800;
const RAIN_EVERY_POINTS = 1000;
const RAIN_POINTS = 300;

export const isNight = (score: number): boolean => Math.floor(score / DAY_POINTS) % 2 === 1;

export const isRaining = (score: number): boolean =>
  score >= RAIN_EVERY_POINTS && score % RAIN_EVERY_POINTS < RAIN_POINTS;
