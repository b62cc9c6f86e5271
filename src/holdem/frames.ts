import { UNKNOWN_CARD } from './cards.js';
import type { HandHistory } from './history-fields.js';
import { HistoryPlayer } from './history.js';
import { demandWhole } from './limits.js';
import { standingsOf } from './match.js';
import { bestOf, projectHand, type Projection, type PublicPlayer } from './projection.js';
import type { Replay } from './replay.js';
import { emptyTally } from './tally.js';
import type { Hand, HandEvent } from './types.js';

/** Each frame copies the hand so far, so the memory goes with the square of this. */
const MAX_VIEWED_ACTIONS = 500;

/** A history's hand, with `p1`, `p2` … moved to their seats at the table. */
export function atTable(hand: Hand, seats: readonly number[], tableSize: number): Hand {
  const empty = { ...hand.seats[0], startingStack: 0, stack: 0, bet: 0, matched: 0, folded: true };
  return {
    ...hand,
    button: seats[hand.button],
    toAct: seats[hand.toAct] ?? hand.toAct,
    seats: Array.from({ length: tableSize }, (_, seat) => hand.seats[seats.indexOf(seat)] ?? empty),
    events: hand.events.map((event) => ('seat' in event ? { ...event, seat: seats[event.seat] } : event)),
  };
}

function eventInAmounts(event: HandEvent, scale: number): HandEvent {
  if (!('amount' in event)) return event;
  const amount = event.amount / scale;
  if (!('faced' in event)) return { ...event, amount };
  return { ...event, amount, to: event.to / scale, faced: event.faced / scale, pot: event.pot / scale };
}

/** A frame in the history's own amounts. The sums were made in whole chips, so each is divided only once. */
const inAmounts = (frame: Projection, scale: number): Projection => ({
  ...frame,
  bigBlind: frame.bigBlind / scale,
  pot: frame.pot / scale,
  pots: frame.pots.map((pot) => ({ ...pot, amount: pot.amount / scale })),
  seats: frame.seats.map((seat) => ({
    ...seat,
    startingStack: seat.startingStack / scale,
    stack: seat.stack / scale,
    bet: seat.bet / scale,
    matched: seat.matched / scale,
    won: seat.won / scale,
  })),
  events: frame.events.map((event) => eventInAmounts(event, scale)),
  standings: frame.standings.map((standing) => ({ ...standing, stack: standing.stack / scale })),
});

function frameOf(
  hand: Hand,
  players: readonly PublicPlayer[],
  history: HandHistory,
  turn: number,
): Projection {
  const view = projectHand(hand, null, players, players.map(emptyTally));
  view.seats.forEach((seat, index) => {
    const { cards, startingStack } = hand.seats[index];
    seat.cards = startingStack && cards.some((card) => card !== UNKNOWN_CARD) ? [...cards] : null;
    seat.best = bestOf(seat.cards, hand.board);
  });
  const [smallBlind, bigBlind] = history.blinds_or_straddles.map(Math.abs);
  return {
    ...view,
    turn,
    phase: hand.phase === 'over' ? 'between-hands' : 'playing',
    handNumber: typeof history.hand === 'number' ? history.hand : 1,
    stakes: { smallBlind, bigBlind, ante: Math.max(...history.antes) },
    handsUntilRise: null,
    standings: standingsOf({ hand, exits: [] }),
  };
}

function framesOf(
  history: HandHistory,
  seating?: { players: PublicPlayer[]; seats: number[] },
): Projection[] {
  const player = new HistoryPlayer(history);
  demandWhole('the number of actions to view', history.actions.length, 0, MAX_VIEWED_ACTIONS);
  const { players, seats } = seating ?? {
    players: player.hand.seats.map((_, index) => ({ name: history.players?.[index] || `p${index + 1}` })),
    seats: player.hand.seats.map((_, index) => index),
  };
  const frames: Projection[] = [];
  const addFrame = () => {
    const frame = frameOf(atTable(player.hand, seats, players.length), players, history, frames.length);
    frames.push(inAmounts(frame, player.scale));
  };
  while (player.advance()) {
    if (player.isDealt && player.hand.events.length !== frames.at(-1)?.events.length) addFrame();
  }
  if (player.finish() || !frames.length) addFrame();
  return frames;
}

/**
 * A spectator's projection after the deal and after each later step, with every known card face up.
 * A history that breaks off, or whose winner is unknown, gives its frames so far; one against the rules throws.
 */
export const historyFrames = (history: HandHistory): Projection[] => framesOf(history);

/** The frames of one hand of a replay, counted from 0, with the players in their seats. */
export function replayFrames({ hands, players }: Replay, handIndex: number): Projection[] {
  const { history, seats } = hands[demandWhole('handIndex', handIndex, 0, hands.length - 1)];
  return framesOf(history, { players, seats });
}

/** Hands to step through, counted from 0. */
export interface Recording {
  kind: Replay['kind'] | 'phh';
  hands: number;
  replay?: Replay;
  /** The hand to begin at. */
  opensAt?: number;
  /** No fewer than the hand's frames, and known without playing it. */
  stepsIn(hand: number): number;
  /** A PHH hand that is against the rules throws. */
  frames(hand: number): Projection[];
}

/** The hole cards come as one step, and the pay-out is one more. A file's actions may not have been checked yet. */
export const stepsAtMost = (actions: unknown): number =>
  2 +
  (Array.isArray(actions)
    ? actions.filter((action) => typeof action === 'string' && !action.startsWith('d dh')).length
    : 0);

export const recordingOf = (replay: Replay): Recording => ({
  kind: replay.kind,
  hands: replay.hands.length,
  replay,
  stepsIn: (hand) => stepsAtMost(replay.hands[hand].history.actions),
  frames: (hand) => replayFrames(replay, hand),
});
