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
  readonly #choices: [string, readonly string[]][];
  /** What the player chose in place of a difficulty that the page set is kept apart, for pages that set the same. */
  readonly #difficultyField: string;

  constructor(store: Store, game: string, module: GameModule, pageDifficulty?: string) {
    this.#store = store;
    this.#key = `options:${game}`;
    const stored = store.read<Record<string, unknown>>(this.#key) ?? {};
    this.#choices = choicesOf(module);
    this.#difficultyField = pageDifficulty ? `difficulty:${pageDifficulty.toLowerCase()}` : 'difficulty';
    if (pageDifficulty) this.options.difficulty = pageDifficulty;
    this.follow({ ...stored, difficulty: stored[this.#difficultyField] });
    for (const [name, { min, max, initial }] of Object.entries(module.controls?.settings ?? {})) {
      const value = stored[name];
      this.settings[name] = typeof value === 'number' && value >= min && value <= max ? value : initial;
    }
  }

  /** Takes up options without storing them, such as those of a saved round, so that a restart keeps to them. */
  follow(options?: Readonly<Record<string, unknown>>): void {
    for (const [name, values] of this.#choices) {
      const chosen = values.find((value) => value === options?.[name]);
      if (chosen) this.options[name] = chosen;
    }
  }

  choose(options: Record<string, string>): void {
    const { difficulty } = options;
    Object.assign(this.options, options);
    this.#store.merge(this.#key, { ...options, ...(difficulty && { [this.#difficultyField]: difficulty }) });
  }

  adjust(name: string, value: number): void {
    this.settings[name] = value;
    this.#store.merge(this.#key, { [name]: value });
  }
}
