// Shares one thread between checks: a long one takes turns with the other long ones, and never holds up the short.
import type { Task } from 'mini-games-panel/core';
import { watched } from '../watchdog.js';
import { check, type Checked, type Checker, type Job } from './check.js';

const SLICE_MS = 3;
/** An upload that is not checked within this is put off, to be checked among the long ones. */
const SHORT_MS = 3;

function sliceOf<T>(task: Task<T>) {
  for (const until = performance.now() + SLICE_MS; ;) {
    const step = task.next();
    if (step.done || performance.now() >= until) return step;
  }
}

/** Runs one slice of one task in each turn of the event loop. */
class Lane {
  readonly #turns: (() => boolean)[] = [];

  run<T>(task: Task<T>): Promise<T> {
    return new Promise((resolve) => {
      const slice = () => {
        const step = sliceOf(task);
        if (step.done) resolve(step.value);
        return !!step.done;
      };
      if (this.#turns.push(slice) === 1) setImmediate(this.#turn);
    });
  }

  readonly #turn = () => {
    const slice = this.#turns.shift()!;
    if (!slice()) this.#turns.push(slice);
    if (this.#turns.length) setImmediate(this.#turn);
  };
}

const lanes = { short: new Lane(), long: new Lane() };

export interface Work {
  checker: Checker;
  job: Job;
  stepSeconds?: number;
}

/** A verdict, or why there is none: the time was not enough, or the engine threw. */
export type Tried = Checked | { isTooLong: true } | { error: string };

function* within({ checker, job, stepSeconds }: Work, maxMs: number): Task<Tried> {
  const task = check(checker, job);
  try {
    for (let spentMs = 0; spentMs < maxMs; yield) {
      const start = performance.now();
      const step = stepSeconds ? watched(stepSeconds, () => sliceOf(task)) : task.next();
      if (step.done) return step.value;
      spentMs += performance.now() - start;
    }
    return { isTooLong: true };
  } catch (error) {
    return { error: `${error}` };
  }
}

function* tryAll(works: Work[], maxMs: number): Task<Tried[]> {
  const tried = [];
  for (const work of works) tried.push(yield* within(work, maxMs));
  return tried;
}

/** With a budget, they are checked among the long ones. */
export const tryInSlices = (works: Work[], budgetMs?: number): Promise<Tried[]> =>
  lanes[budgetMs ? 'long' : 'short'].run(tryAll(works, budgetMs ?? SHORT_MS));
