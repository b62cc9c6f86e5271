import type { SessionHost } from './session.js';
import { amountOf, type Store } from './store.js';

/** Holds a mark for each of the slots in which a round ended last. */
export const ENDINGS_KEY = 'ended';
const MAX_ENDINGS = 50;
/** Lists the rounds that were finished or given up and may have a copy elsewhere, so that no import brings them back. */
export const CLOSED_KEY = 'closed';
/** Lists the last rounds that were begun since an export. They have no copy, and need not be remembered. */
export const UNEXPORTED_KEY = 'unexported';
const MAX_UNEXPORTED = 50;

type Closed = [round: number, moves: number];

/** A round that an import brought to a slot that offers another. */
interface Spare<Save> {
  save: Save & Stamp;
  log: unknown[];
}

export type SlotHost = Pick<SessionHost, 'store' | 'slot' | 'isDaily'>;

/** How far a round has come. Moves never go down, since an undo is one too. */
export interface Progress {
  moves: number;
  /** In any unit. */
  time: number;
}

/** What a slot adds to every save. */
export interface Stamp {
  /** New with each move, so copies that know the same one stand at the same position. Hold'em had none in 0.1.0. */
  token?: number;
  /** The same in all saves of one round. 0.1.0 had none. */
  round?: number;
  savedAt: number;
  daily?: boolean;
  /** How many full segments of the log stand under keys of their own, and their size in characters. */
  segments?: number;
  logSize?: number;
}

/** Stores each full segment of a log once, and returns the rest for the save to carry; null past `maxSize`. */
type TailOf = <Entry>(log: Entry[], segmentLength: number, maxSize?: number) => Entry[] | null;

const tokenOf = ({ token, savedAt }: Stamp) => amountOf(token ?? savedAt);

export const roundIdOf = ({ round, token, savedAt }: { [Field in keyof Stamp]?: unknown }): number =>
  amountOf(round ?? token ?? savedAt);

const listAt = <Item>(store: Store, key: string): Item[] => [store.read<Item[]>(key) ?? []].flat();

export const readClosed = (store: Store): Closed[] => listAt<Closed>(store, CLOSED_KEY).filter(Array.isArray);

/** The stored endings, with a new mark for each of these slots. */
export function endingsWith(store: Store, slots: string[]): object {
  const others = Object.entries(Object(store.read(ENDINGS_KEY))).filter(([name]) => !slots.includes(name));
  return Object.fromEntries([...others, ...slots.map((slot) => [slot, Math.random()])].slice(-MAX_ENDINGS));
}

/**
 * One copy's hold on a saved round, which other tabs and embeds share. A copy that is behind never writes there,
 * and a round that one copy has ended is over for all.
 */
export class Slot<Save extends object> {
  /** What this copy last read or wrote, and the slot's last ending at that time. */
  #known?: Omit<Stamp, 'savedAt'> & { round: number; moves: number; ending: number };
  #hasEnded = false;
  #tidiedAtSize?: number;
  readonly #store: SlotHost['store'];
  readonly #name: string;
  readonly #isDaily: boolean;
  readonly #progressOf: (save: Save & Stamp) => Progress;

  /** `progressOf` may be given a damaged save. */
  constructor({ store, slot, isDaily }: SlotHost, progressOf: (save: Save & Stamp) => Progress) {
    this.#store = store;
    this.#name = slot;
    this.#isDaily = isDaily;
    this.#progressOf = progressOf;
  }

  /** Takes the saved round as this copy's own. */
  open(): (Save & Stamp) | undefined {
    const save = this.#read() ?? this.#takeSpare();
    if (save) this.#know(save);
    return save;
  }

