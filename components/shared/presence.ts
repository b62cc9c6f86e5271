import type { ReactiveElement } from 'lit';
import { windowOf } from '../../src/runtime/dom.js';
import type { PauseReason } from '../../src/runtime/pauses.js';
import { whileConnected } from './themed-element.js';

type Host = ReactiveElement & { drawer?: 'open' | 'collapsed' };

/** Whether anybody can see an element. Games, tables and the Arena all stand still by it. */
export class Presence {
  /** Called at once, ahead of the update that follows. */
  changed?: () => void;
  #isInView = true;
  #page?: Document;
  readonly #host: Host;

  constructor(host: Host, cameIntoView: () => void) {
    this.#host = host;
    const notify = () => {
      this.changed?.();
      host.requestUpdate();
    };
    whileConnected(host, (signal) => {
      this.#page = host.ownerDocument;
      const observer = new (windowOf(host).IntersectionObserver)((entries) => {
        this.#isInView = entries.at(-1)!.isIntersecting;
        if (this.#isInView) cameIntoView();
        notify();
      });
      observer.observe(host);
      this.#page.addEventListener('visibilitychange', notify, { signal });
      signal.addEventListener('abort', () => {
        observer.disconnect();
        notify();
      });
      notify();
    });
  }

  /** Each reason that the page can give for standing still, the truest first, and whether it holds. */
  get reasons(): [PauseReason, boolean][] {
    return [
      // A move to another window stops everything for an instant, so that it starts again there.
      ['detached', !this.#host.isConnected || this.#host.ownerDocument !== this.#page],
      ['collapsed', this.#host.drawer === 'collapsed'],
      ['hidden', this.#host.ownerDocument.hidden],
      ['offscreen', !this.#isInView],
    ];
  }

  get isSeen(): boolean {
    return this.reasons.every(([, holds]) => !holds);
  }
}
