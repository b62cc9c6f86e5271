import type { RoomCard } from '../../src/online/protocol.js';
import type { OnlineRoom } from '../../src/online/room.js';
import type { Player } from './player.js';
import { isOwnTurn } from './wording.js';

/** The newest rooms are followed for their turns. Older ones are only listed. */
const MOST_FOLLOWED = 20;
const RETRY_MS = 15_000;

/** A player's rooms, kept up to date until `close`. A player who has none stays offline. */
export class FollowedRooms {
  /** Why the list may be out of date. */
  failure?: unknown;
  #listed: RoomCard[] = [];
  #grounds?: string;
  #retry?: ReturnType<typeof setTimeout>;
  #listings = 0;
  readonly #followed = new Map<string, OnlineRoom>();
  readonly #life = new AbortController();
  readonly #changed: () => void;

  constructor(
    readonly player: Player,
    changed: () => void,
  ) {
    this.#changed = changed;
    player.watch(() => this.#followPlayer(), this.signal);
    this.#followPlayer();
  }

  /** Aborts at `close`. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** Those in which it is the player's turn come first. */
  get cards(): RoomCard[] {
    return this.#listed
      .map((card) => this.#followed.get(card.id)?.view ?? card)
      .filter((card) => !('problem' in card))
      .sort((one, other) => +isOwnTurn(other) - +isOwnTurn(one));
  }

  async refresh(): Promise<void> {
    const { player } = this;
    const listing = ++this.#listings;
    clearTimeout(this.#retry);
    if (!player.kept.hasRooms) return this.#keepOnly([]);
    try {
      const { rooms } = await player.connect(this.signal);
      const cards = await rooms.list();
      if (listing !== this.#listings) return;
      this.#keepOnly(cards);
      if (!cards.length) player.keep({ hasRooms: false });
      for (const { id } of cards.slice(0, MOST_FOLLOWED).filter(({ id }) => !this.#followed.has(id))) {
        const room = await rooms.open(id);
        if (listing !== this.#listings) return room.close();
        this.#followed.set(id, room);
        room.subscribe(this.#changed);
        this.#changed();
      }
    } catch (failure) {
      if (listing !== this.#listings) return;
      this.failure = failure;
      this.#retry = setTimeout(() => this.refresh(), RETRY_MS);
      this.#changed();
    }
  }

  close(): void {
    this.#listings++;
    clearTimeout(this.#retry);
    this.#keepOnly([]);
    this.#life.abort();
  }

  /** This page, or another tab, may have entered a room or left one. */
  #followPlayer(): void {
    const { hasRooms, rooms } = this.player.kept;
    const grounds = JSON.stringify([hasRooms, rooms]);
    if (grounds === this.#grounds || this.signal.aborted) return;
    this.#grounds = grounds;
    void this.refresh();
  }

  #keepOnly(cards: RoomCard[]): void {
    const isNews = this.#listed.length || cards.length || this.failure;
    this.#listed = cards;
    this.failure = undefined;
    for (const [id, room] of this.#followed) {
      if (!room.view.problem && cards.some((card) => card.id === id)) continue;
      this.#followed.delete(id);
      room.close();
    }
    if (isNews) this.#changed();
  }
}
