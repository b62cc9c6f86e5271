import { join } from 'node:path';
import Sqlite from 'libsql';
import { scratchFolder } from '../../test/support/scratch.js';
import { atMost, figure, median, note, peerFolder, peers } from '../headless/harness.js';
import { cpuPerMove, startOurs, startProcess, type Measured } from './processes.js';
import { drawGame, ourBoard, PEER, peerBoard, type Board } from './tables.js';

const MOVES = 60;
const ROUNDS = 5;
const STORED_ROOMS = 100_000;

let games = 0;

async function playOut(boards: Board[]): Promise<number> {
  await Promise.all(
    boards.map(async (board) => {
      for (const cell of drawGame(`${games++}`, MOVES)) await board.place(cell);
    }),
  );
  return boards.length * MOVES;
}

/** Each room plays as fast as it is answered. Setting rooms up is not counted. */
async function costOn(server: Measured, open: (url: string) => Promise<Board>, atOnce: number, inTurn = 1) {
  const boards = await Promise.all(Array.from({ length: atOnce * inTurn }, () => open(server.url)));
  const cost = await cpuPerMove(server, async () => {
    for (let start = 0; start < boards.length; start += atOnce)
      await playOut(boards.slice(start, start + atOnce));
    return boards.length * MOVES;
  });
  for (const board of boards) board.close();
  return cost;
}

/** The median of each, taken in turns after a round that warms both up. */
async function inTurns(...runs: (() => Promise<number>)[]): Promise<number[]> {
  const costs = runs.map((): number[] => []);
  for (let round = 0; round <= ROUNDS; round++)
    for (const [index, run] of runs.entries()) costs[index].push(await run());
  return costs.map((each) => median(each.slice(1)));
}

export async function againstPeer(): Promise<void> {
  peers('server', PEER);
  const ours = await startOurs();
  const peer = await startProcess('bench/server/five-in-a-row.mjs', [peerFolder('server')]);
  for (const [label, atOnce, inTurn] of [
    ['50 rooms at once', 50, 1],
    ['one room at a time', 1, 10],
  ] as const) {
    const [own, theirs] = await inTurns(
      () => costOn(ours, ourBoard, atOnce, inTurn),
      () => costOn(peer, peerBoard, atOnce, inTurn),
    );
    atMost(`CPU a move, ${label}`, own / theirs, 0.5, `× (${figure(own)} against ${figure(theirs)} ms)`);
  }
  await Promise.all([ours.stop(), peer.stop()]);
}

/** Copies of one real room, under ids of their own. */
function crowd(database: string, room: string): void {
  const sqlite = new Sqlite(database);
  sqlite.exec(`
    create temp table copies as
      with recursive counted(n) as (select 1 union all select n + 1 from counted where n < ${STORED_ROOMS})
      select printf('copy%08d', n) as copy from counted;
    insert into mg_rooms select copy, copy, copy, created_at from copies, mg_rooms where id = '${room}';
    insert into mg_entries select copy, place, at, event from copies, mg_entries where room = '${room}' and place < 30`);
  sqlite.close();
}

export async function growth(): Promise<void> {
  const database = join(scratchFolder(), 'crowded.db');
  const maker = await startOurs(database);
  const first = await ourBoard(maker.url);
  await playOut([first]);
  first.close();
  await maker.stop();
  crowd(database, first.id);
  const [empty, crowded] = [await startOurs(), await startOurs(database)];
  const [few, many] = await inTurns(
    () => costOn(empty, ourBoard, 50),
    () => costOn(crowded, ourBoard, 50),
  );
  note(`CPU a move among ${figure(STORED_ROOMS)} stored rooms`, `${figure(many / few)}× that among none`);

  const old = await ourBoard(empty.url);
  const playMatches = async (board: typeof old, count: number) => {
    for (let match = 0; match < count; match++) await playOut([board]).then(board.rematch);
    return count * MOVES;
  };
  const played = await playMatches(old, 150);
  const [early, late] = await inTurns(
    async () => {
      const young = await ourBoard(empty.url);
      return cpuPerMove(empty, () => playMatches(young, 5)).finally(young.close);
    },
    () => cpuPerMove(empty, () => playMatches(old, 5)),
  );
  note(`CPU a move after ${figure(played)} in the room`, `${figure(late / early)}× that in a new one`);
  old.close();
  await Promise.all([empty.stop(), crowded.stop()]);
}
