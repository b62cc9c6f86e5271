import { html } from 'lit';
import center from '../../generated/translations/center.js';
import { explain, loaded } from '../../src/core/faults.js';
import { fetchTexts, translator } from '../../src/runtime/language.js';
import { icon } from '../shared/icon.js';
import { storeOf } from '../shared/themed-element.js';
import type { StatsHost } from './view.js';

const SAVE_ICON = 'M12 4v11m-5-5 5 5 5-5M5 20h14';
const LOAD_ICON = 'M12 16V5m-5 5 5-5 5 5M5 20h14';

type Transfer = typeof import('../../src/transfer/transfer.js');

/** The buttons that save and load all progress, and the line that says how that went. */
export class Files {
  #done = '';
  #refusal = '';
  readonly #host: StatsHost;

  constructor(host: StatsHost) {
    this.#host = host;
  }

  renderButtons() {
    const host = this.#host;
    const { t } = host.language;
    const save = () =>
      this.#attempt('saved', async ({ exportFrom }) => {
        const text = JSON.stringify(await exportFrom(storeOf(host)));
        // It is bundled with the poker tables, which the statistics do not otherwise need.
        const { download } = await loaded(import('../shared/download.js'));
        download(`mini-games-${new Date().toISOString().slice(0, 10)}.json`, text);
      });
    const chosen = ({ target }: Event & { target: HTMLInputElement }) => {
      const file = target.files?.[0];
      // Otherwise the same file could not be chosen twice.
      target.value = '';
      if (file) void this.#attempt('loaded', ({ importInto }) => importInto(storeOf(host), file));
    };
    return html`<div part="transfer" class="files">
      <button @click=${save}>${icon(SAVE_ICON)}${t('save')}</button>
      <button @click=${() => host.renderRoot.querySelector('input')?.click()}>
        ${icon(LOAD_ICON)}${t('load')}
      </button>
      <input type="file" hidden accept=".json" @change=${chosen} />
    </div>`;
  }

  renderNotice() {
    return html`<p class="notice remark good" role="status">${this.#done}</p>
      <p class="notice remark bad" role="alert">${this.#refusal}</p>`;
  }

  async refuse(error: unknown): Promise<void> {
    const { tag, t } = this.#host.language;
    // A refusal of the Game Center's part of a file is among that one's texts.
    const bundles = [{ translations: center }];
    await fetchTexts(tag, bundles).catch(() => {});
    this.#tell(
      '',
      explain(error, (key, values, english) =>
        t(key, values, translator(tag, bundles, 'center')(key, values, english)),
      ),
    );
  }

  async #attempt(done: string, work: (transfer: Transfer) => Promise<void>): Promise<void> {
    this.#tell('', '');
    try {
      await work(await loaded(import('../../src/transfer/transfer.js')));
      this.#tell(this.#host.language.t(done), '');
    } catch (error) {
      await this.refuse(error);
    }
  }

  #tell(done: string, refusal: string): void {
    this.#done = done;
    this.#refusal = refusal;
    this.#host.requestUpdate();
  }
}
