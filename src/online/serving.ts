// `mini-games-panel/online/serving`: what a server shares with its clients.
export { default as ENGINE_IDS } from '../../generated/engine-ids.js';
export { boardGame, type DealtGame } from '../core/dealer.js';
export { cleanName } from '../core/names.js';
export { readChoice } from '../core/options.js';
export { MoveError } from '../core/room.js';
export { changesOf } from './changes.js';
export { OnlineError, type RefusalCode } from './errors.js';
export { drawInvitation, readInvitation } from './invitation.js';
export * from './protocol.js';
export * from './requests.js';
