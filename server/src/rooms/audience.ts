import {
  changesOf,
  type OnlineError,
  type PlayView,
  type Relayed,
  type Signal,
} from 'mini-games-panel/online/serving';
import type { Visitor } from '../visitor.js';
import type { Moment } from '../tables/table.js';
import { whyOutside } from './decisions.js';
import type { RoomState } from './state.js';
import { cardsOf, playView } from './views.js';

/** As many as a full room can send while one request is on its way again. */
const KEPT_SIGNALS = 500;

/** Those who have a room open: here, where they are sent its views, and on other nodes. */
export class Audience {
  readonly #room: string;
  readonly #onChange: () => void;
  readonly #visitors = new Set<Visitor>();
  #elsewhere: readonly string[] = [];
  /** A node cannot know of any absence before it took the room up. */
  readonly #since = Date.now();
  readonly #lastSeen = new Map<string, number>();
  /** The projection that each was last sent, where the next is sent as changes to it. */
  readonly #projections = new WeakMap<Visitor, unknown>();
  readonly #signalled: string[] = [];
  #shown?: Pick<RoomState, 'revision' | 'cardRevision'>;

  /** `onChange` is called when somebody comes to this node, or goes. */
  constructor(room: string, onChange: () => void) {
    this.#room = room;
    this.#onChange = onChange;
  }

  get isEmpty(): boolean {
    return !this.#visitors.size;
  }

  /** The players on this node. */
  get players(): string[] {
    return [...new Set(Array.from(this.#visitors, ({ player }) => player.id!))];
  }

  readonly isHere = (id: string): boolean => {
    for (const { player } of this.#visitors) if (player.id === id) return true;
    return this.#elsewhere.includes(id);
  };

  awaySince(player: string): number | null {
    return this.isHere(player) ? null : (this.#lastSeen.get(player) ?? this.#since);
  }

  add(visitor: Visitor): void {
    this.#visitors.add(visitor);
    visitor.rooms.add(this.#room);
    this.#shown = undefined;
    this.#onChange();
  }

  delete(visitor: Visitor): void {
    if (!this.#visitors.delete(visitor)) return;
    visitor.rooms.delete(this.#room);
    this.#lastSeen.set(visitor.player.id!, Date.now());
    this.#shown = undefined;
    this.#onChange();
  }

  /** Returns whether that is news. */
  setElsewhere(players: readonly string[]): boolean {
    const sorted = [...new Set(players)].sort();
    if (`${sorted}` === `${this.#elsewhere}`) return false;
    for (const player of this.#elsewhere) this.#lastSeen.set(player, Date.now());
    this.#elsewhere = sorted;
    this.#shown = undefined;
    return true;
  }

  /** Sends whatever is new. If that is only the play, the view of `asker` is returned instead, to go with their answer. */
  show(room: RoomState, moment: Moment, expiresAt: number, asker?: Visitor): PlayView | null {
    const isPlayOnly = this.#shown?.cardRevision === room.cardRevision;
    if (isPlayOnly && this.#shown?.revision === room.revision) return null;
    if (!isPlayOnly) this.#turnAwayOutsiders(room);
    this.#shown = { revision: room.revision, cardRevision: room.cardRevision };
    const cardOf = isPlayOnly || this.isEmpty ? undefined : cardsOf(room, this.isHere, expiresAt);
    let answer = null;
    for (const visitor of this.#visitors) {
      const member = room.memberOf(visitor.player.id);
      const view = playView(room, member, moment);
      const { sendsChanges } = room.kind;
      if (cardOf) visitor.socket.emit('view', { ...cardOf(member), ...view });
      // Never with an answer, which a later view could overtake.
      else if (sendsChanges) visitor.socket.emit('changes', this.#changesFor(visitor, view));
      else if (visitor === asker) answer = view;
      else visitor.socket.emit('view', view);
      if (sendsChanges) this.#projections.set(visitor, view.projection);
    }
    return answer;
  }

  /** One that was sent again, and so has the same `key`, is passed on once. */
  signal(signal: Signal, key: string): void {
    const name = `${signal.from} ${key}`;
    if (this.#signalled.includes(name)) return;
    if (this.#signalled.push(name) > KEPT_SIGNALS) this.#signalled.shift();
    for (const visitor of this.#visitors) visitor.socket.emit('signal', this.#room, signal);
  }

  /** A racer's upload, to everyone but the page that it came from. */
  relay(turn: number, part: Relayed, sender?: Visitor): void {
    for (const visitor of this.#visitors)
      if (visitor !== sender) visitor.socket.emit('moves', this.#room, turn, ...part);
  }

  dismiss(why: OnlineError, visitors: Iterable<Visitor> = this.#visitors): void {
    for (const visitor of visitors) {
      visitor.socket.emit('gone', this.#room, why.toJSON());
      this.delete(visitor);
    }
  }

  #changesFor(visitor: Visitor, view: PlayView): PlayView {
    return { ...view, projection: changesOf(this.#projections.get(visitor), view.projection) };
  }

  #turnAwayOutsiders(room: RoomState): void {
    for (const visitor of this.#visitors) {
      const { id } = visitor.player;
      if (!room.memberOf(id)) this.dismiss(whyOutside(room, id), [visitor]);
    }
  }
}
