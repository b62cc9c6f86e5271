import assert from 'node:assert/strict';
import puppeteer, { type KeyInput, type LaunchOptions } from 'puppeteer-core';
import { lookThroughShadows } from '../e2e/center-support.js';
import { instrument, sleep, type Site, type Visit } from '../support/browser.js';

export const WINDOW = { width: 1200, height: 800 };
export const HOLD_MS = 30;

/** The little that every way of driving a browser can do. */
export interface Driver {
  go(url: string): Promise<unknown>;
  /** The value of an expression, once it has settled. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  press(key: KeyInput): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function puppeteerDriver(options: LaunchOptions): Promise<Driver> {
  const browser = await puppeteer.launch(options);
  const page = await browser.newPage();
  await page.setViewport(WINDOW);
  return {
    go: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y, { delay: HOLD_MS }),
    press: (key) => page.keyboard.press(key, { delay: HOLD_MS }),
    close: () => browser.close(),
  };
}

const WATCH = `window.__name = (value) => value;
  (${instrument})();
  (${lookThroughShadows})();
  window.faults = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation', 'mg-error'])
    addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.violatedDirective ?? event.detail.error)));`;

/** Somebody at a site in any browser, who finds things through shadow roots and uses a real mouse and keyboard. */
export class Visitor {
  constructor(
    readonly site: Site,
    readonly driver: Driver,
  ) {
    site.files.set('/watch.js', { body: WATCH });
  }

  async visit(body: string, options?: Visit): Promise<void> {
    await this.driver.go(this.site.publish(`<script src="/watch.js"></script>${body}`, options));
  }

  run(script: string | ((...values) => unknown), ...values: unknown[]) {
    return this.driver.evaluate(
      typeof script === 'string' ? script : `(${script})(...${JSON.stringify(values)})`,
    );
  }

  async until(condition: string | ((...values) => unknown), ...values: unknown[]) {
    for (let tries = 0; tries < 1200; tries++, await sleep(25)) {
      const result = await this.run(condition, ...values);
      if (result) return result;
    }
    return assert.fail(`never became true: ${condition} ${values} ${await this.run('faults')}`);
  }

  read(selector: string): Promise<string> {
    return this.until((selector) => find(selector) && wordsOf(find(selector)), selector);
  }

  /** Clicks the first match that has these words, at a point given as shares of its box. */
  async click(selector: string, words = '', [across, down]: readonly number[] = [0.5, 0.5]): Promise<void> {
    const { x, y, width, height } = await this.until(
      async (selector, words) => {
        const target = find(selector, words);
        target?.scrollIntoView({ block: 'nearest' });
        const place = () => JSON.stringify(target?.checkVisibility() && target.getBoundingClientRect());
        const before = place();
        for (const frame of [1, 2])
          await new Promise((resolve) => requestAnimationFrame(() => resolve(frame)));
        return before && before === place() && JSON.parse(before);
      },
      selector,
      words,
    );
    await this.driver.click(Math.round(x + across * width), Math.round(y + down * height));
  }
}
