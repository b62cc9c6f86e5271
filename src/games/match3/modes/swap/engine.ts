import type { Difficulty, Engine, GameState } from '../../../../core/engine.js';
import { levelsUpTo } from '../../../../core/modes.js';
import type { Random } from '../../../../core/random.js';
import { canSwap, CELLS, copyOf, hasSwap, redeal, swapped, type Board, type Swap } from './board.js';
import { clearWave, fall, type Wave } from './cascade.js';
import { dealLevel, LEVELS } from './levels.js';

/** Times the wave's number in its cascade. */
const POINTS_PER_CELL = 10;
const POINTS_PER_SPARE_MOVE = 200;
const SPARE_MOVES_FOR_STARS = [0, 3, 7];
const EXTRA_MOVES: Partial<Record<Difficulty, number>> = { easy: 6, normal: 0, hard: -3 };

export interface SwapState extends GameState {
  random: Random;
  level: number;
  extraMoves: number;
  movesLeft: number;
  board: Board;
  /** By level, for those that this round has finished. */
  stars: Record<number, number>;
}

export type SwapAction = readonly ['swap', from: number, to: number];

/** A wave, and the fall after it. */
export interface Step extends Wave {
  points: number;
  before: Board;
  after: Board;
  fallen: number[];
}

export interface SwapEffect {
  /** The most notable thing that the swap did. */
  type: 'match' | 'cascade' | 'blast' | 'shuffle' | 'level';
  swap: Swap;
  steps: Step[];
  /** On the level that the swap was made in. */
  movesLeft: number;
}

export const movesFor = (level: number, extraMoves: number): number => LEVELS[level - 1][0] + extraMoves;

function cascade(board: Board, swap: Swap, random: Random, kinds: number): Step[] {
  const steps: Step[] = [];
  for (;;) {
    const before = steps.at(-1)?.after ?? copyOf(board);
    const wave = clearWave(board, steps.length ? undefined : swap);
    if (!wave.cleared.length) return steps;
    const fallen = fall(board, random, kinds);
    const points = POINTS_PER_CELL * (steps.length + 1) * wave.cleared.length;
    steps.push({ ...wave, points, before, after: copyOf(board), fallen });
  }
}

function finishLevel(state: SwapState): void {
  state.stars[state.level] = SPARE_MOVES_FOR_STARS.filter((spare) => state.movesLeft >= spare).length;
  state.score += POINTS_PER_SPARE_MOVE * state.movesLeft;
  if (state.level === LEVELS.length) state.outcome = 'won';
  else {
    state.board = dealLevel(state.random, ++state.level);
    state.movesLeft = movesFor(state.level, state.extraMoves);
  }
}

const CELL = { min: 0, max: CELLS.length - 1 };

const engine: Engine<SwapState, SwapAction, SwapEffect> = {
  id: 'match3',
  mode: 'swap',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  choices: { level: levelsUpTo(LEVELS.length) },
  actions: { swap: [CELL, CELL] },
  undoable: true,

  init(options, random) {
    const level = Number(options.level);
    const extraMoves = EXTRA_MOVES[options.difficulty]!;
    const movesLeft = movesFor(level, extraMoves);
    return {
      score: 0,
      outcome: null,
      random,
      level,
      extraMoves,
      movesLeft,
      board: dealLevel(random, level),
      stars: {},
    };
  },

  apply(state, [, ...swap], turn) {
    if (!canSwap(state.board, swap)) return false;
    const [, kinds] = LEVELS[state.level - 1];
    const board = (state.board = swapped(state.board, swap));
    const steps = cascade(board, swap, state.random, kinds);
    const movesLeft = --state.movesLeft;
    let type: SwapEffect['type'] = steps.length > 1 ? 'cascade' : 'match';
    if (steps.some(({ blasts }) => blasts.length)) type = 'blast';
    for (const { points } of steps) state.score += points;
    if (!Object.values(board.goals).some(Boolean)) {
      type = 'level';
      finishLevel(state);
    } else if (!movesLeft) state.outcome = 'lost';
    else if (!hasSwap(board)) {
      type = 'shuffle';
      redeal(board, state.random, kinds);
    }
    turn.emit({ type, swap, steps, movesLeft });
    return true;
  },
};

export default engine;
