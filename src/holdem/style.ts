import { GRADES, gradesOn } from './agents/board.js';
import { comboOf } from './agents/combos.js';
import { emptyTally } from './tally.js';
import { isAggressive, isMove, type Hand } from './types.js';

/** A hand is weak if it beats less than the first share of all holdings, and strong from the second. */
const WEAK_SHARE = 0.4;
const STRONG_SHARE = 0.9;

/** A tally with the counts that only a referee can make, since they need the cards. */
export const emptyStyleTally = () => ({
  ...emptyTally(),
  /** Chances to make the first bet of a street after the flop, and what it did with them. */
  weakChances: 0,
  weakBets: 0,
  strongChances: 0,
  strongChecks: 0,
});

export type StyleTally = ReturnType<typeof emptyStyleTally>;

/** Shares from 0 to 1. */
export interface Style {
  /** Hands in which it chose to put chips in before the flop. */
  vpip: number;
  /** Hands that it raised before the flop. */
  pfr: number;
  /** Bets and raises among its bets, raises and calls after the flop. */
  aggression: number;
  /** How often it bets a weak hand when nobody has bet. */
  bluffRate: number;
  /** Its mean first bet, as a share of the pot; this may exceed 1. */
  betSize: number;
  /** How often it checks a strong hand. */
  trapRate: number;
  foldToBet: number;
  /** Flops seen that it took to a showdown. */
  showdownRate: number;
}

/** Adds what a finished hand shows of each seat's bluffs and traps. */
export function tallyCards(tallies: readonly StyleTally[], { events, board, seats }: Hand): void {
  for (const event of events) {
    if (!isMove(event) || !event.street || event.faced) continue;
    const { cards } = seats[event.seat];
    const tally = tallies[event.seat];
    const share = gradesOn(board, event.street).made[comboOf(cards[0], cards[1])] / GRADES;
    if (share < WEAK_SHARE) {
      tally.weakChances++;
      if (isAggressive(event)) tally.weakBets++;
    } else if (share >= STRONG_SHARE) {
      tally.strongChances++;
      if (!isAggressive(event)) tally.strongChecks++;
    }
  }
}

const shareOf = (count: number, chances: number) => chances && count / chances;

export const styleOf = (tally: StyleTally): Style => ({
  vpip: shareOf(tally.entered, tally.hands),
  pfr: shareOf(tally.preflopRaises, tally.hands),
  aggression: shareOf(tally.bets, tally.bets + tally.calls),
  bluffRate: shareOf(tally.weakBets, tally.weakChances),
  betSize: shareOf(tally.betSizes / 100, tally.bets - tally.raises),
  trapRate: shareOf(tally.strongChecks, tally.strongChances),
  foldToBet: shareOf(tally.folds, tally.folds + tally.calls + tally.raises),
  showdownRate: shareOf(tally.showdowns, tally.flops),
});
