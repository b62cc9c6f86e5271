import { toError } from './faults.js';
import { runSliced } from './scheduler.js';
import type { Task } from './task.js';

export interface VerifyOptions {
  signal?: AbortSignal;
  /** The most time to spend on this replay. Waiting for other work does not count, so load refuses nobody. */
  maxMs?: number;
}

export interface Refused {
  reason: string;
  /** The check was cut short by `signal` or `maxMs`, so the replay may yet be a true one. */
  interrupted?: true;
}

class OutOfTime extends Error {}

function* within<T>(task: Task<T>, maxMs: number): Task<T> {
  for (let spentMs = 0; spentMs < maxMs; yield) {
    const start = performance.now();
    const step = task.next();
    if (step.done) return step.value;
    spentMs += performance.now() - start;
  }
  throw new OutOfTime(`checking takes more than the ${maxMs} ms of maxMs`);
}

/** Runs a check in slices, within the caller's bounds. Whatever stops it comes back as a reason. */
export async function runBounded<T>(
  prepare: () => Promise<Task<T>>,
  options: VerifyOptions | undefined,
  usualMaxMs: number,
): Promise<T | Refused> {
  const { signal, maxMs = usualMaxMs } = options ?? {};
  if (!(maxMs >= 0)) return { reason: 'maxMs must be a number of milliseconds' };
  try {
    return await runSliced(within(await prepare(), maxMs), signal);
  } catch (error) {
    const reason = toError(error).message;
    if (signal?.aborted) return { reason: `checking was aborted: ${reason}`, interrupted: true };
    return error instanceof OutOfTime ? { reason, interrupted: true } : { reason };
  }
}
