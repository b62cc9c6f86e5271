import { legalActions } from './betting.js';
import type { Card } from './cards.js';
import type { Tally } from './tally.js';
import type { Hand, HandEvent, LegalActions } from './types.js';

export interface ObservedSeat {
  /** The stack before this hand's antes and blinds; 0 for a seat that is out. */
  startingStack: number;
  stack: number;
  /** The chips in front of it on this street. */
  bet: number;
  /** All that it has put into this hand, `bet` included. */
  matched: number;
  status: 'playing' | 'all-in' | 'folded' | 'out';
  /** Null unless these are the viewer's own cards or were shown. */
  cards: Card[] | null;
  tally: Tally;
}

/** What one seat knows of the hand: all that a decision may depend on. */
export interface Observation {
  /** The viewer's seat, or null for a spectator. */
  seat: number | null;
  seats: ObservedSeat[];
  button: number;
  bigBlind: number;
  /** An index into `STREETS`. */
  street: number;
  board: Card[];
  /** All chips in play, the bets of this street included. */
  pot: number;
  toAct: number | null;
  /** Null unless it is the viewer's turn. */
  legal: LegalActions | null;
  /** This hand so far. The list only grows, so a table animates the entries that it has not seen. */
  events: HandEvent[];
}

/** The only way from a hand to a player. It shares the hand's public lists, so copy it before handing it out. */
export function observe(hand: Hand, viewer: number | null, tallies: readonly Tally[]): Observation {
  return {
    seat: viewer,
    seats: hand.seats.map(({ startingStack, stack, bet, matched, folded, shown, cards }, seat) => ({
      startingStack,
      stack,
      bet,
      matched,
      status: !startingStack ? 'out' : folded ? 'folded' : stack ? 'playing' : 'all-in',
      cards: startingStack && (shown || seat === viewer) ? cards : null,
      tally: tallies[seat],
    })),
    button: hand.button,
    bigBlind: hand.minBet,
    street: hand.street,
    board: hand.board,
    pot: hand.pot,
    toAct: hand.phase === 'betting' ? hand.toAct : null,
    legal: viewer === hand.toAct ? legalActions(hand) : null,
    events: hand.events,
  };
}

/** The legal raise nearest to a share of the pot as it would be after calling; null if the viewer cannot raise. */
export function raiseByPot({ seat, seats, legal, pot }: Observation, share: number): number | null {
  if (seat === null || !legal?.raise) return null;
  const to = Math.round(seats[seat].bet + legal.call + share * (pot + legal.call));
  return Math.max(legal.raise.min, Math.min(legal.raise.max, to));
}
