// What a room needs of a game. A room has people, seats and a log; a table has one match.
import type { ReplayKind } from 'mini-games-panel/online/serving';

/** Of each move, this much is put down to the network and not charged. */
export const LAG_MS = 500;

/** Plain JSON. It is stored, and played again on any node by any later release. */
export interface TableEvent {
  type: string;
}

/** A move by the seat whose turn it is. The room has checked the turn; the table checks the action. */
export interface MoveEvent {
  type: 'move';
  action: unknown;
}

/** The person in a seat has gone for good. A table may refuse a removal, but never someone's own leaving. */
export interface LeaveEvent {
  type: 'leave';
  isRemoved: boolean;
}

/** The present, as one node sees it. It is not in the log, so `apply` knows nothing of it. */
export interface Moment {
  /** The room's time, which stands still during an outage. */
  now: number;
  /** Since when, in the room's time, the person in a seat has not had the room open. Null while they have. */
  awaySince(seat: number): number | null;
}

/** A change that no person decides. Any node may make it, and the first to store it has. */
export type Due<Event> = { at: number } & ({ event: Event } | { think(): Promise<Event> });

export interface Table<Event extends TableEvent = TableEvent> {
  /** Starts at 0, and goes up with each change that makes a move on its way stale. */
  readonly turn: number;
  readonly toMove: number | null;
  readonly isOver: boolean;
  /** Plays an entry of the log, at the room's time. It throws an `OnlineError`, having changed nothing, to refuse. */
  apply(event: Event | MoveEvent | LeaveEvent, seat: number | null, at: number): void;
  /** Turns what a seat asks for into an event, or throws an `OnlineError`. */
  read(request: Record<string, unknown>, seat: number, moment: Moment): Event;
  /** The next change that no person decides. Its event is stored before it is applied, so it must be legal. */
  due(moment: Moment): Due<Event> | undefined;
  /** All that a seat may know of the game, and a spectator with null. Later changes must leave it as it is. */
  project(seat: number | null): unknown;
  /** The `table` of a seat's view. */
  details(seat: number | null, moment: Moment): unknown;
  /** By seat, once the match is over: 1 for a win, shared between those who draw. */
  points(): number[];
  /** Asked only once the match is over. Undefined refuses. `isMaker` is false for any later owner. */
  replay(
    kind: ReplayKind,
    isMaker: boolean,
    seat: number | null,
  ): object | undefined | Promise<object | undefined>;
}

export type Options = Readonly<Record<string, string>>;

export interface MatchSetup {
  room: string;
  /** From 1. */
  match: number;
  options: Options;
  /** A secret, which tells nothing of any other match. */
  seed: string;
  /** By seat: the id of the player in it, which no client may see, or null. */
  players: (string | null)[];
  /** As it is now: people change their names, and delete them. */
  nameOf(seat: number): string;
  at: number;
}

/** One way of playing together. */
export interface Kind {
  rulesVersion: number;
  seats: { least: number; most: number; usual: number };
  /** The fewest people with whom a match can begin. */
  fewest: number;
  /** Everyone moves one seat on for a rematch. */
  rotatesSeats?: boolean;
  /** What the owner alone may ask for, with a seat or without. Each is stored as an event of that type. */
  ownersRequests?: readonly string[];
  /** Its projection is large, so after a move only what has changed in it is sent. */
  sendsChanges?: boolean;
  /** Gives every option its standard form, or throws a `RangeError` that names the cause. */
  readOptions(typed: Record<string, unknown>): Options;
  /** Seat 0, unless the options say otherwise. */
  ownersSeat?(options: Options): number;
  open(setup: MatchSetup): Table;
}
