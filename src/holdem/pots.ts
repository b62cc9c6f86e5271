import { leftOf } from './betting.js';
import { UNKNOWN_CARD } from './cards.js';
import { buildTables, majorBit, minorBit, strengthOf } from './evaluator.js';
import type { Hand, Pot } from './types.js';

/** The main pot and the side pots, without the bets that are still in front of the seats. */
export function potsOf(hand: Hand): Pot[] {
  const { seats } = hand;
  const pots: Pot[] = [];
  let left = hand.pot;
  for (const seat of seats) left -= seat.bet;
  // Each all-in caps one pot. A seat that still has chips can win them all.
  for (let floor = -1; left > 0;) {
    let cap = Infinity;
    const contenders: number[] = [];
    for (let step = 0, index = hand.button; step < seats.length; step++) {
      index = leftOf(hand, index);
      const { folded, stack, bet, matched } = seats[index];
      const limit = stack || bet ? Infinity : matched;
      if (folded || limit <= floor) continue;
      contenders.push(index);
      cap = Math.min(cap, limit);
    }
    let amount = floor < 0 ? hand.deadChips : 0;
    for (const { matched, bet } of seats) {
      amount += Math.max(0, Math.min(matched - bet, cap) - Math.max(floor, 0));
    }
    // Seats that folded for free may leave chips above every all-in.
    if (!contenders.length) pots[pots.length - 1].amount += amount;
    else if (amount) pots.push({ amount, seats: contenders });
    left -= amount;
    floor = cap;
  }
  return pots;
}

/** Hands that cannot be read rank below all others, and among themselves by who gave up last. */
function showdownRanks(hand: Hand): number[] {
  buildTables();
  let minor = 0;
  let major = 0;
  for (const card of hand.board) {
    minor |= minorBit(card);
    major |= majorBit(card);
  }
  const isBoardKnown = hand.board.length === 5 && !hand.board.includes(UNKNOWN_CARD);
  const ranks = hand.seats.map(({ folded, cards }) =>
    folded || !isBoardKnown || cards[0] === UNKNOWN_CARD || cards[1] === UNKNOWN_CARD
      ? 0
      : strengthOf(
          minor | minorBit(cards[0]) | minorBit(cards[1]),
          major | majorBit(cards[0]) | majorBit(cards[1]),
        ),
  );
  hand.mucked.forEach((seat, order) => (ranks[seat] = order - hand.seats.length));
  return ranks;
}

/** False if some pot lies between hands of which none can be read. */
export function canSettle(hand: Hand): boolean {
  const ranks = showdownRanks(hand);
  return potsOf(hand).every(
    ({ seats }) => seats.some((seat) => ranks[seat] > 0) || seats.filter((seat) => !ranks[seat]).length < 2,
  );
}

/** Pays every pot to its best hands and ends the hand. */
export function settle(hand: Hand): void {
  const ranks = showdownRanks(hand);
  potsOf(hand).forEach(({ amount: total, seats }, pot) => {
    let best = -Infinity;
    for (const seat of seats) best = Math.max(best, ranks[seat]);
    const winners = seats.filter((seat) => ranks[seat] === best);
    if (!best && winners.length > 1) throw new RangeError('the showdown needs cards that are unknown');
    const share = Math.floor(total / winners.length);
    const oddChips = total - share * winners.length;
    winners.forEach((seat, order) => {
      const amount = share + (order < oddChips ? 1 : 0);
      hand.seats[seat].stack += amount;
      const strength = hand.seats[seat].shown ? Math.max(0, best) : 0;
      hand.events.push({ type: 'win', seat, amount, pot, strength });
    });
  });
  hand.pot = 0;
  hand.phase = 'over';
}
