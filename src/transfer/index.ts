// The public names. They are in the entry, and fetch the work on first use.
import { Store } from '../runtime/store.js';
import type { ExportedData } from './format.js';

/** The scores, history, settings, rounds in progress and Game Center records of a `storage-key`, as plain JSON. */
export const exportData = async (storageKey?: string): Promise<ExportedData> =>
  (await import('./transfer.js')).exportFrom(new Store(storageKey));

/**
 * Merges what `exportData` gave, or its JSON text or file, with what is here. Any order and any repetition give the same
 * result. If the data is bad or finds no room, it rejects with the cause and changes nothing.
 */
export const importData = async (data: unknown, storageKey?: string): Promise<void> =>
  (await import('./transfer.js')).importInto(new Store(storageKey), data);
