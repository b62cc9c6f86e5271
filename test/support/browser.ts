import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import { readFileSync } from 'node:fs';
import { after, afterEach, before } from 'node:test';
import puppeteer, { type Browser, type Page, type Viewport } from 'puppeteer-core';
import sirv from 'sirv';
import { launchOptions } from '../../scripts/lib/chrome.mjs';
import { dealFrom, testSeed } from './deals.mjs';

export const DIST = process.env.DIST ?? 'dist';
export const PHONE: Viewport = {
  width: 375,
  height: 667,
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
export const STRICT_POLICY = "default-src 'self'; require-trusted-types-for 'script'";

export interface Visit {
  viewport?: Viewport;
  headers?: Record<string, string>;
  /** Replaces the script tag that loads the library. */
  head?: string;
  lang?: string;
  /** Runs in the page before any of its scripts. */
  before?: string | (() => void);
  /** Opens another tab with the same storage. */
  beside?: Page;
}

/** Runs in every page: logs the library's events, and counts the frames and timers that are waiting. */
export function instrument() {
  const events: object[] = [];
  for (const name of 'ready start pause resume score end error storage open close select action exit'.split(
    ' ',
  )) {
    addEventListener(
      `mg-${name}`,
      ({ detail }) => events.push({ type: name, ...detail, error: detail?.error?.message }),
      true,
    );
  }
  const waiting = new Set();
  const pairs = [
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
  ];
  const delay = setTimeout.bind(window);
  for (const [set, clear] of pairs) {
    const [realSet, realClear] = [window[set], window[clear]];
    window[set] = (callback, ...rest) => {
      const id = realSet(
        (...values) => {
          if (set !== 'setInterval') waiting.delete(set + id);
          callback(...values);
        },
        ...rest,
      );
      waiting.add(set + id);
      return id;
    };
    window[clear] = (id) => waiting.delete(set + id) && realClear(id);
  }
  Object.assign(window, { events, waiting, delay });
}

/** Each load has deals of its own, or a round that a reload had lost would pass for one that came back. */
async function seedEachLoad(page: Page, seed: string): Promise<void> {
  let loads = 0;
  const seedNext = () =>
    page.evaluateOnNewDocument(`(${dealFrom})(${JSON.stringify(`${seed} ${++loads} `)} + location.pathname)`);
  // A page that has closed has no next load.
  page.on('domcontentloaded', () => seedNext().catch(() => {}));
  await seedNext();
}

/** Serves the build and pages of our own on loopback, to a real browser. */
export class Site {
  /** Path to body, for scripts and pages that a test brings. */
  readonly files = new Map<string, { body: string | Buffer; headers?: Record<string, string> }>();
  /** Uncaught errors and policy violations in any page. */
  readonly errors: string[] = [];
  readonly requests: string[] = [];
  /** Requests that it matches get a 503. */
  failing?: (path: string) => boolean;
  /** Answers the requests under `/api/`. */
  backend?: RequestListener;
  browser!: Browser;
  origin = '';

  #pagesOpened = 0;
  readonly #dist = sirv(DIST, { dev: true });
  readonly #project = sirv('.', { dev: true });
  readonly #server = createServer((request, response) => {
    const path = new URL(request.url!, this.origin).pathname;
    const file = this.files.get(path);
    if (path === '/favicon.ico') return void response.writeHead(204).end();
    this.requests.push(path);
    response.setHeader('access-control-allow-origin', '*');
    if (this.failing?.(path)) return void response.writeHead(503).end();
    if (this.backend && path.startsWith('/api/')) return void this.backend(request, response);
    if (file) {
      const type = /\.[cm]?js$/.test(path)
        ? 'text/javascript'
        : path.endsWith('.css')
          ? 'text/css'
          : 'text/html';
      response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, ...file.headers }).end(file.body);
    } else if (path.startsWith('/dist/'))
      this.#dist(Object.assign(request, { url: path.slice('/dist'.length) }), response);
    else this.#project(request, response);
  });

  /** Starts the server alone, as for a second origin. */
  async serve(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.origin = `http://127.0.0.1:${this.#server.address().port}`;
    return this;
  }

  async start(launch = launchOptions()): Promise<this> {
    await this.serve();
    this.browser = await puppeteer.launch(launch);
    return this;
  }

  /** A page with this body and the library's script tag. Its storage is its own. */
  visit(body: string, options: Visit = {}): Promise<Page> {
    return this.open(this.publish(body, options), options);
  }

  /** The address of such a page. */
  publish(body: string, options: Visit = {}): string {
    const {
      head = '<script type="module" src="/dist/mini-games.js"></script>',
      lang = 'en',
      headers,
    } = options;
    const path = `/page-${this.files.size}.html`;
    const meta = '<meta name="viewport" content="width=device-width"><title>Host</title>';
    this.files.set(path, {
      body: `<!doctype html><html lang="${lang}"><head>${meta}${head}</head><body>${body}</body></html>`,
      headers,
    });
    return this.origin + path;
  }

  async open(
    url: string,
    { viewport = { width: 1200, height: 800 }, before, beside }: Visit = {},
  ): Promise<Page> {
    const page = await (beside?.browserContext() ?? (await this.browser.createBrowserContext())).newPage();
    page.on('pageerror', (error) => this.errors.push(`${error}`));
    page.on(
      'console',
      (message) =>
        /Content Security Policy|Trusted ?(Type|HTML|Script)/.test(message.text()) &&
        this.errors.push(message.text()),
    );
    await page.setViewport(viewport);
    // tsx marks the functions that tests send to the page with this helper.
    await page.evaluateOnNewDocument('window.__name = (value) => value');
    await page.evaluateOnNewDocument(instrument);
    await seedEachLoad(page, `${testSeed()} ${++this.#pagesOpened}`);
    if (before) await page.evaluateOnNewDocument(before);
    await page.goto(url);
    return page;
  }

  /** Ends `failing`, once the page has had its last refusal: an import that joined one on its way would fail too. */
  async recover(page: Page): Promise<void> {
    await page.waitForNetworkIdle({ idleTime: 100 });
    this.failing = undefined;
  }

  async closePages(): Promise<void> {
    for (const context of this.browser.browserContexts().slice(1)) await context.close();
    this.failing = undefined;
    this.requests.length = 0;
  }

  async stop(): Promise<void> {
    await this.browser?.close();
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

/** One browser for a test file. Any uncaught error in a page fails the test that caused it. */
export function useSite(launch = launchOptions): Site {
  const site = new Site();
  before(() => site.start(launch()));
  afterEach(async () => {
    await site.closePages();
    assert.deepEqual(site.errors.splice(0), []);
  });
  after(() => site.stop());
  return site;
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits for a condition in the page. It polls from outside, so the page's own frames and timers stay countable. */
export async function until(page: Page, condition: string | ((...values) => unknown), ...values: unknown[]) {
  for (let tries = 0; tries < 600; tries++) {
    const result = await page.evaluate(condition, ...values);
    if (result) return result;
    await sleep(50);
  }
  assert.fail(`never became true: ${condition} ${values}`);
}

/** Waits until the first game element, in the page or in the panel, has this status. */
export const untilStatus = (page: Page, status: string, selector = '') =>
  until(
    page,
    (status, selector) => {
      const inPanel = document.querySelector('mini-games-panel')?.shadowRoot?.querySelector('mg-game');
      const inPage = [...document.querySelectorAll('*')].find((element) =>
        element.localName.startsWith('mg-'),
      );
      return (selector ? document.querySelector(selector) : (inPanel ?? inPage))?.status === status;
    },
    status,
    selector,
  );

/** Waits until no frame or timer is pending in the page. */
export const untilIdle = (page: Page) => until(page, 'waiting.size === 0');

/** The panel's open list keeps one timer, for the time until the next daily rounds. */
export const untilListRests = (page: Page) => until(page, 'waiting.size === 1');

/** The `mg-*` events so far, each as `{type, ...detail}`; only those of one type if given. */
export const eventsOf = (page: Page, type?: string) =>
  page.evaluate((type) => window.events.filter((event) => !type || event.type === type), type);

/** The rules that axe finds broken in the library's elements, or in this part of a page of our own. */
export async function axeViolations(page: Page, within?: string): Promise<string[]> {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  return page.evaluate(async (within) => {
    const ours = [...document.querySelectorAll('*')].filter(({ localName }) =>
      /^(mg-|mini-games-)/.test(localName),
    );
    // Landmarks are the host page's to give.
    const { violations } = await window.axe.run(within ?? ours, { rules: { region: { enabled: false } } });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }, within);
}

/** Waits for a visible element in any shadow root. Puppeteer's default wait sees no change inside one. */
export const find = async (page: Page, selector: string) =>
  (await page.waitForSelector(`>>> ${selector}`, { visible: true }))!;

export const boxOf = async (page: Page, selector: string) =>
  (await (await find(page, selector)).boundingBox())!;

/** Of all that a selector finds, in any shadow root. */
export const textsOf = (page: Page, selector: string) =>
  page.$$eval(`>>> ${selector}`, (all) =>
    all.map(({ textContent }) => textContent.trim().replace(/\s+/g, ' ')),
  );

export async function pressKeys(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

export const click = async (page: Page, selector: string): Promise<void> =>
  (await find(page, selector)).asLocator().click();

/** Clicks the visible button that reads this, or else contains it, in any shadow root. */
export async function clickText(page: Page, text: string): Promise<void> {
  const button = await page.waitForFunction(
    (text) => {
      const within = (root) =>
        [...root.querySelectorAll('*')].flatMap((element) => [
          element,
          ...(element.shadowRoot ? within(element.shadowRoot) : []),
        ]);
      const buttons = within(document).filter(
        (element) => element.localName === 'button' && element.checkVisibility(),
      );
      return (
        buttons.find((button) => button.textContent.trim() === text) ??
        buttons.find((button) => button.textContent.includes(text))
      );
    },
    {},
    text,
  );
  await button.asLocator().click();
}
