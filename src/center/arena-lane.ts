import { runSliced } from '../core/scheduler.js';
import { playDuplicate, type DuplicateOptions, type DuplicateResult } from '../holdem/duplicate.js';

/** A page that refused a worker is not asked again: under a policy, each try is reported as a violation. */
let isRefused = false;

/** Plays one session at a time: in a worker, or in slices of the main thread where the page allows none. */
export class Lane {
  #worker?: Worker;

  async play(session: DuplicateOptions, signal: AbortSignal): Promise<DuplicateResult> {
    signal.throwIfAborted();
    if (!isRefused) {
      try {
        return await this.#ask(session, signal);
      } catch {
        signal.throwIfAborted();
        // Another origin, a policy, file:// or a missing file.
        isRefused = true;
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
