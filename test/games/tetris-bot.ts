import type { Round } from '../../src/core/index.js';
import { range } from '../../src/games/shared/numbers.js';
import type { TetrisAction, TetrisEffect, TetrisState } from '../../src/games/tetris/engine.js';
import {
  blocksOf,
  COLUMNS,
  dropDistance,
  EMPTY,
  fits,
  isFull,
  withPiece,
  type Piece,
  type Stack,
} from '../../src/games/tetris/pieces.js';

const TICKS_PER_PIECE = 45;

/** Lower is better: a flat, low stack with no holes. */
function untidiness(stack: Stack): number {
  const rows = stack.filter((row) => !isFull(row));
  const heights = range(COLUMNS).map((x) => rows.findLastIndex((row) => row[x] !== EMPTY) + 1);
  const area = heights.reduce((sum, height) => sum + height);
  const holes = area - rows.join('').replaceAll(EMPTY, '').length;
  const steps = heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0);
  return 2 * area + 6 * holes + steps;
}

/** For digging: a low landing, few edges between blocks and gaps, no deep wells, and few gaps that are covered. */
export function buriedness(stack: Stack, landed: Piece): number {
  const rows = stack.filter((row) => !isFull(row));
  const isFilled = (x: number, y: number) => x < 0 || x >= COLUMNS || (rows[y]?.[x] ?? EMPTY) !== EMPTY;
  const isWell = (x: number, y: number) =>
    y >= 0 && !isFilled(x, y) && isFilled(x - 1, y) && isFilled(x + 1, y);
  const heights = blocksOf(landed).map(([, y]) => y);
  const eroded = (stack.length - rows.length) * heights.filter((y) => isFull(stack[y])).length;
  let cost = 6 * (Math.min(...heights) + Math.max(...heights)) - 7 * eroded - 18 * rows.length;
  for (const y of range(rows.length)) {
    const gaps = range(COLUMNS).filter((x) => !isFilled(x, y));
    const covers = gaps.map((x) => range(rows.length - y).filter((up) => isFilled(x, y + up)).length);
    gaps.forEach((x, index) => {
      cost += 9 * (+isFilled(x - 1, y) + +isFilled(x + 1, y)) + 40 * +isFilled(x, y + 1);
      cost += covers[index] && 13 + 2 * covers[index];
      for (let depth = 0; !covers[index] && isWell(x, y - depth); depth++) cost += 10;
    });
    if (covers.some(Boolean)) cost += 24;
  }
  return cost;
}

/** Plays one piece through the public actions. */
export function placePiece(
  round: Round<TetrisState, TetrisAction, TetrisEffect>,
  costOf: typeof buriedness = untidiness,
): void {
  round.step(TICKS_PER_PIECE);
  const { stack, piece } = round.state;
  const [best] = range(4 * COLUMNS)
    .map((index) => ({ ...piece, x: index >> 2, turn: index & 3 }))
    .filter((place) => fits(stack, place))
    .map((place) => ({ ...place, y: place.y - dropDistance(stack, place) }))
    .map((place) => ({ ...place, cost: costOf(withPiece(stack, place), place) }))
    .sort((a, b) => a.cost - b.cost);
  while (best && piece.turn !== best.turn && round.act(['rotate', 'right']));
  while (best && piece.x !== best.x && round.act(['move', best.x < piece.x ? 'left' : 'right']));
  round.act(['drop']);
}
