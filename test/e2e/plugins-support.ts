import type { Page } from 'puppeteer-core';
import { until, untilStatus, type Site, type Visit } from '../support/browser.js';
import { textGame } from '../plugins/support.js';

/** A page with `<mg-game>`, after the plugin at this path has been loaded and started. */
export async function playFile(site: Site, path: string, options?: Visit): Promise<Page> {
  const page = await site.visit('<input aria-label="Chat"><mg-game></mg-game>', options);
  await page.evaluate(`import('/dist/mini-games.js').then(async (library) => {
    window.library = library;
    const {games, errors} = await library.loadPlugins(['${path}']);
    if (errors.length) throw errors[0];
    window.game = Object.assign(document.querySelector('mg-game'), {game: games[0].id});
    await game.start();
  })`);
  return page;
}

/** Plays a text game with these fields. It can note what happens to it in `log`. */
export async function playText(site: Site, fields: string, options?: Visit): Promise<Page> {
  const path = `/text-${site.files.size}.mjs`;
  site.files.set(path, { body: `window.log = []; export default ${textGame('probe', fields)}` });
  const page = await playFile(site, path, options);
  await untilStatus(page, 'playing');
  return page;
}

/** What can be read in the game, or else in the panel. */
const SHOWN = `((panel) => (panel?.querySelector('mg-game') ?? document.querySelector('mg-game'))?.shadowRoot.querySelector('.frame')?.innerText
  ?? panel?.querySelector('.drawer')?.innerText ?? '')(document.querySelector('mini-games-panel')?.shadowRoot)`;

export const shownText = (page: Page) => page.evaluate(SHOWN) as Promise<string>;

export const untilShown = (page: Page, text: string) =>
  until(page, `${SHOWN}.includes(${JSON.stringify(text)})`);
