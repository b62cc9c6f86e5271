import type { Controls, Play } from '../../runtime/controls.js';
import { MOVEMENT_KEYS } from '../../runtime/keyboard.js';
import { clamp } from '../shared/numbers.js';
import { WIDTH, type BreakoutAction, type Court } from './court.js';

export interface BreakoutUi {
  /** Where the pointer has gone since the last tick. */
  pointerX?: number;
}

function steer(play: Play<Court, BreakoutAction, BreakoutUi>): void {
  const held = play.held('left', 'right');
  play.act(['steer', held ? (held === 'left' ? -1 : 1) : 0]);
}

export const controls: Controls<Court, BreakoutAction, BreakoutUi> = {
  keys: { left: MOVEMENT_KEYS.left, right: MOVEMENT_KEYS.right, serve: ['Space', ...MOVEMENT_KEYS.up] },
  gamepad: { a: 'serve' },
  press: (command, play) => (command === 'serve' ? play.act(['serve']) : steer(play)),
  release: (_, play) => steer(play),
  reset: steer,
  pointer({ phase, x, touch }, play) {
    // A finger lines the paddle up first, and serves as it lifts.
    if (phase === (touch ? 'up' : 'down')) play.act(['serve']);
    if (phase !== 'cancel') play.ui.pointerX = x;
  },
  beforeTick({ ui, act }) {
    if (ui.pointerX !== undefined) act(['place', clamp(Math.round(ui.pointerX), 0, WIDTH)]);
    ui.pointerX = undefined;
  },
};
