import type { Task } from '../../core/task.js';
import type { Store } from '../../runtime/store.js';
import { MATCH_FORMAT } from '../match.js';
import { restoreMatchInSteps } from '../saved.js';
import type { TableRecord } from './room.js';
import { readOptions, type HouseOptions } from './house.js';

/** Each seed has a slot of its own, and the storage quota is the host's. */
const MAX_SAVED_MATCHES = 4;

export interface HouseRecord extends TableRecord {
  options: HouseOptions;
  timeMs: number;
}

type Save = Partial<HouseRecord & { savedAt: number }>;

const markOf = (save?: Save) => `${save?.match?.secret} ${save?.match?.turn}`;

/** Keeps one embed's match in progress. */
export class MatchSlot {
  readonly #store: Store;
  readonly #key: string;
  /** Of the save last read or written. Another mark in the slot is another embed's or tab's. */
  #mark?: string;
  #holdsNewer = false;

  constructor(store: Store, slot: string) {
    this.#store = store;
    this.#key = `save:${slot}`;
  }

  /** A save that cannot be restored counts as none, and one in a newer format is never written over. */
  *load(): Task<HouseRecord | undefined> {
    const save = this.#store.read<Save>(this.#key);
    if (!save) return;
    this.#holdsNewer = Number(save.match?.format) > MATCH_FORMAT;
    try {
      const [match, options] = [yield* restoreMatchInSteps(save.match), readOptions(save.options ?? {})];
      this.#mark = markOf(save);
      return { match, options, away: !!save.away, timeMs: Number(save.timeMs) || 0 };
    } catch {
      return;
    }
  }

  save(record: HouseRecord): void {
    if (this.#holdsNewer) return;
    if (!this.#mark) this.#dropOldest();
    this.#mark = markOf(record);
    this.#store.write(this.#key, { ...record, savedAt: Date.now() });
  }

  discard(): void {
    if (markOf(this.#store.read<Save>(this.#key)) === this.#mark) this.#store.remove(this.#key);
    this.#mark = undefined;
  }

  #dropOldest(): void {
    const others = this.#store
      .keys('save:')
      .map((key) => ({ key, ...this.#store.read<Save>(key) }))
      .filter(({ key, match }) => key !== this.#key && match?.format === MATCH_FORMAT)
      .sort((one, other) => (other.savedAt ?? 0) - (one.savedAt ?? 0));
    for (const { key } of others.slice(MAX_SAVED_MATCHES - 1)) this.#store.remove(key);
  }
}
