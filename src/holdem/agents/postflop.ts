import { nextFloat, type Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import { RIVER } from '../betting.js';
import { gradesOn } from './board.js';
import { choicesIn, type Choice, type Traits } from './choice.js';
import { comboOf } from './combos.js';
import { weighRanges } from './ranges.js';
import { USUAL } from './reads.js';
import type { Spot } from './spot.js';
import { clamp } from './starting.js';

/** Deals tried for an equity: a few for a small pot, more for each big blind at stake. */
const DRAWS = { least: 96, perBigBlind: 4, most: 1600 };
/** The equity against one rival that bets, and that raises a bet, at middling aggression. */
const BET_EQUITY = [0, 0.62, 0.64, 0.68];
const RAISE_EQUITY = [0, 0.76, 0.78, 0.84];
/** From this equity a hand is strong enough to slow down with. */
const TRAP_EQUITY = 0.74;
/** Above this a hand wins too often at the showdown to be wasted on a bluff. */
const BLUFF_EQUITY = [0, 0.48, 0.42, 0.28];
const GOOD_DRAW_OUTS = 8;
/** The share of its equity that a hand without a draw wins when there is betting to come. */
const REALIZED = { inPosition: 0.92, outOfPosition: 0.82 };

/** `precise` spends the most deals whatever the pot. */
export function* choosePostflop(spot: Spot, traits: Traits, random: Random, precise: boolean): Task<Choice> {
  const { view, cards, legal, rivals, inPosition, pot, potOdds, atRisk, raises } = spot;
  const { street } = view;
  const wanted = precise
    ? DRAWS.most
    : DRAWS.least + (DRAWS.perBigBlind * (pot + legal.call)) / view.bigBlind;
  const { equity, range } = yield* weighRanges(
    spot,
    Math.floor(Math.min(wanted, DRAWS.most / Math.sqrt(rivals.length))),
    random,
  );
  const { stay, giveUp, raise } = choicesIn(spot, equity, range);

  const hasDraw = gradesOn(view.board, street).outs[comboOf(cards[0], cards[1])] >= GOOD_DRAW_OUTS;
  const crowd = 1 / (1 + 0.2 * (rivals.length - 1));
  const folds = Math.min(...rivals.map(({ read }) => read.folds));
  /** 0 against a seat that never folds, 1 against a usual one. */
  const foldiness = clamp((folds - 0.18) / (USUAL.folds - 0.18), 0, 2.2);
  const stickiness = Math.max(0, 1 - foldiness);
  const nobodyAllIn = rivals.every(({ seat }) => view.seats[seat].stack > 0);
  const bluffRate = nobodyAllIn ? (traits.bluffing * foldiness) / (rivals.length * rivals.length) : 0;
  const bluffReason = hasDraw ? 'semi-bluff' : 'bluff';
  const size = 0.3 + 0.7 * traits.betSize + nextFloat(random, -0.08, 0.08);
  const valueSize = size * (1 + stickiness * Math.max(0, equity - 0.6) * 3);
  const eagerness = (traits.aggression - 0.5) * 0.22;
  const lurks = () =>
    equity > TRAP_EQUITY * crowd &&
    (street < RIVER || (!inPosition && !legal.call)) &&
    nextFloat(random) < traits.trapping * (street < RIVER ? 0.7 : 0.3) * (1 - 0.7 * stickiness);

  if (!legal.call) {
    const toBet = (BET_EQUITY[street] - eagerness - 0.07 * stickiness) * crowd;
    if (equity > toBet) return lurks() ? stay('trap', toBet) : raise(valueSize, 'value', toBet);
    const hasLead = spot.aggressor === view.seat;
    const chance = bluffRate * ((hasLead || inPosition ? 0.62 : 0.25) + (hasDraw ? 0.6 : 0));
    const bluffs = (hasDraw || equity < BLUFF_EQUITY[street]) && nextFloat(random) < chance;
    return bluffs ? raise(size, bluffReason, toBet) : stay('pot-control', toBet);
  }

  const toRaise = (RAISE_EQUITY[street] - eagerness * 0.6 - 0.08 * stickiness) * Math.sqrt(crowd);
  if (equity > toRaise)
    return legal.raise && lurks() ? stay('trap', toRaise) : raise(valueSize, 'value', toRaise);
  const depth = street === RIVER ? 0 : clamp((atRisk - legal.call) / (pot + legal.call), 0, 1);
  const isBluffable = legal.raise && raises === 1 && depth === 1 && (hasDraw || equity < potOdds + 0.08);
  if (isBluffable && nextFloat(random) < bluffRate * (hasDraw ? 0.5 : 0.2))
    return raise(size, bluffReason, toRaise);
  const realized = hasDraw
    ? 1
    : 1 - depth * (1 - (inPosition ? REALIZED.inPosition : REALIZED.outOfPosition));
  const toCall = (potOdds / realized) * (1 + (0.5 - traits.looseness) * 0.3);
  return equity >= toCall ? stay('priced-in', toCall) : giveUp('priced-out', toCall);
}
