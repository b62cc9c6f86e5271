import type { Task } from '../../core/task.js';
import { Slot, type Progress, type SlotHost } from '../../runtime/slot.js';
import { amountOf } from '../../runtime/store.js';
import { restoreMatchInSteps } from '../saved.js';
import { readOptions, type HouseOptions } from './house.js';
import type { TableRecord } from './room.js';

const SEGMENT_HANDS = 10;

export interface HouseRecord extends TableRecord {
  options: HouseOptions;
  timeMs: number;
}

/** The hands are the log, so `match.moves` has only those after the last full segment. */
type Save = Partial<HouseRecord>;

const progressOf = ({ match, timeMs }: Save): Progress => ({
  moves: amountOf(match?.turn),
  time: amountOf(timeMs),
});

/** Keeps one match in progress. */
export class MatchSlot {
  readonly #slot: Slot<Save>;

  constructor(host: SlotHost) {
    this.#slot = new Slot(host, progressOf);
  }

  /** A save that cannot be restored counts as none. */
  *load(): Task<HouseRecord | undefined> {
    const save = this.#slot.open();
    if (!save) return;
    try {
      const moves = this.#slot.readLog(save.match?.moves);
      const match = yield* restoreMatchInSteps({ ...save.match, moves });
      const options = readOptions(save.options ?? {});
      return { match, options, away: !!save.away, timeMs: progressOf(save).time };
    } catch {
      this.#slot.setAside();
    }
  }

  /** Returns false when another copy has overtaken this one. */
  save(record: HouseRecord): boolean {
    const { match } = record;
    return this.#slot.write(progressOf(record), (tailOf) => {
      // The hand in play is still growing.
      const moves = [...tailOf(match.moves.slice(0, -1), SEGMENT_HANDS)!, ...match.moves.slice(-1)];
      return { ...record, match: { ...match, moves } };
    });
  }

  isBehind(record: HouseRecord): boolean {
    return this.#slot.isBehind(progressOf(record));
  }

  discard(record: HouseRecord): void {
    this.#slot.end(progressOf(record));
  }
}
