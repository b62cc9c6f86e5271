// What is left after 200 mounts and removals, and after an hour of play.
import assert from 'node:assert/strict';
import type { Page } from 'puppeteer-core';
import type { Site } from '../../test/support/browser.js';
import { GAME_IDS } from '../../test/support/catalog.js';
import { atMost, median, report } from '../headless/harness.js';
import { footprint } from './footprint.js';
import { recordRound } from './players.js';
import { openPlain, openPlayed, simulateTime, threadClock } from './stage.js';

const MOUNTS = 200;
const MINUTES = 60;
/** The longest frame that the loop plays in full. */
const FRAME_MS = 100;
const SAVES = 40;
/** Saved rounds and cached pictures differ a little from one moment to the next. */
const MOST_HEAP_GROWTH = 1.05;
/** Allows for the noise in two timings. */
const MOST_SAVE_GROWTH = 1.2;

async function reportLeft(label: string, page: Page, work: () => Promise<unknown>): Promise<void> {
  const before = await footprint(page);
  await work();
  const after = await footprint(page);
  for (const count of ['nodes', 'listeners'] as const)
    report(
      `${label}: ${count}`,
      `${before[count]} to ${after[count]}`,
      'no more',
      after[count] <= before[count],
    );
  const heap = `${before.kilobytes} to ${after.kilobytes} KB`;
  report(`${label}: heap`, heap, 'within 5%', after.kilobytes <= before.kilobytes * MOST_HEAP_GROWTH);
}

/** It always ends on the last id, since Chromium's style cache may hold on to the last Hold'em table. */
async function mountAndRemove(ids: string[], times: number): Promise<void> {
  for (let mount = 0; mount < times; mount++) {
    const game = document.body.appendChild(
      document.createElement(`mg-${ids.at((mount - times) % ids.length)}`),
    );
    await game.start();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    game.remove();
  }
}

async function mounts(site: Site): Promise<void> {
  const page = await openPlain(site, '');
  const ids = [...GAME_IDS, 'holdem'];
  // Every game's code is loaded and run before the count begins, both for a new round and for a saved one.
  await page.evaluate(mountAndRemove, ids, 3 * ids.length);
  await reportLeft(`${MOUNTS} mounts`, page, () => page.evaluate(mountAndRemove, ids, MOUNTS));
}

async function hour(site: Site): Promise<void> {
  const page = await openPlayed(site, await recordRound('flappy', (MINUTES + 1) * 3600));
  const clock = await threadClock(page);
  await simulateTime(page);
  const playMinute = () =>
    page.evaluate(`game.start().then(() => advance(${60_000 / FRAME_MS}, ${FRAME_MS}))`);
  const saveTime = async () => {
    const start = await clock();
    await page.evaluate(async (saves) => {
      for (let save = 0; save < saves; save++) await game.resume().then(() => game.pause());
    }, SAVES);
    return (await clock()) - start;
  };
  const newRound = () => page.evaluate(`game.restart().then(() => advance(1, ${FRAME_MS}))`);
  const saves: number[] = [];
  async function play(minutes: number): Promise<void> {
    saves.length = 0;
    for (let minute = 0; minute < minutes; minute++) {
      await playMinute();
      saves.push(await saveTime());
    }
    assert.ok((await page.evaluate('game.getReplay().then(({ ticks }) => ticks)')) >= minutes * 3599);
    await newRound();
  }
  await play(5);
  await reportLeft('an hour of Flappy', page, () => play(MINUTES));
  const growth = median(saves.slice(-10)) / median(saves.slice(0, 10));
  atMost('a save in the last ten minutes', growth, MOST_SAVE_GROWTH, '× one in the first ten');
}

export default async function leaks(site: Site): Promise<void> {
  await mounts(site);
  await site.closePages();
  await hour(site);
}
