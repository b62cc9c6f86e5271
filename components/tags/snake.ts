import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Eat and grow on a board that wraps around.
 * @tag mg-snake
 */
export class SnakeElement extends GameElement {}

defineBuiltIn(SnakeElement, 'snake', 'Snake', 'green', () => import('../../src/games/snake/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-snake': SnakeElement;
  }
}
