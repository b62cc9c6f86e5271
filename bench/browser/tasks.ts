// The longest task while a game loads, deals, is played, thinks and saves, in a page that has never seen it.
import { sleep, until, type Site } from '../../test/support/browser.js';
import { fumble, GAME_IDS, loadEngine } from '../../test/support/catalog.js';
import { report, sampleOf } from '../headless/harness.js';
import { ACTION_GAMES, recordRound } from './players.js';
import { inTask, openPlain, repeatActions, SCRIPT_TAG, untilDrawn } from './stage.js';
import { longestTasks, MOST_MS } from './trace.js';

const PLAY_MS = 3500;

async function measure(site: Site, id: string) {
  const replay = ACTION_GAMES.includes(id) ? await recordRound(id, 25 * 60) : undefined;
  const engine = id === 'holdem' ? undefined : await loadEngine(id);
  const setup = replay ? `seed="${replay.seed}"` : engine ? `difficulty="${engine.difficulties.at(-1)}"` : '';
  // The host has text of its own, so the browser's fonts are ready.
  const page = await openPlain(
    site,
    `<mg-${id} id="game" ${setup}></mg-${id}><p style="font:1em system-ui">A <b>host`,
    '',
  );
  const run = (code: string) => page.evaluate(inTask(code));
  return longestTasks(page, {
    async load() {
      await run(`library = import('${SCRIPT_TAG}')`);
      await until(page, `game.status === 'ready'`);
      if (engine) await untilDrawn(page, 'game');
    },
    async deal() {
      if (replay) await repeatActions(page, replay);
      await run('game.restart()');
    },
    async play() {
      if (engine && !replay) await fumble(page);
      // The opponent answers meanwhile, or Hold'em's regulars act.
      if (id === 'holdem') await page.keyboard.press('f');
      await sleep(replay || !engine || engine.opponent ? PLAY_MS : 0);
      await run('game.hint()');
    },
    save: () => run('game.pause()'),
  });
}

export default async function tasks(site: Site): Promise<void> {
  const { inPlay, toOpen } = MOST_MS;
  for (const id of [...sampleOf(GAME_IDS, 3), 'holdem']) {
    const longest = Object.entries(await measure(site, id));
    report(
      `${id}, longest task`,
      `${longest.map(([step, ms]) => `${step} ${Math.ceil(ms)}`).join(', ')} ms`,
      `${toOpen} to load or deal, else ${inPlay}`,
      longest.every(([step, ms]) => ms <= (step === 'load' || step === 'deal' ? toOpen : inPlay)),
    );
    await site.closePages();
  }
}
