// Two ways to play with something to run into: a fenced field that fills with stones, and a run of mazes.
import type { Difficulty, Engine, Turn } from '../../../../core/engine.js';
import { neighbour } from '../../../../core/grid.js';
import { levelsUpTo } from '../../../../core/modes.js';
import { pick } from '../../../../core/random.js';
import { range, starsAfter } from '../../../shared/numbers.js';
import snake, { cellAhead, COLUMNS, deal, hatch, placeFood, ROWS, step } from '../../engine.js';
import type { SnakeAction, SnakeEffect, SnakeState } from '../../engine.js';
import { HEDGES } from './layouts.js';

/** The snake holds back this long before a crash, so that a turn which comes a moment late still saves it. */
const GRACE_TICKS = 5;

const APPLES_PER_STONE = 2;
/** In steps from the head. */
const STONE_CLEARANCE = 5;

const MAZE_TICKS_PER_STEP: Partial<Record<Difficulty, number>> = { easy: 13, normal: 10, hard: 7 };
const LIVES = 3;
const MAZE_GROWTH_PER_APPLE = 2;
export const FLAWLESS_POINTS = 5;
/** How long the snake stands still. While it is `ready`, any turn sets it off sooner. */
const PHASE_TICKS = { ready: 150, crashed: 50, finished: 70 };

export interface WallsState extends SnakeState {
  stones: number[];
}

export interface MazesState extends SnakeState {
  /** From 1. */
  level: number;
  applesLeft: number;
  lives: number;
  /** In this maze. */
  crashes: number;
  /** How many cells the snake has still to grow by, one a step. */
  growth: number;
  phase: 'running' | keyof typeof PHASE_TICKS;
  phaseTicksLeft: number;
  /** By level, for the mazes that this round has finished. */
  stars: Record<number, number>;
}

export type WallsEffect = SnakeEffect | { type: 'stone'; cell: number };
export type MazesEffect = SnakeEffect | { type: 'finish'; stars: number };

const nextHeading = ({ queue, heading }: SnakeState) => queue[0] ?? heading;

/** What this tick holds for the snake, given whether the cell ahead is one that it must not enter. */
function fate(state: SnakeState, isBlocked: (cell: number) => boolean): 'wait' | 'step' | 'crash' {
  const overdue = ++state.ticksSinceStep - state.ticksPerStep;
  if (overdue < 0) return 'wait';
  const cell = cellAhead(state.body[0], nextHeading(state));
  if (!isBlocked(cell) && !state.body.slice(0, -1).includes(cell)) return 'step';
  return overdue < GRACE_TICKS ? 'wait' : 'crash';
}

const gapsBetween = (one: number, other: number) => [
  Math.abs((one % COLUMNS) - (other % COLUMNS)),
  Math.abs(Math.floor(one / COLUMNS) - Math.floor(other / COLUMNS)),
];

/** A stone touches neither the fence nor another stone, even at a corner, so that no cell becomes a dead end. */
function dropStone({ random, stones, body, food }: WallsState, turn: Turn<WallsEffect>): void {
  const isInland = (cell: number) => cell % COLUMNS > 0 && cell % COLUMNS < COLUMNS - 1;
  const places = range(COLUMNS * (ROWS - 1))
    .slice(COLUMNS)
    .filter((cell) => isInland(cell) && cell !== food && !body.includes(cell))
    .filter((cell) => stones.every((stone) => Math.max(...gapsBetween(cell, stone)) > 1))
    .filter((cell) => gapsBetween(cell, body[0]).reduce((sum, gap) => sum + gap) >= STONE_CLEARANCE);
  if (!places.length) return;
  const cell = pick(random, places);
  stones.push(cell);
  turn.emit({ type: 'stone', cell });
}

