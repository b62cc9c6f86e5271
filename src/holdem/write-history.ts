import { formatCards } from './cards.js';
import { dealingOrder, type Stakes } from './hand.js';
import type { HandHistory } from './history-fields.js';
import type { Hand, HandEvent } from './types.js';

function describe(event: HandEvent, order: readonly number[]): string[] {
  if (event.type === 'board') return [`d db ${formatCards(event.cards)}`];
  const player = `p${order.indexOf(event.seat) + 1}`;
  switch (event.type) {
    case 'fold':
      return [`${player} f`];
    case 'check':
    case 'call':
      return [`${player} cc`];
    case 'bet':
    case 'raise':
      return [`${player} cbr ${event.to}`];
    case 'show':
      return [`${player} sm ${formatCards(event.cards)}`];
    default:
      return [];
  }
}

/** A finished hand from `dealHand` as PHH fields. Unless `revealAll`, cards that were not shown are `????`. */
export function writeHistory(hand: Hand, stakes: Stakes, revealAll: boolean): HandHistory {
  const { seats } = hand;
  const order = dealingOrder(
    seats.map((seat) => seat.startingStack),
    hand.button,
  );
  const holes = order.map((seat, index) => {
    const { shown, cards } = seats[seat];
    return `d dh p${index + 1} ${revealAll || shown ? formatCards(cards) : '????'}`;
  });
  return {
    variant: 'NT',
    ante_trimming_status: true,
    antes: order.map(() => stakes.ante),
    blinds_or_straddles: order.map((_, index) => [stakes.smallBlind, stakes.bigBlind][index] ?? 0),
    min_bet: stakes.bigBlind,
    starting_stacks: order.map((seat) => seats[seat].startingStack),
    actions: [...holes, ...hand.events.flatMap((event) => describe(event, order))],
    seats: order.map((seat) => seat + 1),
    seat_count: seats.length,
    finishing_stacks: order.map((seat) => seats[seat].stack),
  };
}
