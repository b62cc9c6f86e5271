import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Flap through the gaps in the pipes.
 * @tag mg-flappy
 */
export class FlappyElement extends GameElement {}

defineBuiltIn(FlappyElement, 'flappy', 'Flappy', 'teal', () => import('../../src/games/flappy/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-flappy': FlappyElement;
  }
}
