// The catalog: the picker lists the games in this order.
export * from './tetris.js';
export * from './snake.js';
export * from './2048.js';
export * from './minesweeper.js';
export * from './sudoku.js';
