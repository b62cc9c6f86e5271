// Opening the panel's list and the statistics, with ten years of daily play in every game stored.
import { Scoreboard } from '../../src/runtime/scoreboard.js';
import { Store } from '../../src/runtime/store.js';
import { until, type Site } from '../../test/support/browser.js';
import { GAME_IDS } from '../../test/support/catalog.js';
import { playDaily } from '../../test/support/history.js';
import { useStorage } from '../../test/support/storage.js';
import { atMost } from '../headless/harness.js';
import { openPlain, threadClock } from './stage.js';
import { MOST_MS } from './trace.js';

export const TEN_YEARS = 3653;
const RUNS = 5;

/** Each with the script that opens it, and one that is true once it is on show. */
const SCREENS = {
  list: [
    `document.body.innerHTML = '<mini-games-panel id="shown" open></mini-games-panel>'`,
    `!!shown.shadowRoot.querySelector('.streak')`,
  ],
  statistics: [
    `document.body.innerHTML = '<mg-stats id="shown"></mg-stats>'`,
    `!!shown.shadowRoot.querySelector('.chart')`,
  ],
};

/** What `localStorage` holds after so many days of play. */
export function storedAfter(days: number): object {
  useStorage();
  playDaily(new Store(), GAME_IDS, days, Date.now());
  for (const game of GAME_IDS) new Scoreboard(new Store(), game).submit(2000, 60_000);
  return { ...localStorage };
}

export default async function home(site: Site): Promise<void> {
  const stored = storedAfter(TEN_YEARS);
  for (const [name, [open, isShown]] of Object.entries(SCREENS)) {
    const times = { first: [] as number[], again: [] as number[] };
    for (let run = 0; run < RUNS; run++) {
      const page = await openPlain(site, 'Host');
      await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
      const clock = await threadClock(page);
      for (const opening of Object.values(times)) {
        const before = await clock();
        await page.evaluate(open);
        await until(page, isShown);
        await page.evaluate('new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))');
        opening.push((await clock()) - before);
      }
      await site.closePages();
    }
    for (const [opening, all] of Object.entries(times)) {
      const median = all.sort((one, other) => one - other)[(RUNS - 1) / 2];
      atMost(`${name}, ten years, ${opening}`, median, MOST_MS.toOpen, ' ms of CPU in all');
    }
  }
}
