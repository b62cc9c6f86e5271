import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Clear a minefield that never needs a guess.
 * @tag mg-minesweeper
 */
export class MinesweeperElement extends GameElement {}

defineBuiltIn(
  MinesweeperElement,
  'minesweeper',
  'Minesweeper',
  'blue',
  () => import('../../src/games/minesweeper/index.js'),
);

declare global {
  interface HTMLElementTagNameMap {
    'mg-minesweeper': MinesweeperElement;
  }
}
