import type { ReactiveElement } from 'lit';
import texts from '../../generated/texts/early.js';
import translations from '../../generated/translations/early.js';
import { emitError } from '../../src/runtime/events.js';
import {
  fetchTexts,
  languageOf,
  translator,
  watchLanguage,
  type TextBundle,
} from '../../src/runtime/language.js';
import { whileConnected } from './themed-element.js';

const early = { texts, translations };

export interface Wording {
  /** Later over earlier. */
  bundles: readonly TextBundle[];
  /** The prefix under which a page registers texts for this element alone. */
  scope?: string;
  /** Further bundles to fetch and keep apart, as for the cards of plugins. */
  beside?(): readonly TextBundle[];
}

/** An element's texts, in the language of the page around it. */
export class Language {
  tag = 'en';
  /** A new function whenever the texts may have changed. */
  t = translator(this.tag, [early]);
  /** Also called when the catalog changes. */
  changed?: () => void;
  #wording: Wording;
  #latest?: Promise<void>;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement, wording: Wording = { bundles: [] }) {
    this.#host = host;
    this.#wording = wording;
    whileConnected(host, (signal) => {
      watchLanguage(host, signal, () => this.#follow());
      this.#follow();
    });
  }

  /** Resolves once `t` gives these texts. */
  async use(wording: Wording): Promise<void> {
    this.#wording = wording;
    this.#follow();
    for (let awaited; awaited !== this.#latest;) await (awaited = this.#latest);
  }

  #follow(): void {
    const host = this.#host;
    const tag = languageOf(host);
    const { bundles, scope, beside } = this.#wording;
    const turn: Promise<void> = (this.#latest = fetchTexts(tag, [...bundles, ...(beside?.() ?? [])])
      // Without its translation everything still works, in English.
      .catch((error) => turn === this.#latest && emitError(host, error))
      .then((): void => {
        if (turn !== this.#latest) return;
        this.tag = tag;
        this.t = translator(tag, [early, ...bundles], scope);
        this.changed?.();
        host.requestUpdate();
      }));
  }
}
