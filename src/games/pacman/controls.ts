import type { Controls } from '../../runtime/controls.js';
import { DIRECTIONS, isDirection } from '../../core/grid.js';
import { MOVEMENT_KEYS } from '../../runtime/keyboard.js';
import type { PacmanAction, PacmanState } from './engine.js';

export const controls: Controls<PacmanState, PacmanAction> = {
  keys: MOVEMENT_KEYS,
  pad: { arrows: DIRECTIONS, cross: true },
  press: (command, play) => isDirection(command) && play.act(['turn', command]),
  swipe: (direction, play) => play.act(['turn', direction]),
};
