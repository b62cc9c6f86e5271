import type { Difficulty } from '../../core/engine.js';
import { readChoice, resolveSeed, type RoundRequest } from '../../core/options.js';
import { seedRandom } from '../../core/random.js';

export type SeededRequest = Pick<RoundRequest, 'seed' | 'difficulty'>;

/** Reads the `{seed, difficulty}` that the engines' own functions take. */
export function readRequest(
  request: SeededRequest | undefined,
  rules: { difficulties: readonly Difficulty[]; defaultDifficulty: Difficulty },
) {
  if (typeof (request ?? {}) !== 'object' || Array.isArray(request))
    throw new TypeError('the options must be an object, such as {seed, difficulty}');
  const { seed, difficulty } = request ?? {};
  if (typeof (difficulty ?? '') !== 'string') throw new TypeError('difficulty must be text');
  if (Object(seed) === seed) throw new TypeError('seed must be text or a number');
  return {
    difficulty: readChoice('difficulty', difficulty, rules.difficulties, rules.defaultDifficulty),
    random: seedRandom(resolveSeed(seed)),
  };
}
