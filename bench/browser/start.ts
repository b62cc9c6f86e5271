// Time to play on a slow network, as a ratio to one script the size of the whole reference implementation.
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import type { Page } from 'puppeteer-core';
import { DIST, find, sleep, until, type Site } from '../../test/support/browser.js';
import { GAME_IDS } from '../../test/support/catalog.js';
import { atMost, figure, median, note } from '../headless/harness.js';
import { HOST, SCRIPT_TAG } from './stage.js';

const NETWORK = { latency: 150, download: 1_600_000 / 8, upload: 750_000 / 8 };
const REFERENCE_BYTES = 81.4 * 1024;
const RUNS = 3;
const REST_MS = 400;
const MOST_MS_AFTER_REST = 100;
const IDS = [...GAME_IDS, 'holdem'];

/** Stamps `mg-ready`, the last click, and the first frame after it in which `sign()` holds. */
const STOPWATCH = `
  addEventListener('mg-ready', () => (window.readyAt ??= performance.now()));
  addEventListener('click', ({ timeStamp }) => {
    window.waited = undefined;
    (function look() {
      if (sign()) window.waited = performance.now() - timeStamp;
      else requestAnimationFrame(look);
    })();
  }, true);`;

function serveZipped(site: Site, path: string, body: string | Buffer): void {
  site.files.set(path, { body: gzipSync(body, { level: 9 }), headers: { 'content-encoding': 'gzip' } });
}

function serveScripts(site: Site): void {
  for (const name of readdirSync(DIST, { recursive: true, encoding: 'utf8' })) {
    if (/^(mini-games|(chunks|games)\/.*)\.js$/.test(name))
      serveZipped(site, `/dist/${name}`, readFileSync(`${DIST}/${name}`));
  }
  // It has the reference's size but does no work, which makes it the harder yardstick.
  const filler = randomBytes(REFERENCE_BYTES | 0).toString('base64');
  serveZipped(site, '/reference.js', `/*${filler}*/dispatchEvent(new Event('mg-ready'))`);
  const [application] = buildSync({
    entryPoints: [resolve(DIST, 'lib/components/tags/snake.js')],
    nodePaths: ['node_modules'],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  serveZipped(site, '/application.js', application.text);
}

async function openSlowly(site: Site, script: string, body: string): Promise<Page> {
  const path = `/slow-${site.files.size}.html`;
  site.files.set(path, {
    body: `<!doctype html><html lang="en"><title>Host</title><script>${STOPWATCH}</script>
      <script type="module" src="${script}"></script><p style="font:1em system-ui">A <b>host</b></p>${body}`,
  });
  const page = await (await site.browser.createBrowserContext()).newPage();
  await page.setViewport(HOST);
  await page.emulateNetworkConditions(NETWORK);
  await page.goto(site.origin + path);
  return page;
}

async function medianOf(site: Site, measure: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) {
    times.push(await measure());
    await site.closePages();
  }
  return median(times);
}

/** Milliseconds from the arrival of the HTML. */
const timeToReady = (site: Site, script: string, body = '') =>
  medianOf(site, async () => {
    const page = await openSlowly(site, script, body);
    return until(page, `window.readyAt - performance.getEntriesByType('navigation')[0].responseEnd`);
  });

/** Rests the mouse on a control, presses it, and gives the milliseconds until the expression holds. */
async function waitAfterRest(page: Page, selector: string, sign: string): Promise<number> {
  await page.evaluate(`sign = () => ${sign}`);
  await (await find(page, selector)).hover();
  await sleep(REST_MS);
  await page.mouse.down();
  await page.mouse.up();
  return until(page, 'window.waited');
}

async function timeAfterIntent(site: Site): Promise<void> {
  const lists: number[] = [];
  for (const id of IDS) {
    const ms = await medianOf(site, async () => {
      // In the last place, the card does not appear under the mouse.
      const page = await openSlowly(site, SCRIPT_TAG, `<mini-games-panel id="panel" games="center ${id}">`);
      lists.push(
        await waitAfterRest(page, '[part=launcher]', `panel.shadowRoot.querySelector('[part=card]')`),
      );
      return waitAfterRest(page, `[data-game="${id}"]`, 'window.readyAt');
    });
    atMost(`${id}, card to start screen`, ms, MOST_MS_AFTER_REST, ' ms');
  }
  atMost('bar to list', median(lists), MOST_MS_AFTER_REST, ' ms');
}

export default async function start(site: Site): Promise<void> {
  serveScripts(site);
  const reference = await timeToReady(site, '/reference.js');
  const ratio = (ms: number) => `${Math.round(ms)} ms, ${figure(ms / reference)}×`;
  note('one script the size of the reference', `${Math.round(reference)} ms`);
  for (const id of IDS) {
    const embedded = await timeToReady(site, SCRIPT_TAG, `<mg-${id}></mg-${id}>`);
    const inPanel = await timeToReady(site, SCRIPT_TAG, `<mini-games-panel open game="${id}">`);
    const alone = await timeToReady(site, `/dist/games/${id}.js`, `<mg-${id}></mg-${id}>`);
    note(
      `${id}, ready`,
      `embedded ${ratio(embedded)} | in the panel ${ratio(inPanel)} | one file ${ratio(alone)}`,
    );
  }
  note('snake, npm import in one bundle', ratio(await timeToReady(site, '/application.js', '<mg-snake>')));
  await timeAfterIntent(site);
}
