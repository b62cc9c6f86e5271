// `mini-games-panel/online/serving`: what a server shares with its clients.
export { default as ENGINE_IDS } from '../../generated/engine-ids.js';
export { CSV_START, csvLine } from '../core/csv.js';
export { boardGame, type DealtGame } from '../core/dealer.js';
export { CLASSIC, rulesOf } from '../core/modes.js';
export { cleanName } from '../core/names.js';
export { readChoice, resolveOptions } from '../core/options.js';
export { reach } from '../core/play-through.js';
export { MoveError } from '../core/room.js';
export { changesOf } from './changes.js';
export { dealRound, Round } from '../core/round.js';
export * from './contest-protocol.js';
export { OnlineError, type RefusalCode } from './errors.js';
export { drawInvitation, readInvitation } from './invitation.js';
export { packMoves, unpackMoves } from './moves.js';
export * from './protocol.js';
export * from './requests.js';
export { placeAmong } from './standings.js';
