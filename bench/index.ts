// Figures beside their targets, from the build. With no argument it runs what users feel most, in under ten minutes.
// `npm run bench -- <name>` runs one part or one row of the browser's, and `more` runs the rest.
import { spawnSync } from 'node:child_process';
import { ROWS } from './browser/stage.js';
import { chosen } from './headless/harness.js';

const BYTES = ['bench/bytes.ts'];
const BROWSER = 'bench/browser/index.ts';
const SERVER = 'bench/server/index.ts';
const HEADLESS = ['bench/headless/index.ts'];
const FELT_ROWS = ['start', 'screens', 'calls', 'review', 'frames', 'tasks', 'home'];

const USUAL = [[BROWSER, ...FELT_ROWS], [SERVER, 'moves'], HEADLESS];
const NAMED: Record<string, string[][]> = {
  more: [
    BYTES,
    [BROWSER, ...ROWS.filter((row) => !FELT_ROWS.includes(row))],
    [SERVER, 'growth', 'capacity', 'streams', 'worst', 'race', 'boards'],
  ],
  bytes: [BYTES],
  browser: [[BROWSER]],
  server: [[SERVER]],
  headless: [HEADLESS],
  ...Object.fromEntries(ROWS.map((row) => [row, [[BROWSER, row]]])),
};

for (const command of process.argv.length > 2 ? chosen(NAMED).flat() : USUAL) {
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', ...command], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
