import type { Card } from '../cards.js';
import type { Observation } from '../observe.js';
import { isShove } from '../tally.js';
import { IllegalActionError, isAggressive, isMove, type BetEvent, type LegalActions } from '../types.js';
import { readOf, type Read } from './reads.js';
import { clamp, scaleOdds, usualOpening } from './starting.js';

/** Each raise before the flop is taken to come from this share of the hands that would make the one before. */
const RERAISE_SHARE = 0.3;
/** Even the wildest run of raises leaves this share of hands possible. */
const NARROWEST = 0.025;
/** At this many big blinds, an all-in is taken to be as wide as an ordinary raise. */
const SHORT_STACK = 13;

/** An opponent who is still in the hand. */
export interface Rival {
  seat: number;
  read: Read;
  /** The best share of starting hands that its play before the flop implies. */
  width: number;
  /** It only called or checked before the flop, which the very best hands seldom do. */
  passive: boolean;
  /** It has chosen to put chips in, or has no choice left. */
  committed: boolean;
}

/** What an observation means for the seat to act. */
export interface Spot {
  view: Observation;
  legal: LegalActions;
  cards: Card[];
  moves: BetEvent[];
  rivals: Rival[];
  /** The seats dealt in. */
  players: number;
  /** The seats after this one in the first round of betting. */
  behind: number;
  /** No rival who can still bet acts later after the flop. */
  inPosition: boolean;
  /** The bets and raises on this street. */
  raises: number;
  /** The seat that last bet or raised, on any street. */
  aggressor: number | undefined;
  /** The chips that it can still lose, before calling. */
  atRisk: number;
  /** The part of the pot that it can win, before calling. */
  pot: number;
  potOdds: number;
}

/** By seat: 0 for the first to act after the flop, and so on up to the button. */
function placesOf({ seats, button }: Observation): number[] {
  const places = seats.map(() => 0);
  for (let step = 1, place = 0; step <= seats.length; step++) {
    const seat = (button + step) % seats.length;
    if (seats[seat].status !== 'out') places[seat] = place++;
  }
  return places;
}

const seatsBehind = (place: number, players: number) =>
  players === 2 ? place : (players + 1 - place) % players;

function readPreflop(rival: Rival, moves: BetEvent[], opening: number, bigBlind: number): void {
  const { read } = rival;
  let raises = 0;
  let lastWidth = 1;
  for (const move of moves) {
    if (move.street) break;
    const isRaise = isAggressive(move);
    if (move.seat === rival.seat && move.amount) {
      let width = scaleOdds(raises ? lastWidth * 0.7 : Math.max(0.4, opening), read.entering);
      if (!raises && !isRaise) width = Math.max(width, 0.5);
      if (raises === 1 && !isRaise && move.faced < move.to)
        width = Math.max(width, scaleOdds(0.5, read.entering));
      if (isRaise) width = scaleOdds(raises ? lastWidth * RERAISE_SHARE : opening, read.raising);
      if (isRaise && isShove(move)) {
        const byDepth = width * Math.min(1, (SHORT_STACK * bigBlind) / move.to);
        width = Math.max(byDepth, read.shoving);
      }
      rival.width = clamp(width, NARROWEST, rival.width);
      rival.passive = !isRaise;
      rival.committed = true;
    }
    if (isRaise) lastWidth = raises++ ? lastWidth * RERAISE_SHARE * 1.3 : clamp(opening, 0.28, 0.55);
  }
}

export function spotOf(view: Observation, adaptation: number): Spot {
  const { seat: own, seats, legal, street } = view;
  const cards = own === null ? null : seats[own].cards;
  if (own === null || !legal || !cards)
    throw new IllegalActionError('out-of-turn', "it is not this seat's turn");
  const moves = view.events.filter(isMove);
  const places = placesOf(view);
  const players = places[view.button] + 1;
  const rivals: Rival[] = [];
  let { pot } = view;
  let reach = 0;
  let inPosition = true;
  seats.forEach(({ status, tally, matched, stack }, seat) => {
    pot -= Math.max(0, matched - seats[own].matched - seats[own].stack);
    if (seat === own || status === 'folded' || status === 'out') return;
    const read = readOf(tally, players, adaptation);
    const rival = { seat, read, width: 1, passive: true, committed: status === 'all-in' };
    readPreflop(rival, moves, usualOpening(seatsBehind(places[seat], players), players), view.bigBlind);
    rivals.push(rival);
    reach = Math.max(reach, matched + stack);
    if (stack && places[seat] > places[own]) inPosition = false;
  });
  const bets = moves.filter(isAggressive);
  return {
    view,
    legal,
    cards,
    moves,
    rivals,
    players,
    behind: seatsBehind(places[own], players),
    inPosition,
    raises: bets.filter((bet) => bet.street === street).length,
    aggressor: bets.at(-1)?.seat,
    atRisk: Math.min(seats[own].stack, reach - seats[own].matched),
    pot,
    potOdds: legal.call && legal.call / (pot + legal.call),
  };
}
