import { importPlugins, type LoadedPlugins } from '../../src/plugins/load.js';
import { emit } from '../../src/runtime/events.js';
import { h, type Child } from '../shared/dom.js';
import type { PanelElement } from './panel-element.js';

const ERROR_STYLE =
  'grid-column:1/-1;max-height:none;margin:0;padding:8px 14px;background:color-mix(in srgb, var(--red) 20%, var(--surface))';

/** The games that a panel's `plugins` name. */
export class PanelPlugins {
  #loaded?: LoadedPlugins;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(readonly element: PanelElement) {}

  /** Replaces them with those that it names now. Loads take turns, so a slow one cannot undo a later one. */
  load(): Promise<void> {
    const turn = this.#queue.then(() => this.#replace());
    this.#queue = turn.catch(() => {});
    return turn;
  }

  renderErrors(): Child {
    const notices = this.#loaded?.errors.map(({ message }) => h('p.notice', { style: ERROR_STYLE }, message));
    return h('div', { role: 'alert', style: 'display:contents' }, notices);
  }

  async #replace(): Promise<void> {
    const loaded = await importPlugins(this.element.plugins ?? []);
    // Only now, so that a game which is in both lists is never missing in between.
    this.#loaded?.unregister();
    this.#loaded = loaded;
    for (const error of loaded.errors) emit(this.element, 'mg-error', { game: '', score: 0, error });
  }
}
