// What a race of eight costs the main thread in a frame, as a multiple of the same round played alone.
import assert from 'node:assert/strict';
import { connect } from 'mini-games-panel/online';
import type { Page } from 'puppeteer-core';
import type { Action } from '../../src/core/index.js';
import { find, sleep, until, type Site } from '../../test/support/browser.js';
import { loadEngine } from '../../test/support/catalog.js';
import { raceAsBot } from '../../test/support/racers.js';
import { atMost, figure, note } from '../headless/harness.js';
import { startOurs } from '../server/processes.js';
import { playedOn } from './players.js';
import { busyTime, openPlain, openPlayed, repeatActions, untilDrawn } from './stage.js';

/** One with ghosts, one whose boards often stand still, and one whose boards never do. */
const GAMES = { dino: 'ghosts', tetris: 'boards', snake: 'boards' };
const RIVALS = 7;
const MOST = 2;
const WARM_UP_MS = 4000;
const WINDOW_MS = 10_000;
const ROUND_TICKS = 20 * 60;
const MAX_ROOMS = 10;

/** A race asks for each frame twice: for the player's game, and for the rivals. */
const COUNT_EACH_FRAME_ONCE = `{
  let last;
  requestAnimationFrame = (draw) => requestFrame((time) => {
    if (time !== last) framesDrawn++;
    draw((last = time));
  });
}`;

/** Stacks that were all alike would share more of their pictures than people's do. */
const firstDrop = (seat: number): Action[] => [
  ...Array<Action>(Math.abs(seat - 3)).fill(['move', seat < 3 ? 'left' : 'right']),
  ['drop'],
];

/** A page in a race's countdown, and the round that it will play. There is none where a bot would not last on the seed. */
async function enterRace(site: Site, url: string, id: string) {
  const engine = await loadEngine(id);
  const bots = await Promise.all(
    Array.from({ length: RIVALS }, (_, seat) => connect(url, { name: `Bot ${seat}` })),
  );
  const rooms = [await bots[0].rooms.create({ game: id })];
  for (const me of bots.slice(1)) rooms.push(await me.rooms.join(rooms[0].invitation));
  const stops = bots.map((me, seat) =>
    raceAsBot(me, rooms[seat], engine, {
      lateMs: 50 * seat,
      opening: id === 'tetris' ? firstDrop(seat) : [],
    }),
  );
  const stop = () => bots.forEach((me, seat) => (stops[seat](), me.close()));

  const page = await openPlain(site, `<mg-${id} id="game" server="${url}">`);
  await page.evaluate(`game.invitation = '${rooms[0].invitation}'`);
  await (await find(page, 'input[name=player]')).type('Ada\n');
  await find(page, '.people');
  await rooms[0].start();
  await find(page, '.race');
  const replay = playedOn(engine, rooms[0].view.table.deal.seed, ROUND_TICKS);
  if (replay) await repeatActions(page, replay);
  return { page, replay, stop };
}

/** Both pages run at once, so whatever else the machine is doing weighs on both alike. */
async function costsOf(pages: Page[]): Promise<number[]> {
  await sleep(WARM_UP_MS);
  for (const page of pages) await page.evaluate(COUNT_EACH_FRAME_ONCE);
  const costs = await Promise.all(pages.map((page) => busyTime(page, WINDOW_MS)));
  for (const page of pages)
    assert.equal(await page.evaluate('game.status'), 'playing', 'the game must be alive throughout');
  return costs.map(({ ms, frames }) => ms / frames);
}

async function measure(site: Site, url: string, id: string, rivals: string): Promise<boolean> {
  const { page, replay, stop } = await enterRace(site, url, id);
  try {
    if (!replay) return false;
    const alone = await openPlayed(site, replay);
    await until(page, `game.status === 'playing'`);
    await untilDrawn(page, 'game');
    await alone.evaluate('game.start()');
    const [aloneMs, raceMs] = await costsOf([alone, page]);
    const boards = await page.$$('>>> .rival-stage canvas');
    assert.equal(boards.length, rivals === 'boards' ? RIVALS : 0, 'the boards must be on show');
    // A rival who has not lasted would have made it cheaper.
    if (await page.$('>>> .race .over')) return false;
    note(`${id}, a frame`, `${figure(aloneMs)} ms alone, ${figure(raceMs)} ms in a race`);
    atMost(`${id}, with ${RIVALS} ${rivals}`, raceMs / aloneMs, MOST, '× playing alone');
    return true;
  } finally {
    stop();
    await site.closePages();
  }
}

export default async function race(site: Site): Promise<void> {
  const server = await startOurs(undefined, '--origin', site.origin);
  try {
    for (const [id, rivals] of Object.entries(GAMES)) {
      for (let rooms = 1; !(await measure(site, server.url, id, rivals)); rooms++)
        assert.ok(rooms < MAX_ROOMS, `the bot never lasted ${ROUND_TICKS} ticks in ${id}`);
    }
  } finally {
    await server.stop();
  }
}
