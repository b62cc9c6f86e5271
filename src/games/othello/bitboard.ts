/**
 * A stack of positions, one every `PLY` numbers. Each is three sets of squares in 32-bit halves, with a1 as the
 * lowest bit: the mover's discs, the other side's, and the moves that `findMoves` last found.
 * Numbers travel through the array because browsers box 32-bit arguments, and BigInt is slower still.
 */
export type Boards = Int32Array;

export const PLY = 6;
export const SQUARES = 64;

/** Every move may be followed by a pass. */
const MAX_PLIES = 2 * SQUARES + 4;
const INNER_FILES = 0x7e7e7e7e;

/** For each square, eight rays in two halves each. The first four run towards h8, the others towards a1. */
const RAYS = new Int32Array(SQUARES * 16);
for (let square = 0; square < SQUARES; square++) {
  for (let ray = 0; ray < 8; ray++) {
    const sign = ray < 4 ? 1 : -1;
    const across = sign * [1, -1, 0, 1][ray % 4];
    const down = ray % 4 ? sign : 0;
    for (let x = (square & 7) + across, y = (square >> 3) + down; !((x | y) & ~7); x += across, y += down) {
      RAYS[square * 16 + ray * 2 + (y >> 2)] |= 1 << (y * 8 + x);
    }
  }
}

/** `cells` holds 0 for an empty square, `mover` for the side to move and anything else for the other side. */
export function createBoards(cells: readonly number[], mover: number): Boards {
  const boards = new Int32Array(PLY * MAX_PLIES);
  cells.forEach((cell, square) => {
    if (cell) boards[(cell === mover ? 0 : 2) + (square >> 5)] |= 1 << square;
  });
  return boards;
}

export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function listSquares(low: number, high: number): number[] {
  const squares = [];
  for (; low; low &= low - 1) squares.push(31 - Math.clz32(low & -low));
  for (; high; high &= high - 1) squares.push(63 - Math.clz32(high & -high));
  return squares;
}

/** Records the mover's legal moves beside the position, and returns how many there are. */
export function findMoves(boards: Boards, at: number): number {
  const ownLow = boards[at];
  const ownHigh = boards[at + 1];
  const foeLow = boards[at + 2];
  const foeHigh = boards[at + 3];
  let low = 0;
  let high = 0;
  for (let shift = 1; shift < 10; shift += shift === 1 ? 6 : 1) {
    const carry = 32 - shift;
    const crossLow = shift === 8 ? foeLow : foeLow & INNER_FILES;
    const crossHigh = shift === 8 ? foeHigh : foeHigh & INNER_FILES;
    let upLow = crossLow & (ownLow << shift);
    let upHigh = crossHigh & ((ownHigh << shift) | (ownLow >>> carry));
    let downLow = crossLow & ((ownLow >>> shift) | (ownHigh << carry));
    let downHigh = crossHigh & (ownHigh >>> shift);
    for (let length = 1; length < 6; length++) {
      upHigh |= crossHigh & ((upHigh << shift) | (upLow >>> carry));
      upLow |= crossLow & (upLow << shift);
      downLow |= crossLow & ((downLow >>> shift) | (downHigh << carry));
      downHigh |= crossHigh & (downHigh >>> shift);
    }
    low |= (upLow << shift) | (downLow >>> shift) | (downHigh << carry);
    high |= (upHigh << shift) | (upLow >>> carry) | (downHigh >>> shift);
  }
  low &= ~(ownLow | foeLow);
  high &= ~(ownHigh | foeHigh);
  boards[at + 4] = low;
  boards[at + 5] = high;
  return countBits(low) + countBits(high);
}

export function listMoves(boards: Boards, at: number): number[] {
  findMoves(boards, at);
  return listSquares(boards[at + 4], boards[at + 5]);
}

/** Plays on an empty square and writes the result one ply up. Returns false if that would flip nothing. */
export function play(boards: Boards, at: number, square: number): boolean {
  const ownLow = boards[at];
  const ownHigh = boards[at + 1];
  const foeLow = boards[at + 2];
  const foeHigh = boards[at + 3];
  let low = 0;
  let high = 0;
  for (let ray = square * 16, end = ray + 8; ray < end; ray += 2) {
    // A run of the other side's discs flips if the first square past it is the mover's.
    const upLow = RAYS[ray];
    const upHigh = RAYS[ray + 1];
    let stops = upLow & ~foeLow;
    if (stops) {
      if (stops & -stops & ownLow) low |= upLow & ((stops & -stops) - 1);
    } else if ((stops = upHigh & ~foeHigh) & -stops & ownHigh) {
      low |= upLow;
      high |= upHigh & ((stops & -stops) - 1);
    }

    const downLow = RAYS[ray + 8];
    const downHigh = RAYS[ray + 9];
    if ((stops = downHigh & ~foeHigh)) {
      if (ownHigh << Math.clz32(stops) < 0) high |= downHigh & ~(-1 >>> Math.clz32(stops));
    } else if ((stops = downLow & ~foeLow) && ownLow << Math.clz32(stops) < 0) {
      high |= downHigh;
      low |= downLow & ~(-1 >>> Math.clz32(stops));
    }
  }
  if (!(low | high)) return false;
  boards[at + PLY] = foeLow ^ low;
  boards[at + PLY + 1] = foeHigh ^ high;
  boards[at + PLY + 2] = ownLow | low;
  boards[at + PLY + 3] = ownHigh | high;
  boards[at + PLY + 2 + (square >> 5)] |= 1 << square;
  return true;
}

/** Writes the same position one ply up, with the other side to move. */
export function pass(boards: Boards, at: number): void {
  boards[at + PLY] = boards[at + 2];
  boards[at + PLY + 1] = boards[at + 3];
  boards[at + PLY + 2] = boards[at];
  boards[at + PLY + 3] = boards[at + 1];
}

/** The discs that a legal move from the bottom position turns over. */
export function listFlips(boards: Boards, square: number): number[] {
  play(boards, 0, square);
  return listSquares(boards[2] ^ boards[PLY], boards[3] ^ boards[PLY + 1]);
}

export const countEmpties = (boards: Boards, at: number): number =>
  countBits(~(boards[at] | boards[at + 2])) + countBits(~(boards[at + 1] | boards[at + 3]));

/** The mover's lead in a finished game, with the empty squares going to the winner. */
export function finalLead(boards: Boards, at: number, empties: number): number {
  const lead = 2 * (countBits(boards[at]) + countBits(boards[at + 1])) + empties - SQUARES;
  return lead > 0 ? lead + empties : lead < 0 ? lead - empties : 0;
}
