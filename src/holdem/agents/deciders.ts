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

const registered = () => sharedState('deciders', () => new Set<{ name: string; decide: Decider }>());

const keyOf = (name: string) => name.trim().toLowerCase();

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
  const entry = { name: keyOf(name), decide };
  registered().add(entry);
  return () => void registered().delete(entry);
}

export const deciderNames = (): string[] => [...new Set([...registered()].map((entry) => entry.name))];

export const findDecider = (name = DEFAULT_DECIDER): Decider | undefined =>
  [...registered()].findLast((entry) => entry.name === keyOf(name))?.decide;
