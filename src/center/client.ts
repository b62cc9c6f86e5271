import { sharedState } from '../core/shared-state.js';
import type { TablePace } from '../holdem/table/room.js';
import { centerName, openChannel } from '../runtime/center-data.js';
import { CENTER_CHANGES } from '../runtime/data-changes.js';
import type { Catalog, Outcome } from './agent-types.js';
import type { Arena } from './arena-types.js';
import { createArena } from './arena.js';
import { Safekeeping, type BackupOffer } from './backup-offer.js';
import { createCatalog, fixedAgents, type PublicAgent } from './catalog.js';
import { Changes, type ChangeListener } from './changes.js';
import { ErasureWatch } from './erasure.js';
import { RecordStore, type StorageStatus } from './store.js';
import type { Tables } from './table-types.js';
import { createTables } from './tables.js';
import { StoredEdits } from './unsaved-edits.js';

const DEFAULT_TURN_MS = 60_000;
const BACKED_UP = ['agents', 'tables', 'reports'];

export interface Counts {
  agents: number;
  tables: number;
  reports: number;
}

/** How many things could not be read. */
export type LeftOut = Counts & { portraits: number };

/**
 * How many of each kind a backup held that are now here, and the same by what became of them. A page's own client
 * may give the totals only.
 */
export interface Restored extends Counts, Partial<Record<Outcome, Counts>> {
  /** What the file held that could not be used. */
  damaged?: LeftOut;
}

export interface BackupOptions {
  /** Called if some records are damaged or from a newer version, and so are not in the file. */
  onLeftOut?(leftOut: LeftOut): void;
}

export interface RestoreOptions {
  /** Refuses a backup of which some records are damaged, or for which there is no room. */
  allOrNothing?: boolean;
}

/** All that `<mg-game-center>` knows comes through this. A host page may pass its own. */
export interface GameCenterClient {
  readonly agents: Catalog;
  readonly tables: Tables;
  readonly arena: Arena;
  /** Whether work is being kept. A change comes with the topic `status`. */
  readonly storage: StorageStatus;
  /** How often `clearData` has removed everything. When it goes up, a center starts afresh. */
  readonly erasures?: number;
  /** Without it, no backup is offered unasked. */
  readonly backupOffer?: BackupOffer;
  /** Returns a function that unsubscribes. */
  subscribe(listener: ChangeListener): () => void;
  /** The text of one file with every agent, table and report, also those held only in memory. */
  backup(options?: BackupOptions): Promise<string>;
  /** Merges a backup with what is here, in one transaction. No work on either side is lost. */
  restore(file: Blob | string, options?: RestoreOptions): Promise<Restored>;
}

export interface ClientOptions extends TablePace {
  /** Keeps this client's records apart from those under other keys. */
  storageKey?: string | null;
  /** Keeps everything in memory only. */
  noStorage?: boolean;
  /** Players to offer beside the regulars. */
  agents?: readonly PublicAgent[];
}

/** A Game Center that needs no server. Its database is open only while it reads or writes. */
export function createClient(options: ClientOptions = {}): GameCenterClient {
  const { storageKey, noStorage, turnMs = DEFAULT_TURN_MS, pace } = options;
  const name = noStorage ? null : centerName(storageKey);
  const changes = new Changes(name);
  const store = new RecordStore(name, (topics) => {
    changes.announce(topics);
    if (name && topics.some((topic) => BACKED_UP.includes(topic))) {
      const channel = openChannel(CENTER_CHANGES);
      channel?.postMessage(name);
      channel?.close();
    }
    watchOtherTabs();
    if (topics.includes('agents')) void safekeeping.persist();
  });
  const edits = new StoredEdits(store);
  const safekeeping = new Safekeeping(store);
  const erasure = new ErasureWatch(centerName(storageKey), () => {
    store.forget();
    edits.forget();
    changes.tell(['agents', 'tables', 'leases', 'reports', 'status']);
    watchOtherTabs();
  });
  // Only while something is on show, or could be written back later, so that an idle client holds nothing open.
  const watchOtherTabs = () =>
    erasure.listen(changes.isHeard || (!noStorage && (store.holdsWork || edits.holdsWork)));
  const fixed = fixedAgents(options.agents);
  const agents = { ...createCatalog(store, fixed), edits };
  return {
    agents,
    tables: createTables(store, agents, changes, { turnMs, pace }),
    arena: createArena(store, agents),
    get storage() {
      return store.status;
    },
    get erasures() {
      return store.erasures;
    },
    backupOffer: safekeeping,
    subscribe(listener) {
      const unsubscribe = changes.subscribe(listener);
      watchOtherTabs();
      return () => {
        unsubscribe();
        watchOtherTabs();
      };
    },
    backup: async (options) => (await import('./backup.js')).writeBackup(store, options),
    restore: async (file, options) =>
      (await import('./backup.js')).restoreBackup(store, file, (id) => fixed.has(id), options),
  };
}

/** They outlive any one element, so that work held only in memory is still there when the center is opened again. */
const pageClients = sharedState('clients', () => new Map<string, GameCenterClient>());

/** The client of this page's elements, unless they are given another. */
export function pageClient({
  storageKey,
  noStorage,
}: Pick<ClientOptions, 'storageKey' | 'noStorage'>): GameCenterClient {
  const key = `${!noStorage}:${storageKey?.trim() ?? ''}`;
  if (!pageClients.has(key)) pageClients.set(key, createClient({ storageKey, noStorage }));
  return pageClients.get(key)!;
}
