// What a visitor does with the library, in whichever host.
import assert from 'node:assert/strict';
import type { KeyInput, Page } from 'puppeteer-core';
import { click, clickText, eventsOf, find, until, untilStatus } from './browser.js';

const SLIDES: KeyInput[] = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

/** Starts the 2048 on show with a click, slides tiles until some have merged, and gives the score. */
export async function play2048(page: Page): Promise<number> {
  await untilStatus(page, 'ready');
  await click(page, '[part=overlay] button.primary');
  await untilStatus(page, 'playing');
  for (const key of [...SLIDES, ...SLIDES, ...SLIDES]) await page.keyboard.press(key);
  const score = await page.$eval('>>> [part=frame]', (frame) => frame.getRootNode().host.score);
  assert.ok(score > 0, 'no tiles merged');
  await until(
    page,
    (score) => window.events.some((event) => event.type === 'score' && event.score === score),
    score,
  );
  assert.deepEqual(await eventsOf(page, 'error'), []);
  return score;
}

/** Opens the panel by its bar and chooses a card. */
export async function chooseInPanel(page: Page, id: string): Promise<void> {
  await click(page, '[part=launcher]');
  await click(page, `[data-game="${id}"]`);
}

/** In the Game Center on show, compares two agents over 1,000 hands and waits for the report. */
export async function runArena(page: Page): Promise<void> {
  await clickText(page, 'Arena');
  await (
    await find(page, '.run select')
  ).evaluate((list) => {
    list.selectedIndex = 0;
    list.dispatchEvent(new Event('change'));
  });
  await click(page, '.run button');
  await find(page, '.report table');
}

/** Makes the first move in a game of Gomoku or Othello, and waits for the computer's answer. */
export async function playOpponent(page: Page, selector: string, cell: number): Promise<void> {
  await page.$eval(selector, (game) => game.start());
  await untilStatus(page, 'playing', selector);
  const { x, y, width, height } = (await (await find(page, `#cell-${cell}`)).boundingBox())!;
  await page.mouse.click(x + width / 2, y + height / 2);
  await until(
    page,
    async (selector) => (await document.querySelector(selector).getReplay()).actions.length === 2,
    selector,
  );
}

/** From the Game Center's lobby, sits down at a Hold'em table and waits until it is the person's turn. */
export async function dealAtTable(page: Page): Promise<void> {
  await clickText(page, 'Lobby');
  await click(page, '.stakes button');
  await find(page, '[data-command=call][aria-disabled=false]');
}
