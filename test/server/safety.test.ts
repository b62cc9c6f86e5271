import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import Sqlite from 'libsql';
import { connect } from 'mini-games-panel/online';
import { PROTOCOL, REQUESTS } from 'mini-games-panel/online/serving';
import { createGameServer } from 'mini-games-server';
import { io } from 'socket.io-client';
import { arrive, pair, place, refused, startServer, untilView, Wire } from '../support/server.js';

const { url, logged } = await startServer({ limits: { requests: [100_000, 1] } });

const TOKEN = 'a'.repeat(32);

const rawSocket = (address: string, auth: object) =>
  io(address, { transports: ['websocket'], auth, reconnection: false, forceNew: true });

const rowsOf = (database: string, table: string) =>
  new Sqlite(database).prepare(`select * from ${table}`).all();

test('a client of another protocol is told to reload, and is sent nothing else', async () => {
  const wire = await Wire.to(url);
  const socket = rawSocket(wire.url, { protocol: PROTOCOL + 1, token: TOKEN });
  const [{ data }] = await once(socket, 'connect_error');
  socket.close();
  assert.equal(data.code, 'reload');
  assert.doesNotMatch(wire.received, /welcome/);
  await refused(connect(url, { token: 'short' }), 'malformed', /token/);
});

test('junk in any request is refused, and disturbs no other room', async () => {
  const { first, second } = await pair(url);
  const socket = rawSocket(url, { protocol: PROTOCOL, token: TOKEN });
  const room = await socket.emitWithAck('rooms.join', { invitation: first.invitation });
  const names = Object.keys(REQUESTS).filter((name) => !['me.delete', 'room.leave'].includes(name));
  const field = fc.constantFrom(
    ...new Set(Object.values(REQUESTS).flatMap(({ entries }) => Object.keys(entries))),
  );
  const plausible = { room: room.answer, key: 'k', turn: 0, match: 1, game: 'gomoku', action: ['place', 0] };
  const body = fc.oneof(
    fc.jsonValue(),
    fc
      .dictionary(field, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 })
      .map((junk) => ({ ...plausible, ...junk })),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...names, 'constructor', '__proto__', 'x'),
      body,
      async (name, request) => {
        const { refusal } = await socket.emitWithAck(name, request);
        assert.ok(!['failed', 'unavailable'].includes(refusal?.code), `${name}: ${logged}`);
      },
    ),
    { seed: 17, numRuns: 600 },
  );
  socket.emit('room.act', Buffer.from('binary'));
  socket.emit('room.act', 'x'.repeat(70_000), () => {});
  await once(socket, 'disconnect');
  assert.equal(first.view.turn, 0);
  await place([first, second], 0, 1);
  assert.deepEqual(logged, []);
});

test('an id with a NUL in it, which PostgreSQL cannot look up, is refused at once', async () => {
  const { rooms, contests } = await arrive(url);
  await refused(rooms.open('a\0'), 'malformed', /room/);
  await refused(contests.replay('a\0'), 'malformed', /entry/);
  await refused(contests.board({ game: 'snake', team: 'a\0' }), 'malformed', /team/);
});

test('only its own pages, the named origins and clients with no origin may connect', async () => {
  const server = await startServer({ origins: [' HTTPS://Friend.example/games/ '] });
  const from = (origin: string, more = {}) => arrive(server.url, 'Ada', { headers: { origin, ...more } });
  await from(server.url);
  await from('https://friend.example');
  for (const origin of ['https://evil.example', 'http://friend.example', 'http://127.0.0.1:1', 'null'])
    await refused(from(origin), 'unreachable');
  await refused(from('https://evil.example', { 'x-forwarded-host': 'evil.example' }), 'unreachable');
  assert.match(server.logged[0], /evil\.example.*origins/);
});

test('wrong codes are limited by player first, and a right one costs nothing', async () => {
  const server = await startServer();
  const { invitation } = await (await arrive(server.url, 'Ada')).rooms.create({ game: 'gomoku' });
  const [guesser, colleague] = [await arrive(server.url), await arrive(server.url)];
  for (let look = 0; look < 15; look++) await guesser.rooms.preview(invitation);
  const guesses = Array.from({ length: 30 }, (_, guess) => guesser.rooms.preview(`ZZZZ${1000 + guess}`));
  const codes = (await Promise.allSettled(guesses)).map(({ reason }) => reason.code);
  assert.equal(codes.filter((code) => code === 'no-room').length, 10);
  await refused(guesser.rooms.preview(invitation), 'too-often', /in \d+ s/);
  await colleague.rooms.join(invitation);
});

