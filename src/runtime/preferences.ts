import { readPageOptions, type PageOptions } from './page-options.js';
import type { GameModule } from './session.js';
import { saveSettings } from './settings.js';
import type { Store } from './store.js';

/** The groups of options on a game's start screen. */
export const choicesOf = ({ difficulties = [], choices }: GameModule): [string, readonly string[]][] =>
  Object.entries({ difficulty: difficulties, ...choices }).filter(([, values]) => values.length > 1);

/** What the page asks for. */
interface Preset {
  difficulty?: string;
  options?: PageOptions;
  /** The player has no say: what the page leaves open is the game's default. */
  isLocked?: boolean;
}

/** What a player last chose for one game. Values that the game no longer offers are passed over. */
export class Preferences {
  readonly options: Record<string, string> = {};
  readonly settings: Record<string, number> = {};
  /** The options that the page set. */
  readonly preset: Readonly<Record<string, string | undefined>>;
  readonly #store: Store;
  readonly #key: string;
  readonly #module: GameModule;
  readonly #isLocked: boolean;
  readonly #choices: [string, readonly string[]][];

  constructor(
    store: Store,
    game: string,
    module: GameModule,
    { difficulty, options, isLocked }: Preset = {},
  ) {
    this.#store = store;
    this.#key = `options:${game}`;
    this.#module = module;
    this.#isLocked = !!isLocked;
    this.#choices = choicesOf(module);
    Object.assign(this.options, difficulty && { difficulty }, readPageOptions(module, options));
    this.preset = { ...this.options };
    this.reload();
  }

  /** Takes up what is stored, and returns whether that has changed an option. */
  reload(): boolean {
    const stored = this.#store.read<Record<string, unknown>>(this.#key) ?? {};
    const before = JSON.stringify(this.options);
    if (!this.#isLocked)
      this.follow(Object.fromEntries(this.#choices.map(([name]) => [name, stored[this.#fieldOf(name)]])));
    for (const [name, { min, max, initial }] of Object.entries(this.#module.controls?.settings ?? {})) {
      const value = stored[name];
      this.settings[name] = typeof value === 'number' && value >= min && value <= max ? value : initial;
    }
    return JSON.stringify(this.options) !== before;
  }

  /** Takes up options without storing them, such as those of a saved round, so that a restart keeps to them. */
  follow(options?: Readonly<Record<string, unknown>>): void {
    for (const [name, values] of this.#choices) {
      const chosen = values.find((value) => value === options?.[name]);
      if (chosen) this.options[name] = chosen;
    }
  }

  choose(options: Record<string, string>): void {
    Object.assign(this.options, options);
    this.remember(options);
  }

  /** For the next visit. */
  remember(options: Record<string, string>): void {
    const apart = Object.entries(options).map(([name, value]) => [this.#fieldOf(name), value]);
    saveSettings(this.#store, this.#key, { ...options, ...Object.fromEntries(apart) });
  }

  adjust(name: string, value: number): void {
    this.settings[name] = value;
    saveSettings(this.#store, this.#key, { [name]: value });
  }

  /** What the player chose in place of a value that the page set is kept apart, for pages that set the same. */
  #fieldOf(name: string): string {
    const value = this.preset[name];
    return value ? `${name}:${value.toLowerCase()}` : name;
  }
}
