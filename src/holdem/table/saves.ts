import type { Task } from '../../core/task.js';
import { Slot, type SaveFormat, type SlotHost } from '../../runtime/slot.js';
import { restoreMatchInSteps } from '../saved.js';
import { readOptions, type HouseOptions } from './house.js';
import type { TableRecord } from './room.js';

/** In characters, on average. */
const MOVE_SIZE = 125;

export interface HouseRecord extends TableRecord {
  options: HouseOptions;
  timeMs: number;
}

const progressOf = ({ match, timeMs }: Partial<HouseRecord>) => ({
  moves: Number(match?.turn),
  time: Number(timeMs) || 0,
});

const FORMAT: SaveFormat<Partial<HouseRecord>> = {
  progressOf,
  sizeOf: (save) => progressOf(save).moves * MOVE_SIZE,
};

/** Keeps one match in progress. */
export class MatchSlot {
  readonly #slot: Slot<Partial<HouseRecord>>;

  constructor(host: SlotHost) {
    this.#slot = new Slot(host, FORMAT);
  }

  /** A save that cannot be restored counts as none. */
  *load(): Task<HouseRecord | undefined> {
    const save = this.#slot.open();
    if (!save) return;
    try {
      const [match, options] = [yield* restoreMatchInSteps(save.match), readOptions(save.options ?? {})];
      return { match, options, away: !!save.away, timeMs: progressOf(save).time };
    } catch {
      this.#slot.setAside();
    }
  }

  /** Returns false when another copy has overtaken this one. */
  save(record: HouseRecord): boolean {
    return this.#slot.write(progressOf(record), () => record);
  }

  isBehind(record: HouseRecord): boolean {
    return this.#slot.isBehind(progressOf(record));
  }

  discard(record: HouseRecord): void {
    this.#slot.end(progressOf(record));
  }
}
