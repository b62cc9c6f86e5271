import { html, nothing } from 'lit';
import type { GameCenterClient } from '../../src/center/client.js';
import { download } from '../shared/download.js';
import { Disclosure } from '../shared/disclosure.js';
import { icon } from '../shared/icon.js';
import { button, fileButton } from './controls.js';
import { ICONS } from './icons.js';
import type { Shell } from './shell.js';

type Keeper = Pick<GameCenterClient, 'storage' | 'backup' | 'restore'>;

/** Backing up and restoring, and the warning that work is not being kept. */
export class DataMenu {
  readonly #shell: Shell;
  readonly #keeper: Keeper;
  readonly #menu: Disclosure;

  constructor(shell: Shell, keeper: Keeper) {
    this.#shell = shell;
    this.#keeper = keeper;
    this.#menu = new Disclosure(shell.element);
  }

  render() {
    const shell = this.#shell;
    const { t } = shell.words;
    return this.#menu.render({
      label: icon(ICONS.data),
      name: t('data'),
      classes: 'end',
      content: () =>
        html`<p class="muted">${t(`storage.${this.#keeper.storage}`)}</p>
          ${this.#renderBackUp()} ${fileButton(shell, 'restore', '.json', (file) => this.#restore(file))}`,
    });
  }

  renderWarning() {
    const { storage } = this.#keeper;
    if (storage === 'kept' || storage === 'off') return nothing;
    return html`<div class="warning" role="alert">
      ${icon(ICONS.warning)}
      <p>${this.#shell.words.t(`storage.${storage}`)}</p>
      ${this.#renderBackUp()}
    </div>`;
  }

  #renderBackUp() {
    const backUp = async () => {
      const today = new Date().toISOString().slice(0, 10);
      download(`game-center-${today}.json`, await this.#keeper.backup());
      this.#menu.close();
    };
    return button(this.#shell, 'backUp', backUp, { icon: 'download' });
  }

  async #restore(file: File): Promise<void> {
    this.#menu.close();
    const { agents, tables, reports } = await this.#keeper.restore(file);
    this.#shell.notify(this.#shell.words.t('restored', { agents, tables, reports }));
  }
}
