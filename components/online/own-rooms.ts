import { css, html, nothing, type ReactiveController } from 'lit';
import texts from '../../generated/texts/online.js';
import translations from '../../generated/translations/online.js';
import type { RoomCard } from '../../src/online/protocol.js';
import type { OnlineRoom } from '../../src/online/room.js';
import type { Panel } from '../panel/panel.js';
import { Language } from '../shared/language.js';
import { hand, isOnShow } from './invitations.js';
import { playerOf, type Player } from './player.js';
import { isOwnTurn } from './wording.js';

/** The newest rooms are followed for their turns. Older ones are only listed. */
const MOST_FOLLOWED = 20;
const RETRY_MS = 15_000;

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

/** Follows a panel's rooms, so that its bar and its list can say whose turn it is. A player who has none stays offline. */
export class OwnRooms implements ReactiveController {
  #listed: RoomCard[] = [];
  #watch?: { player: Player; life: AbortController; grounds?: string };
  #retry?: ReturnType<typeof setTimeout>;
  #listings = 0;
  #openAt?: string;
  readonly #followed = new Map<string, OnlineRoom>();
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

  /** Those in which it is the player's turn come first. */
  get cards(): RoomCard[] {
    return this.#listed
      .map((card) => this.#followed.get(card.id)?.view ?? card)
      .filter((card) => !('problem' in card))
      .sort((one, other) => +isOwnTurn(other) - +isOwnTurn(one));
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
    if (player !== this.#watch?.player) this.#stop();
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
    if (!this.#watch) {
      this.#watch = { player, life: new AbortController() };
      player.watch(() => panel.requestUpdate(), this.#watch.life.signal);
    }
    const { hasRooms, rooms, openAt } = player.kept;
    const game = panel.open && rooms?.[panel.game ?? ''] ? panel.game : undefined;
    // Another tab may have another game open, so only a change in this one is kept.
    if (game !== this.#openAt && game !== openAt) player.keep({ openAt: game });
    this.#openAt = game;
    const grounds = JSON.stringify([hasRooms, rooms, panel.open && !panel.game]);
    if (grounds !== this.#watch.grounds) void this.#list(player, this.#watch.life.signal);
    this.#watch.grounds = grounds;
  }

  async #list(player: Player, signal: AbortSignal): Promise<void> {
    const listing = ++this.#listings;
    clearTimeout(this.#retry);
    if (!player.kept.hasRooms) return this.#keepOnly([]);
    try {
      const { rooms } = await player.connect(signal);
      const cards = await rooms.list();
      if (listing !== this.#listings) return;
      this.#keepOnly(cards);
      if (!cards.length) player.keep({ hasRooms: false });
      for (const { id } of cards.slice(0, MOST_FOLLOWED).filter(({ id }) => !this.#followed.has(id))) {
        const room = await rooms.open(id);
        if (listing !== this.#listings) return room.close();
        this.#followed.set(id, room);
        room.subscribe(() => this.#panel.requestUpdate());
        this.#panel.requestUpdate();
      }
    } catch {
      // Nobody has asked for anything yet, so there is nobody to tell.
      if (listing === this.#listings) this.#retry = setTimeout(() => this.#list(player, signal), RETRY_MS);
    }
  }

  #keepOnly(cards: RoomCard[]): void {
    const hadAny = this.#listed.length > 0;
    this.#listed = cards;
    for (const [id, room] of this.#followed) {
      if (!room.view.problem && cards.some((card) => card.id === id)) continue;
      this.#followed.delete(id);
      room.close();
    }
    if (hadAny || cards.length) this.#panel.requestUpdate();
  }

  #stop(): void {
    this.#listings++;
    clearTimeout(this.#retry);
    this.#keepOnly([]);
    this.#watch?.life.abort();
    this.#watch = undefined;
  }
}
