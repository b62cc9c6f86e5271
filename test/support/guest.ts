// What a visitor does with the library, in whichever host.
import assert from 'node:assert/strict';
import type { KeyInput, Page, Point } from 'puppeteer-core';
import { click, clickText, eventsOf, find, sleep, until, untilStatus } from './browser.js';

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

/** Draws a finger from one point to another. */
export async function swipe({ touchscreen }: Page, from: Point, across: number, down: number): Promise<void> {
  const finger = await touchscreen.touchStart(from.x, from.y);
  for (const share of [0.2, 0.4, 0.6, 0.8, 1])
    await finger.move(from.x + across * share, from.y + down * share);
  await finger.end();
}

/** Draws the mouse from one point to another, with its button held. */
export async function drag({ mouse }: Page, from: Point, across: number, down: number): Promise<void> {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(from.x + across, from.y + down, { steps: 5 });
  await mouse.up();
}

export const middleOf = async (page: Page, selector: string): Promise<Point> =>
  (await find(page, selector)).clickablePoint();

/** With a modal of the page open: calls `panel.show()`, plays by mouse and key, and leaves by Escape. */
export async function playOverModal(page: Page): Promise<void> {
  await page.evaluate('panel.show()');
  await click(page, '[data-game="2048"]');
  await play2048(page);
  await page.keyboard.press('Escape');
  const list = await find(page, '[part=picker]');
  await list.hover();
  await page.mouse.wheel({ deltaY: 100 });
  await until(page, (list) => list.scrollTop > 0, list);
  await page.keyboard.press('Escape');
  await until(page, '!panel.open && document.activeElement !== panel');
}

/** Reads the panel's offer or notice, presses its button, and gives what it said. */
export async function acceptNote(page: Page, part: 'offer' | 'notice'): Promise<string> {
  const text = await (await find(page, `[part=${part}] p`)).evaluate((words) => words.textContent);
  // A press that comes sooner was on its way before the note was.
  await sleep(600);
  await click(page, `[part=${part}] .primary`);
  return text;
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
