import type { Board, Side } from './board.js';

/** One number, other than 0, for each position and side to move. A newer entry may push an older one out. */
export class Memo {
  readonly #hash: Int32Array;
  readonly #entries: Int32Array;

  constructor(board: Board, bits: number) {
    this.#hash = board.hash;
    this.#entries = new Int32Array(2 << bits);
  }

  get(side: Side): number {
    const slot = this.#slot(side);
    return this.#entries[slot] === (this.#hash[1] ^ side) ? this.#entries[slot + 1] : 0;
  }

  set(side: Side, value: number): void {
    const slot = this.#slot(side);
    this.#entries[slot] = this.#hash[1] ^ side;
    this.#entries[slot + 1] = value;
  }

  #slot(side: Side): number {
    return ((this.#hash[0] ^ side) << 1) & (this.#entries.length - 1);
  }
}
