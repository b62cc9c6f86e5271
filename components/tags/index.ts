// The catalog: the picker lists the games in this order.
export * from './snake.js';
export * from './2048.js';
