// What a member does in a room.
import { MAKER, OnlineError, type ReactionSignal } from 'mini-games-panel/online/serving';
import type { Moment } from '../tables/table.js';
import type { Handlers, Visitor } from '../visitor.js';
import { act, ask, memberIn, ready, remove, sit, start, type Decision } from './decisions.js';
import type { Rooms } from './rooms.js';
import type { Member, RoomState } from './state.js';

type Decide<Asked> = (room: RoomState, member: Member, request: Asked, moment: Moment) => Decision;

export function memberHandlers(rooms: Rooms) {
  const { players, rates } = rooms.services;

  async function change<Asked extends { room: string }>(
    decide: Decide<Asked>,
    request: Asked,
    visitor: Visitor,
    asker?: Visitor,
  ) {
    const player = visitor.player.id ?? (await players.idOf(visitor.player));
    return rooms
      .get(request.room)
      .change(
        (state, moment) => rooms.within(state, decide(state, memberIn(state, player), request, moment)),
        asker,
      );
  }

  const unanswered =
    <Asked extends { room: string }>(decide: Decide<Asked>) =>
    async (request: Asked, visitor: Visitor) =>
      void (await change(decide, request, visitor));

  async function read<T>(room: string, visitor: Visitor, look: (state: RoomState, member: Member) => T) {
    const player = await players.idOf(visitor.player);
    return rooms.get(room).read((state) => look(state, memberIn(state, player)));
  }

  return {
    'room.sit': unanswered(sit),
    'room.ready': unanswered(ready),
    'room.start': unanswered(start),
    'room.ask': unanswered(ask),
    'room.act': (request, visitor) => change(act, request, visitor, visitor),

    async 'room.remove'(request, visitor) {
      const { room, member } = request;
      const player = await read(
        room,
        visitor,
        ({ members }) => members.find(({ id }) => id === member)?.player,
      );
      await change(remove, request, visitor);
      if (player) await rooms.directory.unlist(player, room);
    },

    async 'room.react'({ room, key, reaction }, visitor) {
      await rates.spend('reactions', visitor.player.key);
      const from = await read(room, visitor, (_, { id }) => id);
      rooms.signal<ReactionSignal>(room, { type: 'reaction', from, reaction }, key);
    },

    async 'room.replay'({ room, kind = 'public' }, visitor) {
      await rates.spend('chores', visitor.player.key);
      const replay = await read(room, visitor, (state, member) => {
        if (state.status !== 'finished') throw new OnlineError('in-play');
        return state.table!.replay(kind, member.id === MAKER, state.seatAtTable(member));
      });
      if (!replay) throw new OnlineError('no-replay');
      return replay;
    },
  } satisfies Partial<Handlers>;
}
