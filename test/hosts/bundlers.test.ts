import assert from 'node:assert/strict';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'puppeteer-core';
import { click, clickText, until, untilStatus, useSite } from '../support/browser.js';
import { GAME_IDS } from '../support/catalog.js';
import { chooseInPanel, play2048, runArena } from '../support/guest.js';
import { run } from '../support/package.js';
import { enginesIn, installExample, serve } from './support.js';

const site = useSite();
let folder: string, dist: string, url: string;

before(async () => {
  folder = await installExample('bundlers');
  assert.doesNotMatch(await run(folder, ['npm', 'run', 'build']), /warning/i);
  dist = join(folder, 'dist');
  url = await serve(dist);
});

async function playAndRunArena(page: Page): Promise<void> {
  await chooseInPanel(page, '2048');
  await play2048(page);
  await clickText(page, 'Choose');
  await click(page, '[data-game=center]');
  await runArena(page);
}

for (const bundler of ['vite', 'webpack']) {
  test(`${bundler}: games/snake survives tree shaking, plays, and brings no other game`, async () => {
    assert.deepEqual(enginesIn(join(dist, bundler, 'one-game')), ['snake']);
    const page = await site.open(`${url}/${bundler}/one-game/`);
    await untilStatus(page, 'ready');
    await click(page, '[part=overlay] button.primary');
    await page.keyboard.press('ArrowUp');
    await until(page, 'document.querySelector("mg-snake").getReplay().then(({ actions }) => actions.length)');
  });

  test(`${bundler}: the main entry brings every game, and the Arena finds its worker`, async () => {
    assert.deepEqual(enginesIn(join(dist, bundler, 'everything')), GAME_IDS.toSorted());
    const before = `window.answers = 0;
      window.Worker = class extends Worker {
        constructor(...values) {
          super(...values);
          this.addEventListener('message', () => answers++);
        }
      };`;
    const page = await site.open(`${url}/${bundler}/everything/`, { before });
    await playAndRunArena(page);
    assert.ok(await page.evaluate('answers > 0'));
  });
}

test("Vite's development server needs no setting for games or the Game Center", async (context) => {
  const { createServer } = await import(
    pathToFileURL(join(folder, 'node_modules/vite/dist/node/index.js')).href
  );
  const server = await createServer({
    root: join(folder, 'everything'),
    server: { host: '127.0.0.1', port: 0 },
  });
  context.after(() => server.close());
  await server.listen();
  await playAndRunArena(await site.open(server.resolvedUrls.local[0]));
});
