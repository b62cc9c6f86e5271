// What a frame of each action game costs while a bot plays it, as a multiple of the floor.
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { DIST, type Site } from '../../test/support/browser.js';
import { atMost, figure, median, note } from '../headless/harness.js';
import { ACTION_GAMES, recordRound } from './players.js';
import { floorTime, openFloor, openPlayed, playTime, WINDOW_MS, WINDOWS } from './stage.js';

const MOST_FLOORS = 1.5;
const WARM_UP_MS = 1000;
const ROUND_TICKS = 25 * 60;
const BUNDLED_GAME = 'flappy';

/** What an application's bundler makes of `import 'mini-games-panel'`. */
function bundleImport(site: Site): string {
  const [{ text }] = buildSync({
    entryPoints: [resolve(DIST, 'lib/components/index.js')],
    nodePaths: ['node_modules'],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
  }).outputFiles;
  site.files.set('/application.js', { body: text });
  return '/application.js';
}

export default async function frames(site: Site): Promise<void> {
  const floors: number[] = [];
  async function measure(label: string, id: string, script?: string): Promise<void> {
    const floor = await openFloor(site);
    const page = await openPlayed(site, await recordRound(id, ROUND_TICKS), script);
    await playTime(page, WARM_UP_MS);
    const ratios = [];
    for (let turn = 0; turn < WINDOWS; turn++) {
      floors.push(await floorTime(floor, WINDOW_MS));
      ratios.push((await playTime(page, WINDOW_MS)) / floors.at(-1)!);
    }
    atMost(label, median(ratios), MOST_FLOORS, '× the floor');
    await site.closePages();
  }

  for (const id of ACTION_GAMES) await measure(`${id} in play`, id);
  await measure(`${BUNDLED_GAME} in play, npm import`, BUNDLED_GAME, bundleImport(site));
  note('the floor', `${figure(median(floors))} ms a frame`);
}
