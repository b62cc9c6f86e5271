import { nextFloat, type Random } from '../../core/random.js';
import { choicesIn, type Choice, type Traits } from './choice.js';
import { classOf } from './combos.js';
import { USUAL } from './reads.js';
import type { Spot } from './spot.js';
import { clamp, equityAgainst, PERCENTILE, scaleOdds, usualOpening } from './starting.js';

/** In big blinds. With less, a hand worth playing is worth the whole stack. */
const PUSH_STACK = 11;
/** Hands this good may lie in wait. */
const PREMIUM_SHARE = 0.03;
/** Each limper narrows the odds of raising by this factor. */
const LIMPER_FACTOR = 0.7;
/** The share of its equity that a hand wins when there is betting to come. */
const REALIZED = { inPosition: 0.9, outOfPosition: 0.76 };
/** The equity asked of a call for each seat that may yet wake up with a hand. */
const MARGIN_PER_SEAT = 0.014;
/** The equity that reraises for value at middling aggression. */
const RERAISE_EQUITY = 0.57;

/** The share of hands that it plays when nobody has raised, and the share that it raises. */
export function openingShares(
  traits: Traits,
  behind: number,
  players: number,
): { play: number; raise: number } {
  const swing = 0.62 + traits.looseness * (0.46 + 0.6 * traits.looseness);
  const play = scaleOdds(usualOpening(behind, players), swing * swing);
  return { play, raise: play * Math.min(1, 0.3 + 1.1 * traits.aggression) };
}

/** The equity against everybody who is in, or else against one unknown hand. */
export function preflopEquity({ cards, rivals }: Spot): { equity: number; range: number } {
  const hand = classOf(cards[0], cards[1]);
  let oddsAgainst = 0;
  let range = 1;
  for (const { committed, width, passive } of rivals) {
    if (!committed) continue;
    // A range without its best hands is about as strong as a wider one.
    const effective = passive ? Math.min(1, width * 1.3) : width;
    oddsAgainst += 1 / equityAgainst(hand, effective) - 1;
    range = Math.min(range, effective);
  }
  return { equity: oddsAgainst ? 1 / (1 + oddsAgainst) : equityAgainst(hand, 1), range };
}

function open(spot: Spot, traits: Traits, random: Random): Choice {
  const { cards, rivals, legal, view, behind, players, atRisk } = spot;
  const { equity, range } = preflopEquity(spot);
  const { stay, giveUp, raise } = choicesIn(spot, equity, range);
  const percentile = PERCENTILE[classOf(cards[0], cards[1])];
  const shares = openingShares(traits, behind, players);
  const limpers = rivals.filter((rival) => rival.committed).length;
  const waiting = rivals.filter((rival) => !rival.committed);
  // Tight seats behind invite steals, and wild ones punish them.
  const defence = Math.max(0, ...waiting.map(({ read }) => Math.max(read.entering, read.raising)));
  let factor = waiting.length ? clamp(1 / Math.sqrt(defence), 0.5, 2) : 1;
  for (let limper = 0; limper < limpers && legal.call; limper++) factor *= LIMPER_FACTOR;
  const isShort = atRisk <= PUSH_STACK * view.bigBlind;
  const play = scaleOdds(shares.play, isShort && players === 2 ? 0.4 : factor);
  if (isShort) {
    if (percentile < play) return raise(Infinity, 'open', play);
    return !legal.raise && equity > spot.potOdds
      ? stay('priced-in', spot.potOdds)
      : giveUp('outside-range', play);
  }
  if (percentile < PREMIUM_SHARE && legal.call && nextFloat(random) < 0.3 * traits.trapping) {
    return stay('trap', PREMIUM_SHARE);
  }
  if (percentile < (play * shares.raise) / shares.play) {
    return raise(0.5 + 0.5 * traits.betSize + (limpers ? 0.3 : 0), 'open', play);
  }
  const limp = limpers ? scaleOdds(shares.play, legal.call < view.bigBlind ? 2 : 1) : play;
  return percentile < limp && legal.call ? stay('open', limp) : giveUp('outside-range', limp);
}

function answerRaise(spot: Spot, traits: Traits, random: Random): Choice {
  const { cards, rivals, legal, potOdds, inPosition, raises, atRisk, pot, aggressor } = spot;
  const { equity, range } = preflopEquity(spot);
  const { stay, giveUp, raise } = choicesIn(spot, equity, range);
  const headsUpEquity = equityAgainst(classOf(cards[0], cards[1]), range);
  const waiting = rivals.filter((rival) => !rival.committed).length;
  const size = (inPosition ? 0.6 : 0.8) + 0.4 * traits.betSize - (raises > 1 ? 0.25 : 0);

  // The less there is left to bet, the more of its equity a hand keeps.
  const depth = clamp((atRisk - legal.call) / (pot + legal.call) / 3, 0, 1);
  const realized = 1 - depth * (1 - (inPosition ? REALIZED.inPosition : REALIZED.outOfPosition));
  const leaning = (0.5 - traits.looseness) * (0.03 + 0.11 * depth);
  const toCall = potOdds / realized + waiting * MARGIN_PER_SEAT + leaning;
  const toRaise = RERAISE_EQUITY + (0.5 - traits.aggression) * 0.12 + waiting * 0.004 - (1 - depth) * 0.04;

  if (headsUpEquity > toRaise && equity > potOdds) {
    const lurks = legal.raise && headsUpEquity > 0.66 && nextFloat(random) < 0.5 * traits.trapping;
    return lurks ? stay('trap', toRaise) : raise(size, 'value', toRaise);
  }
  const folds = rivals.find((rival) => rival.seat === aggressor)?.read.foldsToReraise ?? 0;
  const chance = 0.3 * traits.bluffing * clamp((folds - 0.2) / (USUAL.foldsToReraise - 0.2), 0, 2);
  const isBorderline = Math.abs(equity - toCall) < 0.03;
  if (legal.raise && raises === 1 && depth === 1 && isBorderline && nextFloat(random) < chance) {
    return raise(size, 'bluff', toRaise);
  }
  return equity >= toCall ? stay('priced-in', toCall) : giveUp('priced-out', toCall);
}

export const choosePreflop = (spot: Spot, traits: Traits, random: Random): Choice =>
  (spot.raises ? answerRaise : open)(spot, traits, random);
