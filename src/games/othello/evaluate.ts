import type { Task } from '../../core/task.js';
import type { Boards } from './bitboard.js';
import { FEATURE_COUNT, features, findFeatures, mirrorOf } from './features.js';

/** Scores count sixty-fourths of a disc. */
export const DISC = 64;

/** Each feature has an opening and an ending weight, in half discs, blended in this many steps. */
export const BLEND_STEPS = 32;
const ENDING_EMPTIES = 10;

/** A weight is one character, from `(` to `~`; this one is zero. */
export const ZERO_CODE = 83;
export const MAX_WEIGHT = 43;

const MAX_ESTIMATE = 63 * DISC;
const FEATURES_PER_YIELD = 2048;

/** The opening weight is in the top half of each number and the ending weight below, so one sum adds both. */
export type Weights = Int32Array;

/** The text holds all the opening weights and then all the ending weights, leaving out mirror images. */
export function* unpackWeights(text: string): Task<Weights> {
  const weights = new Int32Array(FEATURE_COUNT);
  for (let feature = 0, index = 0; feature < FEATURE_COUNT; feature++) {
    const mirror = mirrorOf(feature);
    if (mirror < feature) weights[feature] = weights[mirror];
    else {
      const opening = text.charCodeAt(index) - ZERO_CODE;
      weights[feature] = (opening << 16) + text.charCodeAt(text.length / 2 + index++) - ZERO_CODE;
    }
    if (feature % FEATURES_PER_YIELD === 0) yield;
  }
  return weights;
}

export const openingShare = (empties: number): number =>
  Math.max(0, Math.min(BLEND_STEPS, empties - ENDING_EMPTIES));

/** Estimates the mover's final lead. */
export function evaluate(weights: Weights, boards: Boards, at: number, empties: number): number {
  findFeatures(boards, at, empties);
  let sum = 0;
  for (let index = 0; index < features.length; index++) sum += weights[features[index]];
  const ending = (sum << 16) >> 16;
  const opening = (sum - ending) >> 16;
  const share = openingShare(empties);
  return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, opening * share + ending * (BLEND_STEPS - share)));
}
