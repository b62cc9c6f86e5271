// What a server says of a round that it has dealt. A page hears of it in `mg-end`.
import type { Outcome } from './engine.js';

/** Why a round has no rank. Each has a text, `online.unranked.<reason>`, and none accuses anybody. */
export const UNRANKED = [
  'assisted',
  'illegal',
  'mismatch',
  'rewritten',
  'too-fast',
  'too-slow',
  'paused',
  'connection',
  'unfinished',
  'too-long',
  'unchecked',
  'removed',
] as const;
export type Unranked = (typeof UNRANKED)[number];

/** The server's own word on a round that is over. */
export interface RoundResult {
  score: number;
  timeMs: number;
  /** Null for a round that was stopped before its end, and has its score so far. */
  outcome: Outcome | null;
  ranked: boolean;
  reason?: Unranked;
}

export interface ContestResult extends RoundResult {
  /** The day on which the attempt began. */
  day: string;
  /** On that day's board as it is now, from 1, among `total`. */
  rank?: number;
  total?: number;
  /** The share of the others who are behind, from 0 to 100. */
  percentile?: number;
}
