// What each game costs the main thread, as a multiple of the floor: an action game while a bot plays it, and a board
// game while it waits for its player.
import assert from 'node:assert/strict';
import type { Page } from 'puppeteer-core';
import { sleep, type Site } from '../../test/support/browser.js';
import { fumble, GAME_IDS } from '../../test/support/catalog.js';
import { atMost, figure, note } from '../headless/harness.js';
import { ACTION_GAMES, recordRound } from './players.js';
import { busyTime, openFloor, openPlain, openPlayed, untilDrawn } from './stage.js';

/** The same measure of dsh-minigames 0.3.6, the reference implementation, as the mean of its 18 games. */
const REFERENCE_FLOORS = 1.8;
const MOST_OF_REFERENCE = 0.42;
const WARM_UP_MS = 1000;
const WINDOWS = 5;
const WINDOW_MS = 400;
/** The first frame after a hold plays several ticks. */
const CATCH_UP_MS = 30;
/** Long enough for the opponent's answer and the last animation. */
const SETTLE_MS = 2000;
const ROUND_TICKS = 25 * 60;

/** Gives the page `holdFrames(held)`, which stops its animation without the work of a pause. */
const HOLD_FRAMES = `{
  const request = requestAnimationFrame;
  let waiting;
  requestAnimationFrame = (draw) => (waiting ? waiting.push(draw) : request(draw));
  window.holdFrames = (held) => {
    waiting?.forEach((draw) => request(draw));
    waiting = held ? [] : undefined;
  };
}`;

/** Each page's CPU time and frames. They take short turns, since a machine's speed drifts within seconds. */
async function costsOf(pages: Page[]) {
  const totals = pages.map(() => ({ ms: 0, frames: 0 }));
  for (const page of pages) await page.evaluate(HOLD_FRAMES);
  await sleep(WARM_UP_MS);
  for (const page of pages) await page.evaluate('holdFrames(true)');
  for (let turn = 0; turn < WINDOWS; turn++) {
    for (const [index, page] of pages.entries()) {
      await page.evaluate('holdFrames(false)');
      await sleep(CATCH_UP_MS);
      const { ms, frames } = await busyTime(page, WINDOW_MS);
      await page.evaluate('holdFrames(true)');
      totals[index].ms += ms;
      totals[index].frames += frames;
    }
  }
  return totals;
}

async function playByBot(site: Site, id: string): Promise<Page> {
  const page = await openPlayed(site, await recordRound(id, ROUND_TICKS));
  await page.evaluate('game.start()');
  return page;
}

/** Moves set the clock going. A round that they end, as a mine does, is dealt again. */
async function leaveWaiting(site: Site, id: string): Promise<Page> {
  const page = await openPlain(site, `<mg-${id} id="game">`);
  do {
    await page.evaluate('game.restart()');
    await untilDrawn(page, 'game');
    await fumble(page);
  } while ((await page.evaluate('game.status')) !== 'playing');
  await sleep(SETTLE_MS);
  return page;
}

export default async function frames(site: Site): Promise<void> {
  let total = 0;
  for (const id of GAME_IDS) {
    const isAction = ACTION_GAMES.includes(id);
    const floorPage = await openFloor(site);
    const page = await (isAction ? playByBot : leaveWaiting)(site, id);
    await floorPage.evaluate('run(true)');
    const [floor, game] = await costsOf([floorPage, page]);
    assert.equal(await page.evaluate('game.status'), 'playing', 'the game must be alive throughout');
    const floors = (game.ms / floor.ms) * (isAction ? floor.frames / game.frames : 1);
    total += floors;
    note(`${id}, ${isAction ? 'in play' : 'waiting'}`, `${figure(floors)}× the floor`);
    await site.closePages();
  }
  atMost('all games', total / GAME_IDS.length / REFERENCE_FLOORS, MOST_OF_REFERENCE, '× the reference');
}
