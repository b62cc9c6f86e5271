import type { Page } from 'puppeteer-core';
import { readCards } from '../../scripts/generate/catalog.mjs';
import type { Engine } from '../../src/core/index.js';

/** The games that stand on the engine contract, in the catalog's order. */
export const GAME_IDS: string[] = readCards()
  .map(({ id }) => id)
  .filter((id) => id !== 'holdem');

export const loadEngine = async (id: string): Promise<Engine> =>
  (await import(`../../generated/engines/${id}.js`)).default;

/** Every game as it comes, and then in each of its other modes. */
export const PLAYS: { id: string; mode?: string; name: string }[] = [
  ...GAME_IDS.map((id) => ({ id, name: id })),
  ...readCards().flatMap(({ id, modes = {} }) =>
    Object.keys(modes).map((mode) => ({ id, mode, name: `${id} ${mode}` })),
  ),
];

/** Keys, and clicks as shares of the picture, that do something in every game. */
export const FUMBLE = {
  keys: ['ArrowLeft', ' ', 'ArrowUp', ' ', 'ArrowRight', '5', 'ArrowDown', '4'],
  clicks: [
    [0.44, 0.31],
    [0.56, 0.69],
    [0.31, 0.44],
    [0.2, 0.6],
  ],
} as const;

export async function fumble(page: Page): Promise<void> {
  const { x, y, width, height } = (await (await page.$('>>> canvas'))!.boundingBox())!;
  for (const key of FUMBLE.keys) await page.keyboard.press(key, { delay: 30 });
  for (const [across, down] of FUMBLE.clicks) {
    await page.mouse.click(x + across * width, y + down * height, { delay: 30 });
  }
}
