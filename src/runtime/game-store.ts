import { resolveSeed } from '../core/options.js';
import { amountOf, Store, type UnsavedReason } from './store.js';

/** In characters. The storage quota is the host's, so all saves together stay well inside it. */
const MAX_TOTAL_SIZE = 1_500_000;
/** `seed="daily"` never offers these again. A few stay for the copies that were left open overnight. */
const MAX_PAST_DAILIES = 5;
/** A Hold'em match has a version of its own inside its save. */
const NEWEST_MATCH_FORMAT = 1;
/** A setting that is not kept is not worth a warning. */
const PROGRESS_KEY = /^(score|save):/;

/** What making room reads of any game's save. */
interface Saved {
  savedAt?: number;
  logSize?: number;
  /** False where the page named the date itself. Saves of 0.1.0 do not say. */
  daily?: boolean;
  match?: { format?: number };
}

interface Game {
  /** The round in this slot never makes way. */
  readonly slot: string;
  unsavedChanged(): void;
}

const slotOfKey = (key: string) => /^(?:save|spare):(.*)$|^log:(.*):\d+$/s.exec(key)?.slice(1).join('');

export const dateOfSlot = (slot: string): string | undefined =>
  /^\["[^"]*","(\d{4}-\d\d-\d\d)",/.exec(slot)?.[1];

/** The store of a game that is being played. It makes room for what it writes, and knows what it could not keep. */
export class GameStore extends Store {
  /** Why some of this game's progress is only in memory, if any is. */
  unsaved?: UnsavedReason;
  readonly #inMemory = new Map<string, UnsavedReason>();
  readonly #game: Game;

  constructor({ storageKey, persistent }: Store, game: Game) {
    super(storageKey, persistent);
    this.#game = game;
  }

  override write(key: string, data: unknown): UnsavedReason | undefined {
    const before = this.unsaved;
    const reason = this.#keep(key, data);
    if (!reason) this.#tryAgain();
    this.unsaved = [...this.#inMemory].find(([key]) => PROGRESS_KEY.test(key))?.[1];
    if (this.unsaved !== before) this.#game.unsavedChanged();
    return reason;
  }

  /** For a value that can be done without: one that does not fit is dropped, and nobody is told. */
  writeIfRoom(key: string, data: unknown): boolean {
    const fits = this.#writeMakingRoom(key, data) !== 'full';
    if (!fits) this.remove(key);
    return fits;
  }

  /** A log belongs to its save. */
  override conditionOf(key: string): 'newer' | 'damaged' | undefined {
    const isNewerLog = key.startsWith('log:') && super.conditionOf(`save:${slotOfKey(key)}`) === 'newer';
    return isNewerLog ? 'newer' : super.conditionOf(key);
  }

  /** Keeps the saved rounds within their limits, given the size of this game's own. */
  tidy(size: number): void {
    let pastDailies = 0;
    for (const other of this.#others().reverse()) {
      const isSurplus = other.isPastDaily && ++pastDailies > MAX_PAST_DAILIES;
      if (!isSurplus) size += other.size;
      if (isSurplus || size > MAX_TOTAL_SIZE) for (const key of other.keys) this.remove(key);
    }
  }

  protected override isNewer(key: string, data: Saved | null): boolean {
    return key.startsWith('save:') && amountOf(data?.match?.format) > NEWEST_MATCH_FORMAT;
  }

  #writeMakingRoom(key: string, data: unknown): UnsavedReason | undefined {
    const reason = super.write(key, data);
    return reason === 'full' && this.#makeRoom(() => !super.write(key, data)) ? undefined : reason;
  }

  #keep(key: string, data: unknown): UnsavedReason | undefined {
    const reason = this.#writeMakingRoom(key, data);
    if (reason) this.#inMemory.set(key, reason);
    else this.#inMemory.delete(key);
    return reason;
  }

  /** One write has gone through, so there may now be room for those that did not. */
  #tryAgain(): void {
    for (const key of [...this.#inMemory.keys()]) {
      const data = this.read(key);
      if (data === undefined) this.#inMemory.delete(key);
      else if (this.#keep(key, data) === 'full') return;
    }
  }

  /** Drops other rounds until a value fits. If it never does they are put back, not lost for nothing. */
  #makeRoom(fits: () => boolean): boolean {
    const dropped = new Map<string, unknown>();
    for (const { keys } of this.#others()) {
      for (const key of keys) {
        dropped.set(key, this.read(key));
        this.remove(key);
      }
      if (fits()) return true;
    }
    for (const [key, data] of dropped) if (data !== undefined) super.write(key, data);
    return false;
  }

  /** What may make way, in the order in which it does: damaged values, past dailies, then the rounds left longest ago. */
  #others() {
    const groups = new Map<string, string[]>();
    for (const key of this.keys()) {
      const name = key.startsWith('damaged:') ? key : slotOfKey(key);
      if (name === undefined || name === this.#game.slot) continue;
      groups.set(name, [...(groups.get(name) ?? []), key]);
    }
    const today = resolveSeed('daily');
    const others = [...groups].flatMap(([slot, keys]) => {
      const save = this.read<Saved>(`save:${slot}`);
      if (!save && keys.some((key) => this.conditionOf(key) === 'newer')) return [];
      const isPastDaily = save?.daily !== false && (dateOfSlot(slot) ?? today) < today;
      const held = save ?? keys.map((key) => this.read(key));
      const size = JSON.stringify(held).length + amountOf(save?.logSize);
      const worth = save ? (isPastDaily ? 1 : 2) : 0;
      return { keys, isPastDaily, size, worth, savedAt: amountOf(save?.savedAt) };
    });
    return others.sort((one, other) => one.worth - other.worth || one.savedAt - other.savedAt);
  }
}
