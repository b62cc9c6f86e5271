import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from './browser.js';
import { GAME_IDS } from './catalog.js';
import { scratchFolder } from './scratch.js';

export { scratchFolder };

/** Runs a command and gives what it printed. A failure fails the test, with that output. */
export async function run(cwd: string, [command, ...values]: string[], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(command, values, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  const [code] = await once(child, 'close');
  assert.equal(code, 0, `${command} ${values.join(' ')} failed:\n${output}`);
  return output;
}

/** `npm pack` on the present build, into `mini-games-panel.tgz` in this folder. */
export async function pack(folder: string): Promise<string> {
  const stage = scratchFolder();
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  // Packing runs `prepare`, which would build again while other tests read the build.
  delete manifest.scripts.prepare;
  writeFileSync(join(stage, 'package.json'), JSON.stringify(manifest));
  for (const path of [...manifest.files, 'LICENSE', 'README.md']) {
    const source = path === 'dist' ? DIST : path;
    if (existsSync(source)) cpSync(source, join(stage, path), { recursive: true });
  }
  await run(stage, ['npm', 'pack', '--silent']);
  const tarball = join(folder, 'mini-games-panel.tgz');
  renameSync(join(stage, `${manifest.name}-${manifest.version}.tgz`), tarball);
  return tarball;
}

/** The names that each entry point must export. */
const EXPORTS: Record<string, string> = {
  '': 'registerGame getGames getGame loadPlugins defineGameTag registerLanguage getScores getHistory exportData importData onDataChange clearData createRound verifyReplay',
  '/core': 'createRound verifyReplay',
  '/holdem': 'parseCards evaluate categoryOf playHand parsePhh formatPhh',
  '/center': 'createClient registerTable registerLobbyExtension registerDecider',
  '/online': 'connect OnlineError',
  '/react': 'Panel Game GameCenter Stats Holdem Snake Game2048',
  '/vue': 'isCustomElement',
  '/games/holdem': 'HoldemElement',
  ...Object.fromEntries(GAME_IDS.map((id) => [`/games/${id}`, ''])),
  ...Object.fromEntries(GAME_IDS.map((id) => [`/engines/${id}`, 'default'])),
  '/engines/sudoku': 'default solve generate',
  '/engines/minesweeper': 'default layMines',
  '/engines/othello': 'default solve chooseMove',
  '/engines/gomoku': 'default chooseMove',
};

export const ENTRY_POINTS = Object.keys(EXPORTS).map((path) => `mini-games-panel${path}`);

/** Uses the library as installed in `project`, from a Node process with no DOM and no loader. */
export async function checkExports(project: string): Promise<void> {
  const script = `
    import assert from 'node:assert/strict';
    import { existsSync } from 'node:fs';
    import { createRound, verifyReplay } from 'mini-games-panel/core';
    import snake from 'mini-games-panel/engines/snake';

    for (const [path, names] of Object.entries(${JSON.stringify(EXPORTS)})) {
      const module = await import('mini-games-panel' + path);
      for (const name of names.match(/\\w+/g) ?? []) assert.ok(module[name], path + ' lacks ' + name);
    }
    for (const path of ['dist/mini-games.js', 'dist/mini-games.all.js', 'custom-elements.json'])
      assert.ok(existsSync(new URL(import.meta.resolve('mini-games-panel/' + path))), path);
    assert.equal((await import('mini-games-panel')).getGames().length, ${GAME_IDS.length + 1});
    const round = createRound(snake, { seed: 'packed' });
    round.act(['turn', 'up']);
    round.step(120);
    assert.equal((await verifyReplay(snake, round.replay())).valid, true);`;
  writeFileSync(join(project, 'exports.mjs'), script);
  assert.equal(await run(project, [process.execPath, 'exports.mjs']), '');
}
