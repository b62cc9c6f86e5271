// Counts what a real page fetches, each file gzipped at level 9, and fails when a budget is passed.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { click, DIST, find, PHONE, Site, sleep, until, untilStatus } from '../test/support/browser.js';

const KB = 1024;
const BUDGETS = { collapsed: 12 * KB, embedded: 32 * KB, inPanel: 40 * KB, further: 8 * KB };

const site = await new Site().start();
const sizeOf = (path: string) => gzipSync(readFileSync(path.replace('/dist', DIST)), { level: 9 }).length;

/** The bytes fetched since the last call. */
async function fetched(): Promise<number> {
  await sleep(200);
  const paths = new Set(site.requests.splice(0).filter((path) => path.startsWith('/dist/')));
  return [...paths].reduce((sum, path) => sum + sizeOf(path), 0);
}

function report(what: string, bytes: number, budget: number): string {
  if (bytes > budget) process.exitCode = 1;
  return `${what} ${(bytes / KB).toFixed(1).padStart(4)} of ${budget / KB} KB${bytes > budget ? ' MISSED' : ''}`;
}

const panel = await site.visit('<mini-games-panel></mini-games-panel>');
await find(panel, '[part=launcher]');
console.log(report('collapsed panel', await fetched(), BUDGETS.collapsed));
const ids: string[] = await panel.evaluate(
  `import('/dist/mini-games.js').then(({getGames}) => getGames().map(({id}) => id))`,
);

for (const id of ids.filter((id) => id !== 'holdem')) {
  await site.closePages();
  const embed = await site.visit(`<mg-${id} autostart></mg-${id}>`, { viewport: PHONE });
  await until(embed, `events.some(({type}) => type === 'start')`);
  const embedded = await fetched();

  const page = await site.visit('<mini-games-panel></mini-games-panel>');
  await click(page, '[part=launcher]');
  await click(page, `[data-game="${id}"]`);
  await untilStatus(page, 'ready');
  await page.keyboard.press('Enter');
  const inPanel = await fetched();

  // What the game adds to a page in which another has been played.
  const second = await site.visit(
    `<mg-${id === 'snake' ? '2048' : 'snake'}></mg-${id === 'snake' ? '2048' : 'snake'}>`,
  );
  await untilStatus(second, 'ready');
  await fetched();
  await second.evaluate((id) => document.body.appendChild(document.createElement(`mg-${id}`)).start(), id);
  const further = await fetched();

  const figures = [
    report('embedded', embedded, BUDGETS.embedded),
    report('in the panel', inPanel, BUDGETS.inPanel),
    report('as a further game', further, BUDGETS.further),
  ];
  console.log(id.padEnd(12), figures.join(' | '));
}
await site.stop();
