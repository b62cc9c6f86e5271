import type { Card } from './cards.js';

export const MIN_SEATS = 2;
export const MAX_SEATS = 9;
/** Where the person sits at a table that is kept in their browser. */
export const OWN_SEAT = 0;
/** The most that one seat may bring. Sums of such stacks are still exact. */
export const MAX_CHIPS = 1e12;
/** A stack that a hand history does not give. It covers any bet. */
export const UNKNOWN_STACK = Infinity;
export const NOBODY = -1;

export const STREETS = ['preflop', 'flop', 'turn', 'river'] as const;

/** `raise` is also the first bet of a street. `to` is the seat's total on this street. */
export type Action = { type: 'fold' } | { type: 'check' } | { type: 'call' } | { type: 'raise'; to: number };

/** What the seat to act may do. It may always fold. */
export interface LegalActions {
  /** The chips that a call costs. At 0 the seat checks instead. */
  call: number;
  /** The totals for this street that it may bet or raise to; `max` is all-in. */
  raise: { min: number; max: number } | null;
}

/** Chips that a seat posted, or its move. */
export interface BetEvent {
  type: 'ante' | 'blind' | 'fold' | 'check' | 'call' | 'bet' | 'raise';
  seat: number;
  /** An index into `STREETS`. */
  street: number;
  /** The chips that left the stack. */
  amount: number;
  /** The seat's bet on this street afterwards. */
  to: number;
  /** The chips that it was asked to call. */
  faced: number;
  /** All chips in the middle and in front of the seats beforehand. */
  pot: number;
  allIn: boolean;
}

/** What everybody at the table sees happen, in order. */
export type HandEvent =
  | BetEvent
  | { type: 'refund'; seat: number; amount: number }
  | { type: 'board'; street: number; cards: Card[] }
  | { type: 'show'; seat: number; cards: Card[] }
  | { type: 'muck'; seat: number }
  /** `pot` is 0 for the main pot. `strength` is 0 when the seat won without showing a hand. */
  | { type: 'win'; seat: number; amount: number; pot: number; strength: number };

export interface Pot {
  amount: number;
  /** Who can win it, starting left of the button. */
  seats: number[];
}

export interface HandSeat {
  /** The stack before antes and blinds; 0 for a seat that is not dealt in. */
  startingStack: number;
  stack: number;
  /** The chips in front of the seat on this street. */
  bet: number;
  /** All that it has put in, this street included, that decides which pots it can win. */
  matched: number;
  /** True also for a seat that is not dealt in. */
  folded: boolean;
  /** The bet to match just after its last move on this street, or -1 before it has moved. */
  actedAt: number;
  cards: Card[];
  shown: boolean;
}

/** One hand, as plain JSON. It holds every seat's cards: give players a projection instead. */
export interface Hand {
  phase: 'betting' | 'dealing' | 'showdown' | 'over';
  button: number;
  minBet: number;
  seats: HandSeat[];
  board: Card[];
  street: number;
  toAct: number;
  currentBet: number;
  /** The size of the last full bet or raise. */
  fullRaise: number;
  pot: number;
  /** Antes that belong to the main pot, whoever paid them. */
  deadChips: number;
  /** Seats that gave up their claim at the showdown, in order. */
  mucked: number[];
  events: HandEvent[];
}

export type Refusal =
  | 'stale'
  | 'out-of-turn'
  | 'unknown-action'
  | 'must-call'
  | 'nothing-to-call'
  | 'raise-closed'
  | 'raise-size';

/** A move that the rules refuse. Nothing has changed. */
export class IllegalActionError extends RangeError {
  override readonly name = 'IllegalActionError';
  readonly reason: Refusal;
  /** What the seat to act may do instead, if there is such a seat. */
  readonly legal: LegalActions | null;

  constructor(reason: Refusal, cause: string, legal: LegalActions | null = null) {
    super(legal ? `${cause}; legal: ${describeLegal(legal)}` : cause);
    this.reason = reason;
    this.legal = legal;
  }
}

function describeLegal({ call, raise }: LegalActions): string {
  const raising = raise ? `, raise to between ${raise.min} and ${raise.max}` : '';
  return `fold, ${call ? `call ${call}` : 'check'}${raising}`;
}

/** True for a seat's own decision, as against a forced bet or the dealer's work. */
export const isMove = (event: HandEvent): event is BetEvent =>
  'faced' in event && event.type !== 'ante' && event.type !== 'blind';

export const isAggressive = (event: HandEvent): boolean => event.type === 'bet' || event.type === 'raise';
