// Writes dist/. With `--script-tag` it renews only mini-games.js and its chunks, quickly and a little larger.
import { rmSync } from 'node:fs';
import { rollup } from 'rollup';
import everything, { arenaWorker, dist, library, scriptTag } from '../rollup.config.mjs';
import { generateSources } from './generate/sources.mjs';
import { writeDshPlugin } from './lib/dsh.mjs';
import { runOrExit } from './lib/run.mjs';

const scriptTagOnly = process.argv.includes('--script-tag');

function onwarn(warning, warn) {
  // Rollup would go on, and write a script that no browser can load.
  if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(`${warning.message} Is it installed?`);
  const isOthersCycle = warning.code === 'CIRCULAR_DEPENDENCY' && warning.ids[0].includes('node_modules');
  if (!isOthersCycle) warn(warning);
}

generateSources();
rmSync(scriptTagOnly ? `${dist}/chunks` : dist, { recursive: true, force: true });
// The builds for browsers share their modules, which are then compiled once.
const compiled = new Map();
for (const config of scriptTagOnly ? [scriptTag({ quick: true }), arenaWorker] : everything) {
  const cache = config !== library && { modules: [...compiled.values()] };
  const bundle = await rollup({ ...config, cache, onwarn });
  for (const module of bundle.cache?.modules ?? []) compiled.set(module.id, module);
  await bundle.write(config.output);
  await bundle.close();
}
if (!scriptTagOnly) {
  // `npm run typecheck` does the checking.
  const declarationsOnly = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--stripInternal'];
  runOrExit('npx', ['tsc', ...declarationsOnly, '--noCheck', '--outDir', `${dist}/types`]);
  runOrExit('node', ['scripts/generate.mjs', '--dist']);
  writeDshPlugin(dist);
}
