import { html, nothing } from 'lit';
import type { Agent, Catalog, PublishedVersion, Strategy } from '../../../src/center/agent-types.js';
import { MAX_AGENT_NAME } from '../../../src/center/limits.js';
import type { Tables } from '../../../src/center/table-types.js';
import { SLIDER_MAX, SLIDERS } from '../../../src/holdem/agents/version.js';
import { download } from '../../shared/download.js';
import { agentName, agentStyle, biographyOf, latestOf, versionChoices } from '../agent-words.js';
import { bar, button, choice, Confirmation } from '../controls.js';
import type { Shell } from '../shell.js';

export type DossierActions = Pick<Catalog, 'clone' | 'branch' | 'setHidden' | 'export' | 'delete'>;

/** Short enough to end in a sitting. */
const CHALLENGE = { stack: 1000, smallBlind: 10, handsPerLevel: 10 };

/** One agent: who it is, exactly how it plays, and what can be done with it. */
export class Dossier {
  readonly #shell: Shell;
  readonly #catalog: DossierActions;
  readonly #tables: Pick<Tables, 'create'>;
  readonly #confirmation: Confirmation;
  #versionId?: string;

  constructor(shell: Shell, catalog: DossierActions, tables: Pick<Tables, 'create'>) {
    this.#shell = shell;
    this.#catalog = catalog;
    this.#tables = tables;
    this.#confirmation = new Confirmation(shell);
  }

  showLatest(): void {
    this.#versionId = undefined;
  }

  render(agent: Agent) {
    const { faces, words } = this.#shell;
    const { t } = words;
    const published = agent.versions.find(({ id }) => id === this.#versionId) ?? latestOf(agent);
    const strategy = published?.version ?? agent.draft;
    return html`<article class="card dossier">
      <div class="cover">
        <div class="story" aria-live="polite">
          <p class="eyebrow">
            ${t(`origin.${agent.isCopy ? 'copy' : agent.origin}`)} · ${agentStyle(agent, t, published)}
          </p>
          <h3 class="name">${agentName(agent, t)}</h3>
          <p class="prose">${biographyOf(agent, t)}</p>
        </div>
        ${faces.render(agent, 'figure')}
      </div>
      <div class="row actions">${this.#renderActions(agent, published)}</div>
      <div class="columns">
        ${strategy && this.#renderTraits(strategy)} ${this.#renderRecord(agent, published)}
      </div>
    </article>`;
  }

  #renderTraits({ sliders }: Strategy) {
    const { t } = this.#shell.words;
    return html`<div class="stack">
      <h4>${t('howItPlays')}</h4>
      <dl class="meters">
        ${SLIDERS.map(
          (name) =>
            html`<dt>${t(`slider.${name}`)}</dt>
              <dd>${bar(sliders[name] / SLIDER_MAX)}${sliders[name]}</dd>`,
        )}
      </dl>
    </div>`;
  }

  #renderRecord(agent: Agent, published?: PublishedVersion) {
    const { t } = this.#shell.words;
    const fact = (key: string, value: unknown) =>
      html`<dt>${t(key)}</dt>
        <dd>${value}</dd>`;
    const choose = (id: string) => {
      this.#versionId = id;
      this.#shell.update();
    };
    return html`<div class="stack">
      <h4>${t('record')}</h4>
      ${published && agent.versions.length > 1 ? choice(t('version'), versionChoices(agent, t), published.id, choose) : nothing}
      <dl class="facts">
        ${fact('identity', html`<code>${agent.id}</code>`)}
        ${
          published
            ? [
                fact('exactVersion', html`<code>${published.id}</code>`),
                fact('source', t(`source.${published.version.source}`)),
                fact('digest', html`<code>${published.version.digest}</code>`),
              ]
            : fact('exactVersion', t('unpublished'))
        }
      </dl>
    </div>`;
  }

  #renderActions(agent: Agent, published?: PublishedVersion) {
    const shell = this.#shell;
    const catalog = this.#catalog;
    const { t } = shell.words;
    const plain = { classes: 'plain' };
    const isOwn = agent.origin === 'own';
    const challenge = async (id: string) =>
      shell.showRoom(await this.#tables.create({ ...CHALLENGE, opponents: [id], name: t('you') }));
    const clone = async (id: string) => {
      const name = t('copyOf', { name: agentName(agent, t) }).slice(0, MAX_AGENT_NAME);
      shell.showLaboratory(await catalog.clone(id, { name, biography: biographyOf(agent, t) }));
    };
    const branch = async (id: string) => shell.showLaboratory(await catalog.branch(id));
    const edit = () => shell.showLaboratory(agent);
    const exportFile = async () => download(`${agent.name}.agent.json`, await catalog.export(agent.id));
    const toggleRetired = async () => {
      await catalog.setHidden(agent, !agent.hidden);
      shell.showAgent(agent);
      shell.notify(t(agent.hidden ? 'reinstated' : 'retiredNow', { name: agent.name }));
    };
    const buttons = [
      published &&
        !agent.hidden &&
        button(shell, 'challenge', () => challenge(published.id), { classes: 'primary' }),
      isOwn && agent.draft && button(shell, 'openDraft', edit, { classes: published ? '' : 'primary' }),
      isOwn && published && !agent.draft && button(shell, 'branch', () => branch(published.id)),
      published && button(shell, 'clone', () => clone(published.id), isOwn ? plain : {}),
      isOwn && !agent.draft && button(shell, 'editProfile', edit, plain),
      isOwn && button(shell, 'exportAgent', exportFile, plain),
      isOwn && published && button(shell, agent.hidden ? 'reinstate' : 'retire', toggleRetired, plain),
      agent.isCopy &&
        this.#confirmation.render('deleteCopy', () => catalog.delete(agent), { subject: agent.id }),
    ];
    return buttons.map((control) => control || nothing);
  }
}
