import { standingsOf, type Match } from '../match.js';
import { project, projectHand, type Projection } from '../projection.js';
import { isMove, NOBODY, type Hand, type HandEvent } from '../types.js';

/** The hand as it stood after its first `count` events, with nobody to act and no pot paid. */
function rewind(hand: Hand, count: number): Hand {
  const events = hand.events.slice(0, count);
  const seats = hand.seats.map((seat) => ({
    ...seat,
    stack: seat.startingStack,
    bet: 0,
    matched: 0,
    folded: !seat.startingStack,
    shown: false,
  }));
  const past: Hand = {
    ...hand,
    phase: 'dealing',
    toAct: NOBODY,
    seats,
    events,
    board: [],
    street: 0,
    pot: 0,
  };
  for (const event of events) {
    if (event.type === 'board' || event.type === 'show') for (const seat of seats) seat.bet = 0;
    if (event.type === 'board') {
      past.board.push(...event.cards);
      past.street = event.street;
      continue;
    }
    const seat = seats[event.seat];
    const paid = 'faced' in event ? event.amount : event.type === 'refund' ? -event.amount : 0;
    seat.stack -= paid;
    seat.matched += paid;
    past.pot += paid;
    if (event.type !== 'ante') seat.bet = Math.max(0, seat.bet + paid);
    seat.folded ||= event.type === 'fold';
    seat.shown ||= event.type === 'show';
  }
  return past;
}

const endsBeat = (event: HandEvent, next: HandEvent) =>
  isMove(event) || event.type === 'board' || (event.type === 'show' && next.type !== 'show');

/**
 * One move can bring a showdown, five cards, the pay-out and the end of the match. This tells it a step at a
 * time, from the hand's event `from` on, as `seat` may see it. The last beat is the present.
 */
export function beatsSince(match: Match, seat: number | null, from: number): Projection[] {
  const { hand, tallies } = match;
  const present = project(match, seat);
  const players = present.seats.map(({ player }) => player);
  const exitsBefore = match.exits.map((exit) => (exit?.hand === present.handNumber ? null : exit));
  const beats: Projection[] = [];
  for (let count = from + 1; count < hand.events.length; count++) {
    if (!endsBeat(hand.events[count - 1], hand.events[count])) continue;
    const past = rewind(hand, count);
    const standings = standingsOf({ hand: past, exits: exitsBefore });
    beats.push({ ...present, ...projectHand(past, seat, players, tallies), standings, phase: 'playing' });
  }
  if (match.finished) beats.push({ ...present, phase: 'between-hands' });
  return [...beats, present];
}
