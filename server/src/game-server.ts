import type { IncomingMessage, Server as HttpServer } from 'node:http';
import type { Duplex } from 'node:stream';
import { Server as EngineServer } from 'engine.io';
import { MAX_MESSAGE_BYTES, OnlineError, SOCKET_PATH } from 'mini-games-panel/online/serving';
import { Server, type Socket } from 'socket.io';
import { Peers } from './cluster/peers.js';
import { BEAT_MS, Uptime } from './cluster/uptime.js';
import { createContests } from './contests/contests.js';
import { migrate } from './database/migrations.js';
import { openDatabase, USUAL_DATABASE } from './database/open.js';
import { refusalOf, serve } from './dispatch.js';
import { Games, type SiteGame } from './games.js';
import { Gate, type GateOptions } from './gate.js';
import { Rates, readLimits, type Limits } from './limits.js';
import { createOperator, type Operator } from './operator.js';
import { Players } from './players.js';
import { profileHandlers } from './profile-handlers.js';
import { repeat } from './repeat.js';
import { createReport } from './report.js';
import { entryHandlers } from './rooms/entry-handlers.js';
import { memberHandlers } from './rooms/member-handlers.js';
import { raceHandlers } from './rooms/race-handlers.js';
import { Rooms } from './rooms/rooms.js';
import { Rounds } from './rounds/rounds.js';
import type { Services } from './services.js';
import type { Handlers, Visitor } from './visitor.js';
import { Workers } from './workers.js';

export interface GameServerOptions extends GateOptions {
  /** A SQLite file, `mini-games.db` by default, or a `postgres://` URL. */
  database?: string;
  /** Where on the site it lies, such as `/games`. A page gives the same as its `server`. */
  path?: string;
  /** The site's own engine plugins. Given as a module's path or URL, one is checked in threads. */
  games?: readonly SiteGame[];
  limits?: Partial<Limits>;
  /** Takes each line for the operator, in place of `console.error`. */
  log?(line: string): void;
  /** @internal For the operator's commands, which may not know the server's limits, and so must sweep nothing away. */
  isBesideServer?: boolean;
}

export interface GameServer extends Operator {
  /** Resolves once the database is open and migrated. If it rejects, the server still tries again every second. */
  readonly ready: Promise<void>;
  /** Takes the WebSocket requests under its path, and leaves every other request to the site. */
  attach(httpServer: HttpServer, options?: { path?: string }): GameServer;
  /** False while it cannot reach the database. */
  isHealthy(): Promise<boolean>;
  /** Ends its connections and lets go of the database. The site's own server stays open. */
  close(): Promise<void>;
}

/** A dead connection is noticed within the two together. */
const PING_MS = { pingInterval: 10_000, pingTimeout: 10_000 };

/** `/games`, `games/` and `/games/` are one place. */
export const readPath = (path = ''): string => `/${path.trim()}/`.replace(/\/+/g, '/');

export function createGameServer(options: GameServerOptions = {}): GameServer {
  const report = createReport(options.log ?? console.error);
  const gate = new Gate(options);
  const limits = readLimits(options.limits);
  const games = new Games(options.games ?? [], limits.stepSeconds);
  const { db, dialect, pool } = openDatabase(options.database?.trim() || USUAL_DATABASE, report);
  const io = new Server({ serveClient: false, connectTimeout: PING_MS.pingTimeout });
  const closing = new AbortController();
  const jobs: Promise<void>[] = [];
  const uptime = new Uptime(db);

  let preparing: Promise<void> | undefined;
  const prepare = () =>
    (preparing ??= games.ready
      .then(() => migrate(db, dialect))
      .then(() => uptime.beat())
      .catch((error) => {
        preparing = undefined;
        throw error;
      }));
  const ready = prepare();

  const basics: Omit<Services, 'rounds'> = {
    db,
    dialect,
    players: new Players(db),
    games,
    limits,
    rates: new Rates(limits),
    uptime,
    peers: new Peers(io, pool, report),
    workers: new Workers(),
    report,
    every(restMs, job) {
      if (!options.isBesideServer)
        jobs.push(repeat(restMs, () => prepare().then(job), closing.signal, report));
    },
  };
  const services: Services = { ...basics, rounds: new Rounds(basics) };
  const rooms = new Rooms(services);
  const contests = createContests(services, io);
  const handlers: Handlers = {
    ...profileHandlers(rooms, contests),
    ...raceHandlers(rooms),
    ...contests.handlers,
    ...entryHandlers(rooms),
    ...memberHandlers(rooms),
  };
  services.every(BEAT_MS, () => uptime.beat());
  // A failure to start is reported by the next beat, which tries again.
  jobs.push(
    ready.then(
      () => (options.isBesideServer ? undefined : rooms.sweep().then(contests.sweep).catch(report)),
      () => {},
    ),
  );

  async function admit(socket: Socket): Promise<Visitor> {
    const address = gate.addressOf(socket.request);
    await services.rates.spend('connectionsByAddress', address);
    await prepare();
    const player = await gate.playerOf(socket.request, socket.handshake.auth, services);
    const most = limits.connections;
    if ((socket.nsp.adapter.rooms.get(player.key)?.size ?? 0) >= most)
      throw new OnlineError('too-many-connections', { most });
    // At once, so that those which come together count each other.
    void socket.join(player.key);
    return { socket, player, address, rooms: new Set() };
  }

  io.use((socket, next) =>
    admit(socket).then(
      (visitor) => {
        socket.data = visitor;
        next();
      },
      (error) => {
        const data = refusalOf(error, report);
        next(Object.assign(new Error(data.message), { data }));
      },
    ),
  );

  io.on('connection', (socket) => {
    const visitor: Visitor = socket.data;
    const { name, mayRename } = visitor.player;
    socket.on('disconnect', () => visitor.rooms.forEach((id) => rooms.stopFollowing(visitor, id)));
    serve(visitor, handlers, services);
    socket.emit('welcome', { name, mayRename });
  });

  // Socket.IO's own `attach` would rearrange the site's listeners, and close the site's server with itself.
  const engine = new EngineServer({
    ...PING_MS,
    transports: ['websocket'],
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    allowRequest(request, answer) {
      if (gate.allows(request)) return answer(null, true);
      report(
        `refused a page at ${JSON.stringify(request.headers.origin?.slice(0, 100))}, which is not among the origins`,
      );
      answer('origin not allowed', false);
    },
  });
  io.bind(engine);

  async function close(): Promise<void> {
    closing.abort();
    await io.close();
    await Promise.all([rooms.close(), ...jobs]);
    await Promise.all([services.workers.close(), services.rounds.close()]);
    await db.destroy();
  }

  let closed: Promise<void> | undefined;
  const server: GameServer = {
    ...createOperator(rooms, io, prepare),
    ready,
    attach(httpServer, { path = options.path } = {}) {
      const prefix = `${readPath(path)}${SOCKET_PATH}/`;
      const upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => {
        // The request is engine.io's own kind once engine.io has it.
        if (request.url?.startsWith(prefix)) engine.handleUpgrade(request as never, socket, head);
        else if (httpServer.listenerCount('upgrade') === 1) socket.destroy();
      };
      httpServer.on('upgrade', upgrade);
      closing.signal.addEventListener('abort', () => httpServer.off('upgrade', upgrade));
      return server;
    },
    isHealthy: () =>
      prepare()
        .then(() => (uptime.isCurrent ? undefined : uptime.beat()))
        .then(
          () => true,
          () => false,
        ),
    close: () => (closed ??= close()),
  };
  return server;
}
