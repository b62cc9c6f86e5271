import { css, html, nothing } from 'lit';
import texts from '../../generated/texts/room.js';
import translations from '../../generated/translations/room.js';
import { explain } from '../../src/core/faults.js';
import { getGame } from '../../src/core/registry.js';
import type { RoomCard } from '../../src/online/protocol.js';
import { isOffered } from '../panel/offered.js';
import { findIn, type Panel } from '../panel/panel.js';
import { gameIcon, hueOf, wordsOf } from '../panel/picker.js';
import { Language } from '../shared/language.js';
import { icon } from '../shared/icon.js';
import { PEOPLE_ICON } from './icons.js';
import { follow, hand } from './invitations.js';
import { OwnRooms } from './own-rooms.js';
import { describeCompany, describeStatus, isOwnTurn, renderCodeField } from './wording.js';

const listStyles = css`
  .friends {
    display: grid;
    gap: 8px;
  }
  .friends header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .picker .friends h3 {
    margin-bottom: 0;
  }
  .friends header button {
    flex: none;
    min-height: 32px;
    padding: 0 10px;
    font-size: 13px;
  }
  .friends form {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: end;
    gap: 8px;
  }
  .friends form button {
    min-height: 38px;
  }
  .friends [role='alert'] {
    grid-column: span 2;
  }
  .friends .how {
    margin-top: -4px;
    padding-left: 2px;
    font-size: 13px;
    color: var(--muted);
  }
  .friends em {
    flex: none;
    font-size: 12px;
    font-style: normal;
    color: var(--muted);
  }
  .friends em.turn {
    padding: 2px 9px;
    border-radius: 10px;
    color: var(--on-accent);
    background: var(--yellow);
  }
`;

/** The part of the panel's list that holds the player's rooms, and takes a code. */
export class RoomList {
  #asking?: { isBusy?: boolean; failure?: unknown };

  private constructor(
    readonly panel: Panel,
    readonly language: Language,
  ) {
    panel.addStyles(listStyles);
  }

  static async open(panel: Panel): Promise<RoomList> {
    const language = new Language(panel);
    await language.use({ bundles: [{ texts, translations }] });
    return new RoomList(panel, language);
  }

  render(): unknown {
    const { panel } = this;
    const { t } = this.language;
    const rows = OwnRooms.of(panel).cards.flatMap((card) => this.#renderRoom(card) ?? []);
    return html`<section part="rooms" class="friends">
      <header>
        <h3>${t(rows.length ? 'room.yours' : 'room.play')}</h3>
        <button aria-expanded=${!!this.#asking} @click=${this.#toggle}>
          ${icon(PEOPLE_ICON)}${t('room.haveCode')}
        </button>
      </header>
      ${this.#renderForm()}${rows.length ? html`<div class="rows">${rows}</div>` : html`<p class="how">${t('room.how')}</p>`}
    </section>`;
  }

  #renderRoom(card: RoomCard) {
    const { panel } = this;
    const { t } = this.language;
    const game = getGame(card.game);
    if (!game || !isOffered(card.game, panel.games)) return;
    return html`<button
      part="round"
      class="round"
      data-round="room ${card.id}"
      .style=${hueOf(game)}
      @click=${() => hand(panel, { card })}
    >
      <span class="icon">${gameIcon(game)}</span>
      <span class="words"
        ><b>${wordsOf(game, panel.language)[0]}</b><small>${describeCompany(t, card)}</small></span
      >
      <em class=${isOwnTurn(card) ? 'turn' : ''}>${describeStatus(t, card)}</em>
    </button>`;
  }

  #renderForm(): unknown {
    const { t } = this.language;
    if (!this.#asking) return nothing;
    const { failure } = this.#asking;
    return html`<form @submit=${this.#submit} @keydown=${this.#keepKey}>
      ${renderCodeField(t)}<button class="primary">${t('room.find')}</button>
      ${failure ? html`<p class="remark bad" role="alert">${explain(failure, t)}</p>` : nothing}
    </form>`;
  }

  readonly #toggle = async (): Promise<void> => {
    const { panel } = this;
    this.#asking = this.#asking ? undefined : {};
    panel.requestUpdate();
    await panel.updateComplete;
    findIn(panel, this.#asking ? '.friends input' : '.friends header button')?.focus();
  };

  readonly #submit = async (event: Event & { target: HTMLFormElement }): Promise<void> => {
    event.preventDefault();
    if (this.#asking?.isBusy) return;
    this.#asking = { isBusy: true };
    this.#asking = await follow(`${new FormData(event.target).get('code')}`, this.panel).then(
      () => undefined,
      (failure: unknown) => ({ failure }),
    );
    this.panel.requestUpdate();
  };

  /** What is typed here is not for the list's search. */
  readonly #keepKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Tab') event.stopPropagation();
    if (event.key === 'Escape') void this.#toggle();
  };
}
