import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Slide numbered tiles into order.
 * @tag mg-huarong
 */
export class HuarongElement extends GameElement {}

defineBuiltIn(
  HuarongElement,
  'huarong',
  'Huarong Pass',
  'orange',
  () => import('../../src/games/huarong/index.js'),
);

declare global {
  interface HTMLElementTagNameMap {
    'mg-huarong': HuarongElement;
  }
}
