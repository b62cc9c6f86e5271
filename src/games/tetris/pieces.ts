// Shapes and the Super Rotation System. Here x runs right and y runs up from the floor.

export const COLUMNS = 10;
export const ROWS = 20;
export const EMPTY = '.';
/** A block that no piece left. */
export const RUBBLE = '#';

export const KINDS = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type Kind = (typeof KINDS)[number];

type Point = readonly [x: number, y: number];

/** Rows from the floor up, as far as the highest block. Each has a piece's letter or `EMPTY` for every column. */
export type Stack = string[];

export interface Piece {
  kind: Kind;
  /** The block that it turns about. */
  x: number;
  y: number;
  /** Clockwise quarter turns, 0 to 3. */
  turn: number;
}

// prettier-ignore
const SHAPES: Record<Kind, Point[]> = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [0, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  Z: [[0, 0], [1, 0], [-1, 1], [0, 1]],
  J: [[-1, 0], [0, 0], [1, 0], [-1, 1]],
  L: [[-1, 0], [0, 0], [1, 0], [1, 1]],
};

/** By turn, then by attempt. A kick is the offset of the old turn less that of the new. */
// prettier-ignore
const OFFSETS: Record<'I' | 'O' | 'other', Point[][]> = {
  I: [
    [[0, 0], [-1, 0], [2, 0], [-1, 0], [2, 0]],
    [[-1, 0], [0, 0], [0, 0], [0, 1], [0, -2]],
    [[-1, 1], [1, 1], [-2, 1], [1, 0], [-2, 0]],
    [[0, 1], [0, 1], [0, 1], [0, -1], [0, 2]],
  ],
  O: [[[0, 0]], [[0, -1]], [[-1, -1]], [[-1, 0]]],
  other: [
    [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
};

const turned = ([x, y]: Point, turns: number): Point => (turns ? turned([y, -x], turns - 1) : [x, y]);

/** A piece's blocks, measured from the one that it turns about. */
export const shapeOf = (kind: Kind, turn: number): Point[] =>
  SHAPES[kind].map((block) => turned(block, turn));

export const blocksOf = ({ kind, x, y, turn }: Piece): Point[] =>
  shapeOf(kind, turn).map(([across, up]) => [x + across, y + up]);

export const bottomOf = (piece: Piece): number => Math.min(...blocksOf(piece).map(([, y]) => y));

const isFree = (stack: Stack, x: number, y: number) =>
  x >= 0 && x < COLUMNS && y >= 0 && (y >= stack.length || stack[y][x] === EMPTY);

export const fits = (stack: Stack, piece: Piece, across = 0, up = 0): boolean =>
  blocksOf(piece).every(([x, y]) => isFree(stack, x + across, y + up));

export function dropDistance(stack: Stack, piece: Piece): number {
  let rows = 0;
  while (fits(stack, piece, 0, -rows - 1)) rows++;
  return rows;
}

/** The places that a rotation tries, in order. `way` is 1 for clockwise and -1 against. */
export function kicksOf({ kind, x, y, turn }: Piece, way: number): Piece[] {
  const offsets = OFFSETS[kind === 'I' || kind === 'O' ? kind : 'other'];
  const next = (turn + way) & 3;
  return offsets[turn].map(([across, up], attempt) => ({
    kind,
    x: x + across - offsets[next][attempt][0],
    y: y + up - offsets[next][attempt][1],
    turn: next,
  }));
}

export type Spin = 'none' | 'mini' | 'full';

const LAST_KICK = 4;

/** A T that has turned in among three filled corners. It is a mini unless both corners at its point are filled, or it took the last kick. */
export function spinOf(stack: Stack, { kind, x, y, turn }: Piece, kick: number): Spin {
  const isFilled = [0, 1, 2, 3].map((corner) => {
    const [across, up] = turned([-1, 1], turn + corner);
    return !isFree(stack, x + across, y + up);
  });
  if (kind !== 'T' || isFilled.filter(Boolean).length < 3) return 'none';
  return (isFilled[0] && isFilled[1]) || kick === LAST_KICK ? 'full' : 'mini';
}

/** The stack with the piece in it, full rows and all. */
export function withPiece(stack: Stack, piece: Piece): Stack {
  const rows = [...stack];
  for (const [x, y] of blocksOf(piece)) {
    while (rows.length <= y) rows.push(EMPTY.repeat(COLUMNS));
    rows[y] = rows[y].slice(0, x) + piece.kind + rows[y].slice(x + 1);
  }
  return rows;
}

export const isFull = (row: string): boolean => !row.includes(EMPTY);
