import { STONE_TEXTS } from '../shared/stones.js';

export const texts = {
  ...STONE_TEXTS,
  goal: 'Be the first to line up five stones: across, down or diagonally.',
  played: '{colour} plays row {row}, column {column}.',
  winner: '{colour} wins with {count} in a row.',
  tie: 'The board is full.',
  'hint.five': 'This makes five.',
  'hint.blockFive': 'Block here, or the next stone makes five.',
  'hint.fours': 'This four leads to a forced win.',
  'hint.blockThree': 'Block here, before the attack is unstoppable.',
  'hint.attack': 'Attack here: it has to be answered.',
  'hint.build': 'This looks like the strongest point.',
};
