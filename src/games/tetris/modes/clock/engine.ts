// Three ways to play against the clock. Each lays a goal over the usual rules.
import { TICKS_PER_SECOND, type Difficulty, type Engine, type Turn } from '../../../../core/engine.js';
import { nextInt, seedRandom, type Random } from '../../../../core/random.js';
import { finish } from '../../../../core/task.js';
import tetris, {
  type Landing,
  type TetrisAction,
  type TetrisEffect,
  type TetrisState,
} from '../../engine.js';
import { COLUMNS, EMPTY, fits, isFull, ROWS, RUBBLE } from '../../pieces.js';

export const SPLITS = 4;
const SPRINT_LINES = 40;
const ATTACK_SECONDS = 120;
const COUNTED_DOWN_SECONDS = 5;
const DIG_ROWS: Partial<Record<Difficulty, number>> = { easy: 8, normal: 16, hard: 32 };
const MAX_RUBBLE_ON_SHOW = 9;

export interface ClockState extends TetrisState {
  /** In lines, or in the score attack in seconds; and how many of them are still to go. */
  goal: number;
  left: number;
  /** At each quarter of the goal, the ticks that it took, or in the score attack the score. */
  splits: number[];
}

export interface DigState extends ClockState {
  /** Apart from that of the pieces, so that everyone with a seed gets the same of both however they play. */
  rubbleRandom: Random;
  /** The open column of the last row to come up. */
  gap: number;
}

export type ClockEffect = TetrisEffect | { type: 'split' } | { type: 'countdown' };

type ClockEngine<S extends ClockState = ClockState> = Engine<S, TetrisAction, ClockEffect>;

function deal(random: Random, goal: number): ClockState {
  const dealt = tetris.init({ difficulty: 'normal' }, random, false);
  return { ...(Symbol.iterator in dealt ? finish(dealt) : dealt), goal, left: goal, splits: [] };
}

export const splitMark = ({ goal }: ClockState, index: number): number => (goal * (index + 1)) / SPLITS;

function noteSplits(state: ClockState, figure: number, turn: Turn<ClockEffect>): void {
  while (state.splits.length < SPLITS && state.goal - state.left >= splitMark(state, state.splits.length)) {
    state.splits.push(figure);
    turn.emit({ type: 'split' });
  }
}

/** A race to clear `goal` lines, which are its score. `count` says how many of a landing's are among them. */
function race<S extends ClockState>(count: (state: S, landing: Landing) => number) {
  function play<T>(state: S, turn: Turn<ClockEffect>, rule: (turn: Turn<TetrisEffect>) => T): T {
    const emit = (effect: TetrisEffect) => {
      if (!('piece' in effect)) return turn.emit(effect);
      state.left = Math.max(0, state.left - count(state, effect));
      // The level, and with it the speed, stays at the first.
      state.lines = 0;
      if (!state.left) state.outcome = 'won';
      turn.emit({ ...effect, points: 0 });
      noteSplits(state, turn.ticks, turn);
    };
    const result = rule({ ticks: turn.ticks, emit });
    state.score = state.goal - state.left;
    return result;
  }
  return {
    ...tetris,
    rankedByTime: true,
    apply: (state, action, turn) => play(state, turn, (inner) => tetris.apply(state, action, inner)),
    tick: (state, turn) => play(state, turn, (inner) => tetris.tick!(state, inner)),
  } satisfies Pick<ClockEngine<S>, 'apply' | 'tick' | 'rankedByTime'>;
}

export const sprint: ClockEngine = {
  ...race((_, { lines }) => lines),
  mode: 'sprint',
  difficulties: ['normal'],
  init: (_, random) => deal(random, SPRINT_LINES),
};

export const attack: ClockEngine = {
  ...tetris,
  mode: 'attack',
  difficulties: ['normal'],
  init: (_, random) => deal(random, ATTACK_SECONDS),
  tick(state, turn) {
    tetris.tick!(state, turn);
    if (turn.ticks % TICKS_PER_SECOND) return;
    state.left--;
    noteSplits(state, state.score, turn);
    if (!state.left) state.outcome ??= 'finished';
    else if (state.left <= COUNTED_DOWN_SECONDS) turn.emit({ type: 'countdown' });
  },
};

const hasRubble = (row: string) => row.includes(RUBBLE);

/** Pushes the stack up until all the rubble that may be on show is. No gap lies under the one before. Returns the rows. */
function raiseRubble(state: DigState): number {
  const { stack, rubbleRandom, piece } = state;
  const rows = Math.min(state.left, MAX_RUBBLE_ON_SHOW) - stack.filter(hasRubble).length;
  for (let row = 0; row < rows; row++) {
    state.gap = (state.gap + 1 + nextInt(rubbleRandom, COLUMNS - 1)) % COLUMNS;
    stack.unshift((RUBBLE.repeat(state.gap) + EMPTY).padEnd(COLUMNS, RUBBLE));
  }
  while (!fits(stack, piece) && piece.y < ROWS) piece.lowestRow = ++piece.y;
  if (!fits(stack, piece)) state.outcome = 'lost';
  return rows;
}

export const dig: ClockEngine<DigState> = {
  ...race<DigState>((state, landing) => {
    // More comes up only after a piece that clears nothing, so a combo is never cut short.
    if (!landing.lines) landing.piece = { ...landing.piece, y: landing.piece.y + raiseRubble(state) };
    return landing.before.filter((row) => isFull(row) && hasRubble(row)).length;
  }),
  mode: 'dig',
  init({ difficulty }, random) {
    const rubbleRandom = seedRandom(`${nextInt(random, 1e9)}`);
    const state = {
      ...deal(random, DIG_ROWS[difficulty]!),
      rubbleRandom,
      gap: nextInt(rubbleRandom, COLUMNS),
    };
    raiseRubble(state);
    return state;
  },
};

export default [sprint, attack, dig];
