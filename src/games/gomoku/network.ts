import type { Side } from './board.js';
import { FINE_BITS, UNIT_PAIRS, type Weights } from './evaluate.js';
import { CELLS } from './lines.js';

/** A stone changes its own two points and at most 64 others. */
const CHANGES_PER_STONE = 66;

/**
 * The sums of the evaluation's units along a line of play. Many positions are never scored, and most for one side only,
 * so changes are noted as they come and added up when a score is asked for.
 */
export class Network {
  readonly #worths: Int32Array;
  readonly #bases: Int32Array;
  /** Each is a crossing and its side, above the crossing and side that it replaced. */
  readonly #changes = new Int32Array(CELLS * CHANGES_PER_STONE);
  /** By stones on the board, where the changes that led there end. */
  readonly #ends = new Int32Array(CELLS + 1);
  /** By stones on the board and side to move. */
  readonly #sums = new Int32Array((CELLS + 1) * 2 * UNIT_PAIRS);
  readonly #isStale = new Uint8Array((CELLS + 1) * 2);

  constructor({ worths, bases }: Weights) {
    this.#worths = worths;
    this.#bases = bases;
  }

  /** Starts on the position that has this many stones. */
  begin(stones: number): void {
    this.#ends[stones] = this.#ends[stones - 1];
    this.#isStale[stones * 2] = this.#isStale[stones * 2 + 1] = 1;
  }

  note(stones: number, side: Side, before: number, after: number): void {
    this.#changes[this.#ends[stones]++] = ((after * 2 + side) << 16) | (before * 2 + side);
  }

  score(stones: number, mover: Side, threatKinds: number): number {
    const at = this.#catchUp(stones, mover);
    let score = 0;
    for (let pair = 0; pair < UNIT_PAIRS; pair++) {
      const sums = (this.#sums[at + pair] + this.#bases[threatKinds * UNIT_PAIRS + pair]) | 0;
      const adding = (sums + 0x8000) >> 16;
      const taking = (sums << 16) >> 16;
      score += (adding & ~(adding >> 31)) - (taking & ~(taking >> 31));
    }
    return score >> FINE_BITS;
  }

  /** Brings a position's sums up to date, and says where they are. */
  #catchUp(stones: number, mover: Side): number {
    const at = (stones * 2 + mover) * UNIT_PAIRS;
    if (!this.#isStale[stones * 2 + mover]) return at;
    this.#isStale[stones * 2 + mover] = 0;
    const from = this.#catchUp(stones - 1, mover);
    const sums = this.#sums;
    const worths = this.#worths;
    const changes = this.#changes;
    // This is the hottest loop of the search, so each of the four pairs has a variable.
    let first = sums[from];
    let second = sums[from + 1];
    let third = sums[from + 2];
    let fourth = sums[from + 3];
    for (let index = this.#ends[stones - 1], end = this.#ends[stones]; index < end; index++) {
      const gained = ((changes[index] >> 16) ^ mover) << 2;
      const lost = ((changes[index] & 0xffff) ^ mover) << 2;
      first = (first + worths[gained] - worths[lost]) | 0;
      second = (second + worths[gained | 1] - worths[lost | 1]) | 0;
      third = (third + worths[gained | 2] - worths[lost | 2]) | 0;
      fourth = (fourth + worths[gained | 3] - worths[lost | 3]) | 0;
    }
    sums[at] = first;
    sums[at + 1] = second;
    sums[at + 2] = third;
    sums[at + 3] = fourth;
    return at;
  }
}
