import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';

/** A commit costs as much as ten rows, so a busy node lets them gather for a moment. */
const GATHER_MS = 4;

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Does together what is asked for together, one batch at a time, and lets other work in between. */
export class Batches<Item, Result> {
  readonly #most: number;
  readonly #work: (items: Item[]) => Promise<Result[]>;
  readonly #gatherMs: number;
  readonly #waiting: Waiting<Item, Result>[] = [];
  #isWorking = false;

  /** `work` gives a result for each item, in order. */
  constructor(most: number, work: (items: Item[]) => Promise<Result[]>, gatherMs = GATHER_MS) {
    this.#most = most;
    this.#work = work;
    this.#gatherMs = gatherMs;
  }

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      if (!this.#isWorking) void this.#workAll();
    });
  }

  async #workAll(): Promise<void> {
    this.#isWorking = true;
    while (this.#waiting.length) {
      await breathe();
      const batch = this.#waiting.splice(0, this.#most);
      try {
        const results = await this.#work(batch.map(({ item }) => item));
        batch.forEach(({ resolve }, index) => resolve(results[index]));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
      if (batch.length > 1 && this.#waiting.length < this.#most) await sleep(this.#gatherMs);
    }
    this.#isWorking = false;
  }
}
