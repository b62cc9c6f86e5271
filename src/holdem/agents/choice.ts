import { checkOrCall } from '../betting.js';
import { raiseByPot } from '../observe.js';
import type { Action } from '../types.js';
import type { Spot } from './spot.js';
import { SLIDER_MAX, type Audit, type Reason, type Sliders } from './version.js';

/** A raise that would put in this share of the chips at risk goes all the way. */
const COMMITTED_SHARE = 0.45;

/** The sliders, from 0 to 1. */
export type Traits = Sliders;

export const traitsOf = (sliders: Sliders): Traits => ({
  looseness: sliders.looseness / SLIDER_MAX,
  aggression: sliders.aggression / SLIDER_MAX,
  bluffing: sliders.bluffing / SLIDER_MAX,
  betSize: sliders.betSize / SLIDER_MAX,
  trapping: sliders.trapping / SLIDER_MAX,
  adaptation: sliders.adaptation / SLIDER_MAX,
});

export interface Choice extends Audit {
  action: Action;
}

/** Three decimals are more than the estimates deserve, and keep a saved match small. */
const rounded = (share: number) => Math.round(share * 1000) / 1000;

/** The ways to act in a spot, each giving a choice with its numbers. */
export function choicesIn(spot: Spot, equity: number, range: number) {
  const { legal, view, potOdds, atRisk } = spot;
  const choose = (action: Action, reason: Reason, threshold: number): Choice => ({
    action,
    reason,
    equity: rounded(equity),
    potOdds: rounded(potOdds),
    range: rounded(range),
    threshold: rounded(threshold),
  });
  const stay = (reason: Reason, threshold: number) => choose(checkOrCall(legal), reason, threshold);
  return {
    stay,
    /** Folds, or checks where that is free. */
    giveUp: (reason: Reason, threshold: number) =>
      choose({ type: legal.call ? 'fold' : 'check' }, reason, threshold),
    /** Raises by a share of the pot, or calls where it cannot raise. */
    raise(share: number, reason: Reason, threshold: number): Choice {
      const to = raiseByPot(view, share);
      if (!to || !legal.raise) return stay('priced-in', potOdds);
      const bet = view.seats[view.toAct ?? 0].bet;
      const allIn = Math.max(legal.raise.min, bet + atRisk);
      return choose(
        { type: 'raise', to: to - bet >= COMMITTED_SHARE * atRisk ? allIn : to },
        reason,
        threshold,
      );
    },
  };
}
