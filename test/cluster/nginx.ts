import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { findNginx } from '../../scripts/lib/set-up.mjs';
import { freePort } from '../support/postgres.js';
import { scratchFolder } from '../support/scratch.js';

/** Runs the manual's own configuration in front of two nodes, and gives the address of the games. */
export async function startNginx(nodePorts: number[]): Promise<string> {
  const [folder, port] = [scratchFolder(), await freePort()];
  const [, manual] = /```nginx\n(.*?)```/s.exec(readFileSync('docs/server.md', 'utf8'))!;
  const ports = [...nodePorts];
  const site = manual
    .replace(/:808\d/g, () => `:${ports.shift()}`)
    .replace('listen 80;', `listen 127.0.0.1:${port};`);
  assert.deepEqual(ports, []);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${folder};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; events {} http { access_log off; ${temporary.join(' ')} ${site} }`,
  );
  const nginx = spawn(findNginx(), ['-p', folder, '-c', 'nginx.conf', '-e', 'error.log'], {
    stdio: 'inherit',
  });
  after(() => nginx.kill());
  const url = `http://127.0.0.1:${port}/games`;
  while (!(await fetch(`${url}/health`).catch(() => undefined))?.ok) {
    assert.equal(nginx.exitCode, null, 'nginx has stopped');
    await sleep(50);
  }
  return url;
}
