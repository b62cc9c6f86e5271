/*
 * Exhaustive search on bitboards. A band is three rows, 27 cells, one bit each. A position holds, for each band and
 * digit, the cells where the digit may go, and for each band the cells that are not yet settled.
 */
const BAND_CELLS = 0x7ffffff;
const ROW_CELLS = 0x1ff;
/** Multiplying a row's bits by this repeats them in all three rows. */
const EVERY_ROW = 0x40201;
const UNSETTLED = 27;
const POSITION_SIZE = 30;
const EVERY_BOARD = (1 << 27) - 1;
/** Positions to try before starting again. Few proper puzzles need as many. */
const FIRST_BUDGET = 4000;

const table = (entry: (bits: number) => number) => new Int32Array(512).map((_, bits) => entry(bits));

/** The boxes, three bits, that a row's cells reach. */
const BOXES = table((row) => (row & 7 ? 1 : 0) | (row & 56 ? 2 : 0) | (row & 448 ? 4 : 0));
/** The row itself, when it has only one cell. */
const LONE_CELL = table((row) => (row & (row - 1) ? 0 : row));
/** Given the columns that a digit reaches in a band, the cells that it cannot have in other bands. */
const TAKEN_ELSEWHERE = table(
  (columns) => EVERY_ROW * (LONE_CELL[columns & 7] | LONE_CELL[columns & 56] | LONE_CELL[columns & 448]),
);
/** Given the columns that only this band offers to a digit, the other cells of their boxes. */
const BESIDE_COLUMNS = table(
  (columns) => EVERY_ROW * ((columns & 7 && 7) + (columns & 56 && 56) + (columns & 448 && 448) - columns),
);
/** Given the boxes that each row reaches, the cells that fit some way of giving each row a box of its own. */
const MATCHABLE = table((reach) => {
  let cells = 0;
  for (let top = 0; top < 3; top++) {
    for (const middle of [(top + 1) % 3, (top + 2) % 3]) {
      const bottom = 3 - top - middle;
      if ((reach >> top) & (reach >> (3 + middle)) & (reach >> (6 + bottom)) & 1)
        cells |= (7 << (3 * top)) | (7 << (9 + 3 * middle)) | (7 << (18 + 3 * bottom));
    }
  }
  return cells;
});
/** For each cell of a band, the others in its row or box. */
const BAND_PEERS = table(
  (cell) =>
    ((ROW_CELLS << (cell - (cell % 9))) | ((7 * EVERY_ROW) << ((cell % 9) - (cell % 3)))) ^ (1 << cell),
);

/** One position for each level of the search. Board `band * 9 + digit` is bit `band * 9 + digit` of `changed`. */
const stack = new Int32Array(POSITION_SIZE * 82);
/** For each band, the cells with two candidates; then for each band those with three. */
const fewest = new Int32Array(6);
/** For each cell, how often a digit tried there failed at once. */
const failures = new Int32Array(81);
let budgetLeft = 0;
let isRetry = false;

const lowestBit = (bits: number) => 31 - Math.clz32(bits & -bits);
const columnsOf = (cells: number) => (cells | (cells >> 9) | (cells >> 18)) & 511;

