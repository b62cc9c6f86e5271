// Thirty games down one page: the same ten three times, so that the later tens bring no new code.
import { sleep, until, type Site } from '../../test/support/browser.js';
import { GAME_IDS } from '../../test/support/catalog.js';
import { atMost, figure, note, report } from '../headless/harness.js';
import { footprint } from './footprint.js';
import { HOST, openPlain, threadClock, untilDrawn } from './stage.js';

const GROUP = GAME_IDS.filter((_, index) => index % 2 === 0 || index === 1);
const GAME_HEIGHT = 500;
/** Linear growth makes the third ten cost what the second did; quadratic growth would make it 1.67 times that. */
const MOST_GROWTH = 1.25;

export default async function many(site: Site): Promise<void> {
  const tags = [...GROUP, ...GROUP, ...GROUP].map(
    (id) => `<mg-${id} style="height:${GAME_HEIGHT}px"></mg-${id}>`,
  );
  const page = await openPlain(site, tags.join(''));
  await page.evaluate('games = [...document.body.children]');
  await until(page, `games[0].status === 'ready'`);
  await sleep(2000);
  const inView = Math.ceil(HOST.height / GAME_HEIGHT);
  const loaded = await page.evaluate(`games.filter(({ status }) => status !== 'loading').length`);
  report(`${tags.length} games in a page`, `${loaded} loaded`, `the ${inView} in view`, loaded === inView);

  const clock = await threadClock(page);
  const groups = [];
  for (let first = 0; first < tags.length; first += GROUP.length) {
    const [before, start] = [await footprint(page), await clock()];
    for (let game = first; game < first + GROUP.length; game++) {
      await page.evaluate(`games[${game}].scrollIntoView(false)`);
      await untilDrawn(page, `games[${game}]`);
    }
    const ms = (await clock()) - start;
    groups.push({ ms, kilobytes: (await footprint(page)).kilobytes - before.kilobytes });
  }
  const [, second, third] = groups;
  note(
    'each further game',
    `${figure(third.ms / GROUP.length)} ms, ${figure(third.kilobytes / GROUP.length)} KB of heap`,
  );
  atMost('time of games 21 to 30', third.ms / second.ms, MOST_GROWTH, '× that of 11 to 20');
  atMost('heap of games 21 to 30', third.kilobytes / second.kilobytes, MOST_GROWTH, '× that of 11 to 20');
}
