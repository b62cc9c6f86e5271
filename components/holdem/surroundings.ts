import type { LitElement, ReactiveController } from 'lit';
import texts from '../../generated/texts/holdem.js';
import translations from '../../generated/translations/holdem.js';
import type { Projection } from '../../src/holdem/projection.js';
import { layOut, type Layout } from '../../src/holdem/table/layout.js';
import { Words } from '../../src/holdem/table/words.js';
import { Language } from '../shared/language.js';

/** Follows what the page gives the table: its language, and the room for the felt. */
export class Surroundings implements ReactiveController {
  words?: Words;
  readonly #host: LitElement;
  #connection?: AbortController;
  #room?: DOMRectReadOnly;
  #laidOut?: { key: string; layout: Layout };

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
    const language = new Language(host, { bundles: [{ texts, translations }], scope: 'holdem' });
    language.changed = () => (this.words = new Words(language.t, language.tag));
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    void this.#watchRoom(signal);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }

  layoutFor({ seats, seat }: Projection): Layout | undefined {
    const { width, height } = this.#room ?? {};
    if (!width || !height) return;
    const key = `${[width, height, seats.length, seat]}`;
    if (this.#laidOut?.key !== key)
      this.#laidOut = { key, layout: layOut(width, height, seats.length, seat !== null) };
    return this.#laidOut.layout;
  }

  async #watchRoom(signal: AbortSignal): Promise<void> {
    await this.#host.updateComplete;
    const room = this.#host.renderRoot.querySelector('.room');
    if (!room || signal.aborted) return;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      this.#room = contentRect;
      this.#host.requestUpdate();
    });
    observer.observe(room);
    signal.addEventListener('abort', () => observer.disconnect());
  }
}
