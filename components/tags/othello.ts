import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Outflank discs, against the computer or a friend.
 * @tag mg-othello
 */
export class OthelloElement extends GameElement {}

defineBuiltIn(
  OthelloElement,
  'othello',
  'Othello',
  'green',
  () => import('../../src/games/othello/index.js'),
);

declare global {
  interface HTMLElementTagNameMap {
    'mg-othello': OthelloElement;
  }
}
