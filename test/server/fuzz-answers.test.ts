// The client, behind something that damages what a server tells it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, test } from 'node:test';
import { connect, type Connection } from 'mini-games-panel/online';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { nextInt } from '../../src/core/index.js';
import { cases, damage, oddValues, readOrRefuse } from '../support/damage.js';
import { holdClock, until } from '../support/rounds.js';
import { arrive, pair, refused, startServer, untilView } from '../support/server.js';

const clock = holdClock();
const { url, database } = await startServer({ limits: { rooms: [1e6, 1], joins: [1e6, 1] } });
await clock.vouchFor(database);

/** Something of our own that speaks Socket.IO. */
async function mock(): Promise<[Server, string]> {
  const http = createServer();
  const server = new Server(http);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  after(() => server.close());
  return [server, `http://127.0.0.1:${http.address().port}`];
}

let passOn = (message: unknown[]) => message;
const [relay, relayUrl] = await mock();
relay.on('connection', (client) => {
  const server = io(url, { transports: ['websocket'], auth: client.handshake.auth, forceNew: true });
  server.onAny((name, ...values) => client.emit(name, ...passOn(values)));
  client.onAny((name, request, reply) => server.emit(name, request, (said) => reply(...passOn([said]))));
  client.on('disconnect', () => server.close());
});

const SCENES: ((me: Connection, friend: Connection) => Promise<unknown>)[] = [
  async (me, friend) => {
    const theirs = await friend.rooms.create({ game: 'gomoku' });
    const room = await me.rooms.join(theirs.invitation);
    await theirs.start();
    await theirs.act(['place', 0], 0);
    await theirs.react('nice');
    await room.act(['place', 1], 1);
    await theirs.ask({ type: 'resign' });
    await theirs.remove(2);
    await me.rename('Ada');
  },
  async (me, friend) => {
    const theirs = await friend.rooms.create({ game: 'tetris' });
    const race = me.race(await me.rooms.join(theirs.invitation));
    const rival = friend.race(theirs);
    await theirs.start();
    const stream = await until(rival, () => rival.round);
    clock.pass(6000);
    await stream.send({ actions: [], ticks: 1 });
    await me.rooms.list();
    await race.round?.send({ actions: [], ticks: 1 });
    await race.round?.finish(race.round.sent);
  },
  async (me) => {
    const attempt = await me.contests.start({ game: 'memory' });
    await attempt.send({ actions: [[0, 'flip', 0]], ticks: 0 });
    const again = await me.contests.start({ game: 'memory' });
    await again.finish(again.sent);
    await new Promise((resolve, reject) => me.contests.watch({ game: 'memory' }, resolve, reject));
  },
];

async function play(scene: (typeof SCENES)[number]): Promise<void> {
  const [friend, me] = [await arrive(url, 'Bo'), await connect(relayUrl)];
  await scene(me, friend).finally(() => [me, friend].forEach((one) => one.close()));
}

test('whatever a server says, nothing is thrown past the caller, and each failure names its cause', async () => {
  const lengths = [];
  for (const scene of SCENES) {
    let length = 0;
    passOn = (message) => (length++, message);
    await play(scene);
    lengths.push(length);
  }
  const results = new Set<boolean>();
  for (const [random, name] of cases(40)) {
    const scene = nextInt(random, SCENES.length);
    let before = nextInt(random, lengths[scene]);
    passOn = (message) => (before-- ? message : [damage(message, random)].flat());
    results.add(!!(await readOrRefuse(name, () => play(SCENES[scene]).then(() => true))));
  }
  assert.equal(results.size, 2);
});

test('another program at the address is reported, whether it refuses, hangs up or says nothing', async (t) => {
  const [other, otherUrl] = await mock();
  let refusal: Error | undefined;
  other.use((_, next) => next(refusal));
  for (const data of oddValues().filter(Boolean)) {
    refusal = Object.assign(new Error('not authorized'), { data });
    await refused(connect(otherUrl), 'unreachable');
  }
  refusal = undefined;
  other.once('connection', (socket) => socket.disconnect());
  await refused(connect(otherUrl), 'signed-out');

  const timers = t.mock.method(globalThis, 'setTimeout');
  const connecting = connect(otherUrl);
  const [giveUp] = timers.mock.calls.at(-1)!.arguments;
  await once(other, 'connection');
  giveUp();
  await refused(connecting, 'unreachable');
});

test('what a listener of the caller throws is reported, and is not held against the server', async (t) => {
  const { ada, first, second } = await pair(url);
  const own = new Error('a slip of the page');
  let report: () => void;
  const stop = first.subscribe(() => {
    stop();
    t.mock.method(globalThis, 'queueMicrotask', (task) => (report = task), { times: 1 });
    throw own;
  });
  await second.ask({ type: 'resign' });
  await untilView(first, ({ status }) => status === 'finished');
  assert.throws(report!, own);
  assert.equal(ada.problem, undefined);
});
