/** The URL of the module that each loaded definition came from. */
export const scriptOf = new WeakMap<object, string>();

/** The first address in a stack, without its line and column. */
const THROWN_AT = /\w+:\/\/\S+?(?=:\d+:\d+)/;

/**
 * Catches what a canvas plugin throws from its own frames, timers, listeners and promises, and nothing that the page
 * throws. It tells them apart by file, so it claims nothing for a plugin that may share a file with the page.
 */
export class FaultWatch {
  /** Above 0 while the page's code is running because the plugin called back. */
  #callsBack = 0;
  readonly #watching = new AbortController();

  constructor(definition: object, failed: (error: unknown) => void) {
    const script = scriptOf.get(definition);
    if (!script) return;
    const claim = (event: Event, error: unknown) => {
      event.preventDefault();
      failed(error);
    };
    const onError = (event: ErrorEvent) => {
      const cameThroughScript = event.filename === script || `${event.error?.stack}`.includes(`${script}:`);
      if (cameThroughScript && !this.#callsBack) claim(event, event.error ?? event.message);
    };
    const onRejection = (event: PromiseRejectionEvent) => {
      // The page's own async listeners have the plugin deeper in their stacks too, so only the top counts.
      if (THROWN_AT.exec(event.reason?.stack)?.[0] === script) claim(event, event.reason);
    };
    const { signal } = this.#watching;
    addEventListener('error', onError, { signal });
    addEventListener('unhandledrejection', onRejection, { signal });
  }

  /** Runs the library's and the page's code when the plugin calls back. */
  outside(run: () => void): void {
    this.#callsBack++;
    try {
      run();
    } finally {
      this.#callsBack--;
    }
  }

  stop(): void {
    this.#watching.abort();
  }
}
