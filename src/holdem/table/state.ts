import type { Outcome } from '../../core/engine.js';
import { CLOCK_WARNING_MS, type RoomView } from '../../core/room.js';
import type { SoundName } from '../../runtime/sound.js';
import type { Projection } from '../projection.js';
import type { HandEvent } from '../types.js';

const POINTS_PER_OPPONENT = 100;

const SOUNDS: Partial<Record<HandEvent['type'], SoundName>> = {
  blind: 'move',
  board: 'move',
  show: 'move',
  check: 'tick',
  call: 'place',
  bet: 'place',
  raise: 'place',
};

/** All that a renderer gets. It holds no secret, and is a new object after each change. */
export type TableState = Omit<RoomView<Projection>, 'connection'>;

export const isLate = (state?: TableState): boolean =>
  !!state?.clock && state.clock.leftMs <= CLOCK_WARNING_MS;

/** A rematch counts its hands and turns from the start again. */
export const isSameHand = (before: Projection | undefined, now: Projection): before is Projection =>
  before?.handNumber === now.handNumber && before.turn <= now.turn;

/** The events of `now` that `before` had not shown. */
export const eventsSince = (before: Projection | undefined, now: Projection): HandEvent[] =>
  now.events.slice(isSameHand(before, now) ? before.events.length : 0);

/** The one sound that a change deserves, if any. */
export function soundOf(before: TableState | undefined, state: TableState): SoundName | undefined {
  const { projection } = state;
  if (isLate(state) && !isLate(before)) return 'wrong';
  const last = eventsSince(before?.projection, projection).at(-1);
  if (!last) return;
  if (projection.seat !== null && projection.seats[projection.seat].won) return 'clear';
  return projection.legal ? 'collect' : SOUNDS[last.type];
}

/** The main pot, then the side pots, with this street's bets. Those that are past `most` count with the last. */
export function potFigures({ pot, pots, seats }: Projection, most = Infinity): number[] {
  if (pots.length < 2) return [pot];
  // Nothing more goes into a pot that somebody is all in for.
  const closed = pots.filter((each) => each.seats.some((seat) => !seats[seat].stack && !seats[seat].bet));
  const figures = closed.slice(0, most - 1).map(({ amount }) => amount);
  const rest = figures.reduce((left, amount) => left - amount, pot);
  return pots.length > figures.length || seats.some(({ bet }) => bet) ? [...figures, rest] : figures;
}

/** Points for each opponent outlasted. Chips would not do: every winner ends with all of them. */
export function scoreOf({ standings, phase, seat: own }: Projection): number {
  const place = standings.find(({ seat }) => seat === own)?.place ?? Infinity;
  const beaten = standings.filter((other) => other.place > place && (!other.stack || phase === 'finished'));
  return POINTS_PER_OPPONENT * beaten.length;
}

export function outcomeOf({ standings, phase, seat }: Projection): Outcome | null {
  if (phase !== 'finished') return null;
  if (seat === null) return 'finished';
  const winners = standings.filter(({ place }) => place === 1);
  return !winners.some((winner) => winner.seat === seat) ? 'lost' : winners.length > 1 ? 'drawn' : 'won';
}
