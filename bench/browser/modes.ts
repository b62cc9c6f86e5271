// What a frame of each real-time mode costs, and of a contest's streamed round, as a multiple of the plain game's.
import assert from 'node:assert/strict';
import type { Page } from 'puppeteer-core';
import { clickText, find, sleep, untilStatus, type Site } from '../../test/support/browser.js';
import { PLAYS } from '../../test/support/catalog.js';
import { figure, note } from '../headless/harness.js';
import { startOurs } from '../server/processes.js';
import { ACTION_GAMES } from './players.js';
import { busyTime, openPlain, untilDrawn } from './stage.js';

const WARM_UP_MS = 1000;
/** Nobody plays, and no round is lost as soon as this. A contest is watched over several uploads. */
const WINDOW_MS = { mode: 2000, contest: 6000 };

async function open(site: Site, id: string, attributes = ''): Promise<Page> {
  const page = await openPlain(site, `<mg-${id} id="game" ${attributes}>`);
  await untilDrawn(page, 'game');
  return page;
}

/** Both pages run at once, so whatever else the machine is doing weighs on both alike. */
async function compare(site: Site, name: string, pages: Page[], windowMs: number): Promise<void> {
  for (const page of pages) await page.evaluate('game.start()');
  await sleep(WARM_UP_MS);
  const [plain, other] = await Promise.all(pages.map((page) => busyTime(page, windowMs)));
  assert.ok(plain.frames && other.frames, `${name} must be running`);
  const frameMs = other.ms / other.frames;
  note(
    `${name}, a frame`,
    `${figure(frameMs)} ms, ${figure(frameMs / (plain.ms / plain.frames))}× the plain game`,
  );
  await site.closePages();
}

export default async function modes(site: Site): Promise<void> {
  for (const { id, mode, name } of PLAYS.filter(({ id, mode }) => mode && ACTION_GAMES.includes(id))) {
    const pages = [await open(site, id), await open(site, id, `options="mode=${mode}"`)];
    await compare(site, name, pages, WINDOW_MS.mode);
  }
  const server = await startOurs(undefined, '--origin', site.origin);
  try {
    const pages = [await open(site, 'snake'), await open(site, 'snake', `server="${server.url}" contest`)];
    await clickText(pages[1], 'Start ranked');
    await (await find(pages[1], 'input[name=player]')).type('Ada\n');
    await untilStatus(pages[1], 'playing');
    await compare(site, 'snake in a contest', pages, WINDOW_MS.contest);
  } finally {
    await server.stop();
  }
}
