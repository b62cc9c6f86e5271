import type { Page } from 'puppeteer-core';
import { until, type Site } from '../support/browser.js';

export type Screen = 'ready' | 'playing' | 'paused' | 'ended';

/** A page large enough to show a game in many boxes at once. */
export const openWall = (site: Site, touch: boolean, lang = 'en', style = '') =>
  site.visit(
    `<style>body { display: flex; flex-wrap: wrap; align-items: start; gap: 8px; margin: 8px } ${style}</style>`,
    { viewport: { width: 1900, height: 1800, hasTouch: touch }, lang },
  );

/** Fills the page with one game, once for each box such as `240x200`. */
export async function hang(page: Page, game: string, boxes: string[], attributes = {}): Promise<void> {
  await page.evaluate(
    (game, boxes, attributes) => {
      window.games?.forEach((element) => element.remove());
      window.games = boxes.map((box) => {
        const element = document.createElement('mg-game');
        // Copies under one key would share a round.
        const storageKey = crypto.randomUUID();
        const [width, height] = box.split('x');
        element.style.cssText = `width:${width}px;height:${height}px`;
        return Object.assign(
          element,
          { game, id: box, seed: 'wall', noStorage: true, storageKey },
          attributes,
        );
      });
      document.body.append(...window.games);
    },
    game,
    boxes,
    attributes,
  );
  await show(page, 'ready');
}

export const twoFrames = (page: Page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Takes every game on to the screen. Playing each to its end would take minutes, so the runner is told of one. */
export async function show(page: Page, screen: Screen): Promise<void> {
  await page.evaluate(async (screen) => {
    for (const game of window.games) {
      if (screen === 'playing') await game.start({ focus: false });
      if (screen === 'paused') await game.pause();
      if (screen === 'ended') game.late.part.runner.end('lost');
    }
  }, screen);
  await until(page, (screen) => window.games.every(({ status }) => status === screen), screen);
  await twoFrames(page);
}

/** Runs in the page: where a game's picture is, and what is wrong with the screen on show. */
function inspect(game) {
  const root = game.shadowRoot;
  const box = game.getBoundingClientRect();
  const rectOf = (element) => element.getBoundingClientRect();
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen'),
    );
  const nameOf = (element) => element.ariaLabel ?? `${element.className} "${element.textContent.trim()}"`;
  const isWithin = (a, b) =>
    a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const faults = [];

  const picture = root.querySelector('canvas') ?? root.querySelector('.stage');
  const chrome = shown(
    'button:not(.stage *), .figure, .legend, .message, .summary, [type=range]:not(.content *)',
  );
  for (const [index, element] of chrome.entries()) {
    const rect = rectOf(element);
    if (!isWithin(rect, box)) faults.push(`${nameOf(element)} leaves the box`);
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`${nameOf(element)} is cut short`);
    for (const other of chrome.slice(index + 1))
      if (overlap(rect, rectOf(other))) faults.push(`${nameOf(element)} overlaps ${nameOf(other)}`);
    if (!element.matches('button:enabled:not([aria-disabled=true])')) continue;
    if (Math.min(rect.width, rect.height) < 24) faults.push(`${nameOf(element)} is too small`);
    const hit = root.elementFromPoint(rect.x + rect.width / 2, rect.y + rect.height / 2);
    if (!element.contains(hit)) faults.push(`${nameOf(element)} is covered`);
  }
  for (const content of shown('.content:not(.sheet *)'))
    if (content.scrollHeight > content.clientHeight + 1) faults.push('the card scrolls');
  for (const figure of shown('.figure'))
    if (!isWithin(rectOf(figure), rectOf(figure.parentNode))) faults.push(`${nameOf(figure)} is clipped`);

  const { x, y, width, height } = rectOf(picture);
  return {
    box: game.id,
    faults,
    picture: { x: x - box.x, y: y - box.y, width, height },
    overPicture: [...chrome, ...shown('.banner')]
      .filter((element) => !element.closest('.overlay') && overlap(rectOf(element), rectOf(picture)))
      .map(nameOf),
    hasPad: !!root.querySelector('[part=pad]'),
    starts: shown('[part~=start]').length,
    tools: shown('.tools button').map(nameOf),
    figures: shown('.figure').length,
    sliderWidth: shown('.track input')[0]?.offsetWidth,
    endButtons: shown('[part=end] button').length,
  };
}

export const inspectAll = (page: Page): Promise<ReturnType<typeof inspect>[]> =>
  page.evaluate(`games.map(${inspect})`);
