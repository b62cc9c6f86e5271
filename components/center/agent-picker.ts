import { html, nothing } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Agent, PublishedVersion } from '../../src/center/agent-types.js';
import { windowOf } from '../../src/runtime/dom.js';
import { agentName, agentStyle } from './agent-words.js';
import { Pager, type FieldEvent } from './controls.js';
import type { Shell } from './shell.js';

/** A list no longer than this needs no search field. */
const SHORT_LIST = 9;

export interface Candidate {
  agent: Agent;
  published?: PublishedVersion;
}

const fold = (text: string) => text.normalize('NFKD').replace(/\p{M}/gu, '').trim().toLowerCase();

/** Scrolls the list, and never the page, to an item that has just become the chosen one. */
function reveal(item?: Element): void {
  if (!item) return;
  // Measuring needs the layout, which the frame is about to do anyway.
  const measure = () => {
    const list = item.closest('ul');
    if (!list) return;
    const [inner, outer] = [item, list].map((box) => box.getBoundingClientRect());
    const overshoot = (start: 'left' | 'top', end: 'right' | 'bottom') =>
      Math.min(0, inner[start] - outer[start]) || Math.max(0, inner[end] - outer[end]);
    list.scrollBy(overshoot('left', 'right'), overshoot('top', 'bottom'));
  };
  // Lit gives the item before it has put it in the page.
  queueMicrotask(() => windowOf(item).requestAnimationFrame(measure));
}

/** A searchable list of agents or of their versions. */
export class AgentPicker {
  readonly #shell: Shell;
  readonly #pager: Pager;
  #search = '';

  constructor(shell: Shell) {
    this.#shell = shell;
    this.#pager = new Pager(shell);
  }

  render<T extends Candidate>(
    candidates: readonly T[],
    isChosen: (item: T) => boolean,
    choose: (item: T) => void,
  ) {
    const { t } = this.#shell.words;
    const wanted = fold(this.#search);
    const matches = ({ agent }: T) =>
      fold(`${agent.name} ${agentName(agent, t)} ${agent.id}`).includes(wanted);
    const found = wanted ? candidates.filter(matches) : candidates;
    const search = ({ target }: FieldEvent) => {
      this.#search = target.value;
      this.#pager.reset();
      this.#shell.update();
    };
    const press = (candidate: T) => () => {
      choose(candidate);
      this.#shell.update();
    };
    return html`<div class="chooser">
      ${
        candidates.length > SHORT_LIST || wanted
          ? html`<input
              type="search"
              aria-label=${t('search')}
              placeholder=${t('search')}
              .value=${this.#search}
              @input=${search}
              @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && event.preventDefault()}
            />`
          : nothing
      }
      ${found.length ? nothing : html`<p class="muted" role="status">${t('noMatch')}</p>`}
      ${this.#pager.render(
        found,
        (candidate) =>
          html`<button
            type="button"
            class="person"
            ${isChosen(candidate) ? ref(reveal) : nothing}
            aria-pressed=${isChosen(candidate)}
            @click=${press(candidate)}
          >
            ${this.#renderCandidate(candidate)}
          </button>`,
      )}
    </div>`;
  }

  #renderCandidate({ agent, published }: Candidate) {
    const { faces, words } = this.#shell;
    const { t } = words;
    const marks = published
      ? [
          agent.origin === 'own' || agent.versions.length > 1
            ? t('versionShort', { number: published.number })
            : '',
        ]
      : [agent.draft && !agent.isCopy ? t('draft') : '', agent.hidden ? t('retired') : ''];
    if (agent.isCopy) marks.push(t('copy'));
    return html`${faces.render(agent)}
      <span class="lines">
        <b>${agentName(agent, t)}</b>
        <small
          >${marks.map((mark) => mark && html`<em>${mark}</em> `)}${agentStyle(agent, t, published)}</small
        >
      </span>`;
  }
}
