import { sharedState } from '../../core/shared-state.js';
import type { Projection } from '../projection.js';
import type { Action } from '../types.js';
import type { Sliders } from './version.js';

// This file is in the script tag's first load, so it imports none of the engine.
export const DEFAULT_DECIDER = 'default';

/** The host page's own way to choose a move. `signal` aborts when the answer is no longer wanted. */
export type Decider = (
  projection: Projection,
  context: { signal: AbortSignal; sliders: Sliders },
) => Action | Promise<Action>;

const deciders = sharedState('deciders', () => new Set<{ name: string; decide: Decider }>());

/**
 * Answers for the agents whose source is `model` and whose `decider` is `name` (`default` if left out).
 * The latest under a name stands. Returns a function that unregisters it.
 */
export function registerDecider(decide: Decider): () => void;
export function registerDecider(name: string, decide: Decider): () => void;
export function registerDecider(first: string | Decider, second?: Decider): () => void {
  const [name, decide] = typeof first === 'function' ? [DEFAULT_DECIDER, first] : [first, second];
  if (typeof decide !== 'function') throw new TypeError('a decider must be a function');
  if (typeof name !== 'string' || !name.trim()) throw new TypeError("a decider's name must be text");
  const entry = { name, decide };
  deciders.add(entry);
  return () => void deciders.delete(entry);
}

const keyOf = (name: string) => name.trim().toLowerCase();

export const deciderNames = (): string[] => [...new Set([...deciders].map((entry) => keyOf(entry.name)))];

export const findDecider = (name = DEFAULT_DECIDER): Decider | undefined =>
  [...deciders].findLast((entry) => keyOf(entry.name) === keyOf(name))?.decide;
