import { storageId, type GameEntry } from '../core/registry.js';
import { amountOf, type Store } from './store.js';

/** When each setting was last changed, by `<key>` or `<key>/<field>`, so that a merge can tell the newer. */
export const CHANGED_KEY = 'changed';

export const readChanged = (store: Store): Record<string, unknown> => Object(store.read(CHANGED_KEY));

/** The mode that the player last chose, unless that is the game as it comes. */
export function rememberedMode(
  store: Store,
  game: Pick<GameEntry, 'id' | 'plugin' | 'modes'>,
): string | undefined {
  const { mode } = Object(store.read(`options:${storageId(game)}`));
  return Object.keys(game.modes ?? {}).find((name) => name === mode);
}

export function noteChanged(store: Store, names: string[]): void {
  const changed = readChanged(store);
  // A choice is newer than the one that it replaces, even if that came from a clock that runs ahead.
  for (const name of names) changed[name] = Math.max(Date.now(), amountOf(changed[name]) + 1);
  store.write(CHANGED_KEY, changed);
}

/** Changes some of the settings under a key, and keeps the rest. */
export function saveSettings(store: Store, key: string, fields: object): void {
  const names = Object.keys(fields).map((field) => `${key}/${field}`);
  store.merge(key, fields);
  noteChanged(store, names);
}
