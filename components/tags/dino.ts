import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Jump and duck through day, night and rain.
 * @tag mg-dino
 */
export class DinoElement extends GameElement {}

defineBuiltIn(DinoElement, 'dino', 'Dino Run', 'orange', () => import('../../src/games/dino/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-dino': DinoElement;
  }
}
