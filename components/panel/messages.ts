import type { ReactiveController } from 'lit';
import type { Panel } from './panel.js';

const DEFAULT_DELAY_MS = 2000;
/** A timer that is set for longer fires at once. */
const LONGEST_DELAY_MS = 2 ** 31 - 1;

export interface NoticeOptions {
  /** The label of a button that collapses the panel and fires `mg-action`. */
  action?: string;
}

/** Each text has a default in the page's language. An empty one leaves its offer, notice or button out. */
export interface WaitOptions extends NoticeOptions {
  /** What the offer of a game says. */
  offer?: string;
  /** The notice when the promise is fulfilled. */
  done?: string;
  /** The notice when it is rejected. */
  failed?: string;
  /** How long to wait before the offer; 2,000 by default. */
  delayMs?: number;
}

export interface Notice extends NoticeOptions {
  text?: string;
  /** How a wait ended, which chooses the default texts. */
  outcome?: 'done' | 'failed';
}

interface Wait {
  offer?: string;
  dueAt: number;
  timer?: ReturnType<typeof setTimeout>;
}

/** What the panel has to say. `Notices`, which loads late, shows it. */
export class Messages implements ReactiveController {
  notice?: Notice;
  /** The waits that have grown long, until they end or their offer is answered. */
  readonly offers = new Set<Wait>();
  readonly #youngWaits = new Set<Wait>();
  readonly #panel: Panel;

  constructor(panel: Panel) {
    this.#panel = panel;
    panel.addController(this);
  }

  hostConnected(): void {
    for (const wait of this.#youngWaits) this.#time(wait);
  }

  hostDisconnected(): void {
    for (const { timer } of this.#youngWaits) clearTimeout(timer);
  }

  async give(notice?: Notice): Promise<void> {
    const panel = this.#panel;
    this.notice = notice;
    panel.requestUpdate();
    if (notice) await Promise.all([panel.current?.pause(), panel.notices.load()]);
    await panel.updateComplete;
  }

  follow(promise: Promise<unknown>, options: WaitOptions): void {
    const panel = this.#panel;
    const { offer, action, delayMs = DEFAULT_DELAY_MS } = options;
    if (!(delayMs >= 0)) throw new RangeError('during: delayMs must be a number from 0 up');
    const wait: Wait = { offer, dueAt: performance.now() + Math.min(delayMs, LONGEST_DELAY_MS) };
    if (offer !== '') {
      this.#youngWaits.add(wait);
      if (panel.isConnected) this.#time(wait);
    }
    const end = (outcome: 'done' | 'failed') => () => {
      const text = options[outcome];
      clearTimeout(wait.timer);
      this.#youngWaits.delete(wait);
      this.offers.delete(wait);
      panel.requestUpdate();
      if (panel.open && panel.isConnected && text !== '') void this.give({ text, action, outcome });
    };
    promise.then(end('done'), end('failed'));
  }

  #time(wait: Wait): void {
    const offer = () => {
      this.#youngWaits.delete(wait);
      if (this.#panel.open) return;
      this.offers.add(wait);
      this.#panel.requestUpdate();
      void this.#panel.notices.load();
    };
    wait.timer = setTimeout(offer, wait.dueAt - performance.now());
  }
}
