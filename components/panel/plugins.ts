import { html } from 'lit';
import { explain } from '../../src/core/faults.js';
import { importPlugins, type LoadedPlugins } from '../../src/plugins/load.js';
import { emitError } from '../../src/runtime/events.js';
import type { Panel } from './panel.js';

/** The games that a panel's `plugins` name. They are fetched while it is open. */
export class PanelPlugins {
  /** Set until the plugins that the panel names now have come. */
  loading?: Promise<void>;
  #urls = '';
  #loaded?: LoadedPlugins;
  readonly #panel: Panel;
  readonly #arrived: () => void;

  constructor(panel: Panel, arrived: () => void) {
    this.#panel = panel;
    this.#arrived = arrived;
    panel.addController({ hostUpdate: () => this.#follow() });
  }

  renderErrors(): unknown {
    const { t } = this.#panel.language;
    const notices = this.#loaded?.errors.map(
      (error) => html`<p class="notice remark bad">${explain(error, t)}</p>`,
    );
    return html`<div class="alerts" role="alert">${notices}</div>`;
  }

  #follow(): void {
    const { open, plugins } = this.#panel;
    const urls = `${plugins ?? ''}`;
    if (!open || urls === this.#urls) return;
    this.#urls = urls;
    // Loads take turns, so a slow one cannot undo a later one.
    const turn: Promise<void> = Promise.resolve(this.loading)
      .then(() => this.#replace())
      .catch((error) => emitError(this.#panel, error, ''))
      .then(() => {
        if (turn === this.loading) this.loading = undefined;
        this.#panel.requestUpdate();
      });
    this.loading = turn;
  }

  async #replace(): Promise<void> {
    const loaded = await importPlugins(this.#panel.plugins ?? []);
    // Only now, so that a game which is in both lists is never missing in between.
    this.#loaded?.unregister();
    this.#loaded = loaded;
    for (const error of loaded.errors) emitError(this.#panel, error, '');
    this.#arrived();
  }
}
