import { sharedState } from '../core/shared-state.js';

const STORE_VERSION = 1;

/** What could not, or must not, be written. It shadows `localStorage` until the page closes. */
const memory = sharedState('memory', () => new Map<string, string>());

function tryStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined; // Blocked or full.
  }
}

function unwrap(text: string | null | undefined): unknown {
  try {
    const { version, data } = JSON.parse(text ?? '');
    return version === STORE_VERSION ? data : undefined;
  } catch {
    return undefined;
  }
}

/** Versioned JSON under one prefix in `localStorage`, or in memory where that is blocked, full or not wanted. */
export class Store {
  readonly #prefix: string;
  readonly #persistent: boolean;

  constructor(storageKey?: string | null, persistent = true) {
    this.#persistent = persistent;
    this.#prefix = `${persistent ? 'mini-games' : 'unsaved'}:${encodeURIComponent(storageKey?.trim() ?? '')}:`;
  }

  /** Undefined when the value is missing, unreadable or from a newer version. Callers check the fields they use. */
  read<T>(key: string): T | undefined {
    return (unwrap(this.#text(key)) ?? undefined) as T | undefined;
  }

  write(key: string, data: unknown): void {
    const name = this.#prefix + key;
    const text = JSON.stringify({ version: STORE_VERSION, data });
    memory.set(name, text);
    if (!this.#persistent) return;
    tryStorage((storage) => {
      if (!isOurs(storage.getItem(name))) return;
      storage.setItem(name, text);
      memory.delete(name);
    });
  }

  /** Changes some fields of a stored object and keeps the rest. */
  merge(key: string, fields: object): void {
    this.write(key, { ...this.read<object>(key), ...fields });
  }

  /** Leaves a value that it cannot read, unless forced. */
  remove(key: string, force = false): void {
    const name = this.#prefix + key;
    memory.delete(name);
    tryStorage((storage) => (force || isOurs(storage.getItem(name))) && storage.removeItem(name));
  }

  keys(start = ''): string[] {
    return [...new Set([...memory.keys(), ...(tryStorage(Object.keys) ?? [])])]
      .filter((name) => name.startsWith(this.#prefix + start))
      .map((name) => name.slice(this.#prefix.length));
  }

  #text(key: string): string | null | undefined {
    return memory.get(this.#prefix + key) ?? tryStorage((storage) => storage.getItem(this.#prefix + key));
  }
}

const isOurs = (text: string | null) => text === null || unwrap(text) !== undefined;

/** Names a saved round. Embeds that differ in any of these keep their own. */
export const slotOf = (game: string, seed?: string, difficulty?: string, puzzle?: string): string =>
  JSON.stringify([game, seed, difficulty, puzzle]);
