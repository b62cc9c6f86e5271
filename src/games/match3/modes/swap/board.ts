import { nextInt, type Random } from '../../../../core/random.js';
import { range } from '../../../shared/numbers.js';

export const SIDE = 8;
export const CELLS = range(SIDE * SIDE);
const SHORTEST_RUN = 3;

/** Kinds 1 to 6 are the coloured gems. These two match nothing. */
export const KEY = 7;
export const PRISM = 8;

export type Power = 'row' | 'column' | 'bomb';

export interface Gem {
  readonly kind: number;
  readonly power?: Power;
}

/** A hole or a rock holds no gem, and gems fall past it. */
export type Ground = 'plain' | 'hole' | 'rock' | 'ice' | 'thickIce';

export interface Board {
  /** Row by row from the top. */
  gems: (Gem | null)[];
  ground: Ground[];
  /** How many are still to be cleared, of `ice` (in layers), `rock`, `key` or `gem.<kind>`. */
  goals: Record<string, number>;
}

export type Swap = readonly [from: number, to: number];

export const rowOf = (cell: number): number => Math.floor(cell / SIDE);
export const columnOf = (cell: number): number => cell % SIDE;
export const areNeighbours = (a: number, b: number): boolean =>
  Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b)) === 1;

export const holdsGem = (ground: Ground): boolean => ground !== 'hole' && ground !== 'rock';
export const isColoured = (gem: Gem | null): gem is Gem => !!gem && gem.kind < KEY;

export const copyOf = ({ gems, ground, goals }: Board): Board => ({
  gems: [...gems],
  ground: [...ground],
  goals: { ...goals },
});

export function swapped(board: Board, [from, to]: Swap): Board {
  const copy = copyOf(board);
  [copy.gems[from], copy.gems[to]] = [board.gems[to], board.gems[from]];
  return copy;
}

/** Of one kind, and in one row or column. */
const isLike = (gems: Board['gems'], a: number, b: number): boolean =>
  b >= 0 && gems[a]?.kind === gems[b]?.kind && (rowOf(a) === rowOf(b) || columnOf(a) === columnOf(b));

/** The line of three or more like gems through a cell, across (a `step` of 1) or down (`SIDE`). */
function runThrough(gems: Board['gems'], cell: number, step: number): number[] | undefined {
  if (!isColoured(gems[cell])) return;
  let [first, last] = [cell, cell];
  while (isLike(gems, cell, first - step)) first -= step;
  while (isLike(gems, cell, last + step)) last += step;
  const length = (last - first) / step + 1;
  if (length >= SHORTEST_RUN) return range(length).map((place) => first + place * step);
}

const isInRun = (gems: Board['gems'], cell: number): boolean =>
  !!(runThrough(gems, cell, 1) ?? runThrough(gems, cell, SIDE));

export function runsOf({ gems }: Board): number[][] {
  const runs: number[][] = [];
  for (const step of [1, SIDE]) {
    for (const cell of CELLS) {
      const run = runThrough(gems, cell, step);
      if (run?.[0] === cell) runs.push(run);
    }
  }
  return runs;
}

/** Two gems that go off when they are swapped, with no need of a line. */
export const isCombination = (a: Gem, b: Gem): boolean =>
  a.kind !== KEY && b.kind !== KEY && (a.kind === PRISM || b.kind === PRISM || !!(a.power && b.power));

export function canSwap({ gems }: Board, [from, to]: Swap): boolean {
  const [a, b] = [gems[from], gems[to]];
  if (!a || !b || !areNeighbours(from, to)) return false;
  const after = gems.slice();
  after[from] = b;
  after[to] = a;
  return isCombination(a, b) || isInRun(after, from) || isInRun(after, to);
}

const NEIGHBOURS = CELLS.flatMap((cell): Swap[] => [
  [cell, cell + 1],
  [cell, cell + SIDE],
]);

export const swapsOf = (board: Board): Swap[] => NEIGHBOURS.filter((swap) => canSwap(board, swap));
export const hasSwap = (board: Board): boolean => NEIGHBOURS.some((swap) => canSwap(board, swap));

export const drawKind = (random: Random, kinds: number): number => 1 + nextInt(random, kinds);

/** Gives every coloured gem a new kind, so that no line stands and a swap is open. Powers stay where they are. */
export function redeal(board: Board, random: Random, kinds: number): void {
  const { gems } = board;
  do {
    gems.forEach((gem, cell) => {
      if (!isColoured(gem)) return;
      // At most four kinds can make a line here, and every level has five or more.
      do gems[cell] = { ...gem, kind: drawKind(random, kinds) };
      while (isInRun(gems, cell));
    });
  } while (!hasSwap(board));
}
