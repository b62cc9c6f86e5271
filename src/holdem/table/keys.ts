import type { Keymap } from '../../runtime/keyboard.js';

/** Each picks a raise of this share of the pot, held to the legal range. */
export const PRESETS = { least: 0, half: 0.5, most: 0.75, pot: 1, all: Infinity };

export const TABLE_KEYS: Keymap = {
  fold: ['f'],
  call: ['c'],
  raise: ['r', 'b'],
  less: ['ArrowLeft', 'ArrowDown'],
  more: ['ArrowRight', 'ArrowUp'],
  ...Object.fromEntries(Object.keys(PRESETS).map((preset, index) => [preset, [`${index + 1}`]])),
  next: ['n'],
  coach: ['h'],
  log: ['l'],
};
