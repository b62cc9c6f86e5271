import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Break the wall with ball and paddle.
 * @tag mg-breakout
 */
export class BreakoutElement extends GameElement {}

defineBuiltIn(
  BreakoutElement,
  'breakout',
  'Breakout',
  'red',
  () => import('../../src/games/breakout/index.js'),
);

declare global {
  interface HTMLElementTagNameMap {
    'mg-breakout': BreakoutElement;
  }
}
