import type { Task } from './task.js';

const SLICE_MS = 6;

/** A message, unlike a timer, is neither delayed when nested nor throttled in the background. */
export const nextTurn = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });

/** Runs a task in short slices, so that the page stays responsive. Rejects with the signal's reason on abort. */
export async function runSliced<T>(task: Task<T>, signal?: AbortSignal): Promise<T> {
  for (;;) {
    await nextTurn();
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = task.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
  }
}
