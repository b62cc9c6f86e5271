import { css, html, nothing } from 'lit';
import texts from '../../generated/texts/room.js';
import translations from '../../generated/translations/room.js';
import type { LobbyExtension } from '../../src/center/slot-types.js';
import { HOLDEM } from '../../src/center/table-types.js';
import { explain } from '../../src/core/faults.js';
import { getGame } from '../../src/core/registry.js';
import type { RoomCard } from '../../src/online/protocol.js';
import { submit, submitButton } from '../center/controls.js';
import type { Shell } from '../center/shell.js';
import { wordsOf } from '../panel/picker.js';
import { icon } from '../shared/icon.js';
import { Language } from '../shared/language.js';
import { FollowedRooms } from './followed-rooms.js';
import { PEOPLE_ICON } from './icons.js';
import {
  arrivals,
  awaiting,
  collect,
  dropInvitation,
  gameOf,
  leaveFor,
  type Arrival,
} from './invitations.js';
import { playerOf } from './player.js';
import { describeCompany, describeStatus, renderCodeField } from './wording.js';

/** The rest are in My Tables. */
const MOST_IN_LOBBY = 3;

const styles = css`
  .friend-ways {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px 24px;
  }
  .friend-ways form {
    flex: 1 1 280px;
    flex-wrap: nowrap;
    align-items: end;
  }
  .friend-ways input {
    min-width: 0;
  }
`;

/** Friend rooms in the Game Center. It only leads to them: their screens are those of each game's frame. */
export class CenterRooms {
  readonly extension: LobbyExtension = {
    id: 'mg-friends',
    render: ({ update }) => {
      this.#updateLobby = update;
      return this.#renderLobby();
    },
  };

  #rooms?: FollowedRooms;
  /** Its game has been opened, and is about to collect it. */
  #answered?: Arrival;
  #updateLobby?: () => void;
  readonly #shell: Shell;
  readonly #language: Language;

  private constructor(shell: Shell, language: Language) {
    this.#shell = shell;
    this.#language = language;
    language.changed = () => this.#updateLobby?.();
    shell.element.addStyles(styles);
  }

  static async open(shell: Shell): Promise<CenterRooms> {
    const language = new Language(shell.element);
    await language.use({ bundles: [{ texts, translations }] });
    return new CenterRooms(shell, language);
  }

  get hasRooms(): boolean {
    return this.#cards.length > 0;
  }

  /** Called before each render. */
  follow(): void {
    const shell = this.#shell;
    const { element } = shell;
    const player = element.server && element.isConnected ? playerOf(element) : undefined;
    if (player !== this.#rooms?.player) this.stop();
    if (!player) return;
    if (!this.#rooms) {
      this.#rooms = new FollowedRooms(player, () => this.#update());
      arrivals.addEventListener('change', () => shell.update(), { signal: this.#rooms.signal });
    }
    const arrival = awaiting(element);
    if (arrival && arrival !== this.#answered) this.#answer(arrival);
  }

  stop(): void {
    this.#rooms?.close();
    this.#rooms = undefined;
  }

  refresh(): void {
    void this.#rooms?.refresh();
  }

  renderList(): unknown {
    const rows = this.#cards.map((card) => html`<li>${this.#renderRoom(card)}</li>`);
    if (!rows.length) return this.#renderFailure();
    return html`<h3>${this.#language.t('room.yours')}</h3>
      <ul class="list card rows">
        ${rows}
      </ul>
      ${this.#renderFailure()}`;
  }

  get #cards(): RoomCard[] {
    return this.#rooms?.cards.filter(({ game }) => getGame(game)) ?? [];
  }

  #update(): void {
    this.#updateLobby?.();
    this.#shell.update();
  }

  #answer(arrival: Arrival): void {
    const shell = this.#shell;
    this.#answered = arrival;
    if ('problem' in arrival) {
      collect(shell.element);
      dropInvitation();
      return shell.notify(explain(arrival.problem, this.#language.t), 'refused');
    }
    void shell.attempt('openGame', () => shell.showGame(gameOf(arrival)!));
  }

  #renderLobby() {
    const shell = this.#shell;
    const { t } = this.#language;
    const unfinished = this.#cards.filter(({ status }) => status !== 'finished').slice(0, MOST_IN_LOBBY);
    const find = (event: Event & { target: HTMLFormElement }) =>
      submit(shell, 'join', () => this.#find(`${new FormData(event.target).get('code')}`))(event);
    return html`<h3>${t('room.play')}</h3>
      <p class="muted">${t('room.center.about')}</p>
      ${unfinished.map((card) => this.#renderRoom(card))}
      <div class="friend-ways">
        <button data-room="new" @click=${() => leaveFor(shell.element, { setUp: HOLDEM })}>
          ${icon(PEOPLE_ICON)}<span>${t('room.create')}</span>
        </button>
        <form class="row join" @submit=${find}>${renderCodeField(t)}${submitButton(shell, 'join', '')}</form>
      </div>`;
  }

  async #find(typed: string): Promise<void> {
    const shell = this.#shell;
    const { t } = this.#language;
    const { player, signal } = this.#rooms!;
    try {
      const card = await (await player.connect(signal)).rooms.preview(typed);
      if (getGame(card.game)) leaveFor(shell.element, { card });
      else shell.notify(t('online.notOffered', { game: card.game }), 'refused');
    } catch (error) {
      shell.notify(explain(error, t), 'refused');
    }
    this.#update();
  }

  #renderRoom(card: RoomCard) {
    const shell = this.#shell;
    const { t } = this.#language;
    const [game] = wordsOf(getGame(card.game)!, shell.element.language);
    const isOwned = card.members.some(({ id, isOwner }) => isOwner && id === card.you);
    const title = `${game} · ${describeCompany(t, card)}`;
    const verb = shell.words.t(card.status === 'finished' ? 'viewTable' : 'resumeTable');
    return html`<div class="entry" data-room=${card.id}>
      <span class="lines">
        <b>${title}</b>
        <small>
          <em class=${card.status}>${describeStatus(t, card)}</em>
          ${t(isOwned ? 'room.center.owned' : 'room.center.joined')}
        </small>
      </span>
      <button aria-label="${verb}: ${title}" @click=${() => leaveFor(shell.element, { card })}>
        ${verb}
      </button>
    </div>`;
  }

  #renderFailure(): unknown {
    const failure = this.#rooms?.failure;
    return failure ? html`<p class="muted" role="status">${explain(failure, this.#language.t)}</p>` : nothing;
  }
}
