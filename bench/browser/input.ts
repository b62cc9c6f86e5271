// How many frames pass before a key shows. Three copies of a round run in step, and one of them gets the key.
import assert from 'node:assert/strict';
import type { KeyInput } from 'puppeteer-core';
import { type Site } from '../../test/support/browser.js';
import { GAME_IDS } from '../../test/support/catalog.js';
import { atMost, SEED } from '../headless/harness.js';
import { openPlain, simulateTime, untilDrawn } from './stage.js';

const FRAME_MS = 1000 / 60;
const MOST_FRAMES = 30;
/** Past the pause with which some rounds open, and between two ticks, as a display's frames are. */
const LEAD_IN_FRAMES: Record<string, number | undefined> = { pacman: 130.5 };

/** Pressed together. The others take the left arrow. */
const KEYS: Record<string, KeyInput[] | undefined> = {
  2048: ['ArrowLeft', 'ArrowRight'],
  huarong: ['ArrowLeft', 'ArrowRight'],
  dino: ['Space'],
  flappy: ['Space'],
  hop: ['Space'],
  snake: ['ArrowUp'],
  pacman: ['ArrowRight'],
  whack: ['1'],
};

export default async function input(site: Site): Promise<void> {
  for (const id of GAME_IDS) {
    const copy = (key: number) =>
      `<mg-${id} seed="${SEED}" storage-key="${key}" style="float:left;width:260px"></mg-${id}>`;
    const page = await openPlain(site, [1, 2, 3].map(copy).join(''));
    await page.evaluate('games = [...document.body.children]');
    for (const copy of [0, 1, 2]) await untilDrawn(page, `games[${copy}]`);
    await simulateTime(page);
    const leadIn = LEAD_IN_FRAMES[id] ?? 10.5;
    await page.evaluate(`Promise.all(games.map((game, copy) => game.start({ focus: !copy })))
      .then(() => advance(${Math.floor(leadIn)}, ${FRAME_MS})).then(() => advance(1, ${(leadIn % 1) * FRAME_MS}))`);
    for (const key of KEYS[id] ?? ['ArrowLeft']) await page.keyboard.down(key);

    let frames = 0;
    for (let shows = false; !shows && frames < MOST_FRAMES; frames++) {
      const [pressed, control, second] = (await page.evaluate(`advance(1, ${FRAME_MS}).then(() =>
        games.map((game) => game.shadowRoot.querySelector('canvas').toDataURL()))`)) as string[];
      assert.ok(control === second, `two untouched rounds of ${id} must look alike`);
      shows = pressed !== control;
    }
    atMost(`${id}, key to pixels`, frames, 1, frames > 1 ? ' frames' : ' frame');
    await site.closePages();
  }
}
