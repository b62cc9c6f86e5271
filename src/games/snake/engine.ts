import type { Difficulty, Engine, GameState, Turn } from '../../core/engine.js';
import { pick, type Random } from '../../core/random.js';
import { DIRECTIONS, OPPOSITE, STEPS, type Direction } from '../../core/grid.js';
import { range } from '../shared/numbers.js';

export const COLUMNS = 16;
export const ROWS = 12;

const TICKS_PER_STEP: Partial<Record<Difficulty, number>> = { easy: 12, normal: 8, hard: 5 };
const MAX_QUEUED_TURNS = 3;
const START = [6 * COLUMNS + 4, 6 * COLUMNS + 3, 6 * COLUMNS + 2];

export interface SnakeState extends GameState {
  random: Random;
  /** Cells, head first. */
  body: number[];
  /** Where the tail was before the last step. It is the tail's own cell when the snake grew. */
  trail: number;
  heading: Direction;
  /** Turns still to be made, one a step. */
  queue: Direction[];
  /** A cell, or -1 on a full board. */
  food: number;
  ticksPerStep: number;
  ticksSinceStep: number;
}

export type SnakeAction = ['turn', Direction];
export type SnakeEffect = { type: 'eat' | 'crash'; cell: number };

/** The board wraps at every edge. */
export function cellAhead(cell: number, direction: Direction): number {
  const [across, down] = STEPS[direction];
  return (
    ((Math.floor(cell / COLUMNS) + down + ROWS) % ROWS) * COLUMNS +
    (((cell % COLUMNS) + across + COLUMNS) % COLUMNS)
  );
}

export function placeFood(random: Random, occupied: number[]): number {
  const taken = new Set(occupied);
  const free = range(COLUMNS * ROWS).filter((cell) => !taken.has(cell));
  return pick(random, free) ?? -1;
}

/** No apple grows on the `obstacles`. */
export function step(state: SnakeState, turn: Turn<SnakeEffect>, obstacles: number[] = []): void {
  const { body } = state;
  state.heading = state.queue.shift() ?? state.heading;
  const cell = cellAhead(body[0], state.heading);
  // The tail's cell is free by the time that the head arrives.
  if (body.includes(cell) && cell !== body.at(-1)) {
    state.outcome = 'lost';
    return turn.emit({ type: 'crash', cell: body[0] });
  }
  body.unshift(cell);
  state.ticksSinceStep = 0;
  state.trail = body.at(-1)!;
  if (cell !== state.food) return void body.pop();
  state.score++;
  state.food = placeFood(state.random, [...body, ...obstacles]);
  if (state.food < 0) state.outcome = 'won';
  turn.emit({ type: 'eat', cell });
}

export const hatch = (): Pick<SnakeState, 'body' | 'trail' | 'heading' | 'queue'> => ({
  body: [...START],
  trail: START[2] - 1,
  heading: 'right',
  queue: [],
});

export const deal = (difficulty: Difficulty, random: Random): SnakeState => ({
  score: 0,
  outcome: null,
  ...hatch(),
  food: placeFood(random, START),
  ticksPerStep: TICKS_PER_STEP[difficulty]!,
  ticksSinceStep: 0,
  random,
});

const snake: Engine<SnakeState, SnakeAction, SnakeEffect> = {
  id: 'snake',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: { turn: [DIRECTIONS] },

  init: ({ difficulty }, random) => deal(difficulty, random),

  apply({ queue, heading }, [, direction]) {
    const last = queue.at(-1) ?? heading;
    if (direction === last || direction === OPPOSITE[last] || queue.length >= MAX_QUEUED_TURNS) return false;
    queue.push(direction);
    return true;
  },

  tick(state, turn) {
    if (++state.ticksSinceStep >= state.ticksPerStep) step(state, turn);
  },
};

export default snake;
