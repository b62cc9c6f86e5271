import { DIRECTIONS, neighbour } from '../../../../core/grid.js';
import { range } from '../../../shared/numbers.js';

export const COLUMNS = 4;
export const ROWS = 5;
export const CELLS = COLUMNS * ROWS;
/** Where the general stands when he is in the gate. */
export const GATE = 13;

export const KINDS = ['general', 'tall', 'wide', 'soldier'] as const;
export type Kind = (typeof KINDS)[number];

export const SIZES: Record<Kind, readonly [columns: number, rows: number]> = {
  general: [2, 2],
  tall: [1, 2],
  wide: [2, 1],
  soldier: [1, 1],
};

const LETTERS: Record<string, Kind> = { G: 'general', T: 'tall', W: 'wide', s: 'soldier' };

export interface Block {
  kind: Kind;
  /** The cell of its top left corner. */
  at: number;
}

export function cellsOf({ kind, at }: Block): number[] {
  const [columns, rows] = SIZES[kind];
  return range(columns * rows).map((part) => at + (part % columns) + COLUMNS * Math.floor(part / columns));
}

/** For each place of a kind of block: the cells that it covers, as bits, and the places one step away. */
function placesOf(kind: Kind) {
  const [columns, rows] = SIZES[kind];
  const fits = (at: number) =>
    at >= 0 && (at % COLUMNS) + columns <= COLUMNS && at < (ROWS - rows + 1) * COLUMNS;
  return range(CELLS).map((at) => ({
    covers: cellsOf({ kind, at }).reduce((bits, cell) => bits | (1 << cell), 0),
    steps: DIRECTIONS.map((direction) => neighbour(at, direction, COLUMNS, ROWS)).filter(fits),
  }));
}

const PLACES = Object.fromEntries(KINDS.map((kind) => [kind, placesOf(kind)]));

export const coveredBy = (blocks: readonly Block[]): number =>
  blocks.reduce((bits, { kind, at }) => bits | PLACES[kind][at].covers, 0);

/** The index of the block over a cell, or -1. */
export const blockAt = (blocks: readonly Block[], cell: number): number =>
  blocks.findIndex((block) => cellsOf(block).includes(cell));

export const generalOf = (blocks: readonly Block[]): Block => blocks.find(({ kind }) => kind === 'general')!;

/** Every place that a block can slide to, round corners too: its own, and then the nearest first. */
export function reachOf({ kind, at }: Block, covered: number): number[] {
  const places = PLACES[kind];
  const others = covered & ~places[at].covers;
  const reach = [at];
  for (const from of reach) {
    for (const to of places[from].steps)
      if (!(places[to].covers & others) && !reach.includes(to)) reach.push(to);
  }
  return reach;
}

/** The places along a block's shortest way to `to`, both ends included. Empty if it cannot get there. */
export function pathOf(blocks: readonly Block[], block: Block, to: number): number[] {
  const reach = reachOf(block, coveredBy(blocks));
  if (!reach.includes(to)) return [];
  const path = [to];
  while (path[0] !== block.at)
    path.unshift(reach.find((from) => PLACES[block.kind][from].steps.includes(path[0]))!);
  return path;
}

/** Reads rows of letters, such as `TGGT TGGT .WW. …`, where a dot is a free cell. */
export function readLayout(picture: string): Block[] {
  const blocks: Block[] = [];
  [...picture.replace(/\s/g, '')].forEach((letter, at) => {
    if (LETTERS[letter] && blockAt(blocks, at) < 0) blocks.push({ kind: LETTERS[letter], at });
  });
  return blocks;
}
