import type * as rooms from '../core/room.js';
import type { MatchOptions } from '../holdem/setup.js';

export const HOLDEM = 'holdem';

export interface TableSummary {
  id: string;
  gameId: string;
  /** Only the owner may close a table or download its referee replay. */
  role: 'owner' | 'guest';
  /** `waiting` is a room that has not filled its seats. Only a host's client has those. */
  status: 'waiting' | 'playing' | 'finished';
  /** The others at the table, as they were when the match began. */
  opponents: { name: string; portrait?: string; agent?: { id: string } }[];
  handNumber?: number;
  /** The person's stack. */
  chips?: number;
  /** The person left a turn unattended, and has not come back. */
  isAway?: boolean;
  /** The table's own turn clock, if it was given one. */
  turnMs?: number;
  updatedAt: number;
}

export interface LegalAction {
  label: string;
  action: unknown;
}

/** For Hold'em, the `projection` is a `Projection`. */
export interface RoomView extends rooms.RoomView {
  table: TableSummary;
  legalActions: LegalAction[];
}

/** An open table. */
export type Room = rooms.Room<RoomView>;

export interface TableRequest extends Omit<MatchOptions, 'players' | 'button'> {
  /** `holdem` by default. Any other game is one of `Tables.games`, and gets no other field. */
  gameId?: string;
  /** The id of a published version for each of the other seats. */
  opponents?: readonly string[];
  /** The person's name at the table. */
  name?: string;
  /** The time for the person's turn, kept with the table; 0 runs no clock. By default, the client's. */
  turnMs?: number;
}

export interface TableGame {
  id: string;
  title: string;
  description?: string;
}

export type ReplayKind = 'public' | 'referee' | 'phh';

export interface Tables {
  /** The games other than Hold'em that `create` takes. */
  readonly games?: readonly TableGame[];
  /** The turn clock of a table that has none of its own. With it, the lobby offers a choice. */
  readonly turnMs?: number;
  /** The last played first. */
  list(): Promise<TableSummary[]>;
  create(request: TableRequest): Promise<TableSummary>;
  /** A new table with the same players and stakes. */
  rematch(id: string): Promise<TableSummary>;
  /** The tab that opened a table last is the one that drives it. */
  open(id: string): Promise<Room>;
  /** Ends the match as of its last finished hand. A table without one is removed. */
  close(id: string): Promise<void>;
  /** Forgets a table and its hands. */
  delete(id: string): Promise<void>;
  /** The text of a replay file, once the match is over. */
  replay(id: string, kind: ReplayKind): Promise<string>;
  /** Takes a seat in somebody else's room. */
  join?(invitation: string): Promise<TableSummary>;
}
