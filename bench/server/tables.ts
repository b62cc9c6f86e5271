// Two bots at one Gomoku board, on our server or on the peer's.
import { createRound, nextInt, seedRandom } from 'mini-games-panel/core';
import gomoku from 'mini-games-panel/engines/gomoku';
import { connect, type OnlineRoom } from 'mini-games-panel/online';
import { peers, SEED } from '../headless/harness.js';
import { game } from './five-in-a-row.mjs';

export interface Board {
  /** Resolves once both players have seen the move. */
  place(cell: number): Promise<unknown>;
  close(): void;
}

/** Random moves that leave the game unfinished. */
export function drawGame(name: string, length: number): number[] {
  const random = seedRandom(`${SEED} ${name}`);
  for (;;) {
    const round = createRound(gomoku, { side: 'friend' });
    while (round.log.length < length && !round.outcome) round.act(['place', nextInt(random, 225)]);
    if (!round.outcome) return round.log.map(([, , cell]) => +cell);
  }
}

function until(subject: Pick<OnlineRoom, 'subscribe'>, holds: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    if (holds()) return resolve();
    const stop = subject.subscribe(() => holds() && queueMicrotask(() => (stop(), resolve())));
  });
}

export async function ourBoard(url: string) {
  const players = await Promise.all([connect(url, { name: 'Ada' }), connect(url, { name: 'Bo' })]);
  const made = await players[0].rooms.create({ game: 'gomoku', options: { clock: '30+5' } });
  const rooms = [made, await players[1].rooms.join(made.invitation)];
  const untilAll = (holds: (room: OnlineRoom) => unknown) =>
    Promise.all(rooms.map((room) => until(room, () => holds(room))));
  await made.start();
  await untilAll(({ view }) => view.status === 'playing');
  return {
    id: made.id,
    async place(cell: number) {
      const { turn, toMove } = made.view;
      await rooms.find(({ view }) => view.seat === toMove)!.act(['place', cell]);
      await untilAll(({ view }) => view.turn > turn);
    },
    async rematch() {
      const { match } = made.view;
      await made.ask({ type: 'resign' });
      await Promise.all(rooms.map((room) => room.setReady()));
      await untilAll(({ view }) => view.match > match);
    },
    close: () => players.forEach((player) => player.close()),
  };
}

export const PEER = { 'boardgame.io': '0.50.2' };

export async function peerBoard(url: string): Promise<Board> {
  const require = peers('server', PEER);
  const { Client } = require('boardgame.io/client');
  const { SocketIO } = require('boardgame.io/multiplayer');
  const matchID = crypto.randomUUID();
  const multiplayer = SocketIO({ server: url, socketOpts: { transports: ['websocket'], forceNew: true } });
  const clients = ['0', '1'].map((playerID) =>
    Client({ game, multiplayer, matchID, playerID, debug: false }),
  );
  for (const client of clients) {
    client.start();
    await until(client, () => client.getState());
  }
  return {
    place(cell) {
      clients[clients[0].getState().ctx.currentPlayer].moves.place(cell);
      return Promise.all(clients.map((client) => until(client, () => client.getState().G.cells[cell])));
    },
    close: () => clients.forEach((client) => client.stop()),
  };
}
