import type { Engine, GameState, RoundOptions } from '../../core/engine.js';
import type { LoggedAction } from '../../core/replay.js';
import { Round } from '../../core/round.js';
import type { Store } from '../store.js';

const SEGMENT_ACTIONS = 200;
const SAVED_UNDOS = 8;
/** In characters. The storage quota is the host's, so all saves together stay well inside it. */
const MAX_TOTAL_SIZE = 1_500_000;
const MAX_LOG_SIZE = 1_000_000;

interface Save {
  /** New with each write. Finding another's here means that another embed or tab has used the slot. */
  token: number;
  savedAt: number;
  rulesVersion: number;
  opponentVersion?: number;
  seed: string;
  options: RoundOptions;
  state: GameState;
  ticks: number;
  assisted: boolean;
  history: string[];
  /** Full segments of the log stand under keys of their own, and are written once. */
  segments: number;
  logSize: number;
  /** The actions after the last full segment; null when the log is no longer whole. */
  tail: LoggedAction[] | null;
}

function remove(store: Store, slot: string): void {
  for (const key of [`save:${slot}`, ...store.keys(`log:${slot}:`)]) store.remove(key);
}

/** Drops the rounds left longest ago until the rest fit. */
function makeRoom(store: Store, keptSlot: string, size: number): void {
  const others = store
    .keys('save:')
    .map((key) => ({ slot: key.slice('save:'.length), save: store.read<Partial<Save>>(key) }))
    .filter(({ slot, save }) => slot !== keptSlot && save?.savedAt)
    .sort((a, b) => b.save!.savedAt! - a.save!.savedAt!);
  for (const { slot, save } of others) {
    size += JSON.stringify(save).length + (save!.logSize ?? 0);
    if (size > MAX_TOTAL_SIZE) remove(store, slot);
  }
}

/** Keeps the round in progress: a snapshot, which opens even after the rules change, and the log for its replay. */
export class SaveSlot {
  /** False once actions have been lost or the rules have changed, so that no replay can be made. */
  logIsWhole = true;
  #written?: Pick<Save, 'token' | 'segments' | 'logSize'>;
  readonly #store: Store;
  readonly #slot: string;

  constructor(store: Store, slot: string) {
    this.#store = store;
    this.#slot = slot;
  }

  load(engine: Engine): Round | undefined {
    const save = this.#read();
    if (
      typeof save?.state?.score !== 'number' ||
      ![save.ticks, save.segments, save.logSize].every(Number.isInteger) ||
      !Array.isArray(save.history)
    )
      return;
    if (!engine.difficulties.includes(save.options?.difficulty)) return;
    const keys = this.#store.keys(`log:${this.#slot}:`).slice(0, save.segments);
    const parts = [
      ...keys.map((_, index) => this.#store.read<LoggedAction[]>(`log:${this.#slot}:${index}`)),
      save.tail,
    ];
    const { ticks, assisted, history, opponentVersion = 1 } = save;
    this.logIsWhole =
      save.rulesVersion === engine.rulesVersion &&
      keys.length === save.segments &&
      parts.every(Array.isArray);
    this.#written = save;
    const log = this.logIsWhole ? parts.flat() : [];
    return Object.assign(new Round(engine, save.seed, save.options, save.state), {
      ticks,
      assisted,
      history,
      opponentVersion,
      log,
    });
  }

  save({ engine, seed, options, state, ticks, assisted, history, log, opponentVersion }: Round): void {
    const isOurs = this.#isOurs();
    let { segments, logSize } = isOurs ? this.#written! : { segments: 0, logSize: 0 };
    const segmentsBefore = segments;
    if (!isOurs) remove(this.#store, this.#slot);
    while (log.length >= (segments + 1) * SEGMENT_ACTIONS && logSize < MAX_LOG_SIZE) {
      const segment = log.slice(segments * SEGMENT_ACTIONS, (segments + 1) * SEGMENT_ACTIONS);
      this.#store.write(`log:${this.#slot}:${segments++}`, segment);
      logSize += JSON.stringify(segment).length;
    }
    if (!isOurs || segments > segmentsBefore) makeRoom(this.#store, this.#slot, logSize);
    this.#written = { token: Math.random(), segments, logSize };
    this.#store.write(`save:${this.#slot}`, {
      ...this.#written,
      savedAt: Date.now(),
      rulesVersion: engine.rulesVersion,
      opponentVersion,
      seed,
      options,
      state,
      ticks,
      assisted,
      history: history.slice(-SAVED_UNDOS),
      tail: this.logIsWhole && logSize < MAX_LOG_SIZE ? log.slice(segments * SEGMENT_ACTIONS) : null,
    } satisfies Save);
  }

  /** Leaves a round that another embed has saved here since. */
  discard(): void {
    if (this.#isOurs()) remove(this.#store, this.#slot);
    this.#written = undefined;
  }

  #read(): Save | undefined {
    return this.#store.read<Save>(`save:${this.#slot}`);
  }

  #isOurs(): boolean {
    return !!this.#written && this.#read()?.token === this.#written.token;
  }
}
