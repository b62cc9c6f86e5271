import type { Engine, RoundOptions } from 'mini-games-panel/core';
import { OnlineError, resolveOptions, type ContestChoice } from 'mini-games-panel/online/serving';
import type { Games } from '../games.js';

/** A game with one set of options. */
export interface Contest {
  engine: Engine;
  options: RoundOptions;
  /** Names its boards and its seeds. A choice at its default is left out, so that a new choice keeps the old boards. */
  key: string;
}

export async function readContest(
  games: Games,
  { game, difficulty, options: given }: ContestChoice,
): Promise<Contest> {
  const id = `${game}`.trim().toLowerCase();
  const engine = await games.engineOf(id);
  const choices = engine.choices ?? {};
  const refuse = (cause: string) => new OnlineError('contest', { cause });
  const known = ['difficulty', ...Object.keys(choices)];
  const typed: Record<string, string> = {};
  for (const [name, value] of [...Object.entries(given ?? {}), ['difficulty', difficulty]]) {
    if (!value?.trim()) continue;
    const option = known.find((each) => each.toLowerCase() === name!.trim().toLowerCase());
    if (!option) throw refuse(`${name} is not one of its options: ${known.join(', ')}`);
    typed[option] = value;
  }
  let options;
  try {
    options = resolveOptions(engine, typed);
  } catch (error) {
    throw error instanceof RangeError ? refuse(error.message) : error;
  }
  if (engine.isRanked?.(options) === false) throw refuse('a round with these options is never ranked');
  const unusual = Object.keys(choices)
    .filter((name) => options[name] !== choices[name][0])
    .sort()
    .map((name) => `${name}=${options[name]}`);
  return { engine, options, key: [id, engine.rulesVersion, options.difficulty, ...unusual].join('/') };
}
