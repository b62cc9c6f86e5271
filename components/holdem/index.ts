import texts from '../../generated/texts/holdem.js';
import { CHOICES } from '../../src/holdem/table/house.js';
import { TABLE_KEYS } from '../../src/holdem/table/keys.js';
import type { GameModule } from '../../src/runtime/session.js';
import { HoldemSession } from './session.js';

export default {
  texts,
  choices: CHOICES,
  controls: {
    keys: TABLE_KEYS,
    gamepad: { b: 'fold', x: 'raise', y: 'coach', left: 'less', down: 'less', right: 'more', up: 'more' },
  },
  ownEnd: true,
  ownLegend: true,
  open: (host) => new HoldemSession(host),
} satisfies GameModule;
