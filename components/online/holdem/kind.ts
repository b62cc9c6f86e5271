import type { Translate } from '../../../src/core/faults.js';
import { MAX_HANDS } from '../../../src/holdem/limits.js';
import type { Projection } from '../../../src/holdem/projection.js';
import { MAKER, type HoldemDetails, type RoomCard } from '../../../src/online/protocol.js';
import { formatNumber } from '../../../src/runtime/formats.js';
import { tableModule } from '../../holdem/face.js';
import { playing, type RoomKind } from '../kind.js';
import { nameOf } from '../wording.js';
import { PacedRoom } from './paced-room.js';
import { reviewOf } from './review.js';
import { openShared } from './session.js';

function wordFor(t: Translate, name: string, value?: string): string {
  if (value === undefined) return t(name === 'seats' || name === 'clock' ? name : `room.holdem.${name}`);
  if (name === 'referee' || value === '0') return t(`room.holdem.${name}.${value}`);
  if (name === 'clock') return t('room.holdem.seconds', { count: +value });
  return name === 'handsPerLevel' ? t('room.holdem.hands', { count: +value }) : formatNumber(t, +value);
}

function terms(t: Translate, { seats, options }: RoomCard): string[] {
  const { stack, smallBlind, handsPerLevel, maxHands, clock, timeBank } = options;
  const turns = +timeBank ? 'room.holdem.term.clockAndBank' : 'room.holdem.term.clock';
  return [
    t('room.holdem.term.stack', { stack: +stack }),
    t('stakes', { small: +smallBlind, big: 2 * +smallBlind }),
    +handsPerLevel && t('room.holdem.term.rise', { count: +handsPerLevel }),
    +maxHands < MAX_HANDS && t('room.holdem.term.hands', { count: +maxHands }),
    +clock ? t(turns, { clock: +clock, timeBank: +timeBank }) : t('clock.off'),
    seats > 2 && t('room.holdem.term.regulars'),
  ].filter((term) => typeof term === 'string');
}

/** Only the room's maker may see the cards, so once they have left there is nothing to tell. */
function note(t: Translate, options: RoomCard['options'], card?: RoomCard): string | undefined {
  if (options.referee !== 'on') return;
  if (!card || card.you === MAKER) return t('room.holdem.youReferee');
  const maker = card.members.find(({ id }) => id === MAKER);
  return maker && t('room.holdem.theyReferee', { name: nameOf(t, maker) });
}

export default (): RoomKind<Projection, HoldemDetails> => ({
  rulesVersion: 1,
  choices: {
    seats: ['2', '3', '4', '5', '6', '7', '8', '9'],
    stack: ['500', '2000', '10000'],
    handsPerLevel: ['4', '10', '0'],
    clock: ['15', '30', '60', '0'],
    referee: ['off', 'on'],
  },
  usual: { seats: '6', stack: '2000', handsPerLevel: '10', clock: '30' },
  mayRemoveInPlay: true,
  wordFor,
  terms,
  note,
  open(visit, signal) {
    const room = new PacedRoom(visit.room, signal);
    const review = reviewOf(visit, signal);
    return {
      setUp: (setup) =>
        playing(setup, { ...tableModule, open: (host) => openShared(host, visit, room, review) }),
    };
  },
});
