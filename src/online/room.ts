import { lostBy, type Room, type RoomView } from '../core/room.js';
import { OnlineError } from './errors.js';
import { drawKey, type Link } from './link.js';
import type { PlayView, Reaction, ReplayKind, RoomCard, SentView, Signal } from './protocol.js';
import type { Request } from './requests.js';
import { apart, Subscribers } from './subscribers.js';

/** `connection` is `lost` while it mends itself, and with a `problem` once the room is closed to this player. */
export interface OnlineView<Projection = unknown, Details = unknown>
  extends Omit<RoomView<Projection>, 'turn'>, RoomCard, PlayView<Projection, Details> {
  /** A move that has been sent and is not yet stored. */
  pending: unknown;
  /** When the view came, by `performance.now()`. */
  receivedAt: number;
}

/** What a room needs of the list that it belongs to. */
export interface RoomKeeper {
  /** Takes a view that came as an answer. */
  receive(view: PlayView): void;
  release(room: OnlineRoom): void;
}

/** One player's place in a room on a server. Each request resolves once it is stored, and rejects with a `code`. */
export class OnlineRoom<Projection = unknown, Details = unknown> implements Room<
  OnlineView<Projection, Details>
> {
  readonly id: string;
  readonly invitation: string;
  view: OnlineView<Projection, Details>;
  readonly #link: Link;
  readonly #keeper: RoomKeeper;
  readonly #listeners = new Subscribers();
  readonly #hearers = new Set<(signal: Signal) => void>();

  /** @internal */
  constructor(link: Link, keeper: RoomKeeper, view: OnlineView) {
    this.#link = link;
    this.#keeper = keeper;
    this.id = view.id;
    this.invitation = view.invitation;
    // The caller knows which game the room is for.
    this.view = { ...view, pending: null } as OnlineView<Projection, Details>;
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Hears what is not stored, such as reactions. Returns a function that unsubscribes. */
  onSignal(listener: (signal: Signal) => void): () => void {
    this.#hearers.add(listener);
    return () => void this.#hearers.delete(listener);
  }

  /** Takes a seat, or the first free one. Null stands up to watch. */
  sit(seat?: number | null): Promise<void> {
    return this.#link.ask('room.sit', { room: this.id, seat });
  }

  /** A match begins by itself once every seat is taken and ready, and a rematch once all who sit are. */
  setReady(isReady = true): Promise<void> {
    return this.#link.ask('room.ready', { room: this.id, isReady, match: this.view.match });
  }

  /** For the owner. It begins a rematch only with those who are ready for one. */
  start(): Promise<void> {
    return this.#link.ask('room.start', { room: this.id, match: this.view.match });
  }

  /** For the owner. Whoever is removed cannot come back. */
  remove(member: number): Promise<void> {
    return this.#link.ask('room.remove', { room: this.id, member });
  }

  async act(action: unknown, turn = this.view.turn): Promise<void> {
    // The server checks its shape.
    const move = { room: this.id, key: drawKey(), turn, action: action as Request<'room.act'>['action'] };
    const answered = this.#link.ask('room.act', move);
    this.show({ pending: action });
    try {
      const view = await answered;
      if (view) this.#keeper.receive(view);
    } finally {
      if (this.view.pending === action) this.show({ pending: null });
    }
  }

  /** Asks the table for something that is no move, such as `{type: 'resign'}`. */
  ask(request: { type: string }): Promise<void> {
    return this.#link.ask('room.ask', { room: this.id, key: drawKey(), match: this.view.match, request });
  }

  react(reaction: Reaction): Promise<void> {
    return this.#link.ask('room.react', { room: this.id, key: drawKey(), reaction });
  }

  /** Of the match that has ended. */
  replay(kind?: ReplayKind): Promise<object> {
    return this.#link.ask('room.replay', { room: this.id, kind });
  }

  /** A shared game stops for nobody. */
  setRunning(): void {}

  /** Gives up the seat, and any match in progress with it. */
  async leave(): Promise<void> {
    await this.#link.ask('room.leave', { room: this.id });
    this.close();
  }

  /** Stops following the room. The seat is held, and `rooms.open` comes back to it. */
  close(): void {
    this.#keeper.release(this);
    this.show(lostBy(new OnlineError('closed')));
    this.#listeners.clear();
    this.#hearers.clear();
  }

  /** @internal */
  show(change: Partial<SentView | OnlineView>): void {
    const isMoved = 'turn' in change && change.turn !== this.view.turn;
    this.view = Object.assign({ ...this.view }, change, isMoved && { pending: null });
    this.#listeners.call();
  }

  /** @internal */
  hear(signal: Signal): void {
    for (const listener of this.#hearers) apart(listener)(signal);
  }
}
