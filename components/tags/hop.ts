import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Charge each jump to land on the next platform.
 * @tag mg-hop
 */
export class HopElement extends GameElement {}

defineBuiltIn(HopElement, 'hop', 'Hop', 'teal', () => import('../../src/games/hop/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-hop': HopElement;
  }
}
