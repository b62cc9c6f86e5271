import { nextInt, pick } from '../../src/core/random.js';
import { checkOrCall } from '../../src/holdem/betting.js';
import { rankOf, suitOf } from '../../src/holdem/cards.js';
import type { RulePlayer } from '../../src/holdem/duplicate.js';
import { categoryOf, evaluate } from '../../src/holdem/evaluator.js';
import { raiseByPot, type Observation } from '../../src/holdem/observe.js';
import { isAggressive, isMove, type Action } from '../../src/holdem/types.js';

const TEN = 8;
const ACE = 12;

export const alwaysCall = (view: Observation): Action => checkOrCall(view.legal!);

export const checkOrFold = (view: Observation): Action => ({ type: view.legal!.call ? 'fold' : 'check' });

/** A share of the pot: 0 is the least raise and Infinity is all-in. */
export const raising = (share: number) => (view: Observation) => {
  const to = raiseByPot(view, share);
  return to ? ({ type: 'raise', to } as const) : alwaysCall(view);
};

/** Each kind of legal move equally often, and any legal size. */
export const randomPlay: RulePlayer = (view, random) => {
  const { call, raise } = view.legal!;
  const actions: Action[] = [alwaysCall(view)];
  if (call) actions.push({ type: 'fold' });
  if (raise) actions.push({ type: 'raise', to: raise.min + nextInt(random, raise.max - raise.min + 1) });
  return pick(random, actions);
};

const raisesOn = ({ events, street }: Observation) =>
  events.filter((event) => isMove(event) && event.street === street && isAggressive(event)).length;

/** Raises good starting hands, bets top pair or better, calls small bets with any pair, and folds the rest. */
function tightAggressive(view: Observation): Action {
  const cards = view.seats[view.seat!].cards!;
  const [high, low] = cards.map(rankOf).sort((one, other) => other - one);
  const raises = raisesOn(view);
  if (!view.street) {
    const suited = suitOf(cards[0]) === suitOf(cards[1]);
    const premium = high === low ? low >= TEN : high === ACE && low >= ACE - 2;
    const strong = high === low ? low >= 4 : low >= TEN;
    const playable =
      high === low || high === ACE || low >= TEN - 1 || (suited && (high - low < 3 || high > TEN));
    if (premium || (playable && !raises)) return raising(1)(view);
    const isCheap = view.legal!.call <= 10 * view.bigBlind;
    return isCheap && (raises === 1 ? playable : strong) ? alwaysCall(view) : checkOrFold(view);
  }
  const ranks = view.board.map(rankOf);
  const top = Math.max(...ranks);
  const category = categoryOf(evaluate([...cards, ...view.board]));
  const hits = [high, low].filter((rank) => ranks.includes(rank)).length;
  const monster = hits === 2 || category > 3 || (category === 3 && hits > 0);
  const topPair = high === top || low === top || (high === low && low > top);
  if (monster || (topPair && !raises)) return raising(0.7)(view);
  const isSmall = view.legal!.call < 0.45 * view.pot && view.street < 3;
  return topPair || ((hits || high === low) && isSmall) ? alwaysCall(view) : checkOrFold(view);
}

/** Plays as `otherwise`, except that it bets every flop that nobody has bet. */
const bettingEveryFlop = (otherwise: (view: Observation) => Action) => (view: Observation) =>
  view.street === 1 && !view.legal!.call ? raising(0.66)(view) : otherwise(view);

export const BASELINES: Record<string, RulePlayer> = {
  'always call': alwaysCall,
  'always raise the pot': raising(1),
  random: randomPlay,
  'tight-aggressive': tightAggressive,
  'always shove': raising(Infinity),
  'always min-raise': raising(0),
  'bet every flop, else call': bettingEveryFlop(alwaysCall),
  'bet every flop, else tight': bettingEveryFlop(tightAggressive),
  'open all, bet every flop, else tight': bettingEveryFlop((view) =>
    !view.street && !raisesOn(view) ? raising(0.75)(view) : tightAggressive(view),
  ),
  'three-bet all, else tight': (view) =>
    !view.street && raisesOn(view) < 2 ? raising(1)(view) : tightAggressive(view),
  'raise every bet, else tight': (view) =>
    view.street && raisesOn(view) === 1 ? raising(0.7)(view) : tightAggressive(view),
  'shove every river, else call': (view) => (view.street === 3 ? raising(Infinity)(view) : alwaysCall(view)),
};
