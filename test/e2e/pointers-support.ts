import type { Page, Point, Viewport } from 'puppeteer-core';
import { find, type Site } from '../support/browser.js';

/** A page whose element `game` is being played. */
export async function playing(site: Site, body: string, viewport?: Viewport): Promise<Page> {
  const page = await site.visit(body, { viewport });
  await page.evaluate('game.start()');
  await find(page, 'canvas');
  return page;
}

export const actionsOf = (page: Page): Promise<string[]> =>
  page.evaluate(`game.getReplay().then(({actions}) => actions.map((action) => action.slice(1).join(' ')))`);

export const centreOf = async (page: Page, selector: string): Promise<Point> =>
  (await find(page, selector)).clickablePoint();

/** One finger lands on the first point, passes through the others and lifts. With one point it is a tap. */
export async function drag(page: Page, ...[from, ...path]: Point[]): Promise<void> {
  const finger = await page.touchscreen.touchStart(from.x, from.y);
  for (const { x, y } of path) await finger.move(x, y);
  await finger.end();
}
