import type { Controls } from '../../runtime/controls.js';
import { DIRECTIONS, isDirection } from '../../core/grid.js';
import { MOVEMENT_KEYS } from '../../runtime/keyboard.js';
import type { SnakeAction, SnakeState } from './engine.js';

export const controls: Controls<SnakeState, SnakeAction> = {
  keys: MOVEMENT_KEYS,
  pad: { arrows: DIRECTIONS, cross: true },
  press(command, play) {
    if (isDirection(command)) play.act(['turn', command]);
  },
  swipe: (direction, play) => play.act(['turn', direction]),
};
