// All that is known of the Game Center's data outside it: enough to delete that without loading its code.
import { sharedState } from '../core/shared-state.js';

/** A client of the Game Center, which may hold records in memory. */
export interface Forgetful {
  readonly name: string;
  forget(): void;
}

/** The name of its database. */
export const centerName = (storageKey?: string | null): string =>
  `mini-games:${encodeURIComponent(storageKey?.trim() ?? '')}:center`;

/** The clients of this page. `token` tells its own word from that of other tabs. */
export const pageCenters = () =>
  sharedState('centers', () => ({ token: Math.random(), clients: new Set<WeakRef<Forgetful>>() }));

/** Carries the token of a page that has deleted the database. */
export const erasureChannel = (name: string) => openChannel(`${name}:erased`);

export function openChannel(name: string): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined; // Firefox refuses it where storage is blocked, and then tabs share nothing anyway.
  }
}

async function deleteDatabase(name: string): Promise<void> {
  let request: IDBOpenDBRequest;
  try {
    request = indexedDB.deleteDatabase(name);
  } catch {
    return; // Blocked, so nothing was stored.
  }
  await new Promise((resolve, reject) => {
    request.onsuccess = resolve;
    request.onerror = () => reject(request.error);
  });
}

/** This page's clients forget at once, and whatever they read next waits for the deletion. Other tabs hear after it. */
export async function eraseCenter(storageKey?: string): Promise<void> {
  const name = centerName(storageKey);
  const { token, clients } = pageCenters();
  const deleted = deleteDatabase(name);
  for (const reference of clients) {
    const client = reference.deref();
    if (client?.name === name) client.forget();
  }
  await deleted;
  const channel = erasureChannel(name);
  channel?.postMessage(token);
  channel?.close();
}
