import type { Point } from '../../field.js';
import type { Battle, Forces, TanksEffect } from '../../state.js';

export type Upgrade = 'gun' | 'tracks' | 'plating' | 'shells' | 'fort' | 'crew';

export interface WarState extends Battle, Forces {
  /** What the difficulty alone makes of `pace`. */
  plainPace: number;
  ranks: Record<Upgrade, number>;
  /** Hits that the player's plating still takes in this wave. */
  plates: number;
  /** The hits that the base still takes; null in a mode without one. */
  base: number | null;
  /** In the depot: the upgrades to drive to. */
  offers: (Point & { upgrade: Upgrade })[];
  /** Whether a life has been lost in this wave. */
  hasFallen: boolean;
  stars: Record<number, number>;
}

export type WarEffect =
  | TanksEffect
  | (Point & ({ type: 'alarm' } | { type: 'cleared' } | { type: 'depot' }))
  | (Point & { type: 'upgrade'; upgrade: Upgrade });
