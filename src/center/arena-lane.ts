import { runSliced } from '../core/scheduler.js';
import { playDuplicate, type DuplicateOptions, type DuplicateResult } from '../holdem/duplicate.js';

/** Plays one session at a time: in a worker, or in slices of the main thread where the page allows none. */
export class Lane {
  #worker?: Worker;
  #isRefused = false;

  async play(session: DuplicateOptions, signal: AbortSignal): Promise<DuplicateResult> {
    signal.throwIfAborted();
    if (!this.#isRefused) {
      try {
        return await this.#ask(session, signal);
      } catch {
        // Another origin, a policy, file:// or a missing file. An abort is thrown again below.
        this.#isRefused = true;
        this.rest();
      }
    }
    return runSliced(playDuplicate(session), signal);
  }

  /** Ends the worker. The next session starts another. */
  rest(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  async #ask(session: DuplicateOptions, signal: AbortSignal): Promise<DuplicateResult> {
    const worker = (this.#worker ??= new Worker(new URL('./arena-worker.js', import.meta.url), {
      type: 'module',
    }));
    const asking = new AbortController();
    return new Promise<DuplicateResult>((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(event);
      };
      signal.addEventListener('abort', reject, { signal: asking.signal });
      worker.postMessage(session);
    }).finally(() => asking.abort());
  }
}
