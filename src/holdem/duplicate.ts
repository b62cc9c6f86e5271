import { nextWord, seedRandom, type Random } from '../core/random.js';
import type { Task } from '../core/task.js';
import { decideLocally } from './agents/policy.js';
import { createAgentVersion, type AgentVersion } from './agents/version.js';
import type { Card } from './cards.js';
import { dealHand, deckSizeFor, playAction } from './hand.js';
import { demandWhole } from './limits.js';
import { observe, type Observation } from './observe.js';
import { drawCards } from './shuffle.js';
import { tallyCards } from './style.js';
import { tallyHand, type Tally } from './tally.js';
import { addDeal, DUPLICATE_BIG_BLIND, emptyTotals, type Totals } from './totals.js';
import { MAX_SEATS, MIN_SEATS, type Action, type Hand } from './types.js';

const STAKES = { smallBlind: DUPLICATE_BIG_BLIND / 2, bigBlind: DUPLICATE_BIG_BLIND, ante: 0 };
const MAX_DEALS = 100_000;
const MAX_STACK_IN_BIG_BLINDS = 1000;

/** A player written as a function, such as a baseline. It must not change what it is shown. */
export type RulePlayer = (view: Observation, random: Random) => Action;

export interface DuplicateOptions {
  players: readonly (AgentVersion | RulePlayer)[];
  seed: string;
  /** Each is played once for every rotation of the seats. */
  deals: number;
  /** Every hand starts from this stack. */
  stackInBigBlinds?: number;
}

export interface DuplicateResult {
  totals: Totals;
  /** The chips that each player won, deal by deal. */
  byDeal: number[][];
}

/** The list as it is seated in a rotation: seat `s` has entry `s + rotation`. */
const rotated = <T>(list: readonly T[], rotation: number) =>
  list.map((_, seat) => list[(seat + rotation) % list.length]);

function* playOut(
  players: DuplicateOptions['players'],
  tallies: readonly Tally[],
  stacks: number[],
  deck: Card[],
  dice: Random[],
): Task<Hand> {
  const hand = dealHand(stacks, 0, STAKES, deck);
  while (hand.phase !== 'over') {
    const player = players[hand.toAct];
    const random = dice[hand.toAct];
    const view = observe(hand, hand.toAct, tallies);
    const action =
      typeof player === 'function'
        ? player(view, random)
        : (yield* decideLocally(view, player, random)).action;
    playAction(hand, action, deck);
  }
  return hand;
}

/** Each loser's chips go to the winners in proportion to what they won. */
function addFlows(flows: number[][], nets: number[]): void {
  const gained = nets.reduce((sum, net) => sum + Math.max(0, net), 0);
  nets.forEach((net, winner) => {
    for (let loser = 0; net > 0 && loser < nets.length; loser++) {
      const chips = Math.round((Math.max(0, -nets[loser]) * net) / gained);
      flows[winner][loser] += chips;
      flows[loser][winner] -= chips;
    }
  });
}

/**
 * Plays every deal once with each player in each seat, so that luck with the cards largely cancels.
 * Players start as strangers and learn each other's habits as the call goes on. The same options give the same
 * result in every JavaScript engine.
 */
export function* playDuplicate(options: DuplicateOptions): Task<DuplicateResult> {
  const { seed, deals, stackInBigBlinds = 100 } = options;
  const count = demandWhole('the number of players', options.players?.length, MIN_SEATS, MAX_SEATS);
  demandWhole('deals', deals, 1, MAX_DEALS);
  demandWhole('stackInBigBlinds', stackInBigBlinds, 1, MAX_STACK_IN_BIG_BLINDS);
  if (typeof seed !== 'string') throw new TypeError('seed must be text');
  const players = options.players.map((player) =>
    typeof player === 'function' ? player : createAgentVersion(player),
  );
  const stacks = players.map(() => stackInBigBlinds * DUPLICATE_BIG_BLIND);
  const random = seedRandom(seed);
  const word = () => nextWord(random);
  const totals = { ...emptyTotals(count), deals, hands: deals * count };
  const byDeal: number[][] = [];

  for (let deal = 0; deal < deals; deal++) {
    const deck = drawCards(word, deckSizeFor(count));
    // The dice belong to the seat, like the cards, so that they cancel too.
    const dice = players.map((): Random => [word(), word(), word(), word()]);
    const hands: Hand[] = [];
    for (let rotation = 0; rotation < count; rotation++) {
      const ownDice = dice.map((state): Random => [...state]);
      hands.push(
        yield* playOut(rotated(players, rotation), rotated(totals.tallies, rotation), stacks, deck, ownDice),
      );
      yield;
    }
    // Only now, so that nobody learns from a hand whose cards are about to come again.
    const won = players.map(() => 0);
    const flows = players.map(() => [...won]);
    hands.forEach((hand, rotation) => {
      const tallies = rotated(totals.tallies, rotation);
      tallyHand(tallies, hand);
      tallyCards(tallies, hand);
      const nets = rotated(hand.seats, count - rotation).map((seat) => seat.stack - seat.startingStack);
      nets.forEach((net, player) => (won[player] += net));
      addFlows(flows, nets);
    });
    won.forEach((chips, player) => addDeal(totals.won[player], chips));
    flows.forEach((row, player) =>
      row.forEach((chips, other) => addDeal(totals.flows[player][other], chips)),
    );
    byDeal.push(won);
  }
  return { totals, byDeal };
}
