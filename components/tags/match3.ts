import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Clear groups of gems to reach each level's target.
 * @tag mg-match3
 */
export class Match3Element extends GameElement {}

defineBuiltIn(Match3Element, 'match3', 'Match-3', 'pink', () => import('../../src/games/match3/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-match3': Match3Element;
  }
}
