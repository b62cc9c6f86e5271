export { registerDecider, type Decider } from '../holdem/agents/deciders.js';
export type * from './agent-types.js';
export type * from './arena-types.js';
export type { BackupOffer } from './backup-offer.js';
export type { PublicAgent } from './catalog.js';
export type { ChangeListener } from './changes.js';
export {
  createClient,
  type BackupOptions,
  type ClientOptions,
  type Counts,
  type GameCenterClient,
  type LeftOut,
  type Restored,
  type RestoreOptions,
} from './client.js';
export { CenterError, type RefusalCode } from './errors.js';
export { preparePortrait } from './portraits.js';
export { reportCsv, rowsOf, type Estimate, type ReportRow } from './report.js';
export type * from './slot-types.js';
export { registerLobbyExtension, registerTable } from './slots.js';
export type { StorageStatus } from './store.js';
export type * from './table-types.js';
