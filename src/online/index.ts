export { connect, type Connection, type ConnectOptions } from './connection.js';
export { OnlineError, type RefusalCode } from './errors.js';
export { readInvitation } from './invitation.js';
export type * from './protocol.js';
export { REACTIONS } from './protocol.js';
export type { OnlineRoom, OnlineView } from './room.js';
export type { Rooms } from './rooms.js';
