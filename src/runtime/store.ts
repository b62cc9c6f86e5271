import { sharedState } from '../core/shared-state.js';

const STORE_VERSION = 1;

/** Why a value is only in memory. `newer` means that a later release has its own data under that name. */
export type UnsavedReason = 'full' | 'blocked' | 'newer';

/** What could not, or must not, be written. It shadows `localStorage` until the page closes. */
const memory = sharedState('memory', () => new Map<string, string>());
/** What lay under each shadow. Once another tab has changed that, the shadow is out of date. */
const shadowed = sharedState('shadowed', () => new Map<string, string | null | undefined>());

const watchers = sharedState('watchers', () => new Set<(name: string) => void>());

/** Hears the whole name of each value that this page or another tab changes, or null when a tab clears them all. */
export function watchStores(listener: (name: string | null) => void, signal: AbortSignal): void {
  if (signal.aborted) return;
  watchers.add(listener);
  signal.addEventListener('abort', () => watchers.delete(listener));
  // A server has no tabs.
  globalThis.addEventListener?.('storage', ({ key }) => listener(key), { signal });
}

/** Watchers hear of a change while it is being made, so they only take note. */
const noteChange = (name: string): void => watchers.forEach((watcher) => watcher(name));

const wrap = (data: unknown) => JSON.stringify({ version: STORE_VERSION, data });

function unwrap(text: string | null | undefined): { version?: unknown; data?: unknown } {
  try {
    return Object(JSON.parse(text ?? '{}'));
  } catch {
    return {};
  }
}

/** Reads a stored count or time. Anything else in its place, which `Number` may even throw on, gives 0. */
export const amountOf = (value: unknown): number =>
  typeof value === 'number' && value > 0 && value < Infinity ? value : 0;

/** Versioned JSON under one prefix in `localStorage`, or in memory where that is blocked, full or not wanted. */
export class Store {
  readonly prefix: string;

  constructor(
    readonly storageKey?: string | null,
    readonly persistent = true,
  ) {
    this.prefix = `${persistent ? 'mini-games' : 'unsaved'}:${encodeURIComponent(storageKey?.trim() ?? '')}:`;
  }

  /** Undefined when the value is missing, unreadable or from a newer version. Callers check the fields they use. */
  read<T>(key: string): T | undefined {
    const name = this.prefix + key;
    const held = this.#held(key);
    if (shadowed.get(name) !== held) memory.delete(name);
    const { version, data } = unwrap(memory.get(name) ?? held);
    if (version === STORE_VERSION && !this.isNewer?.(key, data)) return (data ?? undefined) as T | undefined;
  }

  /** Returns why the value will not outlast the page, unless the page asked for that. */
  write(key: string, data: unknown): UnsavedReason | undefined {
    const name = this.prefix + key;
    const text = wrap(data);
    const condition = this.conditionOf(key);
    if (condition === 'damaged') this.setAside(key);
    if (text !== (memory.get(name) ?? this.#held(key))) noteChange(name);
    this.#forget(name);
    if (condition !== 'newer' && this.#put(key, text)) return;
    const held = this.#held(key);
    memory.set(name, text);
    shadowed.set(name, held);
    if (this.persistent) return condition === 'newer' ? condition : held === undefined ? 'blocked' : 'full';
  }

  /** Changes some fields of a stored object and keeps the rest. */
  merge(key: string, fields: object): void {
    this.write(key, { ...this.read<object>(key), ...fields });
  }

  /** Leaves a newer version's value, unless forced. */
  remove(key: string, force = false): void {
    noteChange(this.prefix + key);
    this.#forget(this.prefix + key);
    if (force || this.conditionOf(key) !== 'newer')
      this.#use((storage) => storage.removeItem(this.prefix + key));
  }

  /** Frees the name of a value that is of no use, and keeps its text in case someone can mend it. */
  setAside(key: string): void {
    const held = this.#held(key);
    this.remove(key);
    if (held) this.#put(`damaged:${key}`, wrap(held));
  }

  keys(start = ''): string[] {
    return [...new Set([...memory.keys(), ...(this.#use(Object.keys) ?? [])])]
      .filter((name) => name.startsWith(this.prefix + start))
      .map((name) => name.slice(this.prefix.length));
  }

  /** Of what `localStorage` holds under a key. Undefined stands for nothing, and for a value that can be read. */
  conditionOf(key: string): 'newer' | 'damaged' | undefined {
    const held = this.#held(key);
    if (typeof held !== 'string') return;
    const { version, data } = unwrap(held);
    if (version === STORE_VERSION) return this.isNewer?.(key, data) ? 'newer' : undefined;
    return typeof version === 'number' && version > STORE_VERSION ? 'newer' : 'damaged';
  }

  /** For data that has a version of its own. */
  protected isNewer?(key: string, data: unknown): boolean;

  /** Null for a missing value, and undefined where there is no storage. */
  #held(key: string): string | null | undefined {
    return this.#use((storage) => storage.getItem(this.prefix + key));
  }

  #put(key: string, text: string): boolean {
    return !!this.#use((storage) => {
      storage.setItem(this.prefix + key, text);
      return true;
    });
  }

  #forget(name: string): void {
    memory.delete(name);
    shadowed.delete(name);
  }

  #use<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return this.persistent ? use(localStorage) : undefined;
    } catch {
      return undefined; // Blocked or full.
    }
  }
}

/** Names a saved round. Embeds that differ in any of these keep their own. */
export function slotOf(
  game: string,
  seed?: string,
  difficulty?: string,
  puzzle?: string,
  { choices = {}, isLocked = false }: { choices?: object; isLocked?: boolean } = {},
): string {
  const more = isLocked ? [choices, 'locked'] : Object.keys(choices).length ? [choices] : [];
  return JSON.stringify([game, seed, difficulty, puzzle, ...more]);
}
