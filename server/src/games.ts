import type { Engine } from 'mini-games-panel/core';
import { ENGINE_IDS, OnlineError } from 'mini-games-panel/online/serving';

/** An engine, or the plugin that has it. */
export type SiteGame = Engine | { engine: Engine };

/** The rules that this server knows: the library's, each loaded when first played, and the site's own. */
export class Games {
  readonly #own = new Map<string, Engine>();

  constructor(games: readonly SiteGame[] = []) {
    for (const [index, game] of games.entries()) {
      const engine = game && 'engine' in game ? game.engine : game;
      if (typeof engine?.id !== 'string' || typeof engine.apply !== 'function')
        throw new TypeError(
          `games[${index}] is no engine plugin: only those have rules that a server can run`,
        );
      this.#own.set(engine.id.toLowerCase(), engine);
    }
  }

  async engineOf(id: string): Promise<Engine> {
    const own = this.#own.get(id);
    if (own) return own;
    if (!ENGINE_IDS.includes(id)) throw new OnlineError('no-game', { game: id });
    return (await import(`mini-games-panel/engines/${id}`)).default;
  }
}
