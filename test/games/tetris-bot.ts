import type { Round } from '../../src/core/index.js';
import { range } from '../../src/games/shared/numbers.js';
import type { TetrisAction, TetrisEffect, TetrisState } from '../../src/games/tetris/engine.js';
import {
  COLUMNS,
  dropDistance,
  EMPTY,
  fits,
  isFull,
  withPiece,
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

/** Plays one piece through the public actions. */
export function placePiece(round: Round<TetrisState, TetrisAction, TetrisEffect>): void {
  round.step(TICKS_PER_PIECE);
  const { stack, piece } = round.state;
  const [best] = range(4 * COLUMNS)
    .map((index) => ({ ...piece, x: index >> 2, turn: index & 3 }))
    .filter((place) => fits(stack, place))
    .map((place) => ({
      ...place,
      cost: untidiness(withPiece(stack, { ...place, y: place.y - dropDistance(stack, place) })),
    }))
    .sort((a, b) => a.cost - b.cost);
  while (best && piece.turn !== best.turn && round.act(['rotate', 'right']));
  while (best && piece.x !== best.x && round.act(['move', best.x < piece.x ? 'left' : 'right']));
  round.act(['drop']);
}
