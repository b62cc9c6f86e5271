import type { Controls } from '../../runtime/controls.js';
import { isDirection } from '../../core/grid.js';
import { MOVEMENT_KEYS } from '../../runtime/keyboard.js';
import type { Game2048Action, Game2048State } from './engine.js';

export const controls: Controls<Game2048State, Game2048Action> = {
  keys: MOVEMENT_KEYS,
  pad: { always: true, arrows: ['left', 'up', 'down', 'right'] },
  press(command, play) {
    if (isDirection(command)) play.act(['slide', command]);
  },
  swipe: (direction, play) => play.act(['slide', direction]),
};
