// People in browsers of their own, who meet in friend rooms on a real server.
import assert from 'node:assert/strict';
import type { ElementHandle, Page } from 'puppeteer-core';
import { sleep, until, untilStatus, type Site, type Visit } from '../support/browser.js';
import { startServer } from '../support/server.js';

export const serverFor = (site: Site, options = {}) => startServer({ origins: [site.origin], ...options });

/** The strictest policy that lets a page reach its server. */
export const policyFor = (url: string) => ({
  'content-security-policy': `default-src 'self'; connect-src ${url.replace('http', 'ws')}; require-trusted-types-for 'script'`,
});

/** Runs in the page: all that a selector finds on show, in any shadow root. */
const SHOWN = `(function shown(selector, root = document) {
  const inner = [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) => (shadowRoot ? shown(selector, shadowRoot) : []));
  const own = [...root.querySelectorAll(selector)].filter((found) => found.checkVisibility({ visibilityProperty: true }));
  return [...own, ...inner];
})`;
const shown = (selector: string) => `${SHOWN}(${JSON.stringify(selector)})`;

export const textOf = async (page: Page, selector: string): Promise<string> =>
  `${await page.evaluate(`${shown(selector)}.map((found) => found.textContent).join(' ')`)}`
    .replace(/\s+/g, ' ')
    .trim();

async function untilMatch(read: () => Promise<string>, wanted: RegExp): Promise<void> {
  for (let tries = 0; tries < 1000 && !wanted.test(await read()); tries++) await sleep(20);
  assert.match(await read(), wanted);
}

export const untilText = (page: Page, selector: string, wanted: RegExp) =>
  untilMatch(() => textOf(page, selector), wanted);

async function handleOf(page: Page, expression: string): Promise<ElementHandle<HTMLInputElement>> {
  await until(page, `!!${expression}`);
  return page.evaluateHandle(expression);
}

const one = (page: Page, selector: string) => handleOf(page, `${shown(selector)}[0]`);

/** The last button with this text or label, which is the one on top. */
export const buttonOf = (page: Page, name: string) =>
  handleOf(
    page,
    `${shown('button:enabled')}.findLast((button) => (button.ariaLabel ?? button.textContent.trim()) === ${JSON.stringify(name)})`,
  );

/** By key, since a click that follows another at once on the same spot is taken for a double click. */
export async function press(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) {
    await (await buttonOf(page, name)).focus();
    await page.keyboard.press('Enter');
  }
}

export async function fill(page: Page, field: string, text: string): Promise<void> {
  await (await one(page, `input[name=${field}]`)).evaluate((input) => (input.focus(), input.select()));
  await page.keyboard.sendCharacter(text);
}

/** From a game's start screen. Resolves to the link. */
export async function makeRoom(page: Page, name: string, choices: string[] = []): Promise<string> {
  await press(page, 'Play with friends');
  await fill(page, 'player', name);
  for (const value of choices) await (await one(page, `label:has([value="${value}"])`)).click();
  await press(page, 'Make a room');
  return (await one(page, '.invite input')).evaluate((input) => input.value);
}

export async function accept(site: Site, link: string, name: string, visit?: Visit): Promise<Page> {
  const page = await site.open(link, visit);
  await fill(page, 'player', name);
  await page.keyboard.press('Enter');
  await untilStatus(page, 'playing');
  return page;
}

/** What a screen reader says of each cell. */
export const cellLabels = (page: Page): Promise<string[]> =>
  page.evaluate(`${shown('[role=gridcell]')}.map((cell) => cell.ariaLabel)`);

export const untilCell = (page: Page, cell: number, wanted: RegExp) =>
  untilMatch(async () => (await cellLabels(page))[cell] ?? '', wanted);

/** By mouse, or by finger: on small cells the first tap aims the magnifier, and the second plays. */
export async function point(page: Page, cell: number): Promise<void> {
  const box = `${shown(`#cell-${cell}`)}[0]?.getBoundingClientRect().toJSON()`;
  const { x, y, width, height } = await until(page, box);
  const centre = [x + width / 2, y + height / 2] as const;
  if (!page.viewport()!.hasTouch) return page.mouse.click(...centre);
  for (let taps = width < 24 ? 2 : 1; taps; taps--) await page.touchscreen.tap(...centre);
}

export async function playCell(page: Page, cell: number): Promise<void> {
  await untilText(page, '.message', /Your turn/);
  await point(page, cell);
  await untilCell(page, cell, /^(Black|White)/);
}
