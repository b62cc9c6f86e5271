import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Track and shoot a drifting target.
 * @tag mg-aim
 */
export class AimElement extends GameElement {}

defineBuiltIn(AimElement, 'aim', 'Aim Training', 'red', () => import('../../src/games/aim/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-aim': AimElement;
  }
}
