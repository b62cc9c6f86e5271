import type { Shell } from './shell.js';

/** A list from the client. It is fetched again only when it has changed and a screen asks for it. */
export class Query<T> {
  readonly #shell: Shell;
  readonly #fetch: () => Promise<T[]>;
  #items?: T[];
  #isStale = true;
  #isFetching = false;

  constructor(shell: Shell, fetch: () => Promise<T[]>) {
    this.#shell = shell;
    this.#fetch = fetch;
  }

  /** Undefined until the first answer. */
  get items(): T[] | undefined {
    if (this.#isStale && !this.#isFetching && this.#shell.element.isConnected) void this.#refresh();
    return this.#items;
  }

  invalidate(): void {
    this.#isStale = true;
  }

  async #refresh(): Promise<void> {
    this.#isStale = false;
    this.#isFetching = true;
    try {
      this.#items = await this.#fetch();
    } catch (error) {
      this.#items ??= [];
      this.#shell.notify(this.#shell.words.explain(error), 'refused');
    }
    this.#isFetching = false;
    this.#shell.update();
  }
}
