// The slow suite: real hosts, installed from the registry into temporary folders. Names such as `vue` run only those.
import { readdirSync } from 'node:fs';
import { finished } from 'node:stream/promises';
import { run } from 'node:test';
import { spec } from 'node:test/reporters';
import { findOnPath } from '../../scripts/lib/chrome.mjs';
import { runOrExit } from '../../scripts/lib/run.mjs';
import { installBrowser, installDebianPackage, installPackages } from '../../scripts/lib/set-up.mjs';

const hosts = readdirSync('test/hosts').flatMap((file) => file.match(/^(.*)\.test\.ts$/)?.[1] ?? []);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : hosts;
const unknown = chosen.find((name) => !hosts.includes(name));
if (unknown) throw new Error(`No host is called "${unknown}". There are: ${hosts.join(', ')}`);

installPackages();
await installBrowser();
if (chosen.includes('firefox') && !process.env.FIREFOX_PATH && !findOnPath('firefox-esr', 'firefox'))
  installDebianPackage('firefox-esr');
if (chosen.includes('webkit')) {
  const programs = { WebKitWebDriver: 'webkit2gtk-driver', 'xvfb-run': 'xvfb', xauth: 'xauth' };
  for (const [program, name] of Object.entries(programs))
    if (!findOnPath(program)) installDebianPackage(name);
}
runOrExit('node', ['scripts/build.mjs']);

// Each test file's process is started with these.
process.execArgv.push('--import', 'tsx', '--import', './test/support/seed-process.mjs');
let passed = 0;
let failed = 0;
const results = run({ files: chosen.map((name) => `test/hosts/${name}.test.ts`), concurrency: 2 })
  .on('test:pass', ({ details }) => details.type !== 'suite' && passed++)
  .on('test:fail', () => failed++)
  .compose(spec);
results.pipe(process.stdout);
await finished(results);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