test('a forwarded address counts only from a proxy that was named', async () => {
  const limits = { guessesByAddress: [1, 600] } as const;
  const guessFrom = async (address: string, forwarded: string) =>
    (await arrive(address, 'Eve', { headers: { 'x-forwarded-for': forwarded } })).rooms.preview('ZZZZZZZZ');
  const open = await startServer({ limits });
  await refused(guessFrom(open.url, '203.0.113.1'), 'no-room');
  await refused(guessFrom(open.url, '203.0.113.2'), 'too-often');
  const proxied = await startServer({ limits, proxies: ['loopback'] });
  await refused(guessFrom(proxied.url, '203.0.113.1'), 'no-room');
  await refused(guessFrom(proxied.url, '203.0.113.2'), 'no-room');
  await refused(guessFrom(proxied.url, '198.51.100.7, 203.0.113.2'), 'too-often');
});

test('rooms, requests, spectators and the length of a log each have their limit', async () => {
  const limits = { rooms: [2, 600], requests: [12, 600], members: 3, entries: 7 } as const;
  const server = await startServer({ limits });
  const { ada, first, second } = await pair(server.url);
  await ada.rooms.create({ game: 'gomoku' });
  await refused(ada.rooms.create({ game: 'gomoku' }), 'too-often');
  const watcher = await arrive(server.url);
  await watcher.rooms.join(first.invitation);
  await refused((await arrive(server.url)).rooms.join(first.invitation), 'full');
  await place([first, second], 0, 1);
  await refused(first.act(['place', 2]), 'too-long');
  await first.leave();
  const lists = await Promise.allSettled(Array.from({ length: 12 }, () => watcher.rooms.list()));
  assert.deepEqual(
    lists.flatMap(({ reason }) => reason?.code ?? []),
    ['too-often'],
  );
});

test('a player’s connections are limited, also those that come together, and a closed one frees its place', async () => {
  const server = await startServer({ limits: { connections: 3 } });
  const tab = () => arrive(server.url, 'Ada', { token: TOKEN });
  const tabs = await Promise.allSettled(Array.from({ length: 8 }, tab));
  const open = tabs.flatMap(({ value }) => value ?? []);
  assert.equal(open.length, 3);
  await refused(tab(), 'too-many-connections', /3 tabs/);
  const room = await (await arrive(server.url, 'Bo')).rooms.create({ game: 'gomoku' });
  await open[0].rooms.join(room.invitation);
  await untilView(room, ({ members }) => members[1]?.isHere);
  open[0].close();
  await untilView(room, ({ members }) => !members[1].isHere);
  assert.equal((await (await tab()).rooms.list()).length, 1);
});

test('a site’s own sign-in names the player, under its own path, and leaves the site alone', async () => {
  const users = { a: { id: 7, name: 'Ada' } };
  const server = await startServer({
    path: '/games',
    identify: async ({ headers }) => users[headers.cookie] ?? null,
  });
  await refused(connect(server.url), 'sign-in');
  await refused(connect(new URL('/', server.url)), 'unreachable');
  const phone = await arrive(`${server.url}/`, 'Mallory', { headers: { cookie: 'a' } });
  assert.deepEqual([phone.name, phone.mayRename], ['Ada', false]);
  await refused(phone.rename('Mallory'), 'fixed-name');
  const { id } = await phone.rooms.create({ game: 'gomoku' });
  users.a.name = 'Ada L.';
  const laptop = await arrive(server.url, undefined, { headers: { cookie: 'a' } });
  assert.deepEqual([laptop.name, (await laptop.rooms.open(id)).view.seat], ['Ada L.', 0]);
  await server.games.close();
  assert.equal(await (await fetch(server.url)).text(), 'site');
  assert.equal(server.site.listenerCount('upgrade'), 0);
});

test('a player can delete their data, which ends their other tabs too; a token is never stored', async () => {
  const server = await startServer();
  const { ada, first, second } = await pair(server.url);
  await ada.rename('Lovelace');
  const otherTab = await (await arrive(server.url, undefined, { token: ada.token })).rooms.open(first.id);
  await place([first, second], 0);
  await ada.deleteData();
  await untilView(otherTab, ({ problem }) => problem);
  const view = await untilView(second, ({ status }) => status === 'finished');
  assert.deepEqual([view.lineup[0].name, view.members.length], ['', 1]);
  const again = await arrive(server.url, undefined, { token: ada.token });
  assert.deepEqual([again.name, await again.rooms.list()], ['', []]);
  const stored = JSON.stringify(
    ['players', 'members', 'entries'].map((name) => rowsOf(server.database, `mg_${name}`)),
  );
  assert.match(stored, /"Bo"/);
  assert.doesNotMatch(stored, /Ada|Lovelace/);
  assert.ok(!readFileSync(`${server.database}-wal`).includes(ada.token), 'the token is on the disk');
});