function countBits(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Takes cells from a board. Returns the board's bit if it lost any, using a sign rather than a branch. */
function remove(position: number, board: number, cells: number): number {
  const lost = stack[position + board] & cells;
  stack[position + board] ^= lost;
  return (-lost >>> 31) << board;
}

/** Applies hidden singles and locked candidates within each changed board. False on a contradiction. */
function narrowBoards(position: number, changed: number): boolean {
  for (let board = 0; changed; changed &= ~(1 << board)) {
    // Going round the boards in turn lets each gather several changes before it is looked at again.
    board = lowestBit(changed & (-1 << board) || changed);
    let cells = stack[position + board];
    cells &= MATCHABLE[BOXES[cells & 511] | (BOXES[(cells >> 9) & 511] << 3) | (BOXES[cells >> 18] << 6)];
    if (!cells) return false;

    const taken = TAKEN_ELSEWHERE[columnsOf(cells)];
    changed |= remove(position, board < 18 ? board + 9 : board - 18, taken);
    changed |= remove(position, board < 9 ? board + 18 : board - 9, taken);

    const band = (board / 9) | 0;
    const lone =
      LONE_CELL[cells & 511] | (LONE_CELL[(cells >> 9) & 511] << 9) | (LONE_CELL[cells >> 18] << 18);
    const settled = lone & stack[position + UNSETTLED + band];
    if (settled) {
      stack[position + UNSETTLED + band] ^= settled;
      for (let other = band * 9; other < band * 9 + 9; other++) changed |= remove(position, other, settled);
    }
    stack[position + board] = cells;
  }
  return true;
}

/** Writes in the cells that have one candidate. Returns the boards changed, or -1 if a cell has none. */
function placeSingles(position: number): number {
  let changed = 0;
  for (let band = 0; band < 3; band++) {
    let once = 0;
    let twice = 0;
    let thrice = 0;
    let more = 0;
    for (let board = band * 9; board < band * 9 + 9; board++) {
      const cells = stack[position + board];
      more |= thrice & cells;
      thrice |= twice & cells;
      twice |= once & cells;
      once |= cells;
    }
    if (once !== BAND_CELLS) return -1;
    fewest[band] = twice & ~thrice;
    fewest[3 + band] = thrice & ~more;
    const singles = stack[position + UNSETTLED + band] & ~twice;
    for (let board = band * 9; singles && board < band * 9 + 9; board++) {
      for (let found = stack[position + board] & singles; found; found &= found - 1) {
        stack[position + board] &= ~BAND_PEERS[lowestBit(found)];
        changed |= 1 << board;
      }
    }
  }
  return changed;
}

/** A column that has a digit in one box only keeps it from the rest of that box. Returns the boards changed. */
function claimBoxes(position: number): number {
  let changed = 0;
  for (let digit = 0; digit < 9; digit++) {
    const top = columnsOf(stack[position + digit]);
    const middle = columnsOf(stack[position + 9 + digit]);
    const bottom = columnsOf(stack[position + 18 + digit]);
    changed |= remove(position, digit, BESIDE_COLUMNS[top & ~(middle | bottom)]);
    changed |= remove(position, 9 + digit, BESIDE_COLUMNS[middle & ~(top | bottom)]);
    changed |= remove(position, 18 + digit, BESIDE_COLUMNS[bottom & ~(top | middle)]);
  }
  return changed;
}

/** Of the cells with fewest candidates, the one that bears on most open cells and fails most. -1 when solved. */
function chooseCell(position: number): number {
  const tier = fewest[0] | fewest[1] | fewest[2] ? 0 : 3;
  const takesAny = isRetry || !(fewest[tier] | fewest[tier + 1] | fewest[tier + 2]);
  let best = -1;
  let bestWeight = -1;
  for (let band = 0; band < 3; band++) {
    const here = stack[position + UNSETTLED + band];
    const next = stack[position + UNSETTLED + ((band + 1) % 3)];
    const previous = stack[position + UNSETTLED + ((band + 2) % 3)];
    for (let cells = takesAny ? here : fewest[tier + band]; cells; cells &= cells - 1) {
      const cell = lowestBit(cells);
      // The column's open cells in the other two bands, side by side in one word.
      const column = ((next >> (cell % 9)) & EVERY_ROW) | (((previous >> (cell % 9)) & EVERY_ROW) << 1);
      const weight = countBits(here & BAND_PEERS[cell]) + countBits(column) + failures[band * 27 + cell];
      if (weight <= bestWeight) continue;
      bestWeight = weight;
      best = band * 27 + cell;
    }
  }
  return best;
}

function readSolution(position: number): number[] {
  const digits = Array<number>(81);
  for (let board = 0; board < 27; board++) {
    for (let cells = stack[position + board]; cells; cells &= cells - 1)
      digits[((board / 9) | 0) * 27 + lowestBit(cells)] = (board % 9) + 1;
  }
  return digits;
}

/** Returns false when the position fails without any branching. */
function search(position: number, changed: number, solutions: number[][]): boolean {
  budgetLeft--;
  while (changed) {
    if (changed < 0 || !narrowBoards(position, changed)) return false;
    changed = placeSingles(position) || claimBoxes(position);
  }
  const cell = chooseCell(position);
  if (cell < 0) {
    solutions.push(readSolution(position));
    return true;
  }
  const firstBoard = ((cell / 27) | 0) * 9;
  const child = position + POSITION_SIZE;
  for (let board = firstBoard; board < firstBoard + 9 && solutions.length < 2 && budgetLeft; board++) {
    if (!(stack[position + board] & (1 << (cell % 27)))) continue;
    for (let index = 0; index < POSITION_SIZE; index++) stack[child + index] = stack[position + index];
    stack[child + board] &= ~BAND_PEERS[cell % 27];
    if (!search(child, 1 << board, solutions)) failures[cell]++;
  }
  return true;
}

/** Up to two solutions of 81 digits, in which 0 is an empty cell. */
export function findSolutions(digits: readonly number[]): number[][] {
  failures.fill(0);
  // A sparse grid can hide a contradiction that is met again under every guess. A retry starts where the failures were.
  for (let budget = FIRST_BUDGET; ; budget *= 2) {
    const solutions: number[][] = [];
    budgetLeft = budget;
    isRetry = budget > FIRST_BUDGET;
    stack.fill(BAND_CELLS, 0, POSITION_SIZE);
    for (let cell = 0; cell < 81; cell++) {
      if (digits[cell]) stack[((cell / 27) | 0) * 9 + digits[cell] - 1] &= ~BAND_PEERS[cell % 27];
    }
    search(0, EVERY_BOARD, solutions);
    if (budgetLeft) return solutions;
  }
}
