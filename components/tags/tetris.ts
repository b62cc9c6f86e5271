import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Fit falling pieces into full lines.
 * @tag mg-tetris
 */
export class TetrisElement extends GameElement {}

defineBuiltIn(TetrisElement, 'tetris', 'Tetris', 'purple', () => import('../../src/games/tetris/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-tetris': TetrisElement;
  }
}
