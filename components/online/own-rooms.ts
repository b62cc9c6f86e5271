import { css, html, nothing, type ReactiveController } from 'lit';
import texts from '../../generated/texts/online.js';
import translations from '../../generated/translations/online.js';
import type { RoomCard } from '../../src/online/protocol.js';
import type { Panel } from '../panel/panel.js';
import { Language } from '../shared/language.js';
import { FollowedRooms } from './followed-rooms.js';
import { hand, isOnShow } from './invitations.js';
import { playerOf, type Player } from './player.js';
import { isOwnTurn } from './wording.js';

const barStyles = css`
  [part~='launcher'].launcher.calling {
    padding: 8px 0;
    color: var(--mg-on-accent, #141626);
    background: var(--mg-accent, #f9cb40);
  }
  .drawer .bar:has(.call) {
    column-gap: 0;
    white-space: nowrap;
  }
  .drawer .bar button.call {
    min-height: 28px;
    border-radius: 14px;
    font-size: 13px;
    color: var(--on-accent);
    background: var(--accent);
  }
  @media (max-width: 370px) {
    .drawer .bar:has(.call) svg {
      display: none;
    }
  }
`;

const byPanel = new WeakMap<Panel, OwnRooms>();

/** Follows a panel's rooms, so that its bar and its list can say whose turn it is. */
export class OwnRooms implements ReactiveController {
  #rooms?: FollowedRooms;
  #openAt?: string;
  #isListOnShow = false;
  readonly #panel: Panel;
  readonly #language: Language;

  private constructor(panel: Panel) {
    const { rooms, openAt = '' } = playerOf(panel).kept;
    // Nothing but a navigation is of that type.
    const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    if (load?.type === 'reload' && rooms?.[openAt]) void panel.show(openAt);
    this.#panel = panel;
    this.#language = new Language(panel, { bundles: [{ texts, translations }] });
    panel.addStyles(barStyles);
    panel.renderCall = () => this.#renderCall();
    panel.addController(this);
  }

  static of(panel: Panel): OwnRooms {
    if (!byPanel.has(panel)) byPanel.set(panel, new OwnRooms(panel));
    return byPanel.get(panel)!;
  }

  get cards(): RoomCard[] {
    return this.#rooms?.cards ?? [];
  }

  hostConnected(): void {
    this.#panel.requestUpdate();
  }

  hostDisconnected(): void {
    this.#stop();
  }

  hostUpdate(): void {
    const panel = this.#panel;
    const player = panel.server && panel.isConnected ? playerOf(panel) : undefined;
    if (player !== this.#rooms?.player) this.#stop();
    if (player) this.#follow(player);
    panel.callToPlay = this.cards.some(isOwnTurn) ? this.#language.t('online.yourTurn') : undefined;
  }

  #renderCall(): unknown {
    const panel = this.#panel;
    const card = this.cards.find((card) => isOwnTurn(card) && !isOnShow(panel, card));
    if (!card) return nothing;
    const go = () => panel.current?.late.part?.input?.askBeforeLeaving() || hand(panel, { card });
    return html`<button class="call" @click=${go}>${panel.callToPlay}</button>`;
  }

  #follow(player: Player): void {
    const panel = this.#panel;
    const isListOnShow = panel.open && !panel.game;
    if (!this.#rooms) {
      this.#rooms = new FollowedRooms(player, () => panel.requestUpdate());
      player.watch(() => panel.requestUpdate(), this.#rooms.signal);
    } else if (isListOnShow && !this.#isListOnShow) void this.#rooms.refresh();
    this.#isListOnShow = isListOnShow;
    const { rooms, openAt } = player.kept;
    const game = panel.open && rooms?.[panel.game ?? ''] ? panel.game : undefined;
    // Another tab may have another game open, so only a change in this one is kept.
    if (game !== this.#openAt && game !== openAt) player.keep({ openAt: game });
    this.#openAt = game;
  }

  #stop(): void {
    this.#rooms?.close();
    this.#rooms = undefined;
  }
}
