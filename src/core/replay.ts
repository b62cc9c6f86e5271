import { TICKS_PER_SECOND, type Action, type RoundOptions } from './engine.js';

export const REPLAY_FORMAT = 1;

/** A round ends as `finished` when it reaches either limit, so every real replay is within both. */
export const MAX_TICKS = 24 * 3600 * TICKS_PER_SECOND;
export const MAX_ACTIONS = 1_000_000;

export type LoggedAction = readonly [tick: number, ...action: Action];

export interface Replay {
  format: number;
  game: string;
  rulesVersion: number;
  /** Only in a game that has an opponent. Left out, it is 1. */
  opponentVersion?: number;
  seed: string;
  options: RoundOptions;
  actions: LoggedAction[];
  ticks: number;
  score: number;
  /** The round used undo or a hint, or the page acted in it. */
  assisted: boolean;
}
