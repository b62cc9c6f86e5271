import type { GameModule } from './session.js';
import type { Store } from './store.js';

/** The groups of options on a game's start screen. */
export const choicesOf = ({ difficulties = [], choices }: GameModule): [string, readonly string[]][] =>
  Object.entries({ difficulty: difficulties, ...choices }).filter(([, values]) => values.length > 1);

/** What a player last chose for one game. Values that the game no longer offers are passed over. */
export class Preferences {
  readonly options: Record<string, string> = {};
  readonly settings: Record<string, number> = {};
  readonly #store: Store;
  readonly #key: string;

  constructor(store: Store, game: string, module: GameModule, fixedDifficulty?: string) {
    this.#store = store;
    this.#key = `options:${game}`;
    const stored = store.read<Record<string, unknown>>(this.#key) ?? {};
    for (const [name, values] of choicesOf(module)) {
      const chosen = values.find((value) => value === stored[name]);
      if (chosen) this.options[name] = chosen;
    }
    if (fixedDifficulty) this.options.difficulty = fixedDifficulty;
    for (const [name, { min, max, initial }] of Object.entries(module.controls?.settings ?? {})) {
      const value = stored[name];
      this.settings[name] = typeof value === 'number' && value >= min && value <= max ? value : initial;
    }
  }

  choose(options: Record<string, string>): void {
    Object.assign(this.options, options);
    this.#store.merge(this.#key, options);
  }

  adjust(name: string, value: number): void {
    this.settings[name] = value;
    this.#store.merge(this.#key, { [name]: value });
  }
}
