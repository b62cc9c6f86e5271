// How long the review of a whole game takes, and the longest task in it.
import assert from 'node:assert/strict';
import { createRound } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import { clickText, find, sleep, untilStatus, type Site } from '../../test/support/browser.js';
import { loadEngine } from '../../test/support/catalog.js';
import { atMost, SEED } from '../headless/harness.js';
import { openPlain } from './stage.js';
import { longestTasks, MOST_MS } from './trace.js';

const MOST_SECONDS = 10;

/** The computer against itself, so that the game is close and as long as people's are. */
async function closeGame(id: string) {
  const round = createRound(await loadEngine(id), { seed: SEED, difficulty: 'normal', side: 'friend' });
  const mind = await round.engine.opponent!.load();
  while (!round.outcome) assert.ok(round.act(finish(mind.think(round.state))), 'the move must be legal');
  return round.log.map(([, ...action]) => action);
}

export default async function review(site: Site): Promise<void> {
  for (const id of ['gomoku', 'othello']) {
    const actions = await closeGame(id);
    const page = await openPlain(site, `<mg-${id} id="game" options="side=friend" autostart>`);
    await untilStatus(page, 'playing');
    for (const action of actions) await page.evaluate((action) => game.act(action), action);
    await untilStatus(page, 'ended');
    let seconds = 0;
    const { judging } = await longestTasks(page, {
      async opening() {
        seconds = -performance.now() / 1000;
        await clickText(page, 'Review');
        await find(page, '.review');
      },
      async judging() {
        while (await page.$('>>> .review progress:not([hidden])')) await sleep(50);
        seconds += performance.now() / 1000;
      },
    });
    atMost(`${id}, a review of ${actions.length} moves`, seconds, MOST_SECONDS, ' s');
    atMost(`${id}, longest task in it`, judging, MOST_MS.inPlay, ' ms');
    await site.closePages();
  }
}
