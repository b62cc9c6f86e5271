import type { Controls, Play } from '../../runtime/controls.js';
import type { HopAction, HopState } from './engine.js';

export interface HopUi {
  /** The pointer that is held down. */
  holder: number | null;
}

const isHeld = (play: Play<HopState, HopAction, HopUi>) => play.ui.holder !== null || !!play.held('charge');

export const controls: Controls<HopState, HopAction, HopUi> = {
  keys: { charge: ['Space', 'ArrowUp', 'KeyW'] },
  gamepad: { a: 'charge' },
  press(command, play) {
    if (command === 'charge') play.act(['charge']);
  },
  release(_, play) {
    if (!isHeld(play)) play.act(['jump']);
  },
  pointer({ phase, id }, play) {
    if (phase === 'down') {
      play.ui.holder ??= id;
      play.act(['charge']);
    } else if (phase !== 'move' && id === play.ui.holder) {
      play.ui.holder = null;
      if (!isHeld(play)) play.act(phase === 'up' ? ['jump'] : ['cancel']);
    }
  },
  // A press made in the air starts charging on landing.
  beforeTick(play) {
    if (isHeld(play)) play.act(['charge']);
  },
  reset(play) {
    play.ui.holder = null;
    play.act(['cancel']);
  },
};
