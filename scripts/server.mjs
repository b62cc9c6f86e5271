// Runs `mini-games-server` from a clone, building it first if it is missing or older than its source.
import { readdirSync, statSync } from 'node:fs';
import { runOrExit } from './lib/run.mjs';
import { installPackages } from './lib/set-up.mjs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const sources = ['src', 'components', 'locales', 'server/src'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
);
const builtAt = Math.min(changedAt('server/dist/command.js'), changedAt('dist/mini-games.js'));

installPackages();
if (sources.some((path) => changedAt(path) > builtAt)) {
  // Not on standard output, which `export` fills with CSV.
  console.error('Building. This can take a minute or two.');
  runOrExit('node', ['scripts/build.mjs']);
}

// The database is kept in the folder that npm was called from.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../server/dist/command.js');
