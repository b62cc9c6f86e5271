import type { TextBundle } from '../../src/runtime/language.js';

export const texts = {
  chooseGame: 'Choose game',
  collapse: 'Collapse',
  resize: 'Panel width',
  dismiss: 'Dismiss',
  continue: 'Continue',
  cardBest: 'Best {score}',
  'center.title': 'Game Center',
  'center.about': 'Tables, agents and an arena',
  'holdem.about': 'No-limit against the regulars',
  'dino.about': 'Jump, duck, keep running',
  'tetris.about': 'Stack and clear lines',
  'tanks.about': 'Survive three waves',
  'match3.about': 'Clear groups of gems',
  'huarong.about': 'Slide tiles into order',
  'snake.about': 'Eat, grow, wrap around',
  '2048.about': 'Merge your way up',
  'minesweeper.about': 'Pure logic, no guessing',
  'memory.about': 'Find every pair',
  'gomoku.about': 'Five in a row',
  'hop.about': 'Charge, leap, land',
  'breakout.about': 'Bring down the wall',
  'whack.about': 'Thirty quick seconds',
  'othello.about': 'Outflank and flip',
  'flappy.about': 'Mind the gaps',
  'sudoku.about': 'One solution, always',
  'pacman.about': 'Dots, ghosts, a maze',
  'aim.about': 'Track and fire',
};

export const panelTexts: TextBundle = { texts, chinese: () => import('./chinese.js') };
