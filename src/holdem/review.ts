// A finished match from one seat: the hands that mattered, and what that seat could know in them.
import type { Task } from '../core/task.js';
import { coachInSteps } from './agents/coach.js';
import { formatCards, parseCards, UNKNOWN_CARD, type Card } from './cards.js';
import { atTable, recordingOf, type Recording } from './frames.js';
import { HistoryPlayer } from './history.js';
import type { Match } from './match.js';
import { observe } from './observe.js';
import { publicReplay, refereeReplay, type Replay, type ReplayHand } from './replay.js';
import { emptyTally, tallyHand, type Tally } from './tally.js';
import { isMove, type BetEvent, type Hand } from './types.js';

/** Of those that won, and of those that cost. */
const LISTED_HANDS = 3;

/** All that a seat has of a match. */
export interface OwnRecord {
  seat: number;
  /** The public one. */
  replay: Replay;
  /** Its hole cards, by hand from 0. It has none in a hand that it was not dealt into. */
  cards: readonly (readonly Card[] | undefined)[];
}

export interface ReviewedHand {
  /** From 0. */
  index: number;
  /** The chips that it won, or below 0 lost. */
  net: number;
  cards: Card[];
  board: Card[];
  /** `equity` is the coach's at that moment, and null without the cards. */
  decisions: { move: BetEvent; equity: number | null }[];
}

/** How the action that deals a seat's cards begins. */
const dealTo = (seat: number, { seats }: ReplayHand) => `d dh p${seats.indexOf(seat) + 1} `;

/** One seat's cards, out of a replay that shows them. */
export const holeCardsIn = (replay: Replay, seat: number): OwnRecord['cards'] =>
  replay.hands.map((hand) => {
    const deal = dealTo(seat, hand);
    const action = hand.history.actions.find((action) => action.startsWith(deal));
    return action ? parseCards(action.slice(deal.length)) : undefined;
  });

/** The public replay with the seat's own cards face up. */
export function ownReplay({ seat, replay, cards }: OwnRecord): Replay {
  const hands = replay.hands.map((hand, index) => {
    const own = cards[index];
    const deal = dealTo(seat, hand);
    const actions = hand.history.actions.map((action) =>
      own && action === `${deal}????` ? deal + formatCards(own) : action,
    );
    return { ...hand, history: { ...hand.history, actions } };
  });
  return { ...replay, hands };
}

/** `ownReplay` for whoever holds the match. */
export const seatReplay = (match: Match, seat: number): Replay =>
  ownReplay({ seat, replay: publicReplay(match), cards: holeCardsIn(refereeReplay(match), seat) });

/** Shows the seat's cards, but its `replay`, which a page can ask for, stays the public one. */
export const ownRecording = (record: OwnRecord, opensAt: number): Recording => ({
  ...recordingOf(ownReplay(record)),
  replay: record.replay,
  opensAt,
});

function netOf({ history, seats }: ReplayHand, seat: number): number {
  const place = seats.indexOf(seat);
  return place < 0 ? 0 : history.finishing_stacks![place] - history.starting_stacks[place];
}

/** Plays a hand through. With a `seat`, it gives that seat's equity before each of its moves, by the move's place among the events. */
function* follow(
  { history, seats }: ReplayHand,
  tallies: readonly Tally[],
  seat?: number,
): Task<{ hand: Hand; equities: Map<number, number | undefined> }> {
  const player = new HistoryPlayer(history);
  const equities = new Map<number, number | undefined>();
  while (player.advance()) {
    const { phase, toAct } = player.hand;
    if (!player.isDealt || phase !== 'betting' || seats[toAct] !== seat) continue;
    if (player.hand.seats[toAct].cards.includes(UNKNOWN_CARD)) continue;
    const view = observe(atTable(player.hand, seats, tallies.length), seat, tallies);
    equities.set(view.events.length, (yield* coachInSteps(view))?.equity);
  }
  player.finish();
  return { hand: atTable(player.hand, seats, tallies.length), equities };
}

/** The hands that won and cost the seat most, the best first. `progress` hears the share that is done. */
export function* reviewMatch(record: OwnRecord, progress?: (share: number) => void): Task<ReviewedHand[]> {
  const { seat } = record;
  const { hands, players } = ownReplay(record);
  const nets = hands.map((hand) => netOf(hand, seat));
  const ranked = [...nets.keys()].sort((one, other) => nets[other] - nets[one]);
  const listed = [
    ...ranked.filter((index) => nets[index] > 0).slice(0, LISTED_HANDS),
    ...ranked.filter((index) => nets[index] < 0).slice(-LISTED_HANDS),
  ];
  // What the others had been seen to do by then is part of the estimate.
  const tallies = players.map(emptyTally);
  const reviewed: ReviewedHand[] = [];
  for (let index = 0; reviewed.length < listed.length; index++) {
    const isListed = listed.includes(index);
    const { hand, equities } = yield* follow(hands[index], tallies, isListed ? seat : undefined);
    tallyHand(tallies, hand);
    progress?.((index + 1) / (Math.max(...listed) + 1));
    yield;
    if (!isListed) continue;
    const decisions = hand.events.flatMap((move, place) =>
      isMove(move) && move.seat === seat ? { move, equity: equities.get(place) ?? null } : [],
    );
    reviewed.push({ index, net: nets[index], cards: hand.seats[seat].cards, board: hand.board, decisions });
  }
  return reviewed.sort((one, other) => other.net - one.net);
}
