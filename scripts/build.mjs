// Writes dist/. With `--script-tag`, only what the demo and the browser tests load.
import { rmSync } from 'node:fs';
import { rollup } from 'rollup';
import everything, { arenaWorker, scriptTag } from '../rollup.config.mjs';
import { generateSources } from './generate/sources.mjs';
import { writeDshPlugin } from './lib/dsh.mjs';
import { runOrExit } from './lib/run.mjs';

const dist = scriptTag.output.dir;
const scriptTagOnly = process.argv.includes('--script-tag');

function onwarn(warning, warn) {
  // Rollup would go on, and write a script that no browser can load.
  if (warning.code === 'UNRESOLVED_IMPORT') throw new Error(`${warning.message} Is it installed?`);
  const isOthersCycle = warning.code === 'CIRCULAR_DEPENDENCY' && warning.ids[0].includes('node_modules');
  if (!isOthersCycle) warn(warning);
}

generateSources();
rmSync(dist, { recursive: true, force: true });
for (const config of scriptTagOnly ? [scriptTag, arenaWorker] : everything) {
  const bundle = await rollup({ ...config, onwarn });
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
