// How soon a first-time visitor on a slow network sees each screen that is not a plain game.
import { connect } from 'mini-games-panel/online';
import { writeLink } from '../../src/challenge/code.js';
import { challengeOf, finishedRound } from '../../test/challenge/support.js';
import type { Site } from '../../test/support/browser.js';
import { PLAYS } from '../../test/support/catalog.js';
import { note, sampleOf, SEED } from '../headless/harness.js';
import { startOurs } from '../server/processes.js';
import { wholeLibrary } from './interfaces.js';
import { againstYardstick, type Arrival } from './slow-network.js';

async function screensOf(url: string, invitation: string): Promise<Record<string, Arrival>> {
  const [{ id, mode, name }] = sampleOf(
    PLAYS.filter(({ mode }) => mode),
    1,
  );
  const { link } = await writeLink(url, challengeOf(await finishedRound('dino', { seed: SEED })));
  return {
    [name]: { body: `<mg-${id} options="mode=${mode}">` },
    statistics: { body: '<mg-stats>', sign: 'button' },
    'a challenge link': { body: '<mg-dino challenges>', fragment: new URL(link).hash, sign: '.challenger' },
    'an invitation': {
      body: `<mg-gomoku server="${url}" invitation="${invitation}">`,
      sign: 'input[name=player]',
    },
    'a contest': { body: `<mg-snake server="${url}" contest>`, sign: '[part~=start]' },
    'a leaderboard': { body: `<mg-leaderboard server="${url}" game="snake">`, sign: '.empty' },
  };
}

export default async function screens(site: Site): Promise<void> {
  // With everything in one script, its size is all that counts, whatever the screen.
  const { 'all in one': allInOne, ...ways } = await wholeLibrary(site);
  const time = await againstYardstick(site);
  const server = await startOurs(undefined, '--origin', site.origin);
  const host = await connect(server.url, { name: 'Ada' });
  try {
    const { invitation } = await host.rooms.create({ game: 'gomoku' });
    for (const [screen, arrival] of Object.entries(await screensOf(server.url, invitation)))
      for (const [way, scripts] of Object.entries(ways))
        note(`${screen}, ${way}`, await time(scripts, arrival));
    note('a game, all in one', await time(allInOne, { body: '<mg-snake>' }, 1));
  } finally {
    host.close();
    await server.stop();
  }
}
