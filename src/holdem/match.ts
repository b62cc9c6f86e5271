import type { Random } from '../core/random.js';
import type { Decision } from './agents/version.js';
import { legalActions } from './betting.js';
import type { Card } from './cards.js';
import { dealHand, dealingOrder, deckSizeFor, playAction } from './hand.js';
import { demandList, demandObject, quote } from './limits.js';
import {
  readPlayer,
  readStructure,
  secretFor,
  stakesAt,
  type MatchOptions,
  type Player,
  type Structure,
} from './setup.js';
import { drawCards, secretWords } from './shuffle.js';
import { emptyTally, tallyHand, type Tally } from './tally.js';
import { IllegalActionError, type Action, type Hand } from './types.js';

export const MATCH_FORMAT = 1;

/** A person's action, or an agent's whole decision. */
export type RecordedMove = { action: Action } & Partial<Decision>;

/** `turn` is that of the projection on which the move was chosen. */
export type Move = RecordedMove & { seat: number; turn: number };

/** The referee's state: plain JSON that holds every secret. Save it whole; show only projections of it. */
export interface Match {
  format: typeof MATCH_FORMAT;
  players: Player[];
  structure: Structure;
  secret: string;
  /** Goes up with every change. */
  turn: number;
  hand: Hand;
  /** The moves of each hand so far, the current one last. */
  moves: RecordedMove[][];
  tallies: Tally[];
  /** By seat: the hand in which it lost its last chip, and what it brought to that hand. */
  exits: ({ hand: number; stack: number } | null)[];
  finished: boolean;
}

export interface Standing {
  seat: number;
  /** From 1. Seats that cannot be told apart share a place. */
  place: number;
  stack: number;
  /** The number of the hand that put it out. */
  outInHand: number | null;
}

const stacksOf = (hand: Hand): number[] => hand.seats.map((seat) => seat.stack);

export const deckOf = (secret: string, handNumber: number, seats: number): Card[] =>
  drawCards(secretWords(secret, `deck/${handNumber}`), deckSizeFor(seats));

function closeHandIfOver(match: Match): void {
  const { hand, moves } = match;
  if (hand.phase !== 'over') return;
  tallyHand(match.tallies, hand);
  hand.seats.forEach(({ startingStack, stack }, seat) => {
    if (startingStack && !stack) match.exits[seat] = { hand: moves.length, stack: startingStack };
  });
  match.finished = stacksOf(hand).filter(Boolean).length < 2 || moves.length >= match.structure.maxHands;
}

/** For checked parts; `createMatch` is the way in for everything else. */
export function openMatch(players: Player[], structure: Structure, secret: string, deck: Card[]): Match {
  const match: Match = {
    format: MATCH_FORMAT,
    players,
    structure,
    secret,
    turn: 0,
    hand: dealHand(structure.stacks, structure.button, stakesAt(structure, 1), deck),
    moves: [[]],
    tallies: players.map(emptyTally),
    exits: players.map(() => null),
    finished: false,
  };
  closeHandIfOver(match);
  return match;
}

/** Seats the players and deals the first hand. */
export function createMatch(options: MatchOptions): Match {
  demandList('players', demandObject('the options', options).players);
  const structure = readStructure(options, options.players.length);
  const secret = secretFor(options.seed);
  return openMatch(
    options.players.map(readPlayer),
    structure,
    secret,
    deckOf(secret, 1, options.players.length),
  );
}

function demandCurrent(match: Match, turn: number): void {
  if (turn !== match.turn) {
    throw new IllegalActionError(
      'stale',
      `the move is for turn ${quote(turn)}, but the match is at ${match.turn}`,
    );
  }
  if (match.finished) throw new IllegalActionError('out-of-turn', 'the match is over');
}

/** `act` with a given deck, for playing a record through again. */
export function actWithDeck(match: Match, move: Move, deck: Card[]): void {
  const { seat, turn, action, source, fallback, audit } = demandObject('a move', move);
  demandCurrent(match, turn);
  const { hand, moves } = match;
  if (hand.phase === 'over') throw new IllegalActionError('out-of-turn', 'the hand is over');
  if (seat !== hand.toAct) {
    const cause = `seat ${hand.toAct} is to act, not seat ${quote(seat)}`;
    throw new IllegalActionError('out-of-turn', cause, legalActions(hand));
  }
  playAction(hand, action, deck);
  moves[moves.length - 1].push({
    action: action.type === 'raise' ? { type: 'raise', to: action.to } : { type: action.type },
    ...(source && { source }),
    ...(fallback && { fallback }),
    ...(audit && { audit: { ...audit } }),
  });
  match.turn++;
  closeHandIfOver(match);
}

/** Plays a move, in place. A stale, early or illegal one throws an `IllegalActionError` and changes nothing. */
export const act = (match: Match, move: Move): void =>
  actWithDeck(match, move, deckOf(match.secret, match.moves.length, match.players.length));

/** The button moves one seat on, except that nobody pays the big blind twice when play turns heads-up. */
function nextButton(before: readonly number[], button: number, after: readonly number[]): number {
  const remaining = dealingOrder(after, button);
  if (remaining.length > 2) return remaining[0];
  const order = dealingOrder(before, button);
  const bigBlind = order[order.length === 2 ? 0 : 1];
  return dealingOrder(after, bigBlind)[1];
}

function demandBetweenHands(match: Match, turn: number): void {
  demandCurrent(match, turn);
  if (match.hand.phase !== 'over') throw new IllegalActionError('out-of-turn', 'the hand is not over');
}

export function nextHandWithDeck(match: Match, turn: number, deck: Card[]): void {
  demandBetweenHands(match, turn);
  const { hand, structure, moves } = match;
  const stacks = stacksOf(hand);
  const before = hand.seats.map((seat) => seat.startingStack);
  moves.push([]);
  match.hand = dealHand(
    stacks,
    nextButton(before, hand.button, stacks),
    stakesAt(structure, moves.length),
    deck,
  );
  match.turn++;
  closeHandIfOver(match);
}

/** Deals the next hand. A match waits between hands for as long as its table likes. */
export const nextHand = (match: Match, turn: number): void =>
  nextHandWithDeck(match, turn, deckOf(match.secret, match.moves.length + 1, match.players.length));

/** Ends the match between hands; the seats still in are ranked by chips. */
export function endMatch(match: Match, turn: number): void {
  demandBetweenHands(match, turn);
  match.finished = true;
  match.turn++;
}

/** Best first, as of the last finished hand. Of two seats out in one hand, the one that brought more is ahead. */
export function standingsOf({ hand, exits }: Pick<Match, 'hand' | 'exits'>): Standing[] {
  const stacks = hand.seats.map((seat) => (hand.phase === 'over' ? seat.stack : seat.startingStack));
  const lead = (seat: number, other: number) =>
    stacks[seat] - stacks[other] ||
    (exits[seat]?.hand ?? 0) - (exits[other]?.hand ?? 0) ||
    (exits[seat]?.stack ?? 0) - (exits[other]?.stack ?? 0);
  return stacks
    .map((stack, seat) => ({
      seat,
      place: 1 + stacks.filter((_, other) => lead(other, seat) > 0).length,
      stack,
      outInHand: exits[seat]?.hand ?? null,
    }))
    .sort((first, second) => first.place - second.place);
}

/** An agent's dice for this turn. They come out the same after a reload, and tell nothing of the cards. */
export function decisionRandom(match: Match): Random {
  const next = secretWords(match.secret, `decision/${match.turn}`);
  return [next(), next(), next(), next()];
}
