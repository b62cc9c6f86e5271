import type { Controls, Play } from '../../runtime/controls.js';
import { followPointer, type Gesture } from './controls-gestures.js';
import type { TetrisAction, TetrisState } from './engine.js';

export interface TetrisUi {
  gesture?: Gesture;
}

export type TetrisPlay = Play<TetrisState, TetrisAction, TetrisUi>;

function followHeldKeys(play: TetrisPlay): void {
  play.act(['repeat', play.held('left', 'right') ?? 'none']);
  play.act(['softDrop', play.held('down') ? 'on' : 'off']);
}

export const controls: Controls<TetrisState, TetrisAction, TetrisUi> = {
  keys: {
    left: ['ArrowLeft'],
    right: ['ArrowRight'],
    down: ['ArrowDown'],
    rotate: ['ArrowUp', 'KeyX'],
    rotateLeft: ['KeyZ', 'z'],
    drop: ['Space'],
    hold: ['KeyC'],
  },
  gamepad: { up: 'drop', a: 'rotate', b: 'rotateLeft', x: 'rotateLeft', y: 'drop', lb: 'hold', rb: 'hold' },
  pad: {
    arrows: ['left', 'down', 'right'],
    buttons: [
      { command: 'hold', text: 'hold', icon: 'M19 8H5l4-4M5 16h14l-4 4' },
      { command: 'drop', text: 'drop', icon: 'M12 4v11m-5-5 5 5 5-5M5 20h14' },
      { command: 'rotate', text: 'rotate', icon: 'M2 21v-5h5v-5h5v5h5v5zM11 4q9 0 9 8m-3-3 3 3 3-3' },
    ],
  },

  press(command, play) {
    if (command === 'left' || command === 'right' || command === 'down') play.act(['move', command]);
    else if (command === 'rotate') play.act(['rotate', 'right']);
    else if (command === 'rotateLeft') play.act(['rotate', 'left']);
    else if (command === 'hold' || command === 'drop') play.act([command]);
    followHeldKeys(play);
  },
  release: (_command, play) => followHeldKeys(play),
  reset(play) {
    play.ui.gesture = undefined;
    followHeldKeys(play);
  },
  pointer: followPointer,
};
