import type { Page } from 'puppeteer-core';
import { untilStatus, type Site, type Visit } from '../support/browser.js';

/** A page whose one element is `game`, once that is playing. */
export async function playing(site: Site, id: string, attributes = '', visit?: Visit): Promise<Page> {
  const page = await site.visit(`<mg-${id} id="game" ${attributes}></mg-${id}>`, visit);
  await page.evaluate('game.start()');
  await untilStatus(page, 'playing');
  return page;
}

/** Plays on from the saved round, with these fields of its state changed. */
export async function playOnFrom(page: Page, fields: object): Promise<void> {
  await page.evaluate(async (fields) => {
    const copy = game.cloneNode();
    await game.pause();
    game.remove();
    const name = Object.keys(localStorage).find((name) => name.includes(':save:'));
    const save = JSON.parse(localStorage[name]);
    Object.assign(save.data.state, fields);
    localStorage[name] = JSON.stringify(save);
    document.body.prepend(copy);
    await copy.resume();
  }, fields);
}

/** The text of a part of the frame, after any update that is due. */
export const textIn = (page: Page, selector: string): Promise<string | undefined> =>
  page.evaluate(async (selector) => {
    await game.updateComplete;
    return game.shadowRoot.querySelector(selector)?.textContent.replace(/\s+/g, ' ').trim();
  }, selector);
