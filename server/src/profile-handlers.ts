// What players do with their own name and data.
import type { Contests } from './contests/contests.js';
import { announceEntries } from './contests/entries.js';
import { leave } from './rooms/decisions.js';
import { LISTED_ROOMS, unlessGone } from './rooms/entry-handlers.js';
import type { Rooms } from './rooms/rooms.js';
import type { Handlers } from './visitor.js';

/** Has any node that holds these rooms read their names again. Given `member`, only the rooms that this player is in. */
export async function announceName(rooms: Rooms, ids: string[], member?: string): Promise<void> {
  for (const id of ids)
    await unlessGone(
      rooms
        .get(id)
        .change((state) =>
          rooms.isFull(state) || (member && !state.memberOf(member)) ? undefined : { type: 'renamed' },
        ),
    );
}

export function profileHandlers(rooms: Rooms, contests: Contests) {
  const { directory, services } = rooms;
  const { players, rates } = services;
  return {
    async 'me.rename'({ name }, { player, socket }) {
      await rates.spend('chores', player.key);
      await players.rename(player, name);
      const profile = { name: player.name, mayRename: player.mayRename };
      socket.to(player.key).emit('welcome', profile);
      const id = await players.idOf(player);
      if (id) await announceName(rooms, await directory.roomsOf(id, LISTED_ROOMS), id);
      if (id) await announceEntries(services.db, id);
      return profile;
    },

    // The player's row goes last, so that a deletion which is cut short can be asked for again.
    async 'me.delete'(_, { player, socket }) {
      const id = await players.idOf(player);
      socket.to(player.key).disconnectSockets();
      if (!id) return;
      await players.blank(id);
      for (const room of await directory.everyRoomOf(id)) {
        await announceName(rooms, [room]);
        await unlessGone(rooms.get(room).change((state) => leave(state, id)));
        await directory.forget(id, room);
      }
      await contests.forget(id);
      await players.forget(id);
      player.id = undefined;
    },
  } satisfies Partial<Handlers>;
}
