import type { Difficulty, Engine, GameState } from '../../core/engine.js';
import { pick, type Random } from '../../core/random.js';
import { DIRECTIONS, neighbour } from '../../core/grid.js';
import { range, timeScore } from '../shared/numbers.js';

export const GAP = 0;

const SIDES: Partial<Record<Difficulty, number>> = { easy: 3, normal: 4, hard: 5 };
const MAX_CELLS = 25;
const SHUFFLE_SLIDES_PER_CELL = 40;
/** The shuffle goes on while more of the tiles than this are in place. */
const MAX_SHARE_IN_PLACE = 1 / 4;

export interface HuarongState extends GameState {
  side: number;
  /** Row by row. Tile `n` belongs in cell `n - 1`. */
  tiles: number[];
  moves: number;
}

/** Pushes the tile in that cell, and any between it and the gap, one place towards the gap. */
export type HuarongAction = readonly ['push', cell: number];

export interface HuarongEffect {
  type: 'push';
  /** Where the pushed tiles are now. */
  cells: number[];
  /** From a tile's new cell back to its old one. */
  step: number;
}

export const countInPlace = (tiles: readonly number[]): number =>
  tiles.filter((tile, cell) => tile === cell + 1).length;

/** The cells from the gap up to, but not including, `cell`. Empty unless the two share a row or a column. */
export function lineTo({ side, tiles }: HuarongState, cell: number): number[] {
  const gap = tiles.indexOf(GAP);
  const sharesRow = Math.floor(cell / side) === Math.floor(gap / side);
  if (!tiles[cell] || (!sharesRow && (cell - gap) % side)) return [];
  const step = Math.sign(cell - gap) * (sharesRow ? 1 : side);
  return range((cell - gap) / step).map((place) => gap + place * step);
}

/** Slides at random from the solved board, so that there is always a way back. */
function shuffled(random: Random, side: number): number[] {
  const count = side * side;
  const tiles = range(count).map((cell) => (cell + 1) % count);
  let gap = count - 1;
  let last = -1;
  for (
    let slides = 0;
    slides < SHUFFLE_SLIDES_PER_CELL * count || countInPlace(tiles) > MAX_SHARE_IN_PLACE * count;
    slides++
  ) {
    const ways = DIRECTIONS.map((direction) => neighbour(gap, direction, side, side));
    [last, gap] = [
      gap,
      pick(
        random,
        ways.filter((cell) => cell >= 0 && cell !== last),
      ),
    ];
    tiles[last] = tiles[gap];
    tiles[gap] = GAP;
  }
  return tiles;
}

const huarong: Engine<HuarongState, HuarongAction, HuarongEffect> = {
  id: 'huarong',
  rulesVersion: 1,
  difficulties: ['easy', 'normal', 'hard'],
  defaultDifficulty: 'normal',
  actions: { push: [{ min: 0, max: MAX_CELLS - 1 }] },
  undoable: true,

  init({ difficulty }, random) {
    const side = SIDES[difficulty]!;
    return { score: 0, outcome: null, side, tiles: shuffled(random, side), moves: 0 };
  },

  apply(state, [, cell], turn) {
    const { tiles } = state;
    const cells = lineTo(state, cell);
    if (!cells.length) return false;
    const step = (cell - cells[0]) / cells.length;
    for (const to of cells) tiles[to] = tiles[to + step];
    tiles[cell] = GAP;
    state.moves++;
    if (countInPlace(tiles) === tiles.length - 1) {
      state.outcome = 'won';
      state.score = timeScore(turn.ticks);
    }
    turn.emit({ type: 'push', cells, step });
    return true;
  },

  progress: ({ tiles }) => countInPlace(tiles) / (tiles.length - 1),
};

export default huarong;
