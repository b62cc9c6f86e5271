import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Hit as many moles as you can in thirty seconds.
 * @tag mg-whack
 */
export class WhackElement extends GameElement {}

defineBuiltIn(
  WhackElement,
  'whack',
  'Whack-a-Mole',
  'yellow',
  () => import('../../src/games/whack/index.js'),
);

declare global {
  interface HTMLElementTagNameMap {
    'mg-whack': WhackElement;
  }
}
