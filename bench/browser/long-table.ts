// The longest task while the Game Center opens, closes, exports and replays the longest match that it allows.
import { createClient } from '../../src/center/index.js';
import { agentMove } from '../../src/holdem/agents/decide.js';
import { REGULARS } from '../../src/holdem/agents/regulars.js';
import { MAX_HANDS } from '../../src/holdem/limits.js';
import { act, nextHand } from '../../src/holdem/match.js';
import { restoreMatch } from '../../src/holdem/saved.js';
import { Person, scratchFile } from '../../test/e2e/center-support.js';
import type { Site } from '../../test/support/browser.js';
import { MOST_MS, reportLongest } from './trace.js';

/** A backup with one six-handed table that is two hands short of the longest match. */
async function longBackup(): Promise<string> {
  const client = createClient({ noStorage: true });
  const opponents = REGULARS.slice(1).map(({ versionId }) => versionId);
  await client.tables.create({ opponents, stack: 1e7, handsPerLevel: 0, seed: 'long' });
  const backup = JSON.parse(await client.backup());
  const match = restoreMatch(backup.tables[0].match);
  while (match.moves.length < MAX_HANDS - 1) {
    const { turn, hand } = match;
    if (hand.phase === 'over') nextHand(match, turn);
    else act(match, hand.toAct ? await agentMove(match) : { seat: 0, turn, action: { type: 'fold' } });
  }
  backup.tables[0].match = match;
  return JSON.stringify(backup);
}

export default async function longTable(site: Site): Promise<void> {
  const backup = scratchFile('long.json', await longBackup());
  const person = await Person.arrive(site);
  const step =
    (sign: string, ...buttons: string[]) =>
    () =>
      person.press(...buttons).then(() => person.see(sign));
  await person.press('Backup and restore');
  await person.upload('Restore a backup', backup);
  // The first table of a page also loads the code and the drawings, which the center's row measures.
  await person.press('Resume', 'Back to lobby');
  await reportLongest(person.page, MOST_MS.toOpen, {
    'long table: open': step('mg-holdem-table', 'Resume'),
    'long table: close': step('.setup', 'Room options', 'Close room', 'End the match'),
  });
  await person.press('My Tables', 'View', 'Download');
  let file = '';
  const downloads = ['PHH', 'Public', 'Referee'].map((kind) => [
    `long table: ${kind} file`,
    async () => (file = await person.download(kind)),
  ]);
  await reportLongest(person.page, MOST_MS.toOpen, Object.fromEntries(downloads));
  await person.press('Back to lobby', 'My Tables');
  await reportLongest(person.page, MOST_MS.toOpen, {
    'long table: view referee file': () =>
      person.upload('Open a replay', file).then(() => person.see('.chapter')),
  });
}
