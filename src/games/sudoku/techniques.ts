import {
  BOXES,
  CELLS,
  COLUMNS,
  DIGITS,
  LINES,
  PEERS,
  ROWS,
  UNITS,
  bitOf,
  digitsIn,
  hiddenSinglesIn,
  ruleOut,
  type Mark,
} from './units.js';

/** A pattern among the candidates, and what follows from it: a digit to write, or candidates to strike out. */
export interface Finding {
  pattern: Mark[];
  write?: Mark;
  strike: Mark[];
}

/** `candidates` holds a set of digits for each cell, and the empty set for a filled one. */
type Finder = (candidates: readonly number[]) => Generator<Finding>;

const isIn = (candidates: readonly number[]) => (mark: Mark) => candidates[mark[0]] & bitOf(mark[1]);
const marksOf = (cells: number[], digit: number) => cells.map((cell): Mark => [cell, digit]);
const marksIn = (cell: number) => DIGITS.map((digit): Mark => [cell, digit]);
const sizeOf = (set: number): number => set && 1 + sizeOf(set & (set - 1));

const single = (write: Mark): Finding => ({ pattern: [write], write, strike: [] });

const hiddenSingles = (units: number[][]): Finder =>
  function* (candidates) {
    for (const mark of hiddenSinglesIn(candidates, units)) yield single(mark);
  };

/** A cell that has one digit left. */
const nakedSingles: Finder = function* (candidates) {
  for (const cell of CELLS) {
    if (sizeOf(candidates[cell]) === 1) yield single([cell, digitsIn(candidates[cell])[0]]);
  }
};

/** A digit that one unit confines to its crossing with another cannot be elsewhere in the other. */
const lockedCandidates: Finder = function* (candidates) {
  for (const unit of UNITS) {
    for (const digit of DIGITS) {
      const places = unit.filter((cell) => candidates[cell] & bitOf(digit));
      if (places.length < 2 || places.length > 3) continue;
      const crossing = UNITS.find((other) => other !== unit && places.every((cell) => other.includes(cell)));
      const rest = crossing?.filter((cell) => !unit.includes(cell)) ?? [];
      yield { pattern: marksOf(places, digit), strike: marksOf(rest, digit).filter(isIn(candidates)) };
    }
  }
};

/** Every choice of `size` of the sets that have only `size` members between them, with those members. */
function* tightGroups(
  sets: number[],
  size: number,
  group: number[] = [],
  members = 0,
): Generator<[group: number[], members: number]> {
  if (group.length === size) return yield [group, members];
  for (let index = (group.at(-1) ?? -1) + 1; index < sets.length; index++) {
    if (sets[index] && sizeOf(members | sets[index]) <= size)
      yield* tightGroups(sets, size, [...group, index], members | sets[index]);
  }
}

/**
 * Subsets and fish are one argument. Each table is nine by nine marks, with one true mark in each row and column.
 * When the candidates of `size` rows lie in `size` columns, no other row can use those columns.
 */
const subsets = (size: number, makeTables: () => Mark[][][]): Finder => {
  let tables: Mark[][][] | undefined;
  return function* (candidates) {
    const isCandidate = isIn(candidates);
    for (const table of (tables ??= makeTables())) {
      const sets = table.map((row) =>
        row.reduce((set, mark, at) => (isCandidate(mark) ? set | (1 << at) : set), 0),
      );
      for (const [group, columns] of tightGroups(sets, size)) {
        const marks = (inGroup: boolean) =>
          table.flatMap((row, index) =>
            group.includes(index) === inGroup
              ? row.filter((_, at) => ((sets[index] & columns) >> at) & 1)
              : [],
          );
        if (sets.some((set, index) => set & columns && !group.includes(index)))
          yield { pattern: marks(true), strike: marks(false) };
      }
    }
  };
};

const cellsByDigit = () => UNITS.map((unit) => unit.map(marksIn));
const digitsByCell = () => UNITS.map((unit) => DIGITS.map((digit) => marksOf(unit, digit)));
const linesByPlace = () =>
  DIGITS.flatMap((digit) => [ROWS, COLUMNS].map((lines) => lines.map((line) => marksOf(line, digit))));

/** A cell of x or y sees one of x or z and one of y or z. One of those two is z, so no cell that sees both is. */
const xyWings: Finder = function* (candidates) {
  const isPair = (cell: number) => sizeOf(candidates[cell]) === 2;
  for (const pivot of CELLS.filter(isPair)) {
    const wings = PEERS[pivot].filter(isPair);
    for (const left of wings) {
      for (const right of wings) {
        if (left > right || (candidates[left] ^ candidates[right]) !== candidates[pivot]) continue;
        const [digit] = digitsIn(candidates[left] & candidates[right]);
        const seeingBoth = PEERS[left].filter((cell) => PEERS[right].includes(cell));
        yield {
          pattern: [pivot, left, right].flatMap(marksIn).filter(isIn(candidates)),
          strike: marksOf(seeingBoth, digit).filter(isIn(candidates)),
        };
      }
    }
  }
};

/** Simplest first. A grade is the place, from 0 for easy to 3 for expert, of the difficulty that calls for it. */
export const TECHNIQUES = [
  { name: 'boxSingle', grade: 0, find: hiddenSingles(BOXES) },
  { name: 'lineSingle', grade: 1, find: hiddenSingles(LINES) },
  { name: 'nakedSingle', grade: 1, find: nakedSingles },
  { name: 'lockedCandidates', grade: 2, find: lockedCandidates },
  { name: 'nakedPair', grade: 2, find: subsets(2, cellsByDigit) },
  { name: 'hiddenPair', grade: 2, find: subsets(2, digitsByCell) },
  { name: 'nakedTriple', grade: 3, find: subsets(3, cellsByDigit) },
  { name: 'hiddenTriple', grade: 3, find: subsets(3, digitsByCell) },
  { name: 'xWing', grade: 3, find: subsets(2, linesByPlace) },
  { name: 'xyWing', grade: 3, find: xyWings },
  { name: 'swordfish', grade: 3, find: subsets(3, linesByPlace) },
] as const;

export interface Step extends Finding {
  technique: (typeof TECHNIQUES)[number];
}

/** The simplest finding that makes progress. */
export function nextStep(candidates: readonly number[]): Step | undefined {
  for (const technique of TECHNIQUES) {
    for (const finding of technique.find(candidates)) {
      if (finding.write || finding.strike.length) return { ...finding, technique };
    }
  }
}

export function takeStep(candidates: number[], { write, strike }: Finding): void {
  for (const [cell, digit] of strike) candidates[cell] &= ~bitOf(digit);
  if (write) ruleOut(candidates, ...write);
}
