import { sharedState } from '../../src/core/shared-state.js';
import { GameStore } from '../../src/runtime/game-store.js';
import type { SlotHost } from '../../src/runtime/slot.js';
import { Store } from '../../src/runtime/store.js';

const pageMaps = ['memory', 'shadowed'].map((name) => sharedState(name, () => new Map()));

/** Gives a new page a `localStorage` with these values. `quota` and the counts are in characters. */
export function useStorage(values: Record<string, string> = {}, quota = Infinity) {
  const meter = { quota, read: 0, written: 0 };
  const methods = {
    getItem(name) {
      meter.read += this[name]?.length ?? 0;
      return this[name] ?? null;
    },
    setItem(name, text) {
      if (meter.quota < Infinity && sizeOf({ ...this, [name]: text }) > Math.max(meter.quota, sizeOf(this)))
        throw new DOMException('', 'QuotaExceededError');
      meter.written += (this[name] = text).length;
    },
    removeItem(name) {
      delete this[name];
    },
  };
  globalThis.localStorage = Object.assign(Object.create(methods), values);
  new Tab().show();
  return meter;
}

export const sizeOf = (values: object = localStorage): number =>
  Object.entries(values).reduce((size, [name, text]) => size + name.length + text.length, 0);

/** Tabs share `localStorage`, but each has a memory of its own. */
export class Tab {
  static #shown?: Tab;
  #maps = pageMaps.map(() => new Map());

  show(): void {
    if (Tab.#shown) Tab.#shown.#maps = pageMaps.map((map) => new Map(map));
    for (const [index, map] of pageMaps.entries()) {
      map.clear();
      for (const [name, text] of this.#maps[index]) map.set(name, text);
    }
    Tab.#shown = this;
  }
}

/** What a game that saves in this slot would be given. */
export const hostOf = (slot: string, { store = new Store(), isDaily = false } = {}): SlotHost => ({
  slot,
  isDaily,
  store: new GameStore(store, { slot, unsavedChanged() {} }),
});
