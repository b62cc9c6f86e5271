import { html, nothing, type ReactiveController } from 'lit';
import texts from '../../generated/texts/room.js';
import translations from '../../generated/translations/room.js';
import type { Round } from '../../src/core/round.js';
import type { GameModule } from '../../src/runtime/session.js';
import type { Setup } from '../../src/runtime/shell.js';
import type { Shown } from '../../src/runtime/view.js';
import type { AddOn, AddOnHost, MakeAddOn, ScreenName, ScreenParts } from '../game/add-on.js';
import { iconButton, textButton } from '../game/frame-view.js';
import { ahead } from '../shared/fetch-ahead.js';
import { seemsInvited } from '../shared/watch-for-rooms.js';
import { icon } from '../shared/icon.js';
import { renderEntrance } from './entrance.js';
import { Friends } from './friends.js';
import { PEOPLE_ICON } from './icons.js';
import { arrivals, collect } from './invitations.js';
import { kindOf, type RoomTable } from './kind.js';
import { playerOf } from './player.js';
import { Reactions, renderNotice } from './reactions.js';
import { renderRoom } from './room-screen.js';
import { roomStyles } from './styles.js';

/** Ties friend rooms to the frame: its buttons and screens, and the table of the match on show. */
class FriendRooms implements AddOn, ReactiveController {
  readonly styles = roomStyles;
  readonly texts = { texts, translations };

  #friends?: Friends;
  /** The table that the runner on show was set up by. */
  #table?: RoomTable;
  #connection = AbortSignal.abort();
  /** The round belongs to a challenge, or is a daily one. */
  #isSpokenFor = false;
  #hadFocus = false;
  #wasCovered = false;
  #covered?: AddOnHost['runner'];
  readonly #reactions: Reactions;
  readonly #host: AddOnHost;

  constructor(host: AddOnHost) {
    this.#host = host;
    this.#reactions = new Reactions(host);
  }

  get stripHeight(): number | undefined {
    return this.#table?.stripHeight;
  }

  get stripWidth(): number | undefined {
    return this.#table?.stripWidth;
  }

