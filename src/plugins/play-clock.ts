const LONG_ROUND_MS = 30_000;

/** The time that a round has been running. */
export class PlayClock {
  #playedMs = 0;
  #runningSince?: number;

  get isRunning(): boolean {
    return this.#runningSince !== undefined;
  }

  get timeMs(): number {
    return Math.round(this.#playedMs + (this.isRunning ? performance.now() - this.#runningSince! : 0));
  }

  /** Whether the time alone makes a round worth keeping. */
  get isLong(): boolean {
    return this.timeMs > LONG_ROUND_MS;
  }

  setRunning(running: boolean): void {
    this.#playedMs = this.timeMs;
    this.#runningSince = running ? performance.now() : undefined;
  }

  reset(): void {
    this.#playedMs = 0;
    this.#runningSince = undefined;
  }
}
