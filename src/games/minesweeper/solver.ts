import { surroundings, type Field, type Surroundings } from './field.js';

/** What one open number, or two that share cells, prove. */
export interface Deduction {
  clues: number[];
  safe: number[];
  mines: number[];
}

/** Plays as a careful person does: from open numbers alone, one or two at a time, and never by guessing. */
export class Solver {
  readonly isOpen: Uint8Array;
  /** Neither open nor proven to be a mine. */
  readonly isUnknown: Uint8Array;
  readonly #around: Surroundings;
  /** For each cell, its number less the proven mines around it. Only those of open cells are consulted. */
  readonly #missing: Int8Array;
  readonly #unknownCount: Int8Array;
  /** Open cells whose surroundings have changed since they were last tried alone, and in pairs. */
  readonly #tryAlone: number[] = [];
  readonly #tryPaired = new Set<number>();

  constructor(field: Field, mines: readonly number[]) {
    const around = (this.#around = surroundings(field));
    this.isOpen = new Uint8Array(around.length);
    this.isUnknown = new Uint8Array(around.length).fill(1);
    this.#missing = new Int8Array(around.length);
    this.#unknownCount = new Int8Array(around.map((cells) => cells.length));
    for (const mine of mines) this.countMine(mine, 1);
  }

  /** Changes the numbers around a cell where a mine is put down (1) or taken up (-1). */
  countMine(cell: number, change: number): void {
    for (const other of this.#around[cell]) {
      this.#missing[other] += change;
      if (this.isOpen[other]) this.#tryAlone.push(other);
    }
  }

  /** Records that a cell is open, or that it is a proven mine. */
  settle(cell: number, isMine: boolean): void {
    const { isOpen } = this;
    const touching = this.#around[cell];
    this.isUnknown[cell] = 0;
    // This is the hot loop of a first click, which runs before the browser has optimised any iterator away.
    for (let index = 0; index < touching.length; index++) {
      const other = touching[index];
      if (isMine) this.#missing[other]--;
      if (--this.#unknownCount[other] && isOpen[other]) this.#tryAlone.push(other);
    }
    if (isMine) return;
    isOpen[cell] = 1;
    this.#tryAlone.push(cell);
  }

  /** The next thing that can be proven, simplest first. Settle its cells before asking again. */
  deduce(): Deduction | undefined {
    while (this.#tryAlone.length) {
      const clue = this.#tryAlone.pop()!;
      const unknownCount = this.#unknownCount[clue];
      if (!unknownCount) continue;
      if (!this.#missing[clue]) return { clues: [clue], safe: this.#unknownAround(clue), mines: [] };
      if (this.#missing[clue] === unknownCount)
        return { clues: [clue], safe: [], mines: this.#unknownAround(clue) };
      this.#tryPaired.add(clue);
    }
    for (const clue of this.#tryPaired) {
      const deduction = this.#unknownCount[clue] && this.#pairUp(clue);
      if (deduction) return deduction;
      this.#tryPaired.delete(clue);
    }
  }

  #unknownAround(cell: number): number[] {
    return this.#around[cell].filter((other) => this.isUnknown[other]);
  }

  #pairUp(clue: number): Deduction | undefined {
    for (const shared of this.#unknownAround(clue)) {
      for (const other of this.#around[shared]) {
        if (other === clue || !this.isOpen[other]) continue;
        const deduction = this.#compare(clue, other) ?? this.#compare(other, clue);
        if (deduction) return deduction;
      }
    }
  }

  /** When `needy` must fill all its own cells and still take every mine of `sated`, the rest of `sated` is safe. */
  #compare(needy: number, sated: number): Deduction | undefined {
    const surplus = this.#missing[needy] - this.#missing[sated];
    if (surplus < 0 || surplus < this.#unknownCount[needy] - this.#unknownCount[sated]) return;
    const mines = this.#unknownBeside(needy, sated);
    if (mines.length !== surplus) return;
    const safe = this.#unknownBeside(sated, needy);
    if (safe.length || mines.length) return { clues: [needy, sated], safe, mines };
  }

  /** The unknown cells that touch `clue` but not `other`. */
  #unknownBeside(clue: number, other: number): number[] {
    return this.#around[clue].filter((cell) => this.isUnknown[cell] && !this.#around[other].includes(cell));
  }
}
