// Pages on a slow network, and the yardstick that their times are given against.
import { randomBytes } from 'node:crypto';
import type { Page } from 'puppeteer-core';
import { until, type Site } from '../../test/support/browser.js';
import { figure, median, note } from '../headless/harness.js';
import { serveZipped, type Scripts } from './interfaces.js';
import { HOST } from './stage.js';

const NETWORK = { latency: 150, download: 1_600_000 / 8, upload: 750_000 / 8 };
const REFERENCE_BYTES = 81.4 * 1024;
const RUNS = 3;

export interface Arrival {
  body?: string;
  lang?: string;
  fragment?: string;
  /** A selector, in any shadow root, to wait for instead of `mg-ready`. */
  sign?: string;
}

/** Stamps `readyAt`: at `mg-ready`, or in the first frame that has the sign. */
const stopwatchFor = (sign?: string) => `
  const stamp = () => (window.readyAt ??= performance.now());
  const has = (sign, root = document) =>
    root.querySelector(sign) || [...root.querySelectorAll('*')].some(({ shadowRoot }) => shadowRoot && has(sign, shadowRoot));
  const look = () => (has(${JSON.stringify(sign)}) ? stamp() : requestAnimationFrame(look));
  ${sign ? 'look()' : `addEventListener('mg-ready', stamp)`};`;

export async function openSlowly(site: Site, scripts: Scripts, arrival: Arrival): Promise<Page> {
  const { body = '', lang = 'en', fragment = '', sign } = arrival;
  const path = `/slow-${site.files.size}.html`;
  const tags = scripts.map((script) => `<script type="module" src="${script}"></script>`);
  site.files.set(path, {
    body: `<!doctype html><html lang="${lang}"><title>Host</title><script>${stopwatchFor(sign)}</script>
      ${tags.join('')}<p style="font:1em system-ui">A <b>host</b></p>${body}`,
  });
  const page = await (await site.browser.createBrowserContext()).newPage();
  await page.setViewport(HOST);
  await page.emulateNetworkConditions(NETWORK);
  await page.goto(site.origin + path + fragment);
  return page;
}

export async function medianOf(site: Site, measure: () => Promise<number>, runs = RUNS): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) {
    times.push(await measure());
    await site.closePages();
  }
  return median(times);
}

/** Milliseconds from the arrival of the HTML. */
const timeToReady = (site: Site, scripts: Scripts, arrival: Arrival, runs?: number) =>
  medianOf(
    site,
    async () => {
      const page = await openSlowly(site, scripts, arrival);
      return until(page, `window.readyAt - performance.getEntriesByType('navigation')[0].responseEnd`);
    },
    runs,
  );

/** Times the yardstick, and gives a function that times a page and says both its milliseconds and its ratio. */
export async function againstYardstick(site: Site) {
  // It has the size of the whole reference implementation but does no work, which makes it the harder yardstick.
  const filler = randomBytes(REFERENCE_BYTES | 0).toString('base64');
  const scripts = serveZipped(site, '/reference.js', `/*${filler}*/dispatchEvent(new Event('mg-ready'))`);
  const reference = await timeToReady(site, scripts, {});
  note('one script the size of the reference', `${Math.round(reference)} ms`);
  return async (scripts: Scripts, arrival: Arrival, runs?: number): Promise<string> => {
    const ms = await timeToReady(site, scripts, arrival, runs);
    return `${Math.round(ms)} ms, ${figure(ms / reference)}×`;
  };
}
