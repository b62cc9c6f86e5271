import type { Controls } from '../../runtime/controls.js';
import type { DinoAction, DinoState } from './engine.js';

/** The touch pad and the gamepad both send `down`. */
const DUCKS = ['duck', 'down'];

export const controls: Controls<DinoState, DinoAction> = {
  keys: { jump: ['Space', 'ArrowUp', 'KeyW'], duck: ['ArrowDown', 'KeyS'] },
  gamepad: { a: 'jump', up: 'jump', b: 'duck' },
  pad: {
    arrows: ['down'],
    buttons: [{ command: 'jump', text: 'jump' }],
  },
  press(command, play) {
    if (command === 'jump') play.act(['jump']);
    else if (DUCKS.includes(command)) play.act(['duck']);
  },
  release: (_, play) => play.act(play.held(...DUCKS) ? ['duck'] : ['stand']),
  reset: (play) => play.act(['stand']),
  pointer({ phase }, play) {
    if (phase === 'down') play.act(['jump']);
  },
};