  /** The whole log of the save that `open` gave, or undefined when some of it is lost. */
  readLog<Entry>(tail: Entry[] | null | undefined): Entry[] | undefined {
    const segments: Entry[][] = [];
    while (segments.length < (this.#known?.segments ?? 0)) {
      const segment = this.#store.read<Entry[]>(`log:${this.#name}:${segments.length}`);
      if (!Array.isArray(segment)) return;
      segments.push(segment);
    }
    if (Array.isArray(tail)) return [...segments, tail].flat();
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

  /** Returns false, having written nothing, when another copy has made more moves or has ended the round. */
  write(own: Progress, make: (tailOf: TailOf) => Save): boolean {
    const standing = this.#standing(own);
    if (standing === 'behind') return false;
    if (standing === 'later' || this.#hasEnded) return true;
    const kept = standing === 'intact' ? this.#known : undefined;
    if (!kept) this.#makeWay();
    let { segments = 0, logSize = 0 } = kept ?? {};
    const body = make((log, length, maxSize = Infinity) => {
      while (log.length >= (segments + 1) * length && logSize < maxSize) {
        const segment = log.slice(segments * length, (segments + 1) * length);
        // One that finds no room stays in the tail, so no stored save ever lacks a segment.
        if (!this.#store.writeIfRoom(`log:${this.#name}:${segments}`, segment)) break;
        segments++;
        logSize += JSON.stringify(segment).length;
      }
      return logSize < maxSize ? log.slice(segments * length) : null;
    });
    const token = own.moves === kept?.moves ? kept.token : Math.random();
    const round = this.#known?.round ?? Math.random();
    const save = { ...body, segments, logSize, token, round, savedAt: Date.now(), daily: this.#isDaily };
    if (logSize !== this.#tidiedAtSize) this.#store.tidy((this.#tidiedAtSize = logSize));
    const reason = this.#store.write(`save:${this.#name}`, save);
    if (!reason && !this.#known) this.#noteUnexported(round);
    this.#know(save);
    return true;
  }

  /** The round is over or given up. One that another copy has taken further stays. */
  end(own: Progress): void {
    if (this.#known && this.#standing(own) !== 'behind') {
      this.#removeLog();
      this.#store.remove(`save:${this.#name}`);
      this.#store.write(ENDINGS_KEY, endingsWith(this.#store, [this.#name]));
      const { round } = this.#known;
      if (!listAt(this.#store, UNEXPORTED_KEY).includes(round))
        this.#store.write(CLOSED_KEY, [...readClosed(this.#store), [round, own.moves]]);
    }
    this.#known = undefined;
    this.#hasEnded = true;
  }

  #noteUnexported(round: number): void {
    const rounds = [...listAt(this.#store, UNEXPORTED_KEY), round];
    this.#store.writeIfRoom(UNEXPORTED_KEY, rounds.slice(-MAX_UNEXPORTED));
  }

  get #ending(): number {
    return amountOf(Object(this.#store.read(ENDINGS_KEY))[this.#name]);
  }

  /** A `later` save has no move that this copy lacks, only time. A `free` slot has nothing that it need respect. */
  #standing(own: Progress): 'behind' | 'later' | 'intact' | 'free' {
    const known = this.#known;
    const ending = this.#ending;
    if (known && ending && ending !== known.ending) return 'behind';
    const save = this.#read();
    if (!save) return 'free';
    const { moves, time } = this.#progressOf(save);
    if (known && tokenOf(save) === known.token)
      return own.moves === moves && time > own.time ? 'later' : 'intact';
    // Of two that are level, the one that was saved first stands.
    if (!this.#hasEnded && moves < own.moves) return 'free';
    return moves > 0 ? 'behind' : 'later';
  }

  #read(): (Save & Stamp) | undefined {
    return this.#store.read(`save:${this.#name}`);
  }

  #takeSpare(): (Save & Stamp) | undefined {
    const key = `spare:${this.#name}`;
    const isOpen = ({ save }: Spare<Save>) =>
      !readClosed(this.#store).some(
        ([id, moves]) => id === roundIdOf(save) && moves >= this.#progressOf(save).moves,
      );
    const spares = listAt<Spare<Save>>(this.#store, key).filter(
      (spare) => spare?.save && Array.isArray(spare.log),
    );
    if (!spares.length) return;
    const [spare, ...rest] = spares.filter(isOpen);
    this.#store.write(key, rest);
    if (!spare) return;
    spare.log.forEach((segment, index) => this.#store.write(`log:${this.#name}:${index}`, segment));
    this.#store.write(`save:${this.#name}`, spare.save);
    return spare.save;
  }

  #know(save: Save & Stamp): void {
    const [segments, logSize] = [save.segments, save.logSize].map(amountOf);
    const { moves } = this.#progressOf(save);
    this.#known = {
      token: tokenOf(save),
      round: roundIdOf(save),
      segments,
      logSize,
      moves,
      ending: this.#ending,
    };
  }

  /** Should the new save not fit, the old one must not be left with the new one's log. */
  #makeWay(): void {
    if (this.#removeLog() && this.#read()) this.#store.remove(`save:${this.#name}`);
  }

  #removeLog(): boolean {
    const keys = this.#store.keys(`log:${this.#name}:`);
    for (const key of keys) this.#store.remove(key);
    return keys.length > 0;
  }
}
