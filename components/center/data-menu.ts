import { html, nothing } from 'lit';
import type { Counts, GameCenterClient, Restored } from '../../src/center/client.js';
import { formatList } from '../../src/runtime/formats.js';
import type { Translate } from '../../src/runtime/language.js';
import { download } from '../shared/download.js';
import { Disclosure } from '../shared/disclosure.js';
import { icon } from '../shared/icon.js';
import { button, fileButton } from './controls.js';
import { ICONS } from './icons.js';
import type { Shell } from './shell.js';

type Keeper = Pick<GameCenterClient, 'storage' | 'backup' | 'restore' | 'backupOffer'>;

const FATES = ['added', 'updated', 'copied', 'skipped', 'damaged'] as const;

/** Such as "1 agent, 2 tables". It is empty if all are zero. */
const listOf = (counts: Counts | undefined, t: Translate) =>
  formatList(
    t,
    Object.entries(counts ?? {}).flatMap(([kind, count]) => (count ? t(`count.${kind}`, { count }) : [])),
  );

function describe(restored: Restored, t: Translate): string {
  const { agents, tables, reports } = restored;
  if (!agents && !tables && !reports) return t('restored.empty');
  const sentences = FATES.flatMap((fate) => {
    const list = listOf(restored[fate], t);
    return list ? t(`restored.${fate}`, { list }) : [];
  });
  return sentences.length
    ? [t('restored.title'), ...sentences].join(' ')
    : t('restored', { agents, tables, reports });
}

/** Backing up and restoring, the warning that work is not being kept, and the offer of a backup. */
export class DataMenu {
  readonly #shell: Shell;
  readonly #keeper: Keeper;
  readonly #menu: Disclosure;
  #weighedFor: unknown;
  #isOffering = false;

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

  /** `agents` is the list on show. Whenever that is new, the offer is weighed again. */
  renderOffer(agents: unknown) {
    const shell = this.#shell;
    if (agents !== this.#weighedFor) {
      this.#weighedFor = agents;
      void this.#weighOffer();
    }
    if (!this.#isOffering || this.#keeper.storage !== 'kept') return nothing;
    return html`<div class="offer" role="status">
      <p>${shell.words.t('backupOffer')}</p>
      <div class="row">
        ${button(shell, 'backupOffer.no', () => this.#answerOffer(), { classes: 'plain' })}
        ${this.#renderBackUp()}
      </div>
    </div>`;
  }

  #renderBackUp() {
    return button(this.#shell, 'backUp', () => this.#backUp(), { icon: 'download' });
  }

  async #weighOffer(): Promise<void> {
    // If the agents cannot be read, their list says so.
    this.#isOffering = !!(await this.#keeper.backupOffer?.isDue().catch(() => false));
    this.#shell.update();
  }

  async #answerOffer(): Promise<void> {
    await this.#keeper.backupOffer?.answer();
    this.#isOffering = false;
  }

  async #backUp(): Promise<void> {
    const { t } = this.#shell.words;
    let list = '';
    const text = await this.#keeper.backup({ onLeftOut: (counts) => (list = listOf(counts, t)) });
    download(`game-center-${new Date().toISOString().slice(0, 10)}.json`, text);
    this.#menu.close();
    if (list) this.#shell.notify(t('leftOut', { list }), 'refused');
    await this.#answerOffer();
  }

  async #restore(file: File): Promise<void> {
    this.#menu.close();
    const restored = await this.#keeper.restore(file);
    const isPartial = Object.values(restored.damaged ?? {}).some(Boolean);
    this.#shell.notify(describe(restored, this.#shell.words.t), isPartial ? 'refused' : 'done');
  }
}