export const walls: Engine<WallsState, SnakeAction, WallsEffect> = {
  ...snake,
  mode: 'walls',
  init: ({ difficulty }, random) => ({ ...deal(difficulty, random), stones: [] }),
  tick(state, turn) {
    const { body, stones, score } = state;
    const isAtFence = neighbour(body[0], nextHeading(state), COLUMNS, ROWS) < 0;
    const next = fate(state, (cell) => isAtFence || stones.includes(cell));
    if (next === 'step') step(state, turn, stones);
    if (state.score > score && state.score % APPLES_PER_STONE === 0) dropStone(state, turn);
    if (next !== 'crash') return;
    state.outcome = 'lost';
    turn.emit({ type: 'crash', cell: body[0] });
  },
};

const applesIn = (level: number): number => 5 + Math.ceil(level / 2);

function enter(state: MazesState, phase: keyof typeof PHASE_TICKS): void {
  Object.assign(state, {
    phase,
    phaseTicksLeft: PHASE_TICKS[phase],
    ticksSinceStep: state.ticksPerStep,
    queue: [],
  });
}

/** After a crash the snake starts short, and grows back to the length that it had. */
function setOut(state: MazesState): MazesState {
  Object.assign(state, hatch());
  state.growth = (applesIn(state.level) - state.applesLeft) * MAZE_GROWTH_PER_APPLE;
  state.food = placeFood(state.random, [...state.body, ...HEDGES[state.level - 1]]);
  enter(state, 'ready');
  return state;
}

function finishMaze(state: MazesState, turn: Turn<MazesEffect>): void {
  const stars = starsAfter(state.crashes);
  state.stars[state.level] = stars;
  state.score += state.crashes ? 0 : FLAWLESS_POINTS;
  state.lives = Math.min(LIVES, state.lives + 1);
  state.food = -1;
  enter(state, 'finished');
  if (state.level === HEDGES.length) state.outcome = 'won';
  turn.emit({ type: 'finish', stars });
}

function run(state: MazesState, turn: Turn<MazesEffect>): void {
  const { body, score, growth } = state;
  const hedges = HEDGES[state.level - 1];
  // A tail that is growing does not make way.
  const next = fate(state, (cell) => hedges.includes(cell) || (growth > 0 && cell === body.at(-1)));
  if (next === 'wait') return;
  if (next === 'crash') {
    state.crashes++;
    if (!--state.lives) state.outcome = 'lost';
    enter(state, 'crashed');
    return turn.emit({ type: 'crash', cell: body[0] });
  }
  step(state, turn, hedges);
  if (state.score > score) {
    state.growth += MAZE_GROWTH_PER_APPLE - 1;
    if (!--state.applesLeft) finishMaze(state, turn);
  } else if (growth) {
    state.growth--;
    body.push(state.trail);
  }
}

export const mazes: Engine<MazesState, SnakeAction, MazesEffect> = {
  ...snake,
  mode: 'mazes',
  choices: { level: levelsUpTo(HEDGES.length) },

  init: ({ difficulty, level }, random) =>
    setOut({
      ...deal(difficulty, random),
      ticksPerStep: MAZE_TICKS_PER_STEP[difficulty]!,
      level: Number(level),
      applesLeft: applesIn(Number(level)),
      lives: LIVES,
      crashes: 0,
      growth: 0,
      phase: 'ready',
      phaseTicksLeft: 0,
      stars: {},
    }),

  apply(state, action, turn) {
    if (state.phase === 'running') return snake.apply(state, action, turn);
    const setsOff =
      state.phase === 'ready' && (action[1] === state.heading || snake.apply(state, action, turn));
    if (setsOff) state.phase = 'running';
    return setsOff;
  },

  tick(state, turn) {
    if (state.phase === 'running') return run(state, turn);
    if (--state.phaseTicksLeft) return;
    if (state.phase === 'ready') return void (state.phase = 'running');
    if (state.phase === 'finished') Object.assign(state, { applesLeft: applesIn(++state.level), crashes: 0 });
    setOut(state);
  },
};

export default [walls, mazes];
