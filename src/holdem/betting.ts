import { quote } from './limits.js';
import {
  IllegalActionError,
  NOBODY,
  type Action,
  type BetEvent,
  type Hand,
  type HandSeat,
  type LegalActions,
} from './types.js';

export const RIVER = 3;
export const NOT_ACTED = -1;

const canAct = (seat: HandSeat): boolean => !seat.folded && seat.stack > 0;

export const leftOf = (hand: Hand, seat: number): number => (seat + 1 === hand.seats.length ? 0 : seat + 1);

/** As much of a bet on this street as some opponent still in the hand could match. */
function matchable({ seats, toAct }: Hand, bet: number): number {
  let reach = 0;
  for (let index = 0; index < seats.length && reach < bet; index++) {
    const seat = seats[index];
    if (index !== toAct && !seat.folded) reach = Math.max(reach, seat.bet + seat.stack);
  }
  return Math.min(bet, reach);
}

function callAmount(hand: Hand): number {
  const { bet, stack } = hand.seats[hand.toAct];
  if (bet >= hand.currentBet) return 0;
  // Only a short big blind leaves the bet to match above every opponent's reach.
  const toMatch = hand.street ? hand.currentBet : matchable(hand, hand.currentBet);
  return Math.max(0, Math.min(stack, toMatch - bet));
}

/** Short all-ins reopen the betting to a seat that has moved only once they add up to a full raise. */
const isOpenTo = (hand: Hand, { actedAt }: HandSeat) =>
  actedAt === NOT_ACTED || hand.currentBet - actedAt >= hand.fullRaise;

function raiseRange(hand: Hand): LegalActions['raise'] {
  const seat = hand.seats[hand.toAct];
  const max = seat.bet + seat.stack;
  const min = matchable(hand, Math.min(max, hand.currentBet + hand.fullRaise));
  return min > hand.currentBet && isOpenTo(hand, seat) ? { min, max } : null;
}

/** What the seat to act may do, or null when nobody is to act. */
export const legalActions = (hand: Hand): LegalActions | null =>
  hand.toAct === NOBODY ? null : { call: callAmount(hand), raise: raiseRange(hand) };

export const checkOrCall = (legal: LegalActions): Action => ({ type: legal.call ? 'call' : 'check' });

/** Throws an `IllegalActionError` unless the action is among the legal ones. */
export function demandLegal(legal: LegalActions, action: Action): void {
  switch (action?.type) {
    case 'fold':
      return;
    case 'check':
      if (legal.call) throw new IllegalActionError('must-call', 'cannot check facing a bet', legal);
      return;
    case 'call':
      if (!legal.call) throw new IllegalActionError('nothing-to-call', 'there is no bet to call', legal);
      return;
    case 'raise': {
      const { to } = action;
      if (!legal.raise) {
        const cause = 'cannot raise: the betting was not reopened, or no more chips can be matched';
        throw new IllegalActionError('raise-closed', cause, legal);
      }
      if (Number.isInteger(to) && to >= legal.raise.min && to <= legal.raise.max) return;
      const fault = !Number.isInteger(to)
        ? 'not a whole number of chips'
        : to < legal.raise.min
          ? 'below the minimum'
          : 'more than the stack';
      throw new IllegalActionError('raise-size', `a raise to ${quote(to)} is ${fault}`, legal);
    }
    default:
      throw new IllegalActionError('unknown-action', 'the type must be fold, check, call or raise', legal);
  }
}

/** Moves chips from a stack to the table and tells everybody. */
export function pay(hand: Hand, index: number, type: BetEvent['type'], amount: number, faced: number): void {
  const seat = hand.seats[index];
  const { street, pot } = hand;
  seat.stack -= amount;
  seat.bet += amount;
  seat.matched += amount;
  hand.pot += amount;
  hand.events.push({ type, seat: index, street, amount, to: seat.bet, faced, pot, allIn: seat.stack === 0 });
}

/** Sweeps the bets into the middle, after handing back the part of the highest that nobody matched. */
export function collectBets(hand: Hand, refund = true): void {
  const { seats } = hand;
  let top = 0;
  let highest = 0;
  let second = 0;
  for (let index = 0; index < seats.length; index++) {
    const { bet } = seats[index];
    if (bet > highest) top = index;
    second = Math.max(second, Math.min(bet, highest));
    highest = Math.max(highest, bet);
    seats[index].bet = 0;
    seats[index].actedAt = NOT_ACTED;
  }
  const amount = highest - second;
  if (!refund || !amount) return;
  seats[top].stack += amount;
  seats[top].matched -= amount;
  hand.pot -= amount;
  hand.events.push({ type: 'refund', seat: top, amount });
}

/** True once at most one seat could still bet, so that the cards can be turned up. */
export const isBettingOver = (hand: Hand): boolean =>
  hand.phase !== 'betting' && (hand.phase !== 'dealing' || hand.seats.filter(canAct).length < 2);

/** Gives the turn to the next seat after `from` that has a decision to make, or else ends the street. */
export function passTurn(hand: Hand, from: number): void {
  const { seats, currentBet } = hand;
  const neighbour = leftOf(hand, from);
  hand.phase = 'betting';
  // The usual case needs no search.
  if (canAct(seats[from]) && canAct(seats[neighbour]) && seats[neighbour].actedAt === NOT_ACTED) {
    hand.toAct = neighbour;
    return;
  }
  let live = 0;
  let able = 0;
  let next = NOBODY;
  for (let step = 0, index = from; step < seats.length; step++) {
    index = leftOf(hand, index);
    const seat = seats[index];
    if (seat.folded) continue;
    live++;
    if (!seat.stack) continue;
    able++;
    if (next === NOBODY && (seat.actedAt === NOT_ACTED || seat.bet < currentBet)) next = index;
  }
  hand.toAct = next;
  if (live > 1 && next !== NOBODY && (able > 1 || callAmount(hand) > 0)) return;
  collectBets(hand);
  hand.toAct = NOBODY;
  hand.currentBet = 0;
  hand.fullRaise = hand.minBet;
  hand.phase = live === 1 || hand.street === RIVER ? 'showdown' : 'dealing';
}

/** Checks if there is nothing to call, and otherwise calls. There must be a seat to act. */
export function stay(hand: Hand): void {
  const index = hand.toAct;
  const amount = callAmount(hand);
  pay(hand, index, amount ? 'call' : 'check', amount, amount);
  hand.seats[index].actedAt = hand.currentBet;
  passTurn(hand, index);
}

/** Plays a move for the seat to act. An illegal one throws and changes nothing. */
export function applyAction(hand: Hand, action: Action): void {
  const legal = legalActions(hand);
  if (!legal) throw new IllegalActionError('out-of-turn', 'nobody is to act');
  demandLegal(legal, action);
  const index = hand.toAct;
  const seat = hand.seats[index];
  if (action.type === 'raise') {
    pay(hand, index, hand.currentBet ? 'raise' : 'bet', action.to - seat.bet, legal.call);
    hand.fullRaise = Math.max(hand.fullRaise, action.to - hand.currentBet);
    seat.actedAt = hand.currentBet = action.to;
  } else if (action.type === 'fold') {
    pay(hand, index, 'fold', 0, legal.call);
    seat.folded = true;
  } else {
    return stay(hand);
  }
  passTurn(hand, index);
}
