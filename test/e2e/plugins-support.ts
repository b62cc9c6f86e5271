import assert from 'node:assert/strict';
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

/** Takes a key only while `document.activeElement` is in its box, as many canvas plugins do. */
const FOCUS_PROBE = `{id: 'probe', title: 'Probe', create(box) {
  Object.assign(window, {box, creations: (window.creations ?? 0) + 1});
  box.appendChild(document.createElement('canvas')).style.cssText = 'width:100%;height:100%';
  const hear = ({key}) => box.contains(document.activeElement) && (window.heard = key);
  return {start: () => addEventListener('keydown', hear), resume: () => addEventListener('keydown', hear),
    pause: () => removeEventListener('keydown', hear), destroy() {}};
}}`;

/** Plays that plugin in an `element` with this tag. The script `place` puts it in the page, and may call `shadow`. */
export async function playProbe(site: Site, tag: string, place: string): Promise<Page> {
  const page = await site.visit('<input aria-label="Chat">');
  await page.evaluate(`import('/dist/mini-games.js').then(({registerGame}) => {
    registerGame(${FOCUS_PROBE});
    window.shadow = (parent, options) => parent.appendChild(document.createElement('div')).attachShadow(options);
    window.element = Object.assign(document.createElement('${tag}'), {game: 'probe'});
    ${place};
    return element.show?.() ?? element.start();
  })`);
  return page;
}

/** The probe hears a key, and its canvas is what lies in the middle of its box. */
export async function assertPlayable(page: Page, message: string): Promise<void> {
  await until(page, `window.box?.clientHeight > 200 && box.matches(':focus')`);
  await page.evaluate('window.heard = null');
  await page.keyboard.press('x');
  assert.equal(await page.evaluate('heard'), 'x', message);
  await until(
    page,
    `(({x, y, width, height}) => document.elementFromPoint(x + width / 2, y + height / 2))(box.getBoundingClientRect()) === box.firstChild`,
  );
}
