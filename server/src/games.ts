import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Engine } from 'mini-games-panel/core';
import { ENGINE_IDS, OnlineError } from 'mini-games-panel/online/serving';

/** The URL or path of a plugin's module, which threads can load; or an engine, or the plugin that has it. */
export type SiteGame = URL | string | Engine | { engine: Engine };

/** An engine, and the module that a thread can load it from, if there is one. */
export interface Rules {
  engine: Engine;
  module?: string;
  /** For a site's own, which is stopped if it runs for longer without a break. */
  stepSeconds?: number;
}

function engineIn(game: Engine | { engine: Engine } | undefined, name: string): Engine {
  const engine = game && typeof game === 'object' && 'engine' in game ? game.engine : game;
  if (typeof engine?.id !== 'string' || typeof engine.apply !== 'function')
    throw new TypeError(`${name} is no engine plugin: only those have rules that a server can run`);
  return engine;
}

export async function loadEngine(module: string): Promise<Engine> {
  const loaded = await import(module);
  return engineIn(loaded.default ?? loaded.engine, module);
}

const load = async (module: string): Promise<Rules> => ({ engine: await loadEngine(module), module });

function rulesIn(game: SiteGame, index: number): Rules | Promise<Rules> {
  if (typeof game !== 'string' && !(game instanceof URL))
    return { engine: engineIn(game, `games[${index}]`) };
  const place = `${game}`.trim();
  return load(/^file:/i.test(place) ? place : pathToFileURL(resolve(place)).href);
}

/** The rules that this server knows: the library's, each loaded when first played, and the site's own. */
export class Games {
  /** Rejects if one of the site's modules cannot be loaded. */
  readonly ready: Promise<void>;
  readonly #known = new Map<string, Rules>();

  constructor(games: readonly SiteGame[], stepSeconds: number) {
    this.ready = Promise.all(games.map(rulesIn)).then((own) => {
      for (const rules of own) this.#known.set(rules.engine.id.toLowerCase(), { ...rules, stepSeconds });
    });
    // Whoever prepares the server waits for it, and reports it.
    this.ready.catch(() => {});
  }

  async rulesOf(id: string): Promise<Rules> {
    await this.ready;
    if (!this.#known.has(id)) {
      if (!ENGINE_IDS.includes(id)) throw new OnlineError('no-game', { game: id });
      this.#known.set(id, await load(`mini-games-panel/engines/${id}`));
    }
    return this.#known.get(id)!;
  }

  async engineOf(id: string): Promise<Engine> {
    return (await this.rulesOf(id)).engine;
  }
}
