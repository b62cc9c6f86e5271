import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import sirv from 'sirv';
import { click, eventsOf, until, untilStatus, type Site } from '../support/browser.js';
import { play2048 } from '../support/guest.js';
import { pack, run, scratchFolder } from '../support/package.js';

export const NPM_INSTALL = ['npm', 'install', '--no-audit', '--no-fund', '--no-package-lock'];

/** An empty project outside the checkout, with these packages installed. */
export async function projectWith(...packages: string[]): Promise<string> {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  await run(folder, [...NPM_INSTALL, ...packages]);
  return folder;
}

/** Copies an example out of the checkout and installs it, with the packed library and any other `packages`. */
export async function installExample(name: string, packages: string[] = []): Promise<string> {
  const parent = scratchFolder();
  const folder = join(parent, name);
  const filter = (path: string) => !/(node_modules|dist)$/.test(path);
  cpSync(`examples/hosts/${name}`, folder, { recursive: true, filter });
  await pack(parent);
  await run(folder, [...NPM_INSTALL, '--ignore-scripts', ...packages]);
  return folder;
}

/** Serves a folder on loopback for as long as the process lives, and gives its address. */
export async function serve(folder: string): Promise<string> {
  const server = createServer(sirv(folder, { dev: true })).unref();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** For `before`: keeps whatever the page warns of in `window.warnings`. */
export const KEEP_WARNINGS = `window.warnings = [];
  console.warn = console.error = (...values) => warnings.push(values.join(' '));`;

/** Lit's development build, which a development bundle brings, announces itself. */
export const warningsOf = async (page: Page) =>
  ((await page.evaluate('warnings')) as string[]).filter((text) => !text.startsWith('Lit is in dev mode'));

const scriptsIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.js'))
    .map((path) => readFileSync(join(folder, path), 'utf8'))
    .join('\n');

/** The games whose rules are anywhere in a build, lazy chunks included. Every engine has its id before its version or its levels. */
export const enginesIn = (folder: string): string[] =>
  [
    ...new Set(
      Array.from(
        scriptsIn(folder).matchAll(/id: ?["'`](\w+)["'`],\s*(?:rulesVersion|difficulties)/g),
        ([, id]) => id,
      ),
    ),
  ].sort();

/** The server's page, with no script run, puts `marker` where it stands once the game has loaded. */
export async function checkNothingShifts(site: Site, url: string, marker: string): Promise<void> {
  const page = await site.open(url);
  const place = () => page.$eval(marker, (element) => element.getBoundingClientRect().top);
  await untilStatus(page, 'ready');
  const loaded = await place();
  await page.setJavaScriptEnabled(false);
  await page.reload();
  assert.equal(await page.evaluate('customElements.get("mg-2048")'), undefined);
  assert.equal(await place(), loaded);
}

/** The React and Vue examples both show the score that they hear of, and restart the game through a ref. */
export async function checkScoreAndRestart(page: Page): Promise<void> {
  const score = await play2048(page);
  await until(page, `document.querySelector('output').textContent === '${score}'`);
  assert.equal(await page.$eval('mg-2048', async (game) => (await game.getReplay()).seed), 'lunch');
  assert.equal((await eventsOf(page, 'start')).length, 1);
  await click(page, 'output + button');
  await until(page, `document.querySelector('output').textContent === '0'`);
}
