import type { Controls, Play } from '../../runtime/controls.js';
import { DIRECTIONS } from '../../core/grid.js';
import { MOVEMENT_KEYS } from '../../runtime/keyboard.js';
import type { Battle, TanksAction } from './state.js';

/** The rules refuse whichever of the two has not changed. */
function followKeys(play: Play<Battle, TanksAction>): void {
  play.act(['drive', play.held(...DIRECTIONS) ?? 'stop']);
  play.act(['trigger', play.held('fire') ? 1 : 0]);
}

export const controls: Controls<Battle, TanksAction> = {
  keys: { ...MOVEMENT_KEYS, fire: ['Space'] },
  gamepad: { a: 'fire', rt: 'fire' },
  pad: { arrows: DIRECTIONS, cross: true, buttons: [{ command: 'fire', text: 'fire' }] },
  press: (_, play) => followKeys(play),
  release: (_, play) => followKeys(play),
  reset: followKeys,
};
