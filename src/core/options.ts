import errors from '../../generated/errors/common.js';
import type { Engine, RoundOptions } from './engine.js';
import { faultsOf } from './faults.js';

export interface RoundRequest {
  /** Any text; `daily` stands for the UTC date. Left out, the round draws a fresh seed. */
  seed?: string | number | null;
  difficulty?: string | null;
  puzzle?: string | null;
  [choice: string]: string | number | null | undefined;
}

const MAX_SEED_LENGTH = 1000;
const MAX_QUOTED_LENGTH = 40;

const fault = faultsOf(errors);

/** Marks the seeds that nobody chose, so that a seed alone says whether its round is shared. */
export const FRESH_SEED_PREFIX = 'random:';

export function resolveSeed(seed: RoundRequest['seed']): string {
  const text = `${seed ?? ''}`.trim();
  if (text.length > MAX_SEED_LENGTH) throw fault('error.longSeed', { max: MAX_SEED_LENGTH });
  if (text.toLowerCase() === 'daily') return new Date().toISOString().slice(0, 10);
  return text || FRESH_SEED_PREFIX + crypto.getRandomValues(new Uint32Array(3)).join('-');
}

/** Reads one of a list of words as people type them, in any letter case and with stray spaces. */
export function readChoice<T extends string>(
  name: string,
  typed: unknown,
  allowed: readonly T[],
  usual = allowed[0],
): T {
  const word = `${typed ?? ''}`.trim().toLowerCase();
  const choice = word ? allowed.find((candidate) => candidate.toLowerCase() === word) : usual;
  if (!choice) throw fault('error.choice', { name, typed: `${typed}`.slice(0, MAX_QUOTED_LENGTH), allowed });
  return choice;
}

export function resolveOptions(engine: Engine, request: RoundRequest): RoundOptions {
  const options: RoundOptions = {
    difficulty: readChoice('difficulty', request.difficulty, engine.difficulties, engine.defaultDifficulty),
  };
  for (const [name, allowed] of Object.entries(engine.choices ?? {})) {
    options[name] = readChoice(name, request[name], allowed);
  }
  if (engine.modes) delete options.mode;
  if (engine.mode) options.mode = readChoice('mode', request.mode, [engine.mode]);
  if (engine.readPuzzle && request.puzzle?.trim()) options.puzzle = engine.readPuzzle(request.puzzle);
  return options;
}
