const EMPTY = 0;

const POINTS_PER_SQUARE = 10;

export interface Board {
  columns: number;
  /** Row by row from the top: `EMPTY`, or a kind of gem counted from 1. */
  cells: number[];
}

export const pointsFor = (gems: number): number => POINTS_PER_SQUARE * gems * gems;

/** The gems of one kind that are joined to a cell by their sides, itself first. Marks them in `seen`. */
export function groupAt({ columns, cells }: Board, start: number, seen: boolean[] = []): number[] {
  const group: number[] = [];
  const join = (cell: number) => {
    if (cell < 0 || cells[cell] !== cells[start] || seen[cell]) return;
    seen[cell] = true;
    group.push(cell);
  };
  if (cells[start]) join(start);
  for (const cell of group) {
    if (cell % columns) join(cell - 1);
    if ((cell + 1) % columns) join(cell + 1);
    join(cell - columns);
    join(cell + columns);
  }
  return group;
}

/** Every group that can be cleared, from the top down. */
export function groupsOf(board: Board): number[][] {
  const seen = board.cells.map(() => false);
  const groups: number[][] = [];
  board.cells.forEach((gem, cell) => {
    const group = gem && !seen[cell] && groupAt(board, cell, seen);
    if (group && group.length > 1) groups.push(group);
  });
  return groups;
}

/** The board after a group has gone and the gems above it have fallen. */
export function without(board: Board, group: readonly number[]): Board {
  const { columns } = board;
  const cells = [...board.cells];
  // From the top down, so that no gem of the group has moved before its turn.
  for (let cell of [...group].sort((a, b) => a - b)) {
    for (; cell >= columns; cell -= columns) cells[cell] = cells[cell - columns];
    cells[cell] = EMPTY;
  }
  return { columns, cells };
}
