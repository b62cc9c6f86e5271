import type { SessionHost } from './session.js';

/** Holds a mark for each of the slots in which a round ended last. */
const ENDINGS_KEY = 'ended';
const MAX_ENDINGS = 50;
/** A save's growth, in characters, after which the others are weighed against it again. */
const TIDY_EVERY_SIZE = 20_000;

export type SlotHost = Pick<SessionHost, 'store' | 'slot' | 'isDaily'>;

/** How far a round has come. Moves never go down, since an undo is one too. */
export interface Progress {
  moves: number;
  /** In any unit. */
  time: number;
}

/** What a slot adds to every save. */
interface Stamp {
  /** New with each move, so copies that know the same one stand at the same position. Hold'em had none in 0.1.0. */
  token?: number;
  savedAt: number;
  daily?: boolean;
}

/** What a slot needs to know of one kind of save. Either may be given a damaged one. */
export interface SaveFormat<Save> {
  progressOf(save: Save): Progress;
  /** In characters, roughly. */
  sizeOf(save: Save): number;
}

const tokenOf = (stamp?: Stamp) => stamp?.token ?? stamp?.savedAt;

/**
 * One copy's hold on a saved round, which other tabs and embeds share. A copy that is behind never writes there,
 * and a round that one copy has ended is over for all.
 */
export class Slot<Save extends object> {
  /** What this copy last read or wrote, and the slot's last ending at that time. */
  #known?: { token?: number; moves: number; ending: unknown };
  #hasEnded = false;
  #tidiedAtSize = -Infinity;
  readonly #store: SlotHost['store'];
  readonly #name: string;
  readonly #isDaily: boolean;
  readonly #format: SaveFormat<Save>;

  constructor({ store, slot, isDaily }: SlotHost, format: SaveFormat<Save>) {
    this.#store = store;
    this.#name = slot;
    this.#isDaily = isDaily;
    this.#format = format;
  }

  /** Takes the saved round as this copy's own. */
  open(): Save | undefined {
    const save = this.#read();
    if (save) this.#know(save);
    return save;
  }

  /** For a save that `open` gave but that cannot be played. */
  setAside(): void {
    this.#store.setAside(`save:${this.#name}`);
    this.#known = undefined;
  }

  /** Whether another copy has played further, if only for longer, or has ended this round. */
  isBehind(own: Progress): boolean {
    return ['behind', 'later'].includes(this.#standing(own));
  }

  /**
   * Returns false, having written nothing, when another copy has made more moves or has ended the round.
   * `make` is told whether the slot still holds what this copy left there, parts included.
   */
  write(own: Progress, make: (isIntact: boolean) => Save): boolean {
    const standing = this.#standing(own);
    if (standing === 'behind') return false;
    if (standing === 'later' || this.#hasEnded) return true;
    const isIntact = standing === 'intact';
    if (!isIntact) this.#makeWay();
    const token = isIntact && own.moves === this.#known?.moves ? this.#known.token : Math.random();
    const save = { ...make(isIntact), token, savedAt: Date.now(), daily: this.#isDaily };
    const size = this.#format.sizeOf(save);
    if (size >= this.#tidiedAtSize + TIDY_EVERY_SIZE) this.#store.tidy((this.#tidiedAtSize = size));
    this.#store.write(`save:${this.#name}`, save);
    this.#know(save);
    return true;
  }

  /** The round is over or given up. One that another copy has taken further stays. */
  end(own: Progress): void {
    if (this.#known && this.#standing(own) !== 'behind') {
      this.#removeParts();
      this.#store.remove(`save:${this.#name}`);
      const others = Object.entries(this.#endings).filter(([name]) => name !== this.#name);
      const endings = [...others, [this.#name, Math.random()]].slice(-MAX_ENDINGS);
      this.#store.write(ENDINGS_KEY, Object.fromEntries(endings));
    }
    this.#known = undefined;
    this.#hasEnded = true;
  }

  /** Parts of a log stand under keys of their own, so that each is written once. */
  writePart(index: number, part: unknown): void {
    this.#store.write(`log:${this.#name}:${index}`, part);
  }

  /** Undefined unless they are all there. */
  readParts<Part>(count: number): Part[] | undefined {
    const parts: Part[] = [];
    while (parts.length < count) {
      const part = this.#store.read<Part>(`log:${this.#name}:${parts.length}`);
      if (part === undefined) return;
      parts.push(part);
    }
    return parts;
  }

  get #endings(): Record<string, unknown> {
    return Object(this.#store.read(ENDINGS_KEY));
  }

  /** A `later` save has no move that this copy lacks, only time. A `free` slot has nothing that it need respect. */
  #standing(own: Progress): 'behind' | 'later' | 'intact' | 'free' {
    const known = this.#known;
    const ending = this.#endings[this.#name];
    if (known && ending !== undefined && ending !== known.ending) return 'behind';
    const save = this.#read();
    if (!save) return 'free';
    const { moves, time } = this.#format.progressOf(save);
    if (known && tokenOf(save) === known.token)
      return own.moves === moves && time > own.time ? 'later' : 'intact';
    // Of two that are level, the one that was saved first stands.
    if (!this.#hasEnded && !(moves >= own.moves)) return 'free';
    return moves > 0 ? 'behind' : 'later';
  }

  #read(): (Save & Stamp) | undefined {
    return this.#store.read(`save:${this.#name}`);
  }

  #know(save: Save & Stamp): void {
    const { moves } = this.#format.progressOf(save);
    this.#known = { token: tokenOf(save), moves, ending: this.#endings[this.#name] };
  }

  /** Should the new save not fit, the old one must not be left with the new one's parts. */
  #makeWay(): void {
    if (this.#removeParts() && this.#read()) this.#store.remove(`save:${this.#name}`);
  }

  #removeParts(): boolean {
    const keys = this.#store.keys(`log:${this.#name}:`);
    for (const key of keys) this.#store.remove(key);
    return keys.length > 0;
  }
}
