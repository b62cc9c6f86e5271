import { isAggressive, isMove, type BetEvent, type Hand } from './types.js';

/** Counts of what a seat has done in plain sight. Opponents adapt to them, and style statistics come from them. */
export const emptyTally = () => ({
  hands: 0,
  /** Hands in which it chose to put chips in before the flop. */
  entered: 0,
  preflopRaises: 0,
  /** Raises before the flop of more than three times the pot. */
  preflopShoves: 0,
  /** Its raises before the flop that were raised again, and how many of those it then folded. */
  reraisesFaced: 0,
  reraisesFolded: 0,
  /** From here on, after the flop only. Bets include raises. */
  bets: 0,
  calls: 0,
  checks: 0,
  folds: 0,
  /** Bets over another seat's bet. */
  raises: 0,
  /** The sum of its first bets on a street, each in hundredths of the pot. */
  betSizes: 0,
  /** Its first bets and its checks on the flop alone. */
  flopBets: 0,
  flopChecks: 0,
  flops: 0,
  showdowns: 0,
  showdownsWon: 0,
});

export type Tally = ReturnType<typeof emptyTally>;

const SHOVE_POTS = 3;
/** In hundredths of the pot. One huge all-in should not swamp an average. */
const MAX_COUNTED_BET = 300;

export const isShove = ({ amount, faced, pot }: BetEvent): boolean =>
  amount - faced > SHOVE_POTS * (pot + faced);

/** Adds a finished hand to the tallies, which are by seat. */
export function tallyHand(tallies: readonly Tally[], hand: Hand): void {
  // Sets of seats, a bit each.
  let entered = 0;
  let raised = 0;
  let foldedEarly = 0;
  let won = 0;
  for (const event of hand.events) {
    if (event.type === 'win') won |= 1 << event.seat;
    if (!isMove(event)) continue;
    const { type, seat, amount, pot } = event;
    const tally = tallies[seat];
    if (event.street) {
      if (isAggressive(event)) tally.bets++;
      if (event.street === 1 && type === 'bet') tally.flopBets++;
      if (event.street === 1 && type === 'check') tally.flopChecks++;
      if (type === 'bet') tally.betSizes += Math.min(MAX_COUNTED_BET, Math.round((100 * amount) / pot));
      else tally[`${type}s` as 'raises' | 'calls' | 'checks' | 'folds']++; // A move has no other type.
      continue;
    }
    if (raised & (1 << seat)) {
      tally.reraisesFaced++;
      if (type === 'fold') tally.reraisesFolded++;
    } else if (isAggressive(event) && isShove(event)) {
      tally.preflopShoves++;
    }
    if (amount) entered |= 1 << seat;
    if (isAggressive(event)) raised |= 1 << seat;
    if (type === 'fold') foldedEarly |= 1 << seat;
  }
  hand.seats.forEach(({ startingStack, shown }, seat) => {
    if (!startingStack) return;
    const tally = tallies[seat];
    tally.hands++;
    tally.entered += (entered >> seat) & 1;
    tally.preflopRaises += (raised >> seat) & 1;
    if (hand.street && !((foldedEarly >> seat) & 1)) tally.flops++;
    if (shown) tally.showdowns++;
    if (shown) tally.showdownsWon += (won >> seat) & 1;
  });
}
