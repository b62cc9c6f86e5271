/** Calls `run` at once, then no more often than the interval; a call in between is made up for at its end. */
export class Throttle {
  #lastRun = -Infinity;
  #timer?: ReturnType<typeof setTimeout>;
  readonly #run: () => void;
  readonly #intervalMs: number;

  constructor(intervalMs: number, run: () => void) {
    this.#intervalMs = intervalMs;
    this.#run = run;
  }

  request(): void {
    const wait = this.#lastRun + this.#intervalMs - performance.now();
    if (wait > 0) this.#timer ??= setTimeout(() => this.flush(), wait);
    else this.flush();
  }

  /** Runs now, and leaves no timer behind. */
  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#lastRun = performance.now();
    this.#run();
  }
}
