import type { Engine, Turn } from '../../../../core/engine.js';
import { OPPOSITE } from '../../../../core/grid.js';
import { levelsUpTo } from '../../../../core/modes.js';
import { pick } from '../../../../core/random.js';
import { starsAfter } from '../../../shared/numbers.js';
import classic, { beginChase, GHOST_POINTS, tickChase, touches } from '../../engine.js';
import type { Course, PacmanAction, PacmanEffect, PacmanState } from '../../engine.js';
import { COLUMNS } from '../../maze.js';
import { nearestCell, walk, type Walker } from '../../walker.js';
import { mazeOf } from './mazes.js';

export const LEVELS = 12;
/** Each is the fruit of two levels. */
const FRUIT_POINTS = [300, 500, 800, 1200, 2000, 3000];

/** A fruit comes when these many dots and pellets are left. */
const FRUIT_AT = [90, 40];
const FRUIT_TICKS = 840;
/** In the steps of walker.ts. */
const FRUIT_SPEED = 9;
/** Of the classic game's gain in speed. It is exact in binary, as a walker's steps must be. */
const GAIN_A_LEVEL = 0.75;
/** The ghosts of `hard` draw level with the player in the last maze. From a faster one on the tail there is no escape. */
const GHOST_GAIN = 1.125;
const GULP_TICKS = 18;
const POINTS_TO_A_LIFE = 10_000;
const MAX_LIVES = 5;
const POINTS_A_LIFE_LEFT = 2000;

export interface ArcadeState extends PacmanState {
  fruit: (Walker & { ticks: number }) | null;
  /** Fruit caught in this level. */
  harvest: number;
  /** What the next ghost is worth. */
  bounty: number;
  /** Ticks for which all stands still over an eaten ghost. */
  gulp: number;
  /** Lives lost in this level. */
  misses: number;
  stars: Record<number, number>;
}

export type ArcadeEffect = PacmanEffect | (Omit<PacmanEffect, 'type'> & { type: 'ripe' | 'fruit' | 'life' });

type Events = Turn<ArcadeEffect>;

export const fruitOf = (level: number): number => Math.floor((level - 1) / 2);

const COURSE: Course<ArcadeState> = {
  mazeOf,
  gainOf: (level) => GAIN_A_LEVEL * (level - 1),
  ghostGain: GHOST_GAIN,
  ghostPoints: ({ bounty }) => bounty,
};

function sendFruit(state: ArcadeState, turn: Events): void {
  const heading = pick(state.random, ['left', 'right'] as const);
  const cell = pick(state.random, mazeOf(state.level).tunnels) + (heading === 'left' ? COLUMNS - 1 : 0);
  state.fruit = { cell, heading, along: 0, stride: 0, ticks: FRUIT_TICKS };
  turn.emit({ type: 'ripe', cell, points: 0 });
}

function moveFruit(state: ArcadeState, fruit: NonNullable<ArcadeState['fruit']>, turn: Events): void {
  const { exitsOf } = mazeOf(state.level);
  walk(fruit, FRUIT_SPEED, () =>
    pick(
      state.random,
      exitsOf(fruit.cell).filter((way) => way !== OPPOSITE[fruit.heading]),
    ),
  );
  const isCaught = touches(state.player, fruit);
  if (isCaught || !--fruit.ticks) state.fruit = null;
  if (!isCaught) return;
  const points = FRUIT_POINTS[fruitOf(state.level)];
  state.score += points;
  state.harvest++;
  turn.emit({ type: 'fruit', cell: nearestCell(fruit), points });
}

/** What this mode adds to each event of the chase. */
function follow(state: ArcadeState, { type }: PacmanEffect, turn: Events): void {
  if (type === 'dot' || type === 'pellet') {
    if (type === 'pellet') state.bounty = GHOST_POINTS;
    if (FRUIT_AT.includes(state.food.filter(Boolean).length)) sendFruit(state, turn);
  } else if (type === 'ghost') {
    state.bounty *= 2;
    state.gulp = GULP_TICKS;
  } else {
    state.fruit = null;
    if (type === 'caught') return void state.misses++;
    state.stars[state.level] = starsAfter(state.misses + +!state.harvest);
    state.misses = state.harvest = 0;
    if (state.level < LEVELS) return;
    state.score += POINTS_A_LIFE_LEFT * state.lives;
    state.outcome = 'won';
  }
}

const arcade: Engine<ArcadeState, PacmanAction, ArcadeEffect> = {
  ...classic,
  mode: 'arcade',
  rulesVersion: 1,
  choices: { level: levelsUpTo(LEVELS) },

  init: ({ difficulty, level }, random) => ({
    ...beginChase(mazeOf(Number(level)), Number(level), difficulty, random),
    fruit: null,
    harvest: 0,
    bounty: GHOST_POINTS,
    gulp: 0,
    misses: 0,
    stars: {},
  }),

  tick(state, turn) {
    if (state.gulp) {
      state.gulp--;
      for (const walker of [state.player, state.fruit, ...state.ghosts]) if (walker) walker.stride = 0;
      return;
    }
    const livesEarned = Math.floor(state.score / POINTS_TO_A_LIFE);
    tickChase(COURSE, state, {
      ticks: turn.ticks,
      emit(effect) {
        follow(state, effect, turn);
        turn.emit(effect);
      },
    });
    if (state.fruit) moveFruit(state, state.fruit, turn);
    if (
      Math.floor(state.score / POINTS_TO_A_LIFE) === livesEarned ||
      state.lives === MAX_LIVES ||
      state.outcome
    )
      return;
    state.lives++;
    turn.emit({ type: 'life', cell: nearestCell(state.player), points: 0 });
  },
};

export default arcade;
