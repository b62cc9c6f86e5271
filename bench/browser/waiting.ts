// What a board game costs while it waits for its player, as a share of the floor.
import assert from 'node:assert/strict';
import { sleep, type Site } from '../../test/support/browser.js';
import { fumble, GAME_IDS } from '../../test/support/catalog.js';
import { atMost, median } from '../headless/harness.js';
import { ACTION_GAMES } from './players.js';
import { busyTime, floorTime, openFloor, openPlain, untilDrawn } from './stage.js';

const MOST_FLOORS = 0.1;
const WINDOWS = 3;
const WINDOW_MS = 3000;
/** Long enough for the opponent's answer and the last animation. */
const SETTLE_MS = 3000;
const FLOOR_FRAMES = (60 * WINDOW_MS) / 1000;

export default async function waiting(site: Site): Promise<void> {
  for (const id of GAME_IDS.filter((id) => !ACTION_GAMES.includes(id))) {
    const floor = await openFloor(site);
    const page = await openPlain(site, `<mg-${id} id="game">`);
    // Moves set the clock going. A round that they end, as a mine does, is dealt again.
    do {
      await page.evaluate('game.restart()');
      await untilDrawn(page, 'game');
      await fumble(page);
    } while ((await page.evaluate('game.status')) !== 'playing');
    await sleep(SETTLE_MS);
    const shares = [];
    for (let turn = 0; turn < WINDOWS; turn++) {
      const floorMs = FLOOR_FRAMES * (await floorTime(floor, WINDOW_MS / 3));
      shares.push((await busyTime(page, WINDOW_MS)).ms / floorMs);
    }
    assert.equal(await page.evaluate('game.status'), 'playing');
    atMost(`${id} waiting`, median(shares), MOST_FLOORS, '× the floor');
    await site.closePages();
  }
}
