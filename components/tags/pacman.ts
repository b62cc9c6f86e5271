import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Eat every dot in the maze and keep clear of the ghosts.
 * @tag mg-pacman
 */
export class PacmanElement extends GameElement {}

defineBuiltIn(PacmanElement, 'pacman', 'Pac-Man', 'yellow', () => import('../../src/games/pacman/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-pacman': PacmanElement;
  }
}
