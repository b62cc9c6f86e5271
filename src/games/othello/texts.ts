import { STONE_TEXTS } from '../shared/stones.js';

export const texts = {
  ...STONE_TEXTS,
  goal: 'Trap the other colour between your discs to flip it. Most discs wins.',
  playable: 'playable, flips {count}',
  mustFlip: 'Pick a dotted square: a move must flip a disc.',
  played: '{colour} plays {square} and flips {count}. Black {black}, White {white}.',
  passes: '{colour} had to pass',
  afterPass: '{colour} had to pass. {turn}',
  winner: '{colour} wins {most}–{least}.',
  tie: '{most} discs each.',
  'hint.only': '{square} is the only move.',
  'hint.corner': 'Take {square}: a corner can never be flipped.',
  'hint.squeeze': 'Try {square}: it leaves the fewest replies.',
  'hint.best': 'Try {square}: it looks best in the long run.',
};
