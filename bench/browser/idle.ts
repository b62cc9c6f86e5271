// The frames, timers and animations that are left in each state in which nobody is playing.
import type { Page } from 'puppeteer-core';
import { click, find, sleep, until, untilStatus, type Site } from '../../test/support/browser.js';
import { fumble, GAME_IDS } from '../../test/support/catalog.js';
import { report } from '../headless/harness.js';
import { SCRIPT_TAG } from './stage.js';

/** An ending may go on animating for 2.5 s. */
const SETTLE_MS = 4000;
const POLL_MS = 100;

function countPending(): number {
  const animationsIn = (root): Animation[] => [
    ...root.getAnimations(),
    ...[...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
      shadowRoot ? animationsIn(shadowRoot) : [],
    ),
  ];
  // A hidden page draws no frames, so nothing finishes the animations that were under way.
  const animations = document.hidden ? [] : animationsIn(document);
  return waiting.size + animations.filter(({ playState }) => playState === 'running').length;
}

async function comesToRest(page: Page): Promise<boolean> {
  for (let waited = 0, quietLooks = 0; waited < SETTLE_MS; waited += POLL_MS) {
    await sleep(POLL_MS);
    quietLooks = (await page.evaluate(countPending)) ? 0 : quietLooks + 1;
    if (quietLooks === 2) return true;
  }
  return false;
}

/** The next move that the rules accept wins the round. */
const endAtNextMove = (page: Page, id: string) =>
  page.evaluate(`import('${SCRIPT_TAG}').then(async ({ getGame }) => {
    const { engine } = (await getGame('${id}').load()).default;
    const { apply } = engine;
    engine.apply = (state, ...rest) => apply(state, ...rest) && !!(state.outcome = 'won');
  })`);

export default async function idle(site: Site): Promise<void> {
  const results: Record<string, [id: string, rests: boolean][]> = {};
  for (const id of [...GAME_IDS, 'holdem']) {
    const look = async (state: string, page: Page) =>
      (results[state] ??= []).push([id, await comesToRest(page)]);
    const page = await site.visit(`<mg-${id} id="game"></mg-${id}><div style="height:300vh"></div>`);
    await untilStatus(page, 'ready');
    await look('not started', page);

    await page.evaluate('game.start().then(() => game.pause())');
    await look('paused', page);

    await page.evaluate('game.restart().then(() => scrollTo(0, 2000))');
    await untilStatus(page, 'paused');
    await look('off screen', page);

    await page.evaluate('scrollTo(0, 0), game.restart()');
    await untilStatus(page, 'playing');
    const otherTab = await page.browserContext().newPage();
    await until(page, 'document.hidden');
    await look('hidden', page);
    await otherTab.close();

    if (id !== 'holdem') {
      await endAtNextMove(page, id);
      await page.evaluate('game.restart()');
      await untilStatus(page, 'playing');
      await page.evaluate('game.hint()');
      for (let tries = 0; tries < 40 && (await page.evaluate('game.status')) !== 'ended'; tries++)
        await fumble(page);
      await untilStatus(page, 'ended');
      await look('ended', page);
    }

    const host = await site.visit('<mini-games-panel></mini-games-panel>');
    await click(host, '[part=launcher]');
    await click(host, `[data-game="${id}"]`);
    await untilStatus(host, 'ready');
    await (await find(host, 'mg-game')).evaluate((game) => game.start());
    await host.$eval('mini-games-panel', (panel) => panel.toggle());
    await untilStatus(host, 'paused');
    await look('collapsed', host);
    await site.closePages();
  }

  for (const [state, games] of Object.entries(results)) {
    const busy = games.filter(([, rests]) => !rests).map(([id]) => id);
    const found = busy.length ? `busy: ${busy.join(', ')}` : `nothing pending in ${games.length} games`;
    report(`idle: ${state}`, found, 'no frames, no timers', !busy.length);
  }
}
