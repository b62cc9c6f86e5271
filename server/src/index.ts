export { createGameServer, type GameServer, type GameServerOptions } from './game-server.js';
export type { SiteGame } from './games.js';
export type { Limits, Rate } from './limits.js';
export type { Operator } from './operator.js';
export type { Identity } from './players.js';
