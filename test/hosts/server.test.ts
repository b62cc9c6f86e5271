import assert from 'node:assert/strict';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { pack, run, scratchFolder } from '../support/package.js';
import { arrive, pair, place, spawnServer, untilView } from '../support/server.js';
import { projectWith } from './support.js';

test('the server’s tarball, installed beside the library’s, serves, deals, thinks and has types', async () => {
  const packed = scratchFolder();
  await run('server', ['npm', 'pack', '--silent', '--pack-destination', packed]);
  const [server] = readdirSync(packed);
  const cwd = await projectWith(join(packed, server), await pack(packed), '@types/node@20');
  const { url, kill } = await spawnServer(['--port', '0'], {
    cwd,
    command: join(cwd, 'node_modules/.bin/mini-games-server'),
  });

  for (const path of ['/', '/health', '/dist/mini-games.js'])
    assert.equal((await fetch(url + path)).status, 200, path);
  const { first, second } = await pair(url, 'othello');
  await place([first, second], 19, 18);
  const me = await arrive(url, 'Ada');
  const table = await me.rooms.create({ game: 'holdem', seats: 6, options: { pace: 0 } });
  await table.start();
  await untilView(table, ({ turn }) => turn > 0);
  assert.equal(await kill('SIGTERM'), 0);
  assert.ok(existsSync(join(cwd, 'mini-games.db')), 'there is no database');

  writeFileSync(
    join(cwd, 'site.mts'),
    `import { createServer } from 'node:http';
    import { connect } from 'mini-games-panel/online';
    import { createGameServer } from 'mini-games-server';

    createGameServer({ identify: ({ headers }) => (headers.cookie ? { id: 1, name: 'Ada' } : null) }).attach(createServer());
    // @ts-expect-error There is no such limit.
    createGameServer({ limits: { room: [1, 1] } });
    const room = await (await connect('/games')).rooms.create({ game: 'gomoku' });
    export const seat: number | null = room.view.seat;`,
  );
  const strictly = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022', '--types', 'node'];
  await run(cwd, [resolve('node_modules/.bin/tsc'), ...strictly, 'site.mts']);
});
