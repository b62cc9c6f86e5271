// Counts what a real page fetches, each file gzipped at level 9, and fails when a budget is passed.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { click, DIST, find, PHONE, Site, sleep, until, untilStatus } from '../test/support/browser.js';

const KB = 1024;
const QUIET_MS = 400;
const BUDGETS = { collapsed: 12 * KB, embedded: 32 * KB, inPanel: 40 * KB, further: 8 * KB };

const site = await new Site().start();
const sizeOf = (path: string) => gzipSync(readFileSync(path.replace('/dist', DIST)), { level: 9 }).length;

/** The bytes fetched since the last call, once the requests have stopped coming. It fails without `atLeast` of them. */
async function fetched(atLeast = 0): Promise<number> {
  for (let tries = 0, seen = -1; seen < Math.max(site.requests.length, atLeast); tries++) {
    if (tries > 60) throw new Error('nothing was fetched');
    seen = site.requests.length;
    await sleep(QUIET_MS);
  }
  const paths = new Set(site.requests.splice(0).filter((path) => path.startsWith('/dist/')));
  return [...paths].reduce((sum, path) => sum + sizeOf(path), 0);
}

function report(what: string, bytes: number, budget: number): string {
  if (bytes > budget) process.exitCode = 1;
  return `${what} ${(bytes / KB).toFixed(2).padStart(5)} of ${budget / KB} KB${bytes > budget ? ' MISSED' : ''}`;
}

const panel = await site.visit('<mini-games-panel></mini-games-panel>');
await find(panel, '[part=launcher]');
console.log(report('collapsed panel', await fetched(), BUDGETS.collapsed));
const ids: string[] = await panel.evaluate(
  `import('/dist/mini-games.js').then(({getGames}) => getGames().map(({id}) => id))`,
);

for (const id of ids.filter((id) => id !== 'holdem')) {
  await site.closePages();
  const embed = await site.visit(`<mg-${id} autostart></mg-${id}>`, { viewport: PHONE });
  await until(embed, `events.some(({type}) => type === 'start')`);
  const embedded = await fetched();

  const page = await site.visit('<mini-games-panel></mini-games-panel>');
  await click(page, '[part=launcher]');
  await click(page, `[data-game="${id}"]`);
  await untilStatus(page, 'ready');
  await page.keyboard.press('Enter');
  const inPanel = await fetched();

  // What the game adds to a page in which another has been played.
  const second = await site.visit(
    `<mg-${id === 'snake' ? '2048' : 'snake'}></mg-${id === 'snake' ? '2048' : 'snake'}>`,
  );
  await untilStatus(second, 'ready');
  await fetched();
  await second.evaluate((id) => document.body.appendChild(document.createElement(`mg-${id}`)).start(), id);
  const further = await fetched(1);

  const figures = [
    report('embedded', embedded, BUDGETS.embedded),
    report('in the panel', inPanel, BUDGETS.inPanel),
    report('as a further game', further, BUDGETS.further),
  ];
  console.log(id.padEnd(12), figures.join(' | '));
}
const TEXT_PLUGIN = `{id: 'text', name: 'Text', init() {}, handleInput() {}, tick() {}, render: () => ['x'], getStatus: () => 'playing'}`;
const library = `(await import('/dist/mini-games.js'))`;
const add = (markup: string) => `document.body.innerHTML = '${markup}'; await game.start?.()`;
const strike = (key: string) =>
  `game.dispatchEvent(new KeyboardEvent('keydown', {key: '${key}', bubbles: true}))`;

/** What each lazy extra adds to a page in which a game is being played: name, budget in KB, that game, the trigger. */
const EXTRAS: [string, number, string, string][] = [
  ['sound', 1, 'snake', `game.shadowRoot.querySelector('[aria-pressed]').click()`],
  ['Chinese', 3, 'sudoku', `game.lang = 'zh'`],
  ['end screen and replay viewer', 4, 'snake', 'await game.playReplay(await game.getReplay())'],
  ['Sudoku hint', 5, 'sudoku', 'await game.hint()'],
  ['hard or given Sudoku', 4, 'sudoku', `game.difficulty = 'hard'`],
  ['Gomoku opponent', 5, 'gomoku', strike('Enter')],
  ['Othello opponent', 24, 'othello', `${strike('ArrowRight')}; ${strike('Enter')}`],
  [
    'text plugin runner',
    10,
    'snake',
    `${library}.registerGame(${TEXT_PLUGIN}); ${add('<mg-game id="game" game="text"></mg-game>')}`,
  ],
  ["Hold'em", 64, 'snake', add('<mg-holdem id="game"></mg-holdem>')],
  ['Game Center lobby', 80, 'snake', add('<mg-game-center id="game"></mg-game-center>')],
];

for (const [name, budget, id, trigger] of EXTRAS) {
  await site.closePages();
  const page = await site.visit(`<mg-${id} id="game"></mg-${id}>`);
  await page.evaluate('game.start()');
  await fetched();
  await page.evaluate(`(async () => { ${trigger} })()`);
  const bytes = await fetched(1);
  console.log(report(name.padEnd(29), bytes, budget * KB));
}
await site.stop();
