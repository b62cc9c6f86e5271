import type { Engine, RoundOptions } from 'mini-games-panel/core';
import { OnlineError, resolveOptions, rulesOf, type ContestChoice } from 'mini-games-panel/online/serving';
import type { Games } from '../games.js';
import { demandKnownOptions } from '../refusals.js';

/** A game with one set of options. */
export interface Contest {
  engine: Engine;
  options: RoundOptions;
  /** Names its boards and its seeds. A choice at its default is left out, so that a new choice keeps the old boards. */
  key: string;
}

/** The rules and options that were asked for, whatever the case of their names. Throws a `RangeError` with the cause. */
function readOptions(game: Engine, { difficulty, options }: ContestChoice): Omit<Contest, 'key'> {
  const given = [...Object.entries(options ?? {}), ['difficulty', difficulty] as const];
  const typed = new Map(
    given.flatMap(([name, value]) => (value?.trim() ? [[name.trim().toLowerCase(), value]] : [])),
  );
  const engine = rulesOf(game, { mode: typed.get('mode') });
  const known = [
    ...new Set(['difficulty', ...(game.modes ? ['mode'] : []), ...Object.keys(engine.choices ?? {})]),
  ];
  demandKnownOptions([...typed.keys()], known);
  const asked = resolveOptions(
    engine,
    Object.fromEntries(known.map((name) => [name, typed.get(name.toLowerCase())])),
  );
  if (engine.isRanked?.(asked) === false) throw new RangeError('a round with these options is never ranked');
  return { engine, options: asked };
}

export async function readContest(games: Games, choice: ContestChoice): Promise<Contest> {
  const id = `${choice.game}`.trim().toLowerCase();
  const game = await games.engineOf(id);
  try {
    const { engine, options } = readOptions(game, choice);
    const unusual = Object.entries(options)
      .filter(
        ([name, value]) =>
          name !== 'difficulty' && (value === engine.mode || value !== engine.choices?.[name]?.[0]),
      )
      .map(([name, value]) => `${name}=${value}`);
    return {
      engine,
      options,
      key: [id, engine.rulesVersion, options.difficulty, ...unusual.sort()].join('/'),
    };
  } catch (error) {
    throw error instanceof RangeError ? new OnlineError('contest', { cause: error.message }) : error;
  }
}
