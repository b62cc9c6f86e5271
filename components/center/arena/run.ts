import type { Arena, ArenaReport, ArenaRequest } from '../../../src/center/arena-types.js';

/** A screen that shows a run. */
export interface Watcher {
  progressed(): void;
  /** With neither a report nor an error, the run was cancelled. */
  ended(report?: ArenaReport, error?: unknown): void;
}

const runs = new WeakMap<Arena, Run>();

/**
 * An Arena run. It belongs to the client, and so outlives the element that began it, which the panel removes on the
 * way back to its list. It rests while nobody can see it.
 */
export class Run {
  played = 0;
  hands: number;
  readonly #stop = new AbortController();
  /** Each with whether it can be seen. */
  readonly #watchers = new Map<Watcher, boolean>();
  #rest?: { over: Promise<void>; end?: () => void };

  static on(arena: Arena): Run | undefined {
    return runs.get(arena);
  }

  constructor(
    arena: Arena,
    readonly request: ArenaRequest,
  ) {
    this.hands = request.hands;
    runs.set(arena, this);
    void this.#play(arena);
  }

  watch(watcher: Watcher, isSeen: boolean): void {
    this.#watchers.set(watcher, isSeen);
    this.#pace();
  }

  unwatch(watcher: Watcher): void {
    this.#watchers.delete(watcher);
    this.#pace();
  }

  cancel(): void {
    this.#stop.abort();
    this.#pace();
  }

  #pace(): void {
    if (this.#stop.signal.aborted || [...this.#watchers.values()].includes(true)) {
      this.#rest?.end?.();
      this.#rest = undefined;
    } else if (!this.#rest) {
      let end;
      this.#rest = { over: new Promise((resolve) => (end = resolve)), end };
    }
  }

  async #play(arena: Arena): Promise<void> {
    const { signal } = this.#stop;
    const onProgress = (played: number, hands: number) => {
      Object.assign(this, { played, hands });
      for (const watcher of this.#watchers.keys()) watcher.progressed();
    };
    let report: ArenaReport | undefined;
    let error: unknown;
    try {
      report = await arena.run(this.request, { signal, onProgress, hold: () => this.#rest?.over });
    } catch (thrown) {
      if (!signal.aborted) error = thrown;
    }
    runs.delete(arena);
    for (const watcher of this.#watchers.keys()) watcher.ended(report, error);
  }
}
