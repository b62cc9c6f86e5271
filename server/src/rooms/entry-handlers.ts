// The ways into a room, and out of it.
import { OnlineError, type Request } from 'mini-games-panel/online/serving';
import { findInvited } from '../invitations.js';
import { hash } from '../players.js';
import { demandKnownOptions, demandVersion } from '../refusals.js';
import { kindOf } from '../tables/kinds.js';
import type { Kind } from '../tables/table.js';
import type { Handlers, Visitor } from '../visitor.js';
import { join, leave, memberIn } from './decisions.js';
import type { Rooms } from './rooms.js';
import type { RoomState } from './state.js';

export const LISTED_ROOMS = 50;

function readSetup(kind: Kind, request: Request<'rooms.create'>) {
  const { least, most, usual } = kind.seats;
  const seats = Number(request.seats ?? usual);
  const typed = Object.fromEntries(
    Object.entries(request.options ?? {}).map(([name, value]) => [name.trim().toLowerCase(), value]),
  );
  try {
    if (!Number.isInteger(seats) || seats < least || seats > most)
      throw new RangeError(
        `seats must be ${least === most ? most : `${least} to ${most}`}, not ${request.seats}`,
      );
    const options = kind.readOptions(typed);
    demandKnownOptions(Object.keys(typed), Object.keys(options));
    return { seats, options };
  } catch (error) {
    throw error instanceof RangeError ? new OnlineError('options', { cause: error.message }) : error;
  }
}

/** Undefined for a room that has expired, or that this server cannot open. */
export const unlessGone = <T>(asked: Promise<T>): Promise<T | undefined> =>
  asked.catch((error) =>
    error instanceof OnlineError && ['no-room', 'old-room', 'no-game'].includes(error.code)
      ? undefined
      : Promise.reject(error),
  );

export function entryHandlers(rooms: Rooms) {
  const { directory, services } = rooms;
  const { players, rates, limits } = services;

  const find = (typed: string, visitor: Visitor) =>
    findInvited(typed, visitor, rates, (code) => directory.find('invitation', code), 'no-room');

  function demandRoomToSpare({ rooms: open }: Visitor, id?: string): void {
    if (open.size >= limits.openRooms && !open.has(id ?? ''))
      throw new OnlineError('too-many-open', { most: limits.openRooms });
  }

  async function follow(id: string, visitor: Visitor, rulesVersion?: number): Promise<void> {
    const player = await players.idOf(visitor.player);
    const room = rooms.get(id);
    await room.read((state) => {
      memberIn(state, player);
      demandVersion(rulesVersion, state.created.rulesVersion);
      demandRoomToSpare(visitor, id);
      if (visitor.socket.connected) room.audience.add(visitor);
    });
  }

  async function create(request: Request<'rooms.create'>, visitor: Visitor, name: string): Promise<string> {
    const game = request.game.trim().toLowerCase();
    const kind = await kindOf(game, services);
    const { rulesVersion } = kind;
    demandVersion(request.rulesVersion, rulesVersion);
    const setup = { game, rulesVersion, ...readSetup(kind, request) };
    demandRoomToSpare(visitor);
    await rates.spend('rooms', visitor.player.key);
    await rates.spend('roomsByAddress', visitor.address);
    const owner = await players.enrol(visitor.player);
    return directory.create(setup, owner, kind.ownersSeat?.(setup.options) ?? 0, name);
  }

  return {
    async 'rooms.create'(request, visitor) {
      const name = hash(`${visitor.player.key} ${request.key}`);
      const id = (await directory.find('request', name)) ?? (await create(request, visitor, name));
      await follow(id, visitor);
      return id;
    },

    async 'rooms.preview'({ invitation }, visitor) {
      await rates.spend('joins', visitor.player.key);
      const id = await find(invitation, visitor);
      const player = await players.idOf(visitor.player);
      const room = rooms.get(id);
      return room.read((state) => room.cardFor(state, player));
    },

    async 'rooms.join'({ invitation, watch = false, rulesVersion }, visitor) {
      await rates.spend('joins', visitor.player.key);
      const id = await find(invitation, visitor);
      demandRoomToSpare(visitor, id);
      const player = await players.enrol(visitor.player);
      const decide = (state: RoomState) => {
        demandVersion(rulesVersion, state.created.rulesVersion);
        return rooms.within(state, join(state, player, watch, limits.members));
      };
      // It is listed before it is joined, so that no crash can hide a room; but not if it is going to be refused.
      await rooms.get(id).read(decide);
      await directory.list(player, id);
      await rooms.get(id).change(decide);
      await follow(id, visitor);
      return id;
    },

    async 'rooms.list'(_, visitor) {
      await rates.spend('chores', visitor.player.key);
      const player = await players.idOf(visitor.player);
      const cards = [];
      for (const id of player ? await directory.roomsOf(player) : []) {
        const room = rooms.get(id);
        const card = await unlessGone(room.read((state) => room.cardFor(state, player)));
        if (card?.you && cards.push(card) === LISTED_ROOMS) break;
      }
      return cards;
    },

    'room.open': ({ room, rulesVersion }, visitor) => follow(room, visitor, rulesVersion),

    'room.close': async ({ room }, visitor) => rooms.stopFollowing(visitor, room),

    async 'room.leave'({ room }, visitor) {
      const player = await players.idOf(visitor.player);
      if (!player) return;
      await unlessGone(rooms.get(room).change((state) => leave(state, player)));
      await directory.unlist(player, room);
    },
  } satisfies Partial<Handlers>;
}
