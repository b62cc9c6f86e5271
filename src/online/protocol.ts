// What the server and its clients say to each other. The schemas of requests are in requests.ts.
import type { TextValues } from '../core/texts.js';
import type { ContestAnswers, ContestPushes } from './contest-protocol.js';

/** Raise it with any change that a client or a server of the last release would misread. */
export const PROTOCOL = 1;

/** Where the socket lies under the server's address. */
export const SOCKET_PATH = 'socket.io';

/** A longer message ends the connection. */
export const MAX_MESSAGE_BYTES = 64 * 1024;

/** Of the packed moves in one upload. */
export const MAX_MOVES_LENGTH = 32_000;

/** All that people can say to each other. */
export const REACTIONS = ['hello', 'nice', 'wow', 'oops', 'think', 'thanks'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** In Hold'em, `own` is the public replay with the asker's cards face up, and `referee` has everyone's. */
export const REPLAY_KINDS = ['public', 'own', 'referee'] as const;
export type ReplayKind = (typeof REPLAY_KINDS)[number];

export interface Handshake {
  protocol: number;
  token: string;
  /** For a player whom the server does not know yet. */
  name?: string;
}

export interface Profile {
  /** Empty until the player has chosen one. */
  name: string;
  /** False where the name comes from the site's sign-in, or from its operator. */
  mayRename: boolean;
}

export type RoomStatus = 'waiting' | 'playing' | 'finished';

/** The `id` of the member who made a room. They own it until they leave, and never again. */
export const MAKER = 1;

export interface Member {
  /** Tells people apart within one room. It gives no rights. */
  id: number;
  /** No two in a room are alike. It is empty for someone who has given none. */
  name: string;
  /** Null for a spectator. */
  seat: number | null;
  isOwner: boolean;
  isReady: boolean;
  /** They have the room open, on any node. */
  isHere: boolean;
  /** One for each match won in this room, and a share of one for a draw. */
  points: number;
}

/** What an invitation shows before it is taken up. */
export interface RoomCard {
  id: string;
  /** A code such as `K7QF-2M9X`. */
  invitation: string;
  game: string;
  rulesVersion: number;
  options: Readonly<Record<string, string>>;
  seats: number;
  /** The fewest people with whom a match can begin. */
  fewest: number;
  status: RoomStatus;
  members: Member[];
  /** The viewer's `id` among the members, or null. */
  you: number | null;
  /** The viewer's seat at the match on show, or before the first match their chair. */
  seat: number | null;
  toMove: number | null;
  /** How many matches have begun. */
  match: number;
  /** Who sat in each seat when the match on show began; null for a seat that nobody took. */
  lineup: (Pick<Member, 'id' | 'name'> | null)[];
  expiresAt: number;
}

/** The part of a room that a move changes. */
export interface PlayView<Projection = unknown, Details = unknown> {
  id: string;
  /** How long the room's log is. Of two views, the one with more is newer. */
  revision: number;
  /** Goes up with every move, and never comes down: not with a take-back, nor with a rematch. */
  turn: number;
  toMove: number | null;
  /** The game as this seat may know it. Null before the first match. */
  projection: Projection;
  /** What the table adds to the game, such as clocks and offers. Its times count from when the view was sent. */
  table: Details;
  /** No server was up for this long during the present turn, and no clock was charged for it. */
  outageMs: number;
}

export type SentView = RoomCard & PlayView;

/** Something that passes in a room and is not stored. */
export interface Signal {
  type: string;
  /** The `id` of the member that it comes from. */
  from: number;
}

export interface ReactionSignal extends Signal {
  type: 'reaction';
  reaction: Reaction;
}

export interface Refusal {
  code: string;
  message: string;
  values?: TextValues;
}

export type Reply<Answer = unknown> = { answer: Answer } | { refusal: Refusal };

/** What the server sends unasked. */
export interface Pushes extends ContestPushes {
  welcome(profile: Profile): void;
  /** A whole view comes first, and again whenever more than the play has changed. */
  view(view: SentView | PlayView): void;
  /** In place of a view of the play, with only what has changed in its projection since the last. */
  changes(view: PlayView): void;
  /** The room is no longer open to this player. */
  gone(room: string, why: Refusal): void;
  signal(room: string, signal: Signal): void;
}

/** What each request is answered with. Those that are not here have no answer. */
export interface Answers extends ContestAnswers {
  'me.rename': Profile;
  'rooms.list': RoomCard[];
  'rooms.preview': RoomCard;
  'rooms.create': string;
  'rooms.join': string;
  'room.act': PlayView | null;
  'room.replay': object;
}

/** The `table` of a board game's view. */
export interface BoardDetails {
  /** How many moves stand, the last of them, and whose that was. */
  moves: number;
  last: readonly (string | number)[] | null;
  lastBy: number | null;
  /** From the start of the match to its latest move, or its end. */
  playedMs: number;
  /** Null in a game without clocks. They begin to run once each side has moved. */
  clocks: { leftMs: number[]; running: number | null; incrementMs: number } | null;
  offer: { type: 'draw' | 'takeback'; seat: number } | null;
  /** What the viewer could offer now. */
  mayOffer: ('draw' | 'takeback')[];
  /** How soon the viewer may claim a game that the other has abandoned, or null if there is no such prospect. */
  claimInMs: number | null;
  result: BoardResult | null;
}

export interface BoardResult {
  /** Null for a draw. */
  winner: number | null;
  by: 'rules' | 'resignation' | 'time' | 'agreement' | 'abandonment';
}

export interface BoardRequest {
  type: 'resign' | 'claim' | 'draw' | 'takeback' | 'accept' | 'decline';
}

/** The `table` of a Hold'em view. Lists are by seat, unless they are of seats. */
export interface HoldemDetails {
  /** Of the person to move, if a clock runs. It starts once the table has shown what came before. */
  clock: { startsInMs: number; turnMs: number; leftMs: number } | null;
  /** Each seat's time bank as this turn began. `leftMs` includes the mover's. */
  banksMs: number[];
  /** Seats that are folded when their turn comes: until they are back, and for good. */
  away: number[];
  left: number[];
  /** Nobody is there to play, so no hand is dealt. */
  isResting: boolean;
  /** The owner has asked for the match to end with this hand. */
  isLastHand: boolean;
  /** Once the match is over, best first. */
  ledger: { seat: number; place: number; boughtIn: number; stack: number; net: number }[] | null;
}

/** `end` and `play-on`, which takes it back, are the owner's. */
export interface HoldemRequest {
  type: 'away' | 'back' | 'end' | 'play-on';
}
