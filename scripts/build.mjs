// Writes dist/ and server/dist/. To save time, `--script-tag` renews only mini-games.js and its chunks, a little
// larger, and `--server` only the server and the modules that it imports.
import { rmSync } from 'node:fs';
import { rollup } from 'rollup';
import everything, { arenaWorker, cards, dist, library, scriptTag } from '../rollup.config.mjs';
import { generateSources } from './generate/sources.mjs';
import { writeDshPlugin } from './lib/dsh.mjs';
import { writeLanguageScripts } from './lib/languages.mjs';
import { runOrExit } from './lib/run.mjs';
import { buildServer } from './lib/server.mjs';

const [wantsScriptTag, wantsServer] = ['--script-tag', '--server'].map((flag) => process.argv.includes(flag));
const isWhole = !wantsScriptTag && !wantsServer;
const configs = isWhole
  ? everything
  : [...(wantsScriptTag ? [scriptTag({ quick: true }), arenaWorker] : []), ...(wantsServer ? [library] : [])];

function onwarn(warning, warn) {
  // Rollup would go on, and write a script that no browser can load.
  if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(`${warning.message} Is it installed?`);
  const isOthersCycle = warning.code === 'CIRCULAR_DEPENDENCY' && warning.ids[0].includes('node_modules');
  if (!isOthersCycle) warn(warning);
}

generateSources();
if (isWhole || wantsScriptTag) rmSync(isWhole ? dist : `${dist}/chunks`, { recursive: true, force: true });
// The builds for browsers share their modules, which are then compiled once.
const compiled = new Map();
for (const config of configs) {
  const cache = config !== library && { modules: [...compiled.values()] };
  const bundle = await rollup({ ...config, cache, onwarn });
  for (const module of bundle.cache?.modules ?? []) compiled.set(module.id, module);
  await bundle.write(config.output);
  await bundle.close();
}
if (isWhole) {
  // `npm run typecheck` does the checking.
  const declarationsOnly = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--stripInternal'];
  runOrExit('npx', ['tsc', ...declarationsOnly, '--noCheck', '--outDir', `${dist}/types`]);
  runOrExit('node', ['scripts/generate.mjs', '--dist']);
  writeLanguageScripts(dist, cards);
  writeDshPlugin(dist);
}
if (isWhole || wantsServer) buildServer({ withTypes: isWhole });
