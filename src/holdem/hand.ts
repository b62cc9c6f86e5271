import { applyAction, collectBets, isBettingOver, leftOf, NOT_ACTED, passTurn, pay } from './betting.js';
import { UNKNOWN_CARD, type Card } from './cards.js';
import { settle } from './pots.js';
import { isAggressive, NOBODY, type Action, type Hand } from './types.js';

export interface Stakes {
  smallBlind: number;
  bigBlind: number;
  /** Paid by every seat. */
  ante: number;
}

/** Every list is by seat. A seat with no chips is not dealt in. */
export interface HandSetup {
  stacks: readonly number[];
  button: number;
  antes: readonly number[];
  /** Blinds and straddles. A negative one is a newcomer's post: a live bet that leaves the order of play alone. */
  blinds: readonly number[];
  minBet: number;
  /** True: antes are matched like bets. False: they are dead chips, as a big-blind ante is. */
  trimAntes: boolean;
}

export const BOARD_SIZE = 5;

/** The seats that have chips, starting left of the button and ending with it. */
export function dealingOrder(stacks: readonly number[], button: number): number[] {
  const order: number[] = [];
  for (let step = 1; step <= stacks.length; step++) {
    const seat = (button + step) % stacks.length;
    if (stacks[seat]) order.push(seat);
  }
  return order;
}

/** Posts the antes and blinds. Nobody has cards yet. */
export function startHand({ stacks, button, antes, blinds, minBet, trimAntes }: HandSetup): Hand {
  const hand: Hand = {
    phase: 'betting',
    button,
    minBet,
    seats: stacks.map((stack) => ({
      startingStack: stack,
      stack,
      bet: 0,
      matched: 0,
      folded: !stack,
      actedAt: NOT_ACTED,
      cards: [UNKNOWN_CARD, UNKNOWN_CARD],
      shown: false,
    })),
    board: [],
    street: 0,
    toAct: NOBODY,
    currentBet: 0,
    fullRaise: minBet,
    pot: 0,
    deadChips: 0,
    mucked: [],
    events: [],
  };
  const order = dealingOrder(stacks, button);
  for (const seat of order) if (antes[seat]) pay(hand, seat, 'ante', Math.min(antes[seat], stacks[seat]), 0);
  if (hand.pot) collectBets(hand, trimAntes);
  if (!trimAntes) {
    hand.deadChips = hand.pot;
    for (const seat of hand.seats) seat.matched = 0;
  }
  let lastBlind = button;
  let highestBlind = 0;
  for (const seat of order.length === 2 ? order.reverse() : order) {
    if (!blinds[seat]) continue;
    const amount = Math.min(Math.abs(blinds[seat]), hand.seats[seat].stack);
    if (amount) pay(hand, seat, 'blind', amount, 0);
    // The others owe the whole blind even when its seat could not pay it all.
    hand.currentBet = Math.max(hand.currentBet, amount, blinds[seat]);
    if (blinds[seat] < highestBlind) continue;
    highestBlind = blinds[seat];
    lastBlind = seat;
  }
  hand.fullRaise = Math.max(minBet, highestBlind);
  passTurn(hand, lastBlind);
  return hand;
}

/** How many cards the next street takes. */
export const cardsDue = (hand: Hand): number => (hand.street ? 1 : 3);

export function dealStreet(hand: Hand, cards: Card[]): void {
  for (const card of cards) hand.board.push(card);
  hand.events.push({ type: 'board', street: ++hand.street, cards });
  passTurn(hand, hand.button);
}

export function showCards(hand: Hand, seat: number): void {
  const { cards } = hand.seats[seat];
  hand.seats[seat].shown = true;
  hand.events.push({ type: 'show', seat, cards: [cards[0], cards[1]] });
}

/** The last seat to bet on this street shows first, or else the first seat left of the button. */
function showAll(hand: Hand): void {
  let hidden = 0;
  for (const { folded, shown } of hand.seats) if (!folded && !shown) hidden++;
  if (hidden < 2) return;
  const last = hand.events.findLast((event) => event.type === 'board' || isAggressive(event));
  let seat = last && 'seat' in last ? last.seat : leftOf(hand, hand.button);
  for (let step = 0; step < hand.seats.length; step++, seat = leftOf(hand, seat)) {
    if (!hand.seats[seat].folded) showCards(hand, seat);
  }
}

/** Does the dealer's work until a seat has to decide or the hand is over. */
function runDealer(hand: Hand, deck: readonly Card[]): void {
  while (hand.phase === 'dealing' || hand.phase === 'showdown') {
    if (isBettingOver(hand)) showAll(hand);
    if (hand.phase === 'showdown') settle(hand);
    else dealStreet(hand, deck.slice(hand.board.length, hand.board.length + cardsDue(hand)));
  }
}

/** How many cards `dealHand` needs: the board first, then two for each seat. */
export const deckSizeFor = (seats: number): number => BOARD_SIZE + 2 * seats;

/** Starts a hand at a table with a dealer. Heads-up, the button posts the small blind. */
export function dealHand(
  stacks: readonly number[],
  button: number,
  stakes: Stakes,
  deck: readonly Card[],
): Hand {
  const order = dealingOrder(stacks, button);
  const [small, big] = order.length === 2 ? order.reverse() : order;
  const blinds = stacks.map(() => 0);
  blinds[small] = stakes.smallBlind;
  blinds[big] = stakes.bigBlind;
  const antes = stacks.map(() => stakes.ante);
  const hand = startHand({ stacks, button, antes, blinds, minBet: stakes.bigBlind, trimAntes: true });
  for (const seat of order) hand.seats[seat].cards = deck.slice(deckSizeFor(seat), deckSizeFor(seat + 1));
  runDealer(hand, deck);
  return hand;
}

/** Plays a move in a hand from `dealHand`, then deals and pays whatever follows from it. */
export function playAction(hand: Hand, action: Action, deck: readonly Card[]): void {
  applyAction(hand, action);
  runDealer(hand, deck);
}
