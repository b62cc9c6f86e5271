import { NOT_ACTED } from '../betting.js';
import { standingsOf } from '../match.js';
import { projectHand, type Projection } from '../projection.js';
import { isMove, NOBODY, type Hand, type HandEvent } from '../types.js';

/** How long each thing stays on show before the next, in milliseconds. */
const HOLD_MS = { deal: 1200, move: 750, street: 1100, pot: 1700, showdown: 4200 };
/** Nobody wants to sit through a hand that they have folded. */
const PACE_ONCE_FOLDED = 0.4;

/** The hand as it stood after its first `count` events, with nobody to act and no pot paid. */
function rewind(present: Projection, count: number): Hand {
  const events = present.events.slice(0, count);
  const seats = present.seats.map(({ startingStack, cards }) => ({
    startingStack,
    stack: startingStack,
    bet: 0,
    matched: 0,
    folded: !startingStack,
    actedAt: NOT_ACTED,
    cards: cards ?? [],
    shown: false,
  }));
  const past: Hand = {
    phase: 'dealing',
    button: present.button,
    minBet: present.bigBlind,
    toAct: NOBODY,
    seats,
    events,
    board: [],
    street: 0,
    pot: 0,
    currentBet: 0,
    fullRaise: 0,
    deadChips: 0,
    mucked: [],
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

/** Who was out before this hand. Of two who left in one hand, their places tell who brought more. */
function earlierExits({ seats, standings, handNumber }: Projection) {
  return seats.map((_, index) => {
    const { outInHand, place } = standings.find(({ seat }) => seat === index)!;
    return outInHand === null || outInHand === handNumber ? null : { hand: outInHand, stack: -place };
  });
}

/**
 * One move can bring a showdown, five cards, the pay-out and the end of the match. This tells it a step at a
 * time, from the hand's event `from` on. The last beat is the present.
 */
export function beatsSince(present: Projection, from: number): Projection[] {
  const { events, seat, seats } = present;
  const players = seats.map(({ player }) => player);
  const tallies = seats.map(({ tally }) => tally);
  const beats: Projection[] = [];
  for (let count = from + 1; count < events.length; count++) {
    if (!endsBeat(events[count - 1], events[count])) continue;
    const past = rewind(present, count);
    const standings = standingsOf({ hand: past, exits: earlierExits(present) });
    beats.push({ ...present, ...projectHand(past, seat, players, tallies), standings, phase: 'playing' });
  }
  if (present.phase === 'finished') beats.push({ ...present, phase: 'between-hands' });
  return [...beats, present];
}

/** How long a beat stays on show. It is the same from every seat, so that a shared table keeps in step. */
export function holdOf({ events, phase, seats }: Projection): number {
  if (phase !== 'playing') return events.some(({ type }) => type === 'show') ? HOLD_MS.showdown : HOLD_MS.pot;
  const last = events.at(-1)?.type;
  const hold = last === 'blind' ? 'deal' : last === 'board' || last === 'show' ? 'street' : 'move';
  const people = seats.filter(({ player, status }) => !player.agent && status !== 'out');
  const haveFolded = people.length && people.every(({ status }) => status === 'folded');
  return HOLD_MS[hold] * (haveFolded ? PACE_ONCE_FOLDED : 1);
}
