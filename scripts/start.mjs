// Builds, then serves the demo and, as `npx mini-games-panel [DIR]` does, a folder of plugins.
import { runOrExit } from './lib/run.mjs';
import { installPackages } from './lib/set-up.mjs';

installPackages();
runOrExit('node', ['scripts/build.mjs']);

// The server needs the packages that may only just have been installed.
const { serveFromCommandLine } = await import('../cli/command.mjs');
await serveFromCommandLine({ from: process.env.INIT_CWD, demo: true, dist: process.env.DIST });
