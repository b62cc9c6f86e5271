// Writes dist/. With `--script-tag`, only what the demo and the browser tests load.
import { rmSync } from 'node:fs';
import { rollup } from 'rollup';
import everything, { arenaWorker, scriptTag } from '../rollup.config.mjs';
import { runOrExit } from './lib/run.mjs';

const dist = scriptTag.output.dir;
const scriptTagOnly = process.argv.includes('--script-tag');

rmSync(dist, { recursive: true, force: true });
for (const config of scriptTagOnly ? [scriptTag, arenaWorker] : everything) {
  const bundle = await rollup(config);
  await bundle.write(config.output);
  await bundle.close();
}
if (!scriptTagOnly) {
  runOrExit('npx', [
    'tsc',
    '--noEmit',
    'false',
    '--declaration',
    '--emitDeclarationOnly',
    '--outDir',
    `${dist}/types`,
  ]);
}
