import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Beat three waves of tanks among brick and steel.
 * @tag mg-tanks
 */
export class TanksElement extends GameElement {}

defineBuiltIn(TanksElement, 'tanks', 'Tank Battle', 'green', () => import('../../src/games/tanks/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-tanks': TanksElement;
  }
}
