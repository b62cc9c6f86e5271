import { readChoice } from '../../core/options.js';
import { demandObject, demandText, demandWhole, MAX_NAME_LENGTH, quote } from '../limits.js';
import { hashText } from '../shuffle.js';
import type { Action } from '../types.js';
import { DEFAULT_DECIDER } from './deciders.js';

export { DEFAULT_DECIDER };

/** Goes up whenever the same sliders would play differently. */
export const POLICY_VERSION = 1;

export const SLIDERS = ['looseness', 'aggression', 'bluffing', 'betSize', 'trapping', 'adaptation'] as const;
export const SLIDER_MAX = 100;
export const SOURCES = ['estimate', 'solver', 'model'] as const;

export type SliderName = (typeof SLIDERS)[number];
/** Whole numbers from 0 to 100. */
export type Sliders = Record<SliderName, number>;
export type DecisionSource = (typeof SOURCES)[number];

/** All that decides how an agent plays. */
export interface AgentVersion {
  policyVersion: number;
  source: DecisionSource;
  /** For the `model` source only: the name given to `registerDecider`. */
  decider?: string;
  sliders: Sliders;
  /** SHA-256 of the fields above, in hex. */
  digest: string;
}

export const REASONS = [
  'open',
  'outside-range',
  'value',
  'bluff',
  'semi-bluff',
  'trap',
  'priced-in',
  'priced-out',
  'pot-control',
  'equilibrium',
] as const;

export type Reason = (typeof REASONS)[number];

/** The numbers behind a decision, as shares from 0 to 1. They betray the seat's cards. */
export interface Audit {
  reason: Reason;
  /** The share of the pot that the hand wins against the ranges that the betting implies. */
  equity: number;
  /** The equity at which a call breaks even; 0 when checking is free. */
  potOdds: number;
  /** The share of all hands that the strongest opponent is taken to hold. */
  range: number;
  /** The bar that the hand was held to: equity, or for an opening the share of hands played. */
  threshold: number;
  /** For the solver: what a perfect opponent could gain, in big blinds a hand. */
  exploitability?: number;
}

export const FALLBACKS = ['unregistered', 'late', 'failed', 'illegal'] as const;

export interface Decision {
  action: Action;
  /** The source that really chose the action. */
  source: DecisionSource;
  /** Why `estimate` stood in for the model. */
  fallback?: (typeof FALLBACKS)[number];
  /** Left out when a model chose. */
  audit?: Audit;
}

export const digestOf = ({ policyVersion, source, decider, sliders }: Omit<AgentVersion, 'digest'>): string =>
  hashText(
    JSON.stringify(['holdem', policyVersion, source, decider ?? null, SLIDERS.map((name) => sliders[name])]),
  );

/** Checks the fields and seals them with their digest. A digest that is given must be the right one. */
export function createAgentVersion(draft: Partial<AgentVersion> & { sliders: Sliders }): AgentVersion {
  const { policyVersion = POLICY_VERSION } = demandObject('an agent version', draft);
  if (policyVersion !== POLICY_VERSION) {
    throw new RangeError(
      `policyVersion is ${quote(policyVersion)}, but this library plays ${POLICY_VERSION}`,
    );
  }
  const source = readChoice(
    'source',
    draft.source && demandText('source', draft.source, MAX_NAME_LENGTH),
    SOURCES,
  );
  const sliders = { ...draft.sliders };
  for (const name of SLIDERS) demandWhole(name, sliders[name], 0, SLIDER_MAX);
  for (const name of Object.keys(sliders)) {
    if (!SLIDERS.some((known) => known === name)) throw new RangeError(`there is no slider ${quote(name)}`);
  }
  const model = source === 'model' && {
    decider: demandText('decider', draft.decider ?? DEFAULT_DECIDER, MAX_NAME_LENGTH),
  };
  const fields = { policyVersion, source, ...model, sliders };
  const digest = digestOf(fields);
  if (draft.digest !== undefined && draft.digest !== digest) {
    throw new RangeError('the digest does not match the sliders, policy version and source');
  }
  return { ...fields, digest };
}
