import { GameElement } from '../game/game-element.js';
import { defineBuiltIn } from '../game/game-tag.js';

/**
 * Fill a grid that has exactly one solution.
 * @tag mg-sudoku
 */
export class SudokuElement extends GameElement {}

defineBuiltIn(SudokuElement, 'sudoku', 'Sudoku', 'blue', () => import('../../src/games/sudoku/index.js'));

declare global {
  interface HTMLElementTagNameMap {
    'mg-sudoku': SudokuElement;
  }
}