test('a deleted name is also taken out of a room that its player had left before', async () => {
  const { bo, first, second } = await pair(url);
  await second.leave();
  assert.deepEqual(await bo.rooms.list(), []);
  await (await bo.rooms.join(first.invitation)).leave();
  await bo.deleteData();
  await first.setReady();
  assert.deepEqual(
    first.view.lineup.map((seated) => seated!.name),
    ['Ada', ''],
  );
});

test('a room that was left is listed again once it is joined again', async () => {
  const { bo, first, second } = await pair(url);
  await second.leave();
  const own = await bo.rooms.create({ game: 'othello' });
  await bo.rooms.join(first.invitation);
  assert.deepEqual((await bo.rooms.list()).map(({ id }) => id).sort(), [first.id, own.id].sort());
});

test('rooms that a player was removed from, or refused by, take no place in their list', async () => {
  const server = await startServer({ limits: { rooms: [200, 1], joins: [200, 1] } });
  const [ada, bo] = [await arrive(server.url, 'Ada'), await arrive(server.url, 'Bo')];
  const own = await bo.rooms.create({ game: 'gomoku' });
  for (let made = 0; made < 50; made++) {
    const room = await ada.rooms.create({ game: 'gomoku' });
    if (made % 2) await room.remove((await bo.rooms.join(room.invitation)).view.you);
    await refused(bo.rooms.join(room.invitation, { rulesVersion: 999 }), 'reload');
  }
  assert.deepEqual(
    (await bo.rooms.list()).map(({ id }) => id),
    [own.id],
  );
  assert.equal(rowsOf(server.database, 'mg_members where joined_at > 0').length, 51);
});

test('someone who was removed cannot add to the room’s log by changing their name', async () => {
  const [ada, bo] = [await arrive(url, 'Ada'), await arrive(url, 'Bo')];
  const room = await ada.rooms.create({ game: 'gomoku' });
  await room.remove((await bo.rooms.join(room.invitation)).view.you!);
  const { revision } = room.view;
  await bo.rename('Bob');
  assert.equal((await ada.rooms.open(room.id)).view.revision, revision);
});

test('a room expires at its stated age, counted from its creation, and is then deleted', async () => {
  const server = await startServer();
  const { ada, first } = await pair(server.url);
  const kept = await ada.rooms.create({ game: 'othello' });
  await server.stop();
  const age = (days: number, room: string) =>
    new Sqlite(server.database).exec(`
      update mg_rooms set created_at = created_at - ${days} * 86400000 where id = '${room}';
      update mg_entries set at = at - ${days} * 86400000 where room = '${room}' and place = 0`);
  age(61, first.id);
  age(59, kept.id);
  const later = await startServer({ database: server.database });
  const me = await arrive(later.url, undefined, { token: ada.token });
  await refused(me.rooms.open(first.id), 'no-room');
  await me.rooms.open(kept.id);
  await later.stop();
  for (const table of ['mg_entries', 'mg_members'])
    assert.deepEqual([...new Set(rowsOf(server.database, table).map(({ room }) => room))], [kept.id]);
});

test('a database of a later release is refused and left as it is', async () => {
  const server = await startServer();
  await server.stop();
  new Sqlite(server.database).exec(
    `insert into mg_migrations values ('9-later', '2099-01-01T00:00:00.000Z')`,
  );
  const games = createGameServer({ database: server.database, log() {} });
  await assert.rejects(games.ready, /later release/);
  assert.equal(await games.isHealthy(), false);
  await games.close();
  assert.match(JSON.stringify(rowsOf(server.database, 'mg_migrations')), /9-later/);
});

test('an option that makes no sense is refused by name', () => {
  assert.throws(() => createGameServer({ limits: { moves: [1, 1] } }), /limits\.moves is not one of/);
  assert.throws(() => createGameServer({ limits: { rooms: 5 } }), /\[times, seconds\]/);
  assert.throws(() => createGameServer({ origins: ['example.com'] }), /is no origin/);
  assert.throws(() => createGameServer({ games: [{ id: 'canvas' }] }), /games\[0\]/);
  assert.throws(() => createGameServer({ database: 'mysql://localhost/games' }), /not a mysql/);
});
