// What a frame of each action game costs while a bot plays it, as a multiple of the floor.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { buildSync } from 'esbuild';
import type { Page } from 'puppeteer-core';
import { DIST, sleep, type Site } from '../../test/support/browser.js';
import { atMost, figure, median, note } from '../headless/harness.js';
import { playBlank, playDrawingAlone } from './halves.js';
import { ACTION_GAMES, recordRound } from './players.js';
import { busyTime, openFloor, openPlayed } from './stage.js';

const MOST_FLOORS = 1.5;
const WARM_UP_MS = 1000;
const WINDOWS = 15;
const WINDOW_MS = 600;
/** The first frame after a hold plays several ticks. */
const CATCH_UP_MS = 30;
const ROUND_TICKS = 25 * 60;
const BUNDLED_GAME = 'flappy';
/** Their pictures get busier as a round goes on. */
const GROWING_GAMES = ['snake', 'dino', 'tetris'];
const LATE_SECONDS = 45;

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

/** Gives the page `holdFrames(held)`, which stops its animation without the work of a pause. */
const HOLD_FRAMES = `{
  const request = requestAnimationFrame;
  let waiting;
  requestAnimationFrame = (draw) => (waiting ? waiting.push(draw) : request(draw));
  window.holdFrames = (held) => {
    waiting?.forEach((draw) => request(draw));
    waiting = held ? [] : undefined;
  };
}`;

/** Each page's CPU time for a frame. They take short turns, since a machine's speed drifts within seconds. */
async function frameTimes(pages: Page[]): Promise<number[]> {
  const totals = pages.map(() => ({ ms: 0, frames: 0 }));
  for (const page of pages) await page.evaluate(HOLD_FRAMES);
  await sleep(WARM_UP_MS);
  for (const page of pages) await page.evaluate('holdFrames(true)');
  for (let turn = 0; turn < WINDOWS; turn++) {
    for (const [index, page] of pages.entries()) {
      await page.evaluate('holdFrames(false)');
      await sleep(CATCH_UP_MS);
      const { ms, frames } = await busyTime(page, WINDOW_MS);
      await page.evaluate('holdFrames(true)');
      totals[index].ms += ms;
      totals[index].frames += frames;
    }
  }
  return totals.map(({ ms, frames }) => ms / frames);
}

export default async function frames(site: Site): Promise<void> {
  const floors: number[] = [];
  async function measure(label: string, id: string, script?: string, skipped = 0): Promise<void> {
    const replay = await recordRound(id, skipped + ROUND_TICKS);
    const floor = await openFloor(site);
    const open = () => openPlayed(site, replay, script, skipped);
    const [played, blank, drawing] = [await open(), await open(), await open()];
    await playDrawingAlone(drawing);
    await playBlank(blank, id);
    await played.evaluate('game.start()');
    await floor.evaluate('run(true)');
    const [floorMs, ...times] = await frameTimes([floor, played, blank, drawing]);
    for (const page of [played, blank])
      assert.equal(await page.evaluate('game.status'), 'playing', 'the game must be alive throughout');
    floors.push(floorMs);
    const [whole, ...halves] = times.map((ms) => ms / floorMs);
    const [ifBlank, ifAlone] = halves.map(figure);
    atMost(label, whole, MOST_FLOORS, `× the floor (blank ${ifBlank}, drawing alone ${ifAlone})`);
    await site.closePages();
  }

  for (const id of ACTION_GAMES) await measure(`${id} in play`, id);
  for (const id of GROWING_GAMES)
    await measure(`${id}, ${LATE_SECONDS} s in`, id, undefined, LATE_SECONDS * 60);
  await measure(`${BUNDLED_GAME} in play, npm import`, BUNDLED_GAME, bundleImport(site));
  note('the floor', `${figure(median(floors))} ms a frame`);
}
