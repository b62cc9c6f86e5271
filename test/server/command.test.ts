import assert from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import Sqlite from 'libsql';
import { urlsForOthers } from '../../server/src/standalone.js';
import { scratchFolder } from '../support/scratch.js';
import { arrive, freshDatabase, pair, place, spawnServer, untilView } from '../support/server.js';

test('by default it listens on loopback, keeps its file here, and stops cleanly', async () => {
  const cwd = scratchFolder();
  const server = await spawnServer(['--port', '0'], { cwd });
  assert.match(server.url, /^http:\/\/127\.0\.0\.1:\d+$/);
  const get = (path: string) => fetch(server.url + path);
  assert.deepEqual(await (await get('/health')).json(), { status: 'ok' });
  assert.match(await (await get('/')).text(), /<mini-games-panel/);
  assert.match((await get('/dist/lib/src/core/index.js')).headers.get('content-type'), /javascript/);
  for (const path of ['/mini-games.db', '/dist/..%2fpackage.json', '/%'])
    assert.equal((await get(path)).status, 404, path);
  const { first } = await pair(server.url);
  assert.equal(await server.kill('SIGTERM'), 0);
  assert.equal(server.errors, '');
  assert.ok(existsSync(join(cwd, 'mini-games.db')), 'there is no database');
  assert.equal((await untilView(first, ({ connection }) => connection === 'lost')).problem, undefined);
});

test('a server for everyone names the addresses that other devices can open', () => {
  const card = { netmask: '', mac: '', cidr: null, family: 'IPv4', internal: false } as const;
  const interfaces = {
    lo: [{ ...card, address: '127.0.0.1', internal: true }],
    wifi: [
      { ...card, address: '192.0.2.7' },
      { ...card, address: 'fe80::1', family: 'IPv6' as const, scopeid: 2 },
    ],
  };
  assert.deepEqual(urlsForOthers('http://0.0.0.0:8080', interfaces), ['http://192.0.2.7:8080']);
  assert.deepEqual(urlsForOthers('http://[::]:8080/games', interfaces), ['http://192.0.2.7:8080/games']);
  assert.deepEqual(urlsForOthers('http://127.0.0.1:8080', interfaces), []);
});

test('each flag has a variable, and everything can lie under a path', async () => {
  const database = freshDatabase();
  const env = { MINI_GAMES_PORT: '0', MINI_GAMES_DATABASE: database, MINI_GAMES_PATH: 'games/' };
  const { url } = await spawnServer([], {
    env: { ...env, MINI_GAMES_ORIGIN: 'https://a.example, https://b.example' },
  });
  assert.match(url, /\/games$/);
  assert.equal((await fetch(url)).url, `${url}/`);
  await arrive(url, 'Ada', { headers: { origin: 'https://b.example' } });
  assert.ok(existsSync(database), 'there is no database');
});

test('a start that fails says why in one line', async () => {
  const { port } = await spawnServer(['--port', '0']);
  const failures = [
    [['--port', 'eighty'], /"eighty" is no port number/],
    [['--port', `${port}`], /EADDRINUSE/],
    [['--port', '0', '--database', join(scratchFolder(), 'no', 'such.db')], /such\.db/],
    [['--prot', '0'], /Unknown option '--prot'/],
    [['--limits', '{rooms}'], /--limits is not JSON/],
  ] as const;
  for (const [flags, cause] of failures) {
    await assert.rejects(spawnServer([...flags]), ({ message }) => {
      assert.match(message, cause);
      return message.trim().split('\n').length === 1;
    });
  }
});

test('after a crash the game goes on, and an hour in which no server was up is given back', async () => {
  const database = freshDatabase();
  const server = await spawnServer(['--database', database, '--port', '0']);
  const { first, second } = await pair(server.url, 'gomoku', { clock: '10+0' });
  await place([first, second], 0, 1);
  await server.kill();
  new Sqlite(database).exec(`
    update mg_entries set at = at - 3600000;
    update mg_nodes set alive_at = alive_at - 3600000`);
  await spawnServer(['--database', database, '--port', `${server.port}`]);
  const { status, table } = await untilView(second, ({ outageMs }) => outageMs > 3_590_000);
  assert.deepEqual([status, table.clocks.running], ['playing', 0]);
  await place([first, second], 2);
  assert.deepEqual([first.view.projection.cells.slice(0, 3), first.view.outageMs], [[1, 2, 1], 0]);
});

test('another program may write to the file while it runs, even for longer than it waits', async () => {
  const database = freshDatabase();
  const server = await spawnServer(['--database', database, '--port', '0']);
  const { ada, first, second } = await pair(server.url);
  await place([first, second], 0);
  const other = new Sqlite(database);
  other.exec('pragma busy_timeout = 5000; begin immediate; create table notes (text)');
  const asked = Promise.all([second.act(['place', 1]), ada.rooms.create({ game: 'othello' })]);
  while (!server.errors.includes('locked')) await once(server.child.stderr, 'data');
  other.exec('commit');
  await asked;
  await place([first, second], 2);
  await ada.rooms.create({ game: 'othello' });
  assert.equal(other.prepare('select count(*) as n from mg_entries where event like ?').get('%move%').n, 3);
});
