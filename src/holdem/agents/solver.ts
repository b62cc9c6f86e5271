import { nextFloat, type Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import type { Observation } from '../observe.js';
import { isMove } from '../types.js';
import { choicesIn, type Choice } from './choice.js';
import { classOf } from './combos.js';
import { solvePushFold, type PushFoldGame, type PushFoldSolution } from './push-fold.js';
import { spotOf } from './spot.js';
import { equityAgainst } from './starting.js';

/** In big blinds. Deeper than this, smaller raises do better than all-in or fold. */
const MAX_STACK = 15;
/** Games are rounded to these parts of a big blind, so that a solution serves again. */
const STACK_STEPS = 4;
const FORCED_BET_STEPS = 20;
const REMEMBERED_SOLUTIONS = 200;

const solutions = new Map<string, PushFoldSolution>();

/** The push-or-fold game that the seat to act is in, if it is in one. */
export function pushFoldGame({ street, seats, events, bigBlind, button }: Observation): PushFoldGame | null {
  if (street) return null;
  const dealtIn = seats.filter((seat) => seat.status !== 'out');
  if (dealtIn.length !== 2) return null;
  const posted = (type: 'ante' | 'blind') =>
    events.reduce((sum, event) => (event.type === type && event.seat === button ? event.amount : sum), 0);
  const stack = Math.min(dealtIn[0].startingStack, dealtIn[1].startingStack) - posted('ante');
  if (stack <= bigBlind || stack > MAX_STACK * bigBlind) return null;
  const moves = events.filter(isMove);
  if (moves.length > 1 || (moves.length === 1 && moves[0].to < stack)) return null;
  const inBigBlinds = (chips: number, steps: number) => Math.round((steps * chips) / bigBlind) / steps;
  return {
    stack: inBigBlinds(stack, STACK_STEPS),
    smallBlind: inBigBlinds(posted('blind'), FORCED_BET_STEPS),
    ante: inBigBlinds(posted('ante'), FORCED_BET_STEPS),
  };
}

export function* chooseByEquilibrium(view: Observation, game: PushFoldGame, random: Random): Task<Choice> {
  const key = JSON.stringify(game);
  const solution = solutions.get(key) ?? (yield* solvePushFold(game));
  if (solutions.size >= REMEMBERED_SOLUTIONS) solutions.clear();
  solutions.set(key, solution);

  const spot = spotOf(view, 0);
  const hand = classOf(spot.cards[0], spot.cards[1]);
  const { push, call, pushShare, callShare, exploitability } = solution;
  const [strategy, ownShare, range] = spot.raises
    ? [call, callShare, pushShare]
    : [push, pushShare, callShare];
  const { raise, stay, giveUp } = choicesIn(spot, equityAgainst(hand, range), range);
  const play = () => (spot.raises ? stay('equilibrium', ownShare) : raise(Infinity, 'equilibrium', ownShare));
  return {
    ...(nextFloat(random) < strategy[hand] ? play() : giveUp('equilibrium', ownShare)),
    exploitability,
  };
}
