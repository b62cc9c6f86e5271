// Who may do what in a room. Each gives the event to store, or nothing if the room is already as asked, or throws.
// A request may arrive twice, or after others, so each is judged by the room as it is now.
import { OnlineError, type Request } from 'mini-games-panel/online/serving';
import type { Moment } from '../tables/table.js';
import type { RoomEvent } from './events.js';
import type { Member, RoomState } from './state.js';

export type Decision = RoomEvent | undefined;

export const whyOutside = (room: RoomState, player: string | undefined): OnlineError =>
  new OnlineError(player && room.removed.has(player) ? 'removed' : 'not-member');

export function memberIn(room: RoomState, player: string | undefined): Member {
  const member = room.memberOf(player);
  if (!member) throw whyOutside(room, player);
  return member;
}

function demandOwner(room: RoomState, member: Member): void {
  if (member !== room.owner) throw new OnlineError('not-owner');
}

const freeSeats = (room: RoomState) =>
  [...Array(room.created.seats).keys()].filter(
    (seat) => !room.members.some((member) => member.seat === seat),
  );

export function join(room: RoomState, player: string, watch: boolean, most: number): Decision {
  if (room.memberOf(player)) return;
  if (room.removed.has(player)) throw new OnlineError('removed');
  const seat = watch || room.status === 'playing' ? null : (freeSeats(room)[0] ?? null);
  // Spectators cannot crowd out a player.
  if (seat === null && room.members.length >= most) throw new OnlineError('full', { most });
  return { type: 'joined', player, seat };
}

export function sit(room: RoomState, member: Member, { seat: wanted }: Request<'room.sit'>): Decision {
  if (wanted === undefined ? member.seat !== null : wanted === member.seat) return;
  if (room.status === 'playing') throw new OnlineError('in-play');
  const seat = wanted === null ? null : freeSeats(room).find((free) => free === (wanted ?? free));
  if (seat === undefined) throw new OnlineError('seat-taken');
  return { type: 'sat', member: member.id, seat };
}

export function ready(room: RoomState, member: Member, { isReady, match }: Request<'room.ready'>): Decision {
  if (match !== room.match || isReady === member.isReady) return;
  if (room.status === 'playing') throw new OnlineError('in-play');
  if (member.seat === null) throw new OnlineError('not-seated');
  return { type: 'ready', member: member.id, isReady };
}

export function start(room: RoomState, member: Member, { match }: Request<'room.start'>): Decision {
  demandOwner(room, member);
  if (match !== room.match || room.status === 'playing') return;
  const { fewest } = room.kind;
  if (room.members.filter((other) => room.wouldPlay(other)).length < fewest)
    throw new OnlineError('too-few', { fewest });
  return { type: 'started' };
}

export function remove(room: RoomState, member: Member, request: Request<'room.remove'>): Decision {
  demandOwner(room, member);
  if (!room.members.some(({ id }) => id === request.member)) return;
  return { type: 'left', member: request.member, isRemoved: request.member !== member.id };
}

export function leave(room: RoomState, player: string | undefined): Decision {
  const member = room.memberOf(player);
  return member && { type: 'left', member: member.id, isRemoved: false };
}

function seatInPlay(room: RoomState, member: Member): number {
  if (room.status !== 'playing') throw new OnlineError('not-playing');
  const seat = room.seatAtTable(member);
  if (seat === null) throw new OnlineError('not-seated');
  return seat;
}

export function act(room: RoomState, member: Member, { key, turn, action }: Request<'room.act'>): Decision {
  if (member.keys.includes(key)) return;
  const seat = seatInPlay(room, member);
  if (turn !== room.turn) throw new OnlineError('stale');
  if (seat !== room.table!.toMove) throw new OnlineError('out-of-turn');
  const event = { type: 'move', action };
  return { type: 'play', member: member.id, key, event };
}

export function ask(
  room: RoomState,
  member: Member,
  { key, match, request }: Request<'room.ask'>,
  moment: Moment,
): Decision {
  if (member.keys.includes(key)) return;
  if (room.status !== 'playing') throw new OnlineError('not-playing');
  if (match !== room.match) throw new OnlineError('stale');
  const type = room.kind.ownersRequests?.find((name) => name === request.type);
  if (type) demandOwner(room, member);
  const event = type ? { type } : room.table!.read(request, seatInPlay(room, member), moment);
  return { type: 'play', member: member.id, key, event };
}
