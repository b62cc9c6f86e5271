import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import assert from 'node:assert/strict';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { ElementHandle, Page } from 'puppeteer-core';
import { sleep, until, type Site, type Visit } from '../support/browser.js';

export const CENTER = '<mg-game-center></mg-game-center>';

const scratch = mkdtempSync(join(tmpdir(), 'center-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

export function scratchFile(name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** A picture that is red on its left half and clear on its right. */
export async function drawPicture(
  { page }: Person,
  type: string,
  width: number,
  height: number,
): Promise<Buffer> {
  const bytes = await page.evaluate(
    async (type, width, height) => {
      const context = new OffscreenCanvas(width, height).getContext('2d')!;
      context.fillStyle = 'red';
      context.fillRect(0, 0, width / 2, height);
      return [...new Uint8Array(await (await context.canvas.convertToBlob({ type })).arrayBuffer())];
    },
    type,
    width,
    height,
  );
  return Buffer.from(bytes);
}

/** The size of the Laboratory's portrait, and the colours near two of its corners. */
export const readPortrait = ({ page }: Person, height: number) =>
  until(
    page,
    (height) => {
      const canvas = find('.sitting mg-portrait').shadowRoot.querySelector('canvas');
      if (canvas?.height !== height) return;
      const context = new OffscreenCanvas(canvas.width, height).getContext('2d')!;
      context.drawImage(canvas, 0, 0);
      const colourAt = (x, y) => {
        const [red, , , alpha] = context.getImageData(x, y, 1, 1).data;
        return alpha < 9 ? 'clear' : red > 200 ? 'red' : 'dark';
      };
      return [canvas.width, colourAt(canvas.width - 5, 5), colourAt(5, height - 5)];
    },
    height,
  );

/** Runs in the page: looks through shadow roots, as a person does. */
export function lookThroughShadows() {
  const findAll = (selector, root = document) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      ...(element.matches(selector) ? [element] : []),
      ...(element.shadowRoot ? findAll(selector, element.shadowRoot) : []),
    ]);
  const wordsOf = (element) =>
    `${element.ariaLabel ?? ''} ${element.textContent}`.replace(/\s+/g, ' ').trim();
  const find = (selector, words = '') =>
    findAll(selector).find((element) => wordsOf(element).includes(words));
  const focused = (root = document) =>
    root.activeElement?.shadowRoot?.activeElement
      ? focused(root.activeElement.shadowRoot)
      : root.activeElement;
  Object.assign(window, { findAll, find, wordsOf, focused });
}

/** Somebody at the Game Center, who goes by the words on the screen. */
export class Person {
  constructor(readonly page: Page) {}

  /** The page can also import `/center.js`, which is `mini-games-panel/center`. */
  static async arrive(site: Site, body = CENTER, visit: Visit = {}): Promise<Person> {
    if (!site.files.has('/center.js')) {
      const [{ text }] = buildSync({
        entryPoints: ['src/center/index.ts'],
        bundle: true,
        format: 'esm',
        write: false,
      }).outputFiles;
      site.files.set('/center.js', { body: text });
      site.files.set('/tall.css', { body: 'html, body { height: 100%; margin: 0 }' });
    }
    const before = `(${lookThroughShadows})(); ${visit.before ?? ''}`;
    return new Person(
      await site.visit(`<link rel="stylesheet" href="/tall.css">${body}`, { ...visit, before }),
    );
  }

  async see(selector: string, words = ''): Promise<ElementHandle<HTMLInputElement>> {
    await until(this.page, (selector, words) => !!find(selector, words), selector, words);
    return this.page.evaluateHandle((selector, words) => find(selector, words), selector, words);
  }

  sees(selector: string, words = ''): Promise<boolean> {
    return this.page.evaluate((selector, words) => !!find(selector, words), selector, words);
  }

  async read(selector: string): Promise<string> {
    return (await this.see(selector)).evaluate((element) => wordsOf(element));
  }

  focused(): Promise<string> {
    return this.page.evaluate(() => wordsOf(focused()));
  }

  async press(...labels: string[]): Promise<void> {
    for (const words of labels) {
      const button = await this.see('button:not([aria-disabled=true])', words);
      await button.evaluate((element) => element.scrollIntoView({ block: 'center' }));
      await button.click();
    }
  }

  async field(label: string): Promise<ElementHandle<HTMLInputElement>> {
    return (await this.see('label', label)).evaluateHandle((element) => element.control);
  }

  async fill(label: string, text: string): Promise<void> {
    const field = await this.field(label);
    await field.evaluate((element) => element.select());
    await field.type(text);
  }

  async choose(label: string, text: string): Promise<void> {
    const list = await this.field(label);
    await list.select(
      await list.evaluate(
        ({ options }, text) => [...options].find((option) => option.text === text).value,
        text,
      ),
    );
  }

  async upload(button: string, path: string): Promise<void> {
    const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.press(button)]);
    await chooser.accept([path]);
  }

  /** The path of the file that the button saves. */
  async download(button: string): Promise<string> {
    const downloadPath = mkdtempSync(join(scratch, 'download-'));
    const session = await this.page.browser().target().createCDPSession();
    const browserContextId = this.page.browserContext().id;
    await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath, browserContextId });
    await this.press(button);
    for (let tries = 0; tries < 400; tries++, await sleep(50)) {
      const [name] = readdirSync(downloadPath).filter((name) => !/^\.|\.crdownload$/.test(name));
      if (name) return join(downloadPath, name);
    }
    return assert.fail(`${button} saved nothing`);
  }

  /** Gives the element a client from `createClient(options)`, as `window.client`, after `change` has had it. */
  async useClient(options: object, change = '(client) => client'): Promise<void> {
    await this.page.evaluate(`import('/center.js').then(async ({ createClient }) => {
      window.client = await (${change})(createClient(${JSON.stringify(options)}));
      find('mg-game-center').client = client;
      await find('mg-game-center').updateComplete;
    })`);
  }

  /** Goes all in on every turn until the standings show. */
  async playToTheEnd(): Promise<void> {
    for (let tries = 0; tries < 3000 && !(await this.sees('button', 'Rematch')); tries++, await sleep(100)) {
      for (const key of ['5', 'r', 'c', 'n'] as const) await this.page.keyboard.press(key);
    }
  }
}
