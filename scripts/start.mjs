// Builds, then serves the demo, a game server for it and, as `npx mini-games-panel [DIR]` does, a folder of plugins.
import { mkdirSync } from 'node:fs';
import { runOrExit } from './lib/run.mjs';
import { installPackages } from './lib/set-up.mjs';

installPackages();
console.log('Building. This can take a minute or two.');
runOrExit('node', ['scripts/build.mjs']);

// The server needs the packages that may only just have been installed.
const { serveFromCommandLine } = await import('../cli/command.mjs');
const { createGameServer } = await import('mini-games-server');

function addGameServer(server) {
  mkdirSync('.cache', { recursive: true });
  const database = process.env.MINI_GAMES_DATABASE ?? '.cache/demo.db';
  return createGameServer({ database, path: '/games' }).attach(server).ready;
}

await serveFromCommandLine({
  from: process.env.INIT_CWD,
  demo: true,
  dist: process.env.DIST,
  beside: addGameServer,
});
