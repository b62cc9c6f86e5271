type Callback = (...values: unknown[]) => unknown;

const SCHEDULERS = ['requestAnimationFrame', 'setTimeout', 'setInterval'] as const;

/** The first address in a stack, without its line and column. */
const THROWN_AT = /\w+:\/\/\S+?(?=:\d+:\d+)/;

/** Puts a replacement in the place of a method, and returns a function that puts the method back. */
function replace(owner: object, name: string, replacement: (original: Callback) => Callback): () => void {
  const original: Callback = Reflect.get(owner, name);
  Reflect.set(owner, name, replacement(original));
  return () => Reflect.set(owner, name, original);
}

/**
 * Catches what a canvas plugin throws from its own frames, timers and listeners, and nothing that the page throws.
 * A plugin in a file of its own is known by that file. One that is bundled with the page shares the page's file, so
 * it is known by the callbacks that it hands to the browser while its own code is on the stack.
 */
export class FaultWatch {
  /** The event that one of the plugin's listeners is hearing. */
  #hearing?: Event;
  /** Above 0 while the page's code is running because the plugin called back. */
  #callsBack = 0;
  #borrowed: (() => void)[] = [];
  readonly #watching = new AbortController();
  readonly #script?: string;
  readonly #failed: (error: unknown) => void;

  constructor(script: string | undefined, failed: (error: unknown) => void) {
    this.#script = script;
    this.#failed = failed;
    const { signal } = this.#watching;
    const claim = (event: Event, error: unknown) => {
      event.preventDefault();
      failed(error);
    };
    const cameThroughScript = (error?: Error) => !!script && `${error?.stack}`.includes(`${script}:`);
    const onError = (event: ErrorEvent) => {
      const isOurs = this.#hearing?.eventPhase || event.filename === script || cameThroughScript(event.error);
      if (isOurs && !this.#callsBack) claim(event, event.error ?? event.message);
    };
    const onRejection = (event: PromiseRejectionEvent) => {
      // The page's own async listeners have the plugin deeper in their stacks too, so only the top counts.
      if (script && THROWN_AT.exec(event.reason?.stack)?.[0] === script) claim(event, event.reason);
    };
    addEventListener('error', onError, { signal });
    addEventListener('unhandledrejection', onRejection, { signal });
  }

  /** Calls one of the plugin's methods. */
  inside<T>(run: () => T): T {
    return this.#follow(run, true);
  }

  /** Runs the library's and the page's code when the plugin calls back. */
  outside(run: () => void): void {
    const borrowed = this.#borrowed.length;
    this.#callsBack++;
    this.#giveBack();
    try {
      run();
    } finally {
      this.#callsBack--;
      if (borrowed) this.#borrow(borrowed > SCHEDULERS.length);
    }
  }

  stop(): void {
    this.#watching.abort();
  }

  /** The browser's functions are replaced only until `run` returns, so the page never meets the replacements. */
  #follow<T>(run: () => T, withListeners: boolean): T {
    if (this.#script || this.#borrowed.length) return run();
    this.#borrow(withListeners);
    try {
      return run();
    } finally {
      this.#giveBack();
    }
  }

  #borrow(withListeners: boolean): void {
    const guardCallback =
      (schedule: Callback): Callback =>
      (callback, ...rest) =>
        schedule(this.#guard(callback), ...rest);
    this.#borrowed = SCHEDULERS.map((name) => replace(window, name, guardCallback));
    // Changing a prototype is too slow to do on every frame.
    if (withListeners)
      this.#borrowed.push(replace(EventTarget.prototype, 'addEventListener', (add) => this.#bracketing(add)));
  }

  #giveBack(): void {
    for (const restore of this.#borrowed.splice(0)) restore();
  }

  #guard(callback: unknown): unknown {
    if (typeof callback !== 'function') return callback;
    return (...values: unknown[]) => {
      if (this.#watching.signal.aborted) return callback(...values);
      try {
        this.#follow(() => callback(...values), false);
      } catch (error) {
        this.#failed(error);
      }
    };
  }

  /** The plugin's listener is added as it is, so that it can be removed, between two that note when it is running. */
  #bracketing(add: Callback): Callback {
    const { signal } = this.#watching;
    const enter = (event: Event) => void (this.#hearing = event);
    const leave = () => void (this.#hearing = undefined);
    return function (this: unknown, type, listener, options) {
      const capture = typeof options === 'object' ? !!Reflect.get(options ?? {}, 'capture') : !!options;
      // Each pair needs functions of its own: the same one is never added twice.
      const note = (mark: (event: Event) => void) =>
        type === 'error' ||
        add.call(this, type, (event: Event) => mark(event), { capture, passive: true, signal });
      note(enter);
      add.call(this, type, listener, options);
      note(leave);
    };
  }
}
