// Real servers and sockets, from the build: `node scripts/build.mjs --server` is enough.
import assert from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect as connectTcp, createServer as createTcpServer, type Socket } from 'node:net';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { after } from 'node:test';
import { connect, type ConnectOptions, type OnlineRoom, type OnlineView } from 'mini-games-panel/online';
import { createGameServer, type GameServerOptions } from 'mini-games-server';
import { scratchFolder } from './scratch.js';

const COMMAND = resolve('server/bin/main.mjs');
const TEXT_FRAME = 0x81;
const PATIENCE_MS = 30_000;

const cleanUps: (() => unknown)[] = [];
after(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

export const freshDatabase = (): string => join(scratchFolder(), 'games.db');

/** A server in this process, attached to a site that answers everything else with "site". */
export async function startServer(options: GameServerOptions = {}) {
  const logged: string[] = [];
  const database = options.database ?? freshDatabase();
  const site = createServer((_, response) => response.end('site'));
  const games = createGameServer({ log: (line) => logged.push(line), ...options, database }).attach(site);
  await Promise.all([games.ready, once(site.listen(0, '127.0.0.1'), 'listening')]);
  const stop = async () => {
    await games.close();
    site.close().closeAllConnections();
  };
  cleanUps.push(stop);
  return {
    url: `http://127.0.0.1:${site.address().port}${options.path ?? ''}`,
    site,
    games,
    database,
    logged,
    stop,
  };
}

export interface Spawned {
  url: string;
  port: number;
  child: ChildProcess;
  /** All that it has written to its standard error. */
  readonly errors: string;
  /** Resolves to the exit code. */
  kill(signal?: NodeJS.Signals): Promise<number | null>;
}

/** The command, in a process of its own. It rejects with what the command printed if that does not listen. */
export async function spawnServer(
  flags: string[],
  { cwd = scratchFolder(), env = {}, command = COMMAND } = {},
): Promise<Spawned> {
  const child = spawn(process.execPath, [command, ...flags], { cwd, env: { ...process.env, ...env } });
  let errors = '';
  child.stderr.on('data', (data) => (errors += data));
  const ended = once(child, 'close').then(([code]) => code);
  const kill = (signal: NodeJS.Signals = 'SIGKILL') => (child.kill(signal), ended);
  cleanUps.push(kill);
  const line = await Promise.race([once(createInterface(child.stdout), 'line'), ended.then(() => [])]);
  const url = /^listening on (http:\S+)$/.exec(line[0])?.[1];
  if (!url) throw new Error(errors);
  return {
    url,
    port: +new URL(url).port,
    child,
    kill,
    get errors() {
      return errors;
    },
  };
}

export async function arrive(url: string, name?: string, options: ConnectOptions = {}) {
  const me = await connect(url, { name, ...options });
  cleanUps.push(() => me.close());
  return me;
}

/** Resolves to the first view that passes. */
export function untilView<P, D>(room: OnlineRoom<P, D>, passes: (view: OnlineView<P, D>) => unknown) {
  return new Promise<OnlineView<P, D>>((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`no view came with ${passes}: ${JSON.stringify(room.view).slice(0, 2000)}`)),
      PATIENCE_MS,
    );
    const look = () => {
      if (!passes(room.view)) return;
      clearTimeout(timer);
      stop();
      resolve(room.view);
    };
    const stop = room.subscribe(look);
    look();
  });
}

export const refused = (asked: Promise<unknown>, code: string, message?: RegExp) =>
  assert.rejects(asked, { code, ...(message && { message }) });

/** Two people in a board game that has begun. Ada moves first. */
export async function pair(url: string, game = 'gomoku', options = {}, otherUrl = url) {
  const [ada, bo] = [await arrive(url, 'Ada'), await arrive(otherUrl, 'Bo')];
  const first = await ada.rooms.create({ game, options });
  const second = await bo.rooms.join(first.invitation);
  await first.start();
  await untilView(second, ({ status }) => status === 'playing');
  return { ada, bo, first, second };
}

/** Each cell is played by whoever is to move, once they see that. */
export async function place(rooms: OnlineRoom[], ...cells: number[]): Promise<void> {
  for (const cell of cells) {
    const { turn, toMove } = rooms.map(({ view }) => view).sort((one, other) => other.turn - one.turn)[0];
    const mover = rooms.find(({ view }) => view.seat === toMove)!;
    await untilView(mover, (view) => view.turn === turn);
    await mover.act(['place', cell]);
    for (const room of rooms) await untilView(room, (view) => view.turn > turn);
  }
}

/** Stands between clients and a server on this machine, to lose what passes and to record it. */
export class Wire {
  /** While false, what is sent in that direction is lost. */
  passes = { up: true, down: true };
  /** Asked of each request on its way up: whether it arrives twice. */
  repeats = () => false;
  /** Every byte from the server. Its frames are neither masked nor compressed. */
  received = '';
  url = '';
  readonly #sockets = new Set<Socket>();

  static async to(url: string): Promise<Wire> {
    const wire = new Wire();
    const { port, pathname } = new URL(url);
    const server = createTcpServer((client) => wire.#join(client, connectTcp(+port, '127.0.0.1')));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    wire.url = `http://127.0.0.1:${server.address().port}${pathname}`;
    cleanUps.push(() => (server.close(), wire.cut()));
    return wire;
  }

  get isInUse(): boolean {
    return this.#sockets.size > 0;
  }

  /** Breaks the present connections, and lets new ones through. */
  cut(): void {
    for (const socket of this.#sockets) socket.destroy();
    this.passes = { up: true, down: true };
  }

  #join(client: Socket, server: Socket): void {
    let frames = 0;
    client.on('data', (data) => {
      if (!this.passes.up) return;
      server.write(data);
      // The first text frame signs in. A short one comes whole, and can be sent again as it is.
      if (data[0] === TEXT_FRAME && frames++ && this.repeats()) server.write(data);
    });
    server.on('data', (data) => {
      this.received += data.toString('latin1');
      if (this.passes.down) client.write(data);
    });
    for (const socket of [client, server]) {
      this.#sockets.add(socket.setNoDelay());
      socket.on('error', () => {});
      socket.on('close', () => {
        this.#sockets.delete(socket);
        client.destroy();
        server.destroy();
      });
    }
  }
}
