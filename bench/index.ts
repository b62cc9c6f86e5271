// Every figure beside its target, from the build. `npm run bench -- <name>` runs one part, or one row of the browser's.
import { spawnSync } from 'node:child_process';
import { ROWS } from './browser/stage.js';
import { chosen } from './headless/harness.js';

const PARTS = {
  bytes: ['bench/bytes.ts'],
  browser: ['bench/browser/index.ts'],
  server: ['bench/server/index.ts'],
  headless: ['bench/headless/index.ts'],
};
const named = { ...PARTS, ...Object.fromEntries(ROWS.map((row) => [row, [...PARTS.browser, row]])) };

for (const command of process.argv.length > 2 ? chosen<string[]>(named) : Object.values(PARTS)) {
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', ...command], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
