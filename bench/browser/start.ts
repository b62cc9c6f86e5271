// Time to play on a slow network, as a ratio to one script the size of the whole reference implementation.
import type { Page } from 'puppeteer-core';
import { find, sleep, until, type Site } from '../../test/support/browser.js';
import { GAME_IDS } from '../../test/support/catalog.js';
import { atMost, median, note, sampleOf } from '../headless/harness.js';
import { byVite, inOneBundle, serveBuild } from './interfaces.js';
import { againstYardstick, medianOf, openSlowly } from './slow-network.js';
import { SCRIPT_TAG } from './stage.js';

const REST_MS = 400;
const MOST_MS_AFTER_REST = 100;
const IDS = [...sampleOf(GAME_IDS, 2), 'holdem'];

/** Rests the mouse on a control, presses it, and gives the milliseconds to the first frame in which the sign holds. */
async function waitAfterRest(page: Page, selector: string, sign: string): Promise<number> {
  await page.evaluate(`window.waited = undefined;
    addEventListener('click', function look(click) {
      if (${sign}) waited = performance.now() - click.timeStamp;
      else requestAnimationFrame(() => look(click));
    }, { capture: true, once: true })`);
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
      const body = `<mini-games-panel id="panel" games="center ${id}">`;
      const page = await openSlowly(site, [SCRIPT_TAG], { body });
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
  serveBuild(site);
  const time = await againstYardstick(site);
  for (const id of IDS) {
    const body = `<mg-${id}></mg-${id}>`;
    note(`${id}, one file`, await time([`/dist/games/${id}.js`], { body }));
    note(`${id}, script tag`, await time([SCRIPT_TAG], { body }));
    note(`${id}, in the panel`, await time([SCRIPT_TAG], { body: `<mini-games-panel open game="${id}">` }));
    note(`${id}, npm through Vite`, await time(await byVite(site, id), { body }));
  }
  const [id] = IDS;
  const body = `<mg-${id}></mg-${id}>`;
  note(`${id}, npm without code splitting`, await time(inOneBundle(site, id), { body }));
  const inGerman = { body, lang: 'de' };
  note(`${id} in German, one file`, await time([`/dist/games/${id}.js`, '/dist/languages/de.js'], inGerman));
  note(`${id} in German, script tag`, await time([SCRIPT_TAG], inGerman));
  await timeAfterIntent(site);
}
