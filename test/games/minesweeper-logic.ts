export interface Layout {
  width: number;
  height: number;
  mines: number[];
}

export function touching({ width, height }: Layout, cell: number): number[] {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  return [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => [column + across, row + down]))
    .filter(([x, y]) => x >= 0 && x < width && y >= 0 && y < height && (x !== column || y !== row))
    .map(([x, y]) => y * width + x);
}

/**
 * Whether a board can be cleared without a guess. It shares no code or rule with the game's solver: it lists every
 * way to satisfy one number, or two, and keeps what holds in all of them.
 */
export function isClearable(layout: Layout, first: number): boolean {
  const mines = new Set(layout.mines);
  const known = new Map([[first, 0]]);
  const around = Array.from({ length: layout.width * layout.height }, (_, cell) => touching(layout, cell));
  const unknownAround = (clue: number) => around[clue].filter((cell) => !known.has(cell));

  function learnFrom(...clues: number[]): boolean {
    const cells = [...new Set(clues.flatMap(unknownAround))];
    const fits = (way: number[], clue: number) =>
      around[clue].reduce((sum, cell) => sum + (known.get(cell) ?? way[cells.indexOf(cell)]), 0) ===
      around[clue].filter((cell) => mines.has(cell)).length;
    const ways = Array.from({ length: 1 << cells.length }, (_, bits) =>
      cells.map((_, at) => (bits >> at) & 1),
    ).filter((way) => clues.every((clue) => fits(way, clue)));
    const certain = cells.filter((_, at) => ways.every((way) => way[at] === ways[0][at]));
    for (const cell of certain) known.set(cell, ways[0][cells.indexOf(cell)]);
    return certain.length > 0;
  }

  for (;;) {
    const open = [...known.keys()].filter((cell) => !known.get(cell));
    if (open.some((cell) => mines.has(cell))) return false;
    if (open.length + mines.size === around.length) return true;
    const clues = open.filter((cell) => unknownAround(cell).length);
    if (clues.filter((clue) => learnFrom(clue)).length) continue;
    const overlap = (one: number, other: number) =>
      unknownAround(one).some((cell) => around[other].includes(cell));
    if (
      !clues.some((one) => clues.some((other) => one < other && overlap(one, other) && learnFrom(one, other)))
    )
      return false;
  }
}
