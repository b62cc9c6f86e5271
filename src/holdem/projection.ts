import { UNKNOWN_CARD, type Card } from './cards.js';
import { bestFive, categoryOf, evaluate } from './evaluator.js';
import type { Stakes } from './hand.js';
import { demandWhole } from './limits.js';
import { standingsOf, type Match, type Standing } from './match.js';
import { observe, type Observation, type ObservedSeat } from './observe.js';
import { potsOf } from './pots.js';
import { stakesAt, type Player } from './setup.js';
import type { Tally } from './tally.js';
import type { Hand, Pot } from './types.js';

/** A player as the others know them: which version an agent is, but not its sliders. */
export interface PublicPlayer extends Omit<Player, 'agent'> {
  agent?: { id: string; versionId: string; digest: string };
}

export interface ProjectedSeat extends ObservedSeat {
  player: PublicPlayer;
  /** Its hand, where the viewer can see its cards and the flop is out. `category` indexes `CATEGORIES`. */
  best: { category: number; cards: Card[] } | null;
  /** What it took from the pots, once the hand is over. */
  won: number;
}

/** All that one seat, or a spectator, may know. A fresh copy, and plain JSON. */
export interface Projection extends Observation {
  seats: ProjectedSeat[];
  /** Pass it back with a move, so that a move on a stale state is refused. */
  turn: number;
  phase: 'playing' | 'between-hands' | 'finished';
  /** From 1. */
  handNumber: number;
  stakes: Stakes;
  /** Hands at these stakes, this one included, or null if they never rise. */
  handsUntilRise: number | null;
  /** The main pot, then the side pots, without this street's bets. Empty once they are paid. */
  pots: Pot[];
  standings: Standing[];
}

const publicPlayer = ({ agent, ...player }: Player): PublicPlayer => ({
  ...player,
  ...(agent && { agent: { id: agent.id, versionId: agent.versionId, digest: agent.version.digest } }),
});

export function bestOf(cards: readonly Card[] | null, board: readonly Card[]): ProjectedSeat['best'] {
  if (!cards || !board.length) return null;
  const all = [...cards, ...board];
  if (all.includes(UNKNOWN_CARD)) return null;
  return { category: categoryOf(evaluate(all)), cards: bestFive(all) };
}

/** The part of a projection that comes from the hand. */
export function projectHand(
  hand: Hand,
  viewer: number | null,
  players: readonly PublicPlayer[],
  tallies: readonly Tally[],
): Omit<Observation, 'seats'> & Pick<Projection, 'seats' | 'pots'> {
  const seen = structuredClone(observe(hand, viewer, tallies));
  const won = hand.seats.map(() => 0);
  for (const event of hand.events) if (event.type === 'win') won[event.seat] += event.amount;
  return {
    ...seen,
    seats: seen.seats.map((seat, index) => ({
      ...seat,
      player: players[index],
      best: bestOf(seat.cards, seen.board),
      won: won[index],
    })),
    pots: potsOf(hand),
  };
}

/** What `seat` may know of the match; null gives a spectator's view. */
export function project(match: Match, seat: number | null): Projection {
  if (seat !== null) demandWhole('seat', seat, 0, match.players.length - 1);
  const { hand, structure } = match;
  const { handsPerLevel } = structure;
  const handNumber = match.moves.length;
  return {
    ...projectHand(hand, seat, match.players.map(publicPlayer), match.tallies),
    turn: match.turn,
    phase: match.finished ? 'finished' : hand.phase === 'over' ? 'between-hands' : 'playing',
    handNumber,
    stakes: stakesAt(structure, handNumber),
    handsUntilRise: handsPerLevel ? handsPerLevel - ((handNumber - 1) % handsPerLevel) : null,
    standings: standingsOf(match),
  };
}
