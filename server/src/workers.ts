import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';

/** Threads for thinking and verifying, so that neither delays a move. None is started until one is needed. */
export class Workers {
  readonly #options: ConstructorParameters<typeof Piscina>[0];
  #pool?: Piscina;

  constructor(options?: ConstructorParameters<typeof Piscina>[0]) {
    this.#options = options;
  }

  /** Calls the default export of a module in a worker. */
  run<Result>(module: URL, input: unknown, signal?: AbortSignal): Promise<Result> {
    this.#pool ??= new Piscina({
      minThreads: 0,
      maxThreads: Math.max(1, availableParallelism() - 1),
      idleTimeout: 60_000,
      ...this.#options,
    });
    return this.#pool.run(input, { filename: module.href, signal });
  }

  async close(): Promise<void> {
    await this.#pool?.destroy();
  }
}
