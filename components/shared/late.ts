import type { ReactiveElement } from 'lit';
import { loaded, toError } from '../../src/core/faults.js';
import { emitError } from '../../src/runtime/events.js';

/** The part of an element that is fetched when it is first wanted. No failure goes unreported. */
export class Late<Part> {
  part?: Part;
  /** Why the last attempt failed. The next `load` tries again. */
  error?: Error;
  #loading?: Promise<Part | undefined>;
  readonly #host: ReactiveElement;
  readonly #fetch: () => Promise<Part>;

  constructor(host: ReactiveElement, fetch: () => Promise<Part>) {
    this.#host = host;
    this.#fetch = fetch;
  }

  /** Never rejects: a failure gives `mg-error`, and resolves to nothing. */
  load(): Promise<Part | undefined> {
    return (this.#loading ??= this.#load());
  }

  async #load(): Promise<Part | undefined> {
    try {
      this.part = await loaded(this.#fetch());
      this.error = undefined;
    } catch (thrown) {
      this.#loading = undefined;
      emitError(this.#host, (this.error = toError(thrown)));
    }
    this.#host.requestUpdate();
    return this.part;
  }
}
