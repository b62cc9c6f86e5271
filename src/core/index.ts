export type { VerifyOptions } from './bounded.js';
export { TICKS_PER_SECOND } from './engine.js';
export type {
  Action,
  ArgumentRule,
  Difficulty,
  Effect,
  Engine,
  GameState,
  Mind,
  Opponent,
  Outcome,
  RoundOptions,
  Turn,
} from './engine.js';
export { opponentMove } from './opponent.js';
export type { RoundRequest } from './options.js';
export { nextFloat, nextInt, pick, seedRandom, shuffle, type Random } from './random.js';
export { MAX_ACTIONS, MAX_TICKS, type LoggedAction, type Replay } from './replay.js';
export { createRound, type Round } from './round.js';
export { runSliced } from './scheduler.js';
export type { Task } from './task.js';
export { verifyReplay, type Expected, type Verdict } from './verify.js';
