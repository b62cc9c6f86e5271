import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Slide and merge tiles up to 2048.
 * @tag mg-2048
 */
export class Game2048Element extends GameElement {}

defineBuiltIn(Game2048Element, '2048', '2048', 'yellow', () => import('../../src/games/2048/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-2048': Game2048Element;
  }
}
