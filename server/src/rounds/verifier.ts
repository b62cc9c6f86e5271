import { Batches } from '../batches.js';
import type { Rules } from '../games.js';
import type { Report } from '../report.js';
import { Workers } from '../workers.js';
import type { Batch } from './check-worker.js';
import { checkerOf, type Checked, type Job } from './check.js';
import { tryInSlices, type Tried } from './slices.js';

const WORKER = new URL('./check-worker.js', import.meta.url);
const BATCH = 100;
/** Waiting this long makes one message to a thread, and one commit, of many uploads. */
const GATHER_MS = 15;
/** An expert thinks for up to a second a move, and one upload may hold a whole game's. */
const THINKING = 8;

/** Checks uploads on threads of its own, so that no queue of them stands before a table's thinking. */
export class Verifier {
  // Each thread shares its time between its tasks, and must hear of a new one while it works.
  readonly #workers = new Workers({ concurrentTasksPerWorker: 2 ** 20, atomics: 'disabled' });
  readonly #short = new Batches(BATCH, (jobs: Batch['jobs']) => this.#inThread({ jobs }), GATHER_MS);
  readonly #seconds: number;
  readonly #report: Report;

  constructor(seconds: number, report: Report) {
    this.#seconds = seconds;
    this.#report = report;
  }

  /** Undefined if the engine throws or hangs, or takes more than its budget. */
  async check(rules: Rules, job: Job): Promise<Checked | undefined> {
    const budgetMs = 1000 * this.#seconds * (rules.engine.opponent ? THINKING : 1);
    let tried = await this.#try(rules, job);
    if ('isTooLong' in tried) tried = await this.#try(rules, job, budgetMs);
    if ('checkpoint' in tried) return tried;
    this.#report(
      `a round of ${job.deal.game} was not checked: ${'error' in tried ? tried.error : 'it takes too long'}`,
    );
  }

  close(): Promise<void> {
    return this.#workers.close();
  }

  async #try({ engine, module, stepSeconds }: Rules, job: Job, budgetMs?: number): Promise<Tried> {
    if (!module)
      return (await tryInSlices([{ checker: await checkerOf(engine, job), job, stepSeconds }], budgetMs))[0];
    return budgetMs
      ? (await this.#inThread({ jobs: [{ module, job, stepSeconds }], budgetMs }))[0]
      : this.#short.add({ module, job, stepSeconds });
  }

  #inThread(batch: Batch): Promise<Tried[]> {
    return this.#workers.run(WORKER, batch);
  }
}
