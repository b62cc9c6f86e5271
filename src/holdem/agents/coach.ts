import { seedRandom } from '../../core/random.js';
import { finish, type Task } from '../../core/task.js';
import type { Observation } from '../observe.js';
import { traitsOf, type Choice } from './choice.js';
import { classOf } from './combos.js';
import { estimate } from './estimate.js';
import { preflopEquity } from './preflop.js';
import { spotOf, type Spot } from './spot.js';
import { equityAgainst, PERCENTILE } from './starting.js';
import type { Sliders } from './version.js';

/** Sound and plain: advice should follow from the numbers beside it, so it neither traps nor bluffs. */
const COACH: Sliders = {
  looseness: 50,
  aggression: 65,
  bluffing: 0,
  betSize: 55,
  trapping: 0,
  adaptation: 100,
};

/** Those that end in `Ahead` ask for more than the pot odds, since there is betting to come. */
export type Why =
  'play' | 'pass' | 'free' | 'bet' | 'raise' | 'raiseAlone' | 'check' | `${'call' | 'fold'}${'' | 'Ahead'}`;

/** The one comparison that decided the advice, in whole percent. */
export interface Grounds {
  why: Why;
  /**
   * For `play` and `pass`, the hand's rank among starting hands, where less is better. For `raiseAlone`, its equity
   * against the strongest opponent alone. Otherwise its equity.
   */
  figure: number;
  /** What the figure had to reach. A free flop asks for nothing. */
  needed: number | null;
}

export interface Advice extends Choice {
  grounds: Grounds;
}

const percent = (share: number) => Math.round(share * 100);

/** `worse` is the way in which a figure has missed, so that rounding never makes a near miss look like enough. */
function compare(why: Why, share: number, threshold: number, worse: -1 | 0 | 1 = 0): Grounds {
  const [figure, needed] = [percent(share), percent(threshold)];
  return { why, figure: figure === needed ? figure + worse : figure, needed };
}

function groundsOf(spot: Spot, { reason, equity, threshold, potOdds }: Choice): Grounds {
  const { cards, legal, view } = spot;
  const hand = classOf(cards[0], cards[1]);
  const rank = Math.max(0.01, PERCENTILE[hand]);
  const ahead = percent(threshold) > percent(potOdds) ? 'Ahead' : '';
  if (reason === 'open') return compare('play', rank, threshold);
  if (reason === 'outside-range')
    return legal.call
      ? compare('pass', rank, threshold, 1)
      : { why: 'free', figure: percent(equity), needed: null };
  if (reason === 'priced-in') return compare(`call${ahead}`, equity, threshold);
  if (reason === 'priced-out') return compare(`fold${ahead}`, equity, threshold, -1);
  if (reason === 'pot-control') return compare('check', equity, threshold, -1);
  if (view.street) return compare(legal.call ? 'raise' : 'bet', equity, threshold);
  const alone = equityAgainst(hand, preflopEquity(spot).range);
  const isCrowded = spot.rivals.filter(({ committed }) => committed).length > 1;
  return isCrowded ? compare('raiseAlone', alone, threshold) : compare('raise', equity, threshold);
}

/** A regular that would raise but cannot calls at any price. The coach's call must be worth it. */
const heldToPrice = (choice: Choice): Choice =>
  choice.reason === 'priced-in' && choice.equity < choice.threshold
    ? { ...choice, action: { type: 'fold' }, reason: 'priced-out' }
    : choice;

/** `coach` as a task, for a page that must not wait for it even on its first use. */
export function* coachInSteps(projection: Observation): Task<Advice | null> {
  const { legal, seat, seats, board } = projection;
  if (!legal || seat === null) return null;
  const random = seedRandom(`${seats[seat].cards} ${board}`);
  const choice = heldToPrice(yield* estimate(projection, COACH, random, true));
  return { ...choice, grounds: groundsOf(spotOf(projection, traitsOf(COACH).adaptation), choice) };
}

/** A suggestion from the viewer's projection alone, the same each time; null unless it is their turn. */
export const coach = (projection: Observation): Advice | null => finish(coachInSteps(projection));
