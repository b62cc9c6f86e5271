import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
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
