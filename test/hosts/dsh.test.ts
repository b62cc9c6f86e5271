import assert from 'node:assert/strict';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { findOnPath } from '../../scripts/lib/chrome.mjs';
import { click, clickText, DIST, find, until, useSite } from '../support/browser.js';
import { acceptNote, chooseInPanel, play2048, runArena } from '../support/guest.js';
import { run, scratchFolder } from '../support/package.js';
import { startMockModel } from './mock-model.js';

const PLUGIN = 'dsh-mini-games-panel';
const PANELS = 'document.querySelectorAll("mini-games-panel").length';

const site = useSite();
const model = await startMockModel();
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

const COMPOSER = 'textarea:not([readonly], [disabled])';
let hasWorkspace = false;

/** A page that is ready for a prompt. DSH greets its first visitor, and has no chat without a workspace. */
async function visitChat(): Promise<Page> {
  if (!hasWorkspace) {
    const payload = { path: scratchFolder() };
    const body = JSON.stringify({
      type: 'client-request',
      rpcId: 'workspace',
      method: 'workspace.create',
      payload,
    });
    await fetch(`${url}/api/workspace.create`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    });
  }
  const page = await visit();
  if (!hasWorkspace) await clickText(page, 'Continue');
  hasWorkspace = true;
  await page.waitForSelector('[role=dialog]', { hidden: true });
  await find(page, COMPOSER);
  return page;
}

before(async () => {
  cpSync('examples/hosts/dsh/package.json', join(folder, 'package.json'));
  const { pnpm } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).dependencies;
  const PATH = [await node24(), join(folder, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  // npm hangs on this dependency tree.
  const install = ['install', '--config.node-linker=hoisted', '--ignore-scripts'];
  await run(scratchFolder(), ['npx', '-y', `pnpm@${pnpm}`, '--dir', folder, ...install]);
  env = {
    PATH,
    HOME: scratchFolder(),
    DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_BASE_URL: model.url,
    DEEPSEEK_API_KEY: 'mock',
  };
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

test('DSH: the sidebar opens the Game Center as a page, and "Back to chat" finds the draft as it was', async () => {
  const page = await visitChat();
  await page.type(COMPOSER, 'Half a thought');
  await click(page, '.mg-dsh-action');
  await runArena(page);
  await find(page, '.mg-dsh-action[aria-pressed=true]');
  await clickText(page, 'Back to chat');
  assert.equal(await (await find(page, COMPOSER)).evaluate((field) => field.value), 'Half a thought');
  assert.equal(await page.$('mg-game-center'), null);
});

test('DSH: a long turn offers a game beside the chat, and its end leads back to the answer', async () => {
  const page = await visitChat();
  await page.type(COMPOSER, 'Think hard\n');
  assert.equal(await acceptNote(page, 'offer'), 'A game while you wait?');
  await click(page, '[data-game="2048"]');
  await play2048(page);
  const [chat, drawer] = await Promise.all(
    ['textarea', '[part=drawer]'].map(
      async (selector) => (await (await find(page, selector)).boundingBox())!,
    ),
  );
  assert.ok(chat.x + chat.width <= drawer.x, 'the drawer covers none of the chat');
  await model.answer({ content: 'Forty-two.' });
  assert.equal(await acceptNote(page, 'notice'), 'The agent has finished its turn.');
  await until(
    page,
    `!document.querySelector('mini-games-panel').open && root.innerText.includes('Forty-two.')`,
  );
});

test("DSH: a question from the agent reaches someone on the Game Center's page", async () => {
  const page = await visitChat();
  await page.type(COMPOSER, 'Ask me\n');
  await until(page, `root.innerText.includes('Ask me') && !document.querySelector('textarea').value`);
  await click(page, '.mg-dsh-action');
  await find(page, '.setup');
  const questions = JSON.stringify({ questions: [{ id: 'drink', question: 'Tea or coffee?' }] });
  const call = {
    index: 0,
    id: 'call',
    type: 'function',
    function: { name: 'ask_user_question', arguments: questions },
  };
  await model.answer({ tool_calls: [call] });
  assert.equal(await acceptNote(page, 'notice'), 'The agent is waiting for you.');
  await until(page, `!document.querySelector('mg-game-center') && root.innerText.includes('Tea or coffee?')`);
});

test('DSH: the route serves the library and nothing else of the plugin', async () => {
  const statusOf = async (path: string) => (await fetch(`${url}/mini-games-panel/${path}`)).status;
  assert.equal(await statusOf('mini-games.js'), 200);
  for (const path of ['', 'chunks', 'index.js', '..%2fpackage.json']) assert.equal(await statusOf(path), 404);
});

test('DSH: a hot reload leaves one panel, and unloading leaves no panel, action or page', async () => {
  const page = await visit();
  await find(page, '[part=launcher]');
  const client = join(plugin, 'client.js');
  await page.evaluate('window.first = document.querySelector("mini-games-panel")');
  appendFileSync(client, '// Changed.\n');
  await until(page, `!first.isConnected && ${PANELS} === 1`);
  await chooseInPanel(page, '2048');
  await play2048(page);
  await click(page, '.mg-dsh-action');
  await find(page, 'mg-game-center');
  writeFileSync(client, `__ModuleLoader__.load({ id: '${PLUGIN}', factory: () => ({ apply() {} }) });`);
  await until(page, `${PANELS} === 0`);
  await until(page, `!document.querySelector('.mg-dsh-action, mg-game-center')`);
  cpSync(join(DIST, 'dsh/client.js'), client);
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
