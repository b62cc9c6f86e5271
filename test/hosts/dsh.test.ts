import assert from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { findOnPath } from '../../scripts/lib/chrome.mjs';
import { DIST, find, until, useSite } from '../support/browser.js';
import { chooseInPanel, play2048, runArena } from '../support/guest.js';
import { run, scratchFolder } from '../support/package.js';

const PLUGIN = 'dsh-mini-games-panel';
const PANELS = 'document.querySelectorAll("mini-games-panel").length';

const site = useSite();
const folder = scratchFolder();
const plugin = join(folder, 'plugin');
let env: NodeJS.ProcessEnv, server: ChildProcess | undefined, url: string;

/** The folder of a Node that is new enough for DSH. */
async function node24(): Promise<string> {
  if (parseInt(process.versions.node) >= 24) return dirname(process.execPath);
  assert.ok(findOnPath('micromamba'), 'DSH needs Node 24: run this test on it, or put micromamba on PATH');
  await run(folder, [
    'micromamba',
    'create',
    '-yq',
    '-p',
    join(folder, 'node'),
    '-c',
    'conda-forge',
    'nodejs=24',
  ]);
  return join(folder, 'node/bin');
}

async function stop(): Promise<void> {
  if (server?.kill()) await once(server, 'exit');
}

async function start(): Promise<void> {
  const options = ['web', '--host', '127.0.0.1', '--port', '0', '--no-open'];
  const child = (server = spawn('dsh', options, { cwd: folder, env: { ...process.env, ...env } }));
  let output = '';
  url = await new Promise((resolve, reject) => {
    child.stderr.on('data', (data) => (output += data));
    child.stdout.on('data', (data) => {
      const [address] = (output += data).match(/http:\/\/127\.0\.0\.1:\d+(?=\s)/) ?? [];
      if (address) resolve(address);
    });
    child.on('exit', () => reject(new Error(`dsh web ended:\n${output}`)));
  });
}

async function visit(): Promise<Page> {
  const page = await site.open(url);
  await page.waitForSelector('#root button', { visible: true });
  return page;
}

before(async () => {
  cpSync('examples/hosts/dsh/package.json', join(folder, 'package.json'));
  const { pnpm } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).dependencies;
  const PATH = [await node24(), join(folder, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  // npm hangs on this dependency tree.
  const install = ['install', '--config.node-linker=hoisted', '--ignore-scripts'];
  await run(scratchFolder(), ['npx', '-y', `pnpm@${pnpm}`, '--dir', folder, ...install]);
  env = { PATH, HOME: scratchFolder(), DSH_TELEMETRY_DISABLED: '1' };
  cpSync(join(DIST, 'dsh'), plugin, { recursive: true });
  await run(folder, ['dsh', 'plugin', '--profile', 'web', 'add', plugin], env);
  await start();
});
after(stop);

test('DSH: the bar appears, and a game plays in the panel', async () => {
  const page = await visit();
  await chooseInPanel(page, '2048');
  await play2048(page);
});

test('DSH: the Game Center opens from the panel and runs an Arena', async () => {
  const page = await visit();
  await chooseInPanel(page, 'center');
  await runArena(page);
});

test('DSH: the route serves the library and nothing else of the plugin', async () => {
  const statusOf = async (path: string) => (await fetch(`${url}/mini-games-panel/${path}`)).status;
  assert.equal(await statusOf('mini-games.js'), 200);
  for (const path of ['', 'chunks', 'index.js', '..%2fpackage.json']) assert.equal(await statusOf(path), 404);
});

test('DSH: a hot reload leaves one panel, and unloading leaves none', async () => {
  const page = await visit();
  await find(page, '[part=launcher]');
  const client = join(plugin, 'client.js');
  await page.evaluate('window.first = document.querySelector("mini-games-panel")');
  appendFileSync(client, '// Changed.\n');
  await until(page, `!first.isConnected && ${PANELS} === 1`);
  await chooseInPanel(page, '2048');
  await play2048(page);
  writeFileSync(client, `__ModuleLoader__.load({ id: '${PLUGIN}', factory: () => ({ apply() {} }) });`);
  await until(page, `${PANELS} === 0`);
  cpSync('src/hosts/dsh/client.js', client);
});

test('DSH: after `plugin remove` the host starts without the panel or its route', async () => {
  await stop();
  await run(folder, ['dsh', 'plugin', '--profile', 'web', 'remove', PLUGIN], env);
  await start();
  assert.equal(await (await visit()).evaluate(PANELS), 0);
  // DSH answers an unknown path with its own page.
  const { headers } = await fetch(`${url}/mini-games-panel/mini-games.js`);
  assert.match(headers.get('content-type')!, /html/);
});
