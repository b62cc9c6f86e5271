import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { scratchFolder } from '../../test/support/scratch.js';

export interface Measured {
  url: string;
  /** Of all its threads, since it started. */
  usage(): Promise<{ cpuMs: number; peakMb: number }>;
  stop(): Promise<unknown>;
}

/** A server in a process of its own, which prints `listening on URL`. */
export async function startProcess(script: string, flags: string[]): Promise<Measured> {
  const execArgv = ['--import', new URL('probe.mjs', import.meta.url).href];
  if (process.env.PROFILE) execArgv.push('--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`);
  const env = { ...process.env, NODE_ENV: 'production' };
  const child = fork(script, flags, { execArgv, env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const [line] = await once(createInterface(child.stdout!), 'line');
  return {
    url: line.replace('listening on ', ''),
    usage: () => (child.send('usage'), once(child, 'message').then(([usage]) => usage)),
    stop: () => (child.disconnect(), once(child, 'exit')),
  };
}

/** Bots share one address, and are quicker than people. Each limit is still counted. */
const RATES = ['requests', 'rooms', 'joins', 'chores', 'boards', 'connectionsByAddress', 'roomsByAddress'];

export function startOurs(
  database = join(scratchFolder(), 'games.db'),
  ...flags: string[]
): Promise<Measured> {
  const limits = JSON.stringify(Object.fromEntries(RATES.map((name) => [name, [1e6, 10]])));
  return startProcess('server/bin/main.mjs', [
    '--port',
    '0',
    '--database',
    database,
    '--limits',
    limits,
    ...flags,
  ]);
}

/** The server's CPU time for each move that `play` says it has made. */
export async function cpuPerMove(server: Measured, play: () => Promise<number>): Promise<number> {
  const before = await server.usage();
  const moves = await play();
  return ((await server.usage()).cpuMs - before.cpuMs) / moves;
}
