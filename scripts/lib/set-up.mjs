import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { BROWSER_CACHE, findChrome, findOnPath, isRoot } from './chrome.mjs';
import { run, runOrExit } from './run.mjs';

const INSTALLED = 'node_modules/.package-lock.json';

export function installPackages() {
  if (existsSync(INSTALLED) && statSync(INSTALLED).mtimeMs >= statSync('package-lock.json').mtimeMs) return;
  console.log('Installing packages.');
  runOrExit('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund']);
}

/** Returns false where that is not ours to do: without apt, or without root. */
export function installDebianPackage(name) {
  if (!isRoot || !findOnPath('apt-get')) return false;
  console.log(`Installing the Debian package ${name}.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return (
    run('apt-get', ['update', '-qq']) &&
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', name], { env })
  );
}

/** Leaves the browser's path in `CHROME_PATH` for the processes started afterwards. */
export async function installBrowser() {
  if (!findChrome() && !installDebianPackage('chromium')) {
    console.log(
      `No Chrome in CHROME_PATH or on PATH, so using Chrome for Testing, downloaded to ${BROWSER_CACHE}.`,
    );
    const { install } = await import('@puppeteer/browsers');
    const { PUPPETEER_REVISIONS } = await import('puppeteer-core/internal/revisions.js');
    const browser = await install({
      browser: 'chrome',
      buildId: PUPPETEER_REVISIONS.chrome,
      cacheDir: resolve(BROWSER_CACHE),
    });
    process.env.CHROME_PATH = browser.executablePath;
  }
  process.env.CHROME_PATH = findChrome();
}

/** The folder of its programs. Debian keeps them off the PATH. */
export function findPostgres() {
  const debian = '/usr/lib/postgresql';
  const folders = existsSync(debian) ? readdirSync(debian).map((version) => `${debian}/${version}/bin`) : [];
  const onPath = findOnPath('initdb');
  return onPath ? dirname(onPath) : folders.findLast((folder) => existsSync(`${folder}/initdb`));
}

export const findNginx = () => findOnPath('nginx') ?? ['/usr/sbin/nginx'].find(existsSync);

export function installServices() {
  for (const [name, find] of Object.entries({ postgresql: findPostgres, nginx: findNginx })) {
    if (!find() && !installDebianPackage(name)) throw new Error(`Install ${name}, and put it on the PATH.`);
  }
}
