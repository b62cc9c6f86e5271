// Sets up whatever is missing, builds, and runs the four suites. Names such as `node` or `e2e` run only those.
// Three more run only when named: `fuzz`; `sweeps`, the slow rest of test/e2e; and `cluster`, which needs PostgreSQL and nginx.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { generateSources } from './generate/sources.mjs';
import { runOrExit } from './lib/run.mjs';
import { installBrowser, installPackages, installServices } from './lib/set-up.mjs';

/** A file's folder, except that the fuzzers in the server's run with the other fuzzers. */
const groupOf = (path) => (/^server.fuzz-/.test(path) ? 'fuzz' : path.split(/[\\/]/)[0]);

const testFiles = (wanted) =>
  readdirSync('test', { recursive: true })
    .filter((path) => path.endsWith('.test.ts') && wanted(groupOf(path)))
    .map((path) => `test/${path}`)
    .sort();

const nodeTest = (files) => [
  '--import',
  'tsx',
  '--import',
  './test/support/seed-process.mjs',
  '--test',
  '--test-reporter=spec',
  '--test-concurrency=2',
  ...files,
];

/** The main path through each part, and as many as keep `npm test` under five minutes. */
const MAIN_PATHS = /\/(package|panel|rooms)\.test\.ts$/;
const pageFiles = testFiles((folder) => folder === 'e2e');

const USUAL = {
  node: nodeTest(
    testFiles((folder) => !['browser', 'e2e', 'server', 'fuzz', 'hosts', 'cluster'].includes(folder)),
  ),
  browser: ['node_modules/@web/test-runner/dist/bin.js'],
  server: nodeTest(testFiles((folder) => folder === 'server')),
  e2e: nodeTest(pageFiles.filter((path) => MAIN_PATHS.test(path))),
};
const SUITES = {
  ...USUAL,
  // An input that makes a reader take far more memory than it is long ends the process.
  fuzz: ['--max-old-space-size=256', ...nodeTest(testFiles((folder) => folder === 'fuzz'))],
  sweeps: nodeTest(pageFiles.filter((path) => !MAIN_PATHS.test(path))),
  cluster: nodeTest(testFiles((folder) => folder === 'cluster')),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
const unknown = chosen.find((name) => !SUITES[name]);
if (unknown) throw new Error(`No suite is called "${unknown}". There are: ${Object.keys(SUITES).join(', ')}`);

installPackages();
generateSources();
const opensPages = chosen.includes('e2e') || chosen.includes('sweeps');
if (opensPages || chosen.includes('browser')) await installBrowser();
if (chosen.includes('cluster')) installServices();
if (opensPages) runOrExit('node', ['scripts/build.mjs']);
else if (['server', 'fuzz', 'cluster'].some((name) => chosen.includes(name)))
  runOrExit('node', ['scripts/build.mjs', '--server']);

let passed = 0;
let failed = 0;
for (const name of chosen) {
  const child = spawn(process.execPath, SUITES[name], { stdio: ['ignore', 'pipe', 'inherit'] });
  let output = '';
  child.stdout.on('data', (data) => (output += data)).pipe(process.stdout);
  const [code] = await once(child, 'close');
  const lastCount = (pattern) => Number([...output.matchAll(pattern)].at(-1)?.slice(1).find(Boolean) ?? 0);
  passed += lastCount(/ℹ pass (\d+)|(\d+) passed/g);
  // A suite that dies without a count has failed all the same.
  failed += lastCount(/ℹ fail (\d+)|(\d+) failed/g) || (code === 0 ? 0 : 1);
}
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
