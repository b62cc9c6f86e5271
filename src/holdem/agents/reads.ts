import type { Tally } from '../tally.js';

/** How often an opponent is believed to do each thing. */
export interface Read {
  /** Before the flop, as odds relative to a sound player's: 1 is usual, and more is wider. */
  entering: number;
  raising: number;
  /** The share of hands with which it makes a huge raise before the flop. */
  shoving: number;
  foldsToReraise: number;
  /** After the flop: how often it bets when nobody has, on the flop and later. */
  betsFlop: number;
  betsLater: number;
  /** Facing a bet. */
  raises: number;
  folds: number;
  /** Its usual bet, as a share of the pot. */
  betSize: number;
}

/** What is believed of a stranger. */
export const USUAL = {
  shoving: 0.03,
  foldsToReraise: 0.45,
  betsFlop: 0.38,
  betsLater: 0.36,
  raises: 0.1,
  folds: 0.42,
  betSize: 0.66,
};

/** By the number of players: the share of hands that a sound player enters, and raises. */
const USUAL_ENTERING = [0, 0, 0.66, 0.42, 0.33, 0.28, 0.25, 0.22, 0.2, 0.19];
const USUAL_RAISING = [0, 0, 0.44, 0.28, 0.22, 0.19, 0.16, 0.14, 0.13, 0.12];

/** The belief about a stranger weighs as much as this many observations. */
const PRIOR_WEIGHT = 8;

const oddsOf = (share: number) => share / (1 - share);

/** Moves from the usual towards what the tally shows, the further the higher `adaptation` is (0 to 1). */
export function readOf(tally: Tally, players: number, adaptation: number): Read {
  const rate = (count: number, chances: number, usual: number) =>
    usual + (adaptation * (count - usual * chances)) / (chances + PRIOR_WEIGHT);
  const relative = (count: number, usual: number) => oddsOf(rate(count, tally.hands, usual)) / oddsOf(usual);
  const firstBets = tally.bets - tally.raises;
  const laterBets = firstBets - tally.flopBets;
  const faced = tally.raises + tally.calls + tally.folds;
  return {
    entering: relative(tally.entered, USUAL_ENTERING[players]),
    raising: relative(tally.preflopRaises, USUAL_RAISING[players]),
    shoving: rate(tally.preflopShoves, tally.hands, USUAL.shoving),
    foldsToReraise: rate(tally.reraisesFolded, tally.reraisesFaced, USUAL.foldsToReraise),
    betsFlop: rate(tally.flopBets, tally.flopBets + tally.flopChecks, USUAL.betsFlop),
    betsLater: rate(laterBets, laterBets + tally.checks - tally.flopChecks, USUAL.betsLater),
    raises: rate(tally.raises, faced, USUAL.raises),
    folds: rate(tally.folds, faced, USUAL.folds),
    betSize: rate(tally.betSizes / 100, firstBets, USUAL.betSize),
  };
}
