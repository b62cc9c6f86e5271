import { buildSync } from 'esbuild';
import { rmSync } from 'node:fs';
import { runOrExit } from './run.mjs';

/** Writes server/dist, a file for each module. Its types need the library's to be built. */
export function buildServer({ withTypes }) {
  rmSync('server/dist', { recursive: true, force: true });
  buildSync({ entryPoints: ['server/src/**/*.ts'], outdir: 'server/dist', format: 'esm', target: 'node20' });
  if (withTypes) runOrExit('npx', ['tsc', '--project', 'server/tsconfig.build.json']);
}
