import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { findOnPath } from '../../scripts/lib/chrome.mjs';
import { sleep } from '../support/browser.js';
import { testBrowser } from './other-browser.js';
import { HOLD_MS, WINDOW, type Driver } from './visitor.js';

/** WebDriver's names for the keys that type nothing. */
const KEYS = {
  Escape: '\ue00c',
  ArrowLeft: '\ue012',
  ArrowUp: '\ue013',
  ArrowRight: '\ue014',
  ArrowDown: '\ue015',
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK speaks only classic WebDriver, which Puppeteer does not, and needs a display. */
async function webKitDriver(): Promise<Driver> {
  assert.ok(
    findOnPath('WebKitWebDriver') && findOnPath('xvfb-run'),
    "Install WebKitGTK's WebKitWebDriver, and Xvfb",
  );
  const port = await freePort();
  const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height + 100}x24`;
  const command = ['--auto-servernum', screen, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  // Without a graphics card, compositing only makes it slow.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  // In a group of its own, so that the display and the browser end with it.
  const server = spawn('xvfb-run', command, { env, detached: true, stdio: 'ignore' });
  server.unref();
  process.once('exit', () => server.exitCode ?? process.kill(-server.pid!));

  const send = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.error} ${value?.message}`);
    return value;
  };
  for (let tries = 0; tries < 300 && !(await send('GET', '/status').catch(() => false)); tries++)
    await sleep(100);
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  const post = (path: string, body: object) => send('POST', `/session/${sessionId}/${path}`, body);
  const act = (type: string, ...actions: object[]) =>
    post('actions', { actions: [{ id: type, type, actions }] });
  const hold = { type: 'pause', duration: HOLD_MS };
  await post('window/rect', { width: WINDOW.width, height: WINDOW.height + 100 });
  return {
    go: (url) => post('url', { url }),
    evaluate: (expression) => post('execute/sync', { script: `return (${expression})`, args: [] }),
    click: (x, y) =>
      act('pointer', { type: 'pointerMove', x, y }, { type: 'pointerDown', button: 0 }, hold, {
        type: 'pointerUp',
        button: 0,
      }),
    press: (key) => {
      const value = KEYS[key] ?? key;
      return act('key', { type: 'keyDown', value }, hold, { type: 'keyUp', value });
    },
    close: () => send('DELETE', `/session/${sessionId}`),
  };
}

testBrowser('WebKit', webKitDriver);
