import type { Difficulty, Engine, GameState } from '../../core/engine.js';
import { nextFloat, type Random } from '../../core/random.js';
import { clamp } from '../shared/numbers.js';

/** Lengths are in pixels, and heights are measured down from the ceiling. */
export const GROUND = 480;
export const BIRD_RADIUS = 12;
export const PIPE_WIDTH = 60;
export const PIPE_SPACING = 215;
const SHORTEST_PIPE = 50;
const START_Y = 230;
const PIPES_AHEAD = 5;

/** In pixels a tick. */
const FLAP_SPEED = 7.2;
const GRAVITY = 0.42;
const TOP_FALL_SPEED = 10;
const SPEED_GAIN_PER_POINT = 0.008;
const FASTEST_FROM_POINTS = 150;

/** The height of a gap, and the speed at the start. */
const LEVELS: Partial<Record<Difficulty, { gap: number; speed: number }>> = {
  easy: { gap: 168, speed: 2.1 },
  normal: { gap: 142, speed: 2.4 },
  hard: { gap: 124, speed: 2.7 },
};

/** How far a gap may lie from the last, for each tick of open air between them. Five flaps a second climb 4.5. */
const SHIFT_PER_TICK = 2.6;

export interface Pipe {
  /** The centre of the gap. */
  x: number;
  y: number;
}

export interface FlappyState extends GameState {
  random: Random;
  difficulty: Difficulty;
  /** False until the first flap. */
  flying: boolean;
  /** The bird's centre. */
  x: number;
  y: number;
  /** Pixels a tick, downwards. */
  fall: number;
  /** Left to right. */
  pipes: Pipe[];
}

export type FlappyAction = ['flap'];
export type FlappyEffect = { type: 'flap' | 'pass' | 'crash' };

export const gapOf = ({ difficulty }: FlappyState): number => LEVELS[difficulty]!.gap;

/** Pixels a tick. */
export const speedAt = ({ difficulty }: FlappyState, score: number): number =>
  LEVELS[difficulty]!.speed + Math.min(score, FASTEST_FROM_POINTS) * SPEED_GAIN_PER_POINT;

/** The furthest that a gap may be above or below the one before it, when it is met at this score. */
export const reachAt = (state: FlappyState, score: number): number =>
  (SHIFT_PER_TICK * (PIPE_SPACING - PIPE_WIDTH - 2 * BIRD_RADIUS)) / speedAt(state, score);

function addPipe(state: FlappyState): void {
  const { x, y } = state.pipes.at(-1)!;
  const reach = reachAt(state, x / PIPE_SPACING);
  const margin = SHORTEST_PIPE + gapOf(state) / 2;
  const next = nextFloat(state.random, Math.max(margin, y - reach), Math.min(GROUND - margin, y + reach));
  state.pipes.push({ x: x + PIPE_SPACING, y: Math.round(next) });
}

/** The bird is round, so it can brush past a corner. */
function touches(state: FlappyState, pipe: Pipe): boolean {
  const across = Math.max(0, Math.abs(state.x - pipe.x) - PIPE_WIDTH / 2);
  const down = Math.max(0, gapOf(state) / 2 - Math.abs(state.y - pipe.y));
  return across * across + down * down < BIRD_RADIUS * BIRD_RADIUS;
}

const flappy: Engine<FlappyState, FlappyAction, FlappyEffect> = {
  id: 'flappy',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: { flap: [] },

  init({ difficulty }, random) {
    const state: FlappyState = {
      score: 0,
      outcome: null,
      random,
      difficulty,
      flying: false,
      x: 0,
      y: START_Y,
      fall: 0,
      pipes: [{ x: PIPE_SPACING, y: START_Y }],
    };
    while (state.pipes.length < PIPES_AHEAD) addPipe(state);
    return state;
  },

  apply(state, _, turn) {
    if (state.fall === -FLAP_SPEED) return false;
    state.flying = true;
    state.fall = -FLAP_SPEED;
    turn.emit({ type: 'flap' });
    return true;
  },

  tick(state, turn) {
    if (!state.flying) return;
    const { pipes } = state;
    state.fall = Math.min(TOP_FALL_SPEED, state.fall + GRAVITY);
    state.x += speedAt(state, state.score);
    const y = state.y + state.fall;
    state.y = clamp(y, BIRD_RADIUS, GROUND - BIRD_RADIUS);

    if (y !== state.y || pipes.some((pipe) => touches(state, pipe))) {
      state.outcome = 'lost';
      turn.emit({ type: 'crash' });
    } else if (state.x > (state.score + 1) * PIPE_SPACING + PIPE_WIDTH / 2) {
      state.score++;
      addPipe(state);
      if (pipes.length > PIPES_AHEAD + 2) pipes.shift();
      turn.emit({ type: 'pass' });
    }
  },
};

export default flappy;
