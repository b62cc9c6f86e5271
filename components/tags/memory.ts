import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Turn cards over to find the pairs.
 * @tag mg-memory
 */
export class MemoryElement extends GameElement {}

defineBuiltIn(
  MemoryElement,
  'memory',
  'Memory Match',
  'purple',
  () => import('../../src/games/memory/index.js'),
);

declare global {
  interface HTMLElementTagNameMap {
    'mg-memory': MemoryElement;
  }
}
