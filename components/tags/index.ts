// The catalog: the picker lists the games in this order.
export * from './dino.js';
export * from './tetris.js';
export * from './snake.js';
export * from './2048.js';
export * from './minesweeper.js';
export * from './hop.js';
export * from './whack.js';
export * from './flappy.js';
export * from './sudoku.js';
