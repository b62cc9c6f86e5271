// A PostgreSQL of the test's own, on loopback, from the programs that `npm run test:cluster` installs.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findPostgres } from '../../scripts/lib/set-up.mjs';
import { isRoot } from '../../scripts/lib/chrome.mjs';
import { scratchFolder } from './scratch.js';

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL refuses to run as root. */
function ownerOf(folder: string) {
  if (!isRoot) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => +execFileSync('id', [flag, 'nobody']));
  chownSync(folder, uid, gid);
  return { uid, gid };
}

export async function startPostgres() {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed');
  const [folder, port] = [scratchFolder(), await freePort()];
  const options = { cwd: folder, ...ownerOf(folder) };
  const run = (name: string, ...values: string[]) =>
    promisify(execFile)(join(programs, name), ['-D', 'data', ...values], options);
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=${folder}`;
  const start = () => run('pg_ctl', 'start', '-w', '-l', 'log', '-o', settings);
  /** As in a crash: it recovers from its log when it starts again. */
  const stop = () => run('pg_ctl', 'stop', '-w', '-m', 'immediate');

  await run('initdb', '--username=games', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  await start();
  process.prependListener('exit', () => {
    try {
      execFileSync(join(programs, 'pg_ctl'), ['-D', 'data', 'stop', '-m', 'immediate'], {
        ...options,
        stdio: 'ignore',
      });
    } catch {
      // It was stopped already.
    }
  });

  const urlOf = (database: string) => `postgres://games@127.0.0.1:${port}/${database}`;
  let databases = 0;
  return {
    start,
    stop,
    /** The URL of a new, empty database. */
    async database(): Promise<string> {
      const name = `games${++databases}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
  };
}

export async function query(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}
