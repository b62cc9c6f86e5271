// A game's frame without its picture, and the picture without its game. Together they show where the time goes.
import type { Page } from 'puppeteer-core';
import { simulateTime } from './stage.js';

const RECORDED_FRAMES = 660;

/** The game goes on with its rules, HUD and saves, but draws only what the floor does. */
export const playBlank = (page: Page, id: string): Promise<void> =>
  page.evaluate(async (id) => {
    const { view } = (await (await library).getGame(id).load()).default;
    view.createScene = () => ({
      draw: ({ context, width, height }) => context.fillRect(0, 0, width, height),
    });
    await game.restart();
  }, id);

/** Records the game's calls to its canvas, removes the game, and repeats the calls in a bare loop. */
export async function playDrawingAlone(page: Page): Promise<void> {
  await page.evaluate('realFrame = requestAnimationFrame');
  await simulateTime(page);
  await page.evaluate(async (count) => {
    const canvas = game.shadowRoot.querySelector('canvas');
    const context = canvas.getContext('2d');
    const frames = [];
    await game.start();
    // The first pictures are painted meanwhile.
    await new Promise((done) => setTimeout(done, 300));
    const members = Object.entries(Object.getOwnPropertyDescriptors(CanvasRenderingContext2D.prototype));
    for (const [name, { value, get, set }] of members) {
      const noted = (...values) => {
        frames.at(-1).push([value ?? set, values]);
        return (value ?? set).apply(context, values);
      };
      if (value ?? set) Object.defineProperty(context, name, value ? { value: noted } : { get, set: noted });
    }
    while (frames.push([]) < count) await advance(1, 1000 / 60);
    game.replaceWith(canvas);

    window.requestAnimationFrame = realFrame;
    let frame = 0;
    (function draw() {
      for (const [call, values] of frames[frame++ % count]) call.apply(context, values);
      requestAnimationFrame(draw);
    })();
  }, RECORDED_FRAMES);
}
