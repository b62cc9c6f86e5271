// What a room's log holds. A released format never changes its meaning, since every node and release plays it again.
import type { Options, TableEvent } from '../tables/table.js';

export const ROOM_FORMAT = 1;

export interface Created {
  type: 'created';
  format: number;
  invitation: string;
  game: string;
  rulesVersion: number;
  options: Options;
  seats: number;
  /** Each match's seed comes from it. It never leaves the server. */
  secret: string;
}

/** `member` counts from 1 in the order of joining. Someone who leaves and comes back is a new member. */
export type RoomEvent =
  | Created
  | { type: 'joined'; player: string; seat: number | null }
  | { type: 'sat'; member: number; seat: number | null }
  | { type: 'ready'; member: number; isReady: boolean }
  | { type: 'left'; member: number; isRemoved: boolean }
  /** Names are not in the log, so that they can be deleted. This says to read them again. */
  | { type: 'renamed' }
  | { type: 'started' }
  /** No node was up for so long since the entry before. */
  | { type: 'outage'; ms: number }
  /** Without a member, it is the table's own. `key` is the request's. */
  | { type: 'play'; member?: number; key?: string; event: TableEvent };

export interface Entry {
  at: number;
  event: RoomEvent;
}
