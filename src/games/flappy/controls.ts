import type { Controls } from '../../runtime/controls.js';
import type { FlappyAction, FlappyState } from './engine.js';

export const controls: Controls<FlappyState, FlappyAction> = {
  keys: { flap: ['Space', 'ArrowUp', 'KeyW'] },
  gamepad: { a: 'flap', up: 'flap' },
  press(command, play) {
    if (command === 'flap') play.act(['flap']);
  },
  pointer({ phase }, play) {
    if (phase === 'down') play.act(['flap']);
  },
};
