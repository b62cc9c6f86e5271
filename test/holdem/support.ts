import fc from 'fast-check';
import { seedRandom } from '../../src/core/random.js';
import { decideLocally } from '../../src/holdem/agents/policy.js';
import {
  act,
  createMatch,
  finish,
  nextHand,
  project,
  regularPlayer,
  REGULARS,
  type HandHistory,
  type Match,
  type MatchOptions,
} from '../../src/holdem/index.js';
import { decisionRandom } from '../../src/holdem/match.js';
import { alwaysCall, randomPlay } from './baselines.js';

export const people = (count: number) =>
  Array.from({ length: count }, (_, seat) => ({ name: `Seat ${seat}` }));

/** A hand at blinds of 5 and 10. `holes` is like `AsAd KsKd`, and `play` is its actions with commas between. */
export function history(
  stacks: number[],
  holes: string,
  play: string,
  fields: Partial<HandHistory> = {},
): HandHistory {
  return {
    variant: 'NT',
    antes: stacks.map(() => 0),
    blinds_or_straddles: stacks.map((_, index) => [5, 10][index] ?? 0),
    min_bet: 10,
    starting_stacks: stacks,
    actions: [
      ...holes.split(' ').map((cards, index) => `d dh p${index + 1} ${cards}`),
      ...play.split(', ').filter(Boolean),
    ],
    ...fields,
  };
}

/** One step: the next deal, an agent's decision, or for a person a call or a random move. */
export function advance(match: Match): void {
  const { turn, hand } = match;
  if (hand.phase === 'over') return nextHand(match, turn);
  const seat = hand.toAct;
  const view = project(match, seat);
  const { agent } = match.players[seat];
  const random = seedRandom(`${match.secret}${turn}`);
  const decision = agent
    ? finish(decideLocally(view, agent.version, decisionRandom(match)))
    : { action: random[0] & 1 ? alwaysCall(view) : randomPlay(view, random) };
  act(match, { seat, turn, ...decision });
}

export function playMatch(options: MatchOptions, eachStep?: (match: Match) => void): Match {
  const match = createMatch(options);
  for (eachStep?.(match); !match.finished; eachStep?.(match)) advance(match);
  return match;
}

/** A person and three regulars, deep enough that the solver is never asked. */
export const MIXED_TABLE: MatchOptions = {
  players: [...people(1), ...REGULARS.slice(2, 5).map(regularPlayer)],
  seed: 'a very private seed',
  ante: 2,
  maxHands: 12,
};

/** Two to nine people with uneven stacks, some shorter than a blind or an ante. */
export const anyTable: fc.Arbitrary<MatchOptions> = fc
  .record({
    stack: fc.array(fc.oneof(fc.integer({ min: 1, max: 25 }), fc.integer({ min: 26, max: 900 })), {
      minLength: 2,
      maxLength: 9,
    }),
    ante: fc.constantFrom(0, 3),
    handsPerLevel: fc.constantFrom(0, 2),
    seed: fc.integer(),
  })
  .map((options) => ({ ...options, players: people(options.stack.length), maxHands: 6 }));
