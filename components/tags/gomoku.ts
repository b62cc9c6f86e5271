import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Get five in a row, against the computer or a friend.
 * @tag mg-gomoku
 */
export class GomokuElement extends GameElement {}

defineBuiltIn(GomokuElement, 'gomoku', 'Gomoku', 'orange', () => import('../../src/games/gomoku/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-gomoku': GomokuElement;
  }
}
