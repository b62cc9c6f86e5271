import type { MatchOptions } from '../holdem/setup.js';
import type { TableState } from '../holdem/table/state.js';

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
  updatedAt: number;
}

export interface LegalAction {
  label: string;
  action: unknown;
}

/** All that the person at a table may know, as plain JSON. It is a new object after each change. */
export interface RoomView extends Omit<TableState, 'projection'> {
  table: TableSummary;
  /** `elsewhere`: another tab drives the table. `lost`: the connection broke, or the table failed. */
  connection: 'live' | 'elsewhere' | 'lost';
  /** With `lost`: why. */
  problem?: string;
  /** The game's own view for this seat. For Hold'em it is a `Projection`. */
  projection: unknown;
  legalActions: LegalAction[];
}

/** An open table. The control for an optional member shows only when the client offers it. */
export interface Room {
  readonly view: RoomView;
  /** Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  act(action: unknown): void | Promise<void>;
  /** A room starts stopped, and is stopped again whenever nobody can see it. */
  setRunning(running: boolean): void;
  /** Stops for good. The table stays as it is. */
  leave(): void;
  /** Cuts short the pause after a hand. */
  next?(): void | Promise<void>;
  returnToTable?(): void | Promise<void>;
  /** Drives the table from here, when the connection is `elsewhere`. */
  takeOver?(): Promise<void>;
  /** When the connection is `lost`. */
  reconnect?(): Promise<void>;
  /** Fills the empty seats of a `waiting` room and starts it. */
  recover?(): Promise<void>;
}

export interface TableRequest extends Omit<MatchOptions, 'players' | 'button'> {
  /** `holdem` by default. Any other game is one of `Tables.games`, and gets no other field. */
  gameId?: string;
  /** The id of a published version for each of the other seats. */
  opponents?: readonly string[];
  /** The person's name at the table. */
  name?: string;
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
