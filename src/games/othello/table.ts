import type { Boards } from './bitboard.js';

/** An entry is the four words of a position and then these. */
export const LOWER = 4;
export const UPPER = 5;
export const DEPTH = 6;
export const MOVE = 7;
const ENTRY = 8;

/** Beyond any score. */
export const INFINITE = 10_000;

/** Bounds and best moves of positions already searched. Whole positions are compared, so a hit is never false. */
export class Table {
  readonly entries: Int32Array;
  readonly #shift: number;

  constructor(bits: number) {
    this.entries = new Int32Array(ENTRY << bits);
    this.#shift = 32 - bits;
  }

  /** The offset of the position's entry, or -1. */
  find(boards: Boards, at: number): number {
    const first = this.#slot(boards, at);
    return this.#holds(first, boards, at)
      ? first
      : this.#holds(first ^ ENTRY, boards, at)
        ? first ^ ENTRY
        : -1;
  }

  store(boards: Boards, at: number, depth: number, lower: number, upper: number, move: number): void {
    const { entries } = this;
    let entry = this.find(boards, at);
    if (entry < 0) {
      entry = this.#slot(boards, at);
      if (entries[entry ^ ENTRY ^ DEPTH] < entries[entry + DEPTH]) entry ^= ENTRY;
      for (let word = 0; word < 4; word++) entries[entry + word] = boards[at + word];
    } else if (entries[entry + DEPTH] > depth) return;
    else if (entries[entry + DEPTH] === depth) {
      lower = Math.max(lower, entries[entry + LOWER]);
      upper = Math.min(upper, entries[entry + UPPER]);
    }
    entries[entry + LOWER] = lower;
    entries[entry + UPPER] = upper;
    entries[entry + DEPTH] = depth;
    entries[entry + MOVE] = move;
  }

  #slot(boards: Boards, at: number): number {
    let hash = 0;
    for (let word = 0; word < 4; word++)
      hash = Math.imul(hash ^ (hash >>> 15) ^ boards[at + word], 0x9e3779b1);
    return (hash >>> this.#shift) * ENTRY;
  }

  #holds(entry: number, boards: Boards, at: number): boolean {
    const { entries } = this;
    return (
      entries[entry] === boards[at] &&
      entries[entry + 1] === boards[at + 1] &&
      entries[entry + 2] === boards[at + 2] &&
      entries[entry + 3] === boards[at + 3]
    );
  }
}
