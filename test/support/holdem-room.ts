import type { Action, Projection } from 'mini-games-panel/holdem';
import type { HoldemDetails, OnlineRoom } from 'mini-games-panel/online';
import { arrive, untilView } from './server.js';

export type HoldemRoom = OnlineRoom<Projection, HoldemDetails>;

/** People at a table that has begun, in the order of their seats. The first owns it. */
export async function seatPeople(url: string, [owner, ...guests]: string[], setup: object) {
  const first: HoldemRoom = await (await arrive(url, owner)).rooms.create({ game: 'holdem', ...setup });
  const rooms = [first];
  for (const name of guests) rooms.push(await (await arrive(url, name)).rooms.join(first.invitation));
  await first.start();
  for (const room of rooms) await untilView(room, ({ status }) => status === 'playing');
  return rooms;
}

/** Plays a seat's turns until the match is over, or its person has left. */
export async function playOn(room: HoldemRoom, choose: (projection: Projection) => Action): Promise<void> {
  while (room.view.status === 'playing' && !room.view.problem) {
    const { turn, projection } = room.view;
    if (projection.legal) await room.act(choose(projection));
    await untilView(room, (view) => view.turn > turn || view.problem);
  }
}
