import { TICKS_PER_SECOND, type Difficulty, type Engine, type GameState } from '../../core/engine.js';
import { nextFloat, pick, type Random } from '../../core/random.js';
import { lerp, range } from '../shared/numbers.js';

export const SIDE = 5;
export const HOLES = SIDE * SIDE;
export const ROUND_TICKS = 30 * TICKS_PER_SECOND;
/** How long a mole that was hit stays in its hole's mouth. A second blow in that time is not a miss. */
export const DAZED_TICKS = 26;

/** How many moles may be up at once, and for how many ticks each stays. */
const LEVELS: Partial<Record<Difficulty, { most: number; shortest: number; longest: number }>> = {
  easy: { most: 3, shortest: 84, longest: 132 },
  normal: { most: 5, shortest: 54, longest: 96 },
  hard: { most: 5, shortest: 39, longest: 66 },
};
const OPENING_MOLES = 3;
/** The mean number of ticks between moles, at the start and at the end. Each wait is within `spread` of it. */
const PACE = { first: 32, last: 15, spread: 0.4 };
/** A quick player never faces an empty field for longer than this. */
const LULL_TICKS = 8;
const WARNING_SECONDS = 5;

export interface Mole {
  hole: number;
  /** The round's `ticksLeft` when it came up, or was hit. */
  since: number;
  /** Ticks until it is gone. */
  stay: number;
  hit: boolean;
}

export interface WhackState extends GameState {
  random: Random;
  difficulty: Difficulty;
  moles: Mole[];
  ticksLeft: number;
  ticksToMole: number;
  hits: number;
  misses: number;
}

/** Holes are numbered `row * 5 + column`. */
export type WhackAction = ['whack', hole: number];
export type WhackEffect =
  | { type: 'appear' | 'hit'; hole: number }
  | { type: 'miss'; hole: number; penalty: number }
  | { type: 'warning' };

function addMole(state: WhackState): number {
  const { random, moles, ticksLeft } = state;
  const { shortest, longest } = LEVELS[state.difficulty]!;
  const hole = pick(
    random,
    range(HOLES).filter((free) => moles.every((mole) => mole.hole !== free)),
  );
  moles.push({ hole, since: ticksLeft, stay: Math.round(nextFloat(random, shortest, longest)), hit: false });
  const pace = lerp(PACE.last, PACE.first, ticksLeft / ROUND_TICKS);
  state.ticksToMole = Math.round(pace * nextFloat(random, 1 - PACE.spread, 1 + PACE.spread));
  return hole;
}

const whack: Engine<WhackState, WhackAction, WhackEffect> = {
  id: 'whack',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: { whack: [{ min: 0, max: HOLES - 1 }] },

  init({ difficulty }, random) {
    const state: WhackState = {
      score: 0,
      outcome: null,
      random,
      difficulty,
      moles: [],
      ticksLeft: ROUND_TICKS,
      ticksToMole: 0,
      hits: 0,
      misses: 0,
    };
    while (state.moles.length < OPENING_MOLES) addMole(state);
    return state;
  },

  apply(state, [, hole], turn) {
    const mole = state.moles.find((candidate) => candidate.hole === hole);
    if (mole?.hit) return false;
    if (mole) {
      Object.assign(mole, { hit: true, since: state.ticksLeft, stay: DAZED_TICKS });
      state.score++;
      state.hits++;
      turn.emit({ type: 'hit', hole });
    } else {
      const penalty = Math.min(1, state.score);
      state.score -= penalty;
      state.misses++;
      turn.emit({ type: 'miss', hole, penalty });
    }
    return true;
  },

  tick(state, turn) {
    const seconds = --state.ticksLeft / TICKS_PER_SECOND;
    if (!seconds) return void (state.outcome = 'finished');
    if (seconds <= WARNING_SECONDS && Number.isInteger(seconds)) turn.emit({ type: 'warning' });

    const up = state.moles.filter((mole) => --mole.stay && !mole.hit).length;
    if (!up) state.ticksToMole = Math.min(state.ticksToMole, LULL_TICKS);
    // Moles that have just left still count as there, so that none comes straight back up in the same hole.
    if (--state.ticksToMole <= 0 && up < LEVELS[state.difficulty]!.most)
      turn.emit({ type: 'appear', hole: addMole(state) });
    state.moles = state.moles.filter((mole) => mole.stay);
  },
};

export default whack;
