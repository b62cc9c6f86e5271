import { html, nothing } from 'lit';
import { explain, type Translate } from '../../src/core/faults.js';
import type { Member, Reaction, ReactionSignal } from '../../src/online/protocol.js';
import type { OnlineRoom, OnlineView } from '../../src/online/room.js';
import type { AddOnHost } from '../game/add-on.js';
import { thenFocus } from '../game/frame-view.js';
import { nameOf } from './wording.js';

const NOTICE_MS = 4500;
/** A shorter outage has cost nobody anything that they would notice. */
const TOLD_OUTAGE_MS = 1000;

interface Notice {
  /** Asked at each render, since the page's language may change. */
  words(t: Translate): string;
  reaction?: Reaction;
  /** The room's list of people shows it too. */
  isListed?: boolean;
}

/** The player's stay in one room, as its screens and its table see it. */
export class Visit<Projection = unknown, Details = unknown> {
  /** What has just happened. It goes by itself. */
  notice?: Notice;
  #timer?: ReturnType<typeof setTimeout>;
  #seen: OnlineView<Projection, Details>;

  /** `showRoom` opens the screen with the invitation and the people. */
  constructor(
    readonly host: AddOnHost,
    readonly room: OnlineRoom<Projection, Details>,
    readonly showRoom: () => void,
  ) {
    // Someone who comes back after an outage is told of it too.
    this.#seen = { ...room.view, outageMs: 0 };
    this.#tellNews();
    room.subscribe(() => this.#tellNews());
    room.onSignal((signal) => {
      if (signal.type !== 'reaction') return;
      // Its type says so.
      const { from, reaction } = signal as ReactionSignal;
      const member = this.member(from);
      this.tell((t) => t('room.term', { name: nameOf(t, member), value: t(`room.reaction.${reaction}`) }), {
        reaction,
      });
    });
  }

  get view(): OnlineView<Projection, Details> {
    return this.room.view;
  }

  get own(): Member | undefined {
    return this.member(this.view.you);
  }

  /** Whether the player has a chair, and so a place in the next match. */
  get isSeated(): boolean {
    return (this.own?.seat ?? null) !== null;
  }

  /** Nothing for someone who has left. */
  member(id?: number | null): Member | undefined {
    return this.view.members.find((member) => member.id === id);
  }

  /** Of whoever was dealt into a seat of the match on show. */
  nameAt(seat: number): string {
    return nameOf(this.host.t, this.view.lineup[seat]);
  }

  /** Shows a text for a few seconds, and reads it out. */
  tell(words: Notice['words'], more?: Omit<Notice, 'words'>): void {
    const { element } = this.host;
    clearTimeout(this.#timer);
    this.notice = { words, ...more };
    this.#timer = setTimeout(() => {
      this.notice = undefined;
      element.requestUpdate();
    }, NOTICE_MS);
    this.host.announce(words(this.host.t));
  }

  /** Tells the player why a request was refused. Resolves to whether it went through. */
  async attempt(request: Promise<unknown>): Promise<boolean> {
    try {
      await request;
      return true;
    } catch (error) {
      if (!this.view.problem) this.tell((t) => explain(error, t));
      return false;
    }
  }

  /** Asks for a rematch, agrees to one, or takes that back. */
  toggleReady(): void {
    void this.attempt(this.room.setReady(!this.own?.isReady));
  }

  /** What a press on `toggleReady` is called after a match. */
  get rematchText(): string {
    const isAsked = this.view.members.some(({ isReady }) => isReady);
    return this.host.t(this.own?.isReady ? 'room.withdraw' : isAsked ? 'room.acceptRematch' : 'room.rematch');
  }

  /** Nothing for a spectator. */
  renderRematchButton(): unknown {
    if (!this.isSeated || this.view.status !== 'finished') return nothing;
    const toggle = thenFocus(this.host, () => this.toggleReady());
    return html`<button part="button" class=${this.own?.isReady ? '' : 'primary'} @click=${toggle}>
      ${this.rematchText}
    </button>`;
  }

  close(): void {
    this.room.close();
    clearTimeout(this.#timer);
  }

  #tellNews(): void {
    const { t } = this.host;
    const { view } = this;
    const before = this.#seen;
    this.#seen = view;
    if (view.problem) return;
    const tellOf = (key: string, member: Member) =>
      this.tell((t) => t(key, { name: nameOf(t, member) }), { isListed: true });
    for (const member of before.members) if (!this.member(member.id)) tellOf('room.left', member);
    for (const member of view.members.filter(({ id }) => id !== view.you)) {
      const earlier = before.members.find(({ id }) => id === member.id);
      if (!earlier) tellOf(member.seat === null ? 'room.cameToWatch' : 'room.joined', member);
      else if (view.match && member.isReady && !earlier.isReady) tellOf('room.wantsRematch', member);
    }
    if (view.match > before.match) this.host.runner?.sound('collect');
    if (view.connection !== before.connection)
      this.host.announce(t(view.connection === 'live' ? 'room.reconnected' : 'room.reconnecting'));
    if (view.outageMs > before.outageMs && view.outageMs >= TOLD_OUTAGE_MS)
      this.tell((t) => t('room.outage', { seconds: Math.round(view.outageMs / 1000) }));
  }
}
