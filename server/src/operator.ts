import { setImmediate as breathe } from 'node:timers/promises';
import { cleanName, csvLine, CSV_START, type BoardQuery } from 'mini-games-panel/online/serving';
import type { Server } from 'socket.io';
import { REMOVED } from './contests/attempts.js';
import { spanAsked } from './contests/boards.js';
import { nameOfDay } from './contests/calendar.js';
import { readContest } from './contests/contest.js';
import { announceEntries, changeBoards, ladderOf, placePlayer, reviseEntries } from './contests/entries.js';
import { hash } from './players.js';
import { announceName } from './profile-handlers.js';
import type { Rooms } from './rooms/rooms.js';

const PAGE = 1000;

/** In the CSV, an id may have the apostrophe that keeps it text. */
const readId = (typed: string) => `${typed}`.trim().replace(/^'/, '');

/** What the site's operator can do. A `player` is an id from the CSV, the id of any entry of theirs, or `site:` and the site's own id. */
export interface Operator {
  /** Takes an entry off every board, for good. Its attempt stays spent. */
  removeEntry(entry: string): Promise<void>;
  /** The player can no longer change it. */
  renamePlayer(player: string, name: string): Promise<void>;
  /** Refuses the player and hides their entries. With `false`, both are undone. */
  barPlayer(player: string, isBarred?: boolean): Promise<void>;
  /** A whole board as CSV, a piece at a time. */
  exportBoard(query: Omit<BoardQuery, 'team' | 'limit' | 'offset'>): AsyncIterable<string>;
}

export function createOperator(rooms: Rooms, io: Server, prepare: () => Promise<void>): Operator {
  const { db, games } = rooms.services;

  async function attemptOf(entry: string) {
    await prepare();
    const attempts = db.selectFrom('mg_attempts').selectAll();
    return attempts.where('id', '=', readId(entry)).executeTakeFirst();
  }

  async function find(typed: string) {
    const given = readId(typed);
    const id = (await attemptOf(given))?.player ?? given;
    const players = db.selectFrom('mg_players').selectAll();
    const player = await players
      .where((is) => is('id', '=', id).or('key', '=', hash(given)))
      .executeTakeFirst();
    if (!player) throw new RangeError(`there is no player or entry "${given}"`);
    return player;
  }

  return {
    async removeEntry(entry) {
      const attempt = await attemptOf(entry);
      if (!attempt?.result) throw new RangeError(`there is no entry "${entry}"`);
      const result = JSON.stringify({ ...JSON.parse(attempt.result), ranked: false, reason: REMOVED.reason });
      await changeBoards(db, [attempt.contest], async (held) => {
        await held.updateTable('mg_attempts').set({ key: '', result }).where('id', '=', attempt.id).execute();
        await placePlayer(held, attempt);
      });
    },

    async renamePlayer(player, typed) {
      const name = cleanName(`${typed ?? ''}`);
      if (!name) throw new RangeError('a name needs at least one character that can be seen');
      const { id, key } = await find(player);
      await db.updateTable('mg_players').set({ name, is_name_fixed: 1 }).where('id', '=', id).execute();
      io.to(key).emit('welcome', { name, mayRename: false });
      await announceEntries(db, id);
      await announceName(rooms, await rooms.directory.everyRoomOf(id));
    },

    async barPlayer(player, isBarred = true) {
      const { id, key } = await find(player);
      await db.updateTable('mg_players').set({ is_barred: +isBarred }).where('id', '=', id).execute();
      if (isBarred) io.in(key).disconnectSockets();
      await reviseEntries(db, id);
    },

    async *exportBoard(query) {
      await prepare();
      const ladder = ladderOf(db, (await readContest(games, query)).key, spanAsked(query));
      yield CSV_START + csvLine(['rank', 'name', 'score', 'time_ms', 'day', 'entry', 'player']);
      let rank = 0;
      for (
        let page = await ladder.after('', PAGE);
        page.length;
        page = await ladder.after(page.at(-1)!.key, PAGE)
      ) {
        const lines = page.map(({ name, score, time_ms, day, attempt, player }) =>
          csvLine([++rank, name ?? '', score, time_ms, nameOfDay(day), attempt, player]),
        );
        yield lines.join('');
        await breathe();
      }
    },
  };
}