  get #dialog(): HTMLElement | null {
    return this.#host.element.shadowRoot!.querySelector('.veil form');
  }

  connect(signal: AbortSignal): void {
    const { element, stage } = this.#host;
    const wasCutOff = !this.#friends && !!this.#host.runner;
    this.#connection = signal;
    element.addController(this);
    arrivals.addEventListener('change', () => this.#receive(), { signal });
    stage.addEventListener('focus', () => this.#friends?.screen && this.#focusDialog(), { signal });
    signal.addEventListener('abort', () => {
      element.removeController(this);
      stage.tabIndex = 0;
      // An element that is only being moved is back by then.
      queueMicrotask(() => this.#connection.aborted && this.#end());
    });
    if (wasCutOff) this.#host.reload();
  }

  async setUp(setup: Setup, game: GameModule): Promise<Setup> {
    const { element } = this.#host;
    const { id } = setup.entry;
    const player = playerOf(element);
    // The panel gives a seed for a daily round that the player has picked.
    this.#isSpokenFor = !!(setup.slot || (element.drawer && setup.seed));
    if (this.#friends?.game !== id || this.#friends.player !== player) this.#end();
    if (!this.#friends && !this.#connection.aborted) {
      const kind = kindOf(game);
      if (seemsInvited(element)) ahead(kind?.());
      const makeKind = kind && (async () => (await kind()).default(game, setup));
      const friends = (this.#friends = new Friends(this.#host, player, id, makeKind));
      const room = element.resumes ? undefined : player.kept.rooms?.[id];
      if (!this.#receive() && kind && room && !this.#isSpokenFor) friends.comeBack(room);
    }
    const table = (this.#table = this.#friends?.table);
    return (await table?.setUp?.(setup, game)) ?? setup;
  }

  holdsStart(): boolean {
    return this.#table ? !!this.#table.holdsStart?.() : !!this.#friends?.screen;
  }

  played(round: Round): void {
    this.#table?.played?.(round);
  }

  drawOver(shown: Shown): void {
    this.#table?.drawOver?.(shown);
  }

  changed(): void {
    this.#table?.changed?.();
  }

  hostUpdate(): void {
    const { element, runner } = this.#host;
    const covered = this.#friends?.screen && !this.#table ? runner : undefined;
    this.#hadFocus = !!element.shadowRoot!.activeElement;
    if (covered === this.#covered) return;
    // A solo round waits under the screen, and afterwards until the player resumes it.
    if (covered?.status === 'playing' || covered?.status === 'paused') covered.pause();
    this.#covered = covered;
  }

  /** The focus follows a screen that comes or goes, if it was in the game. */
  hostUpdated(): void {
    const host = this.#host;
    const dialog = this.#dialog;
    const focused = host.element.shadowRoot!.activeElement;
    const wasCovered = this.#wasCovered;
    this.#wasCovered = !!dialog;
    host.stage.tabIndex = dialog ? -1 : 0;
    if (!this.#hadFocus || dialog?.contains(focused)) return;
    if (dialog) this.#focusDialog();
    else if (!focused && (wasCovered || this.#table)) host.focus({ preventScroll: true });
  }

  amend(screen: ScreenName, parts: ScreenParts): ScreenParts {
    const friends = this.#friends;
    if (this.#table) {
      // A result between friends is no score to share.
      const { content, buttons } = this.#table.amend?.(screen, parts) ?? parts;
      const visit = screen === 'end' ? friends?.visit : undefined;
      if (!visit) return { content, buttons };
      const room = textButton(this.#host, 'room.room', visit.showRoom, { path: PEOPLE_ICON });
      return { content, buttons: [visit.renderRematchButton(), ...buttons, room] };
    }
    if (screen === 'end' || !friends?.hasRooms || this.#isSpokenFor) return parts;
    const offer = html`<button part="button" @click=${() => friends.setUp()}>
      ${icon(PEOPLE_ICON)}${this.#host.t('room.play')}
    </button>`;
    return { ...parts, buttons: [...parts.buttons, offer] };
  }

  renderScreen(): unknown {
    return this.#table?.renderScreen?.();
  }

  renderStrip(): unknown {
    return this.#table?.renderStrip?.();
  }

  renderTools(): unknown[] {
    const visit = this.#table && this.#friends?.visit;
    if (!visit) return [];
    const room = iconButton(this.#host, 'room.room', PEOPLE_ICON, visit.showRoom);
    return [...(this.#table?.renderTools?.() ?? []), this.#reactions.renderButton(), room];
  }

  renderAbove(): unknown {
    const friends = this.#friends;
    if (!friends) return nothing;
    const { screen, visit } = friends;
    const content =
      screen &&
      (screen.name === 'room' ? renderRoom(friends, screen.question) : renderEntrance(friends, screen));
    return html`${content ? html`<div part="overlay" class="veil ${this.#host.fit.slotted ? 'under-bar' : ''}">${content}</div>` : nothing}
    ${visit && !screen ? this.#reactions.renderTray(visit) : nothing}${visit ? renderNotice(visit, screen?.name === 'room') : nothing}`;
  }

  /** Returns whether an invitation was waiting for this game. */
  #receive(): boolean {
    const friends = this.#friends;
    const arrival = friends && collect(this.#host.element, friends.game);
    if (arrival) friends.receive(arrival);
    return !!arrival;
  }

  /** A name that is still to be given comes first, except on a phone, whose keyboard would hide the screen. */
  #focusDialog(): void {
    const dialog = this.#dialog;
    const empty = this.#host.touch ? null : dialog?.querySelector<HTMLElement>('input:invalid');
    (empty ?? dialog?.querySelector<HTMLElement>('[data-first]') ?? dialog)?.focus({ preventScroll: true });
  }

  #end(): void {
    this.#friends?.destroy();
    this.#friends = undefined;
  }
}

export default ((host) => new FriendRooms(host)) satisfies MakeAddOn;
