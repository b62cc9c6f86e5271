import { SYMBOL_NAMES } from './art.js';

export const texts = {
  goal: 'Turn two cards at a time and find the pairs. Fewer moves score more.',
  flip: 'Turn',
  faceDown: 'face down',
  match: '{symbol}, matched',
  miss: '{symbol}, not {other}',
  progress: '{count} of {total} pairs',
  'difficulty.easy': '3×4',
  'difficulty.normal': '4×4',
  'difficulty.hard': '4×6',
  'difficulty.expert': '6×6',
  ...Object.fromEntries(SYMBOL_NAMES.map((name) => [name, name])),
};
