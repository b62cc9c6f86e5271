import type { Difficulty, Engine, GameState, Turn } from '../../core/engine.js';
import { nextInt, type Random } from '../../core/random.js';

/** Lengths are in pixels. */
export const LONGEST_JUMP = 202;
/** How near the centre a landing must be for 2 extra points, and for 1. */
export const BULLSEYE = 5;
export const NEAR_CENTRE = 13;
/** A full charge always reaches at least this far onto the next platform: half of the narrowest. */
const FOOTHOLD = 21;

const FULL_CHARGE_TICKS: Partial<Record<Difficulty, number>> = { easy: 84, normal: 66, hard: 46 };
const AIR_TICKS = { least: 16, perPower: 22 };
const PLATFORMS_KEPT = 5;

type Mix = readonly (readonly [percent: number, min: number, max: number])[];

/** From edge to edge. */
const GAPS: Mix = [
  [40, 55, 105],
  [35, 105, 140],
  [25, 140, 160],
];
const WIDTHS: Mix = [
  [30, 42, 52],
  [40, 56, 64],
  [30, 72, 88],
];

export interface Platform {
  left: number;
  width: number;
}

export interface HopState extends GameState {
  random: Random;
  difficulty: Difficulty;
  /** Left to right: the hopper is on the last but one, and the last is the one to reach. */
  platforms: Platform[];
  /** Where the hopper stands, or took off from. */
  x: number;
  phase: 'standing' | 'charging' | 'flying';
  /** Ticks of charge. */
  charge: number;
  ticksFlown: number;
  hops: number;
  bullseyes: number;
}

export type HopAction = ['charge'] | ['jump'] | ['cancel'];
export type HopEffect =
  { type: 'charge' | 'full' | 'jump' | 'fall' } | { type: 'land' | 'bullseye'; x: number; points: number };

export const centreOf = ({ left, width }: Platform): number => left + width / 2;

/** The charge, from 0 to 1. */
export const powerOf = ({ charge, difficulty }: HopState): number => charge / FULL_CHARGE_TICKS[difficulty]!;

export const landingOf = (state: HopState): number => state.x + Math.round(powerOf(state) * LONGEST_JUMP);

export const airTicksOf = (state: HopState): number =>
  AIR_TICKS.least + Math.round(powerOf(state) * AIR_TICKS.perPower);

const holds = ({ left, width }: Platform, x: number) => x >= left && x <= left + width;

function drawFrom(random: Random, mix: Mix): number {
  let roll = nextInt(random, 100);
  const [, min, max] = mix.find(([percent]) => (roll -= percent) < 0)!;
  return min + nextInt(random, max - min + 1);
}

function addPlatform(state: HopState): void {
  const { platforms, random } = state;
  const last = platforms.at(-1)!;
  const left = last.left + last.width + drawFrom(random, GAPS);
  if (platforms.push({ left, width: drawFrom(random, WIDTHS) }) > PLATFORMS_KEPT) platforms.shift();
  // A long gap is out of reach from the back of a platform. Shuffling forward keeps the mix of gaps as it is.
  state.x = Math.max(state.x, left + FOOTHOLD - LONGEST_JUMP);
}

function land(state: HopState, turn: Turn<HopEffect>): void {
  const [current, next] = state.platforms.slice(-2);
  const x = (state.x = landingOf(state));
  state.phase = 'standing';
  state.charge = state.ticksFlown = 0;
  if (holds(current, x)) return turn.emit({ type: 'land', x, points: 0 });
  if (!holds(next, x)) {
    state.outcome = 'lost';
    return turn.emit({ type: 'fall' });
  }
  const offCentre = Math.abs(x - centreOf(next));
  const isBullseye = offCentre <= BULLSEYE;
  const points = 1 + (isBullseye ? 2 : offCentre <= NEAR_CENTRE ? 1 : 0);
  state.score += points;
  state.hops++;
  if (isBullseye) state.bullseyes++;
  addPlatform(state);
  turn.emit({ type: isBullseye ? 'bullseye' : 'land', x, points });
}

const hop: Engine<HopState, HopAction, HopEffect> = {
  id: 'hop',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: { charge: [], jump: [], cancel: [] },

  init: ({ difficulty }, random) => ({
    score: 0,
    outcome: null,
    random,
    difficulty,
    // With this much ground ahead, the key press that starts the game is a harmless hop on the spot.
    platforms: [
      { left: 0, width: 88 },
      { left: 154, width: 72 },
    ],
    x: 30,
    phase: 'standing',
    charge: 0,
    ticksFlown: 0,
    hops: 0,
    bullseyes: 0,
  }),

  apply(state, [name], turn) {
    if (state.phase !== (name === 'charge' ? 'standing' : 'charging')) return false;
    if (name === 'cancel') {
      state.phase = 'standing';
      state.charge = 0;
    } else {
      state.phase = name === 'charge' ? 'charging' : 'flying';
      turn.emit({ type: name });
    }
    return true;
  },

  tick(state, turn) {
    if (state.phase === 'flying' && ++state.ticksFlown >= airTicksOf(state)) land(state, turn);
    else if (state.phase === 'charging' && powerOf(state) < 1) {
      state.charge++;
      if (powerOf(state) === 1) turn.emit({ type: 'full' });
    }
  },
};

export default hop;
