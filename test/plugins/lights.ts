const SIDE = 5;

/** The presses that put a Lights Out board out: the first row is tried every way, and it decides the rest. */
export function solveLights(board: boolean[]): number[] {
  for (let firstRow = 0; firstRow < 2 ** SIDE; firstRow++) {
    const lit = [...board];
    const presses: number[] = [];
    for (let cell = 0; cell < lit.length; cell++) {
      if (!(cell < SIDE ? (firstRow >> cell) & 1 : lit[cell - SIDE])) continue;
      presses.push(cell);
      const beside = [cell % SIDE ? cell - 1 : -1, (cell + 1) % SIDE ? cell + 1 : -1];
      for (const other of [cell, cell - SIDE, cell + SIDE, ...beside])
        if (other in lit) lit[other] = !lit[other];
    }
    if (!lit.includes(true)) return presses;
  }
  throw new Error('the board has no solution');
}
