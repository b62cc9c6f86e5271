// All that a client is ever sent of a room. No player's id and no secret is read here.
import type { PlayView, RoomCard } from 'mini-games-panel/online/serving';
import type { Moment } from '../tables/table.js';
import type { Member, RoomState } from './state.js';

export function playView(room: RoomState, viewer: Member | undefined, moment: Moment): PlayView {
  const { id, revision, turn, table, outageMs } = room;
  const seat = room.seatAtTable(viewer);
  return {
    id,
    revision,
    turn,
    toMove: table?.toMove ?? null,
    projection: table?.project(seat) ?? null,
    table: table?.details(seat, moment) ?? null,
    outageMs,
  };
}

/** Works out once what everyone is shown, and gives a function that adds the viewer's own part. */
export function cardsOf(room: RoomState, isHere: (player: string) => boolean, expiresAt: number) {
  const { invitation, game, rulesVersion, options, seats } = room.created;
  const common = {
    id: room.id,
    invitation,
    game,
    rulesVersion,
    options,
    seats,
    fewest: room.kind.fewest,
    status: room.status,
    members: room.members.map((member) => ({
      id: member.id,
      name: room.nameOf(member),
      seat: member.seat,
      isOwner: member === room.owner,
      isReady: member.isReady,
      isHere: isHere(member.player),
      points: member.points,
    })),
    toMove: room.table?.toMove ?? null,
    match: room.match,
    lineup: room.lineup.map((member) => member && { id: member.id, name: room.nameOf(member) }),
    expiresAt,
  };
  return (viewer: Member | undefined): RoomCard => ({
    ...common,
    you: viewer?.id ?? null,
    seat: room.table ? room.seatAtTable(viewer) : (viewer?.seat ?? null),
  });
}
