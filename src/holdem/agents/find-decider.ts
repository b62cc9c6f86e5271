import { DEFAULT_DECIDER, deciders, type Decider } from './deciders.js';

const keyOf = (name: string) => name.trim().toLowerCase();

export const deciderNames = (): string[] => [...new Set([...deciders].map((entry) => keyOf(entry.name)))];

export const findDecider = (name = DEFAULT_DECIDER): Decider | undefined =>
  [...deciders].findLast((entry) => keyOf(entry.name) === keyOf(name))?.decide;
