import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { createPluginServer } from './server.mjs';

const USUAL_PORT = 8000;

const HELP = `Usage: mini-games-panel [DIR] [--port N]

Serves the games panel on localhost with the .js, .mjs and .cjs plugins in DIR.
The open page reloads a file when it is saved, added or removed.

  DIR         ~/.snow/plugin/games by default, if it exists
  --port N    $PORT, or else ${USUAL_PORT} or any free port`;

function readFolder(positionals, from) {
  if (positionals.length > 1) throw new Error(`give one folder, not ${positionals.length}`);
  const usual = join(homedir(), '.snow', 'plugin', 'games');
  if (!positionals.length) return existsSync(usual) ? usual : undefined;
  // Windows shells, and quotes in any shell, leave a ~ as it is.
  const folder = resolve(from, positionals[0].replace(/^~(?=$|[\\/])/, homedir));
  if (!existsSync(folder)) throw new Error(`there is no folder ${folder}`);
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file: give the folder that holds it`);
  return folder;
}

async function listen(server, asked) {
  if (asked && !(/^\d+$/.test(asked) && asked < 2 ** 16)) throw new Error(`"${asked}" is no port number`);
  try {
    await once(server.listen(Number(asked || USUAL_PORT), 'localhost'), 'listening');
  } catch (error) {
    if (error.code !== 'EADDRINUSE') throw error;
    if (asked) throw new Error(`port ${asked} is in use`, { cause: error });
    await once(server.listen(0, 'localhost'), 'listening');
  }
  return `http://localhost:${server.address().port}`;
}

/**
 * Reads the command line and starts the server. A relative folder is found from `from`, `demo` adds the demo, and
 * `beside` is given the HTTP server to add to.
 */
export async function serveFromCommandLine({ from = '.', demo = false, dist, beside } = {}) {
  try {
    const { values, positionals } = parseArgs({
      options: { port: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
      allowPositionals: true,
    });
    if (values.help) return console.log(HELP);
    const folder = readFolder(positionals, from);
    const server = createPluginServer({ folder, demo, dist });
    await beside?.(server);
    const origin = await listen(server, values.port ?? process.env.PORT);
    if (folder) console.log(`The panel is at ${origin}/ with the plugins in ${folder}`);
    else if (!demo) console.log(`The panel is at ${origin}/ (name a folder to add its plugins)`);
    if (demo) console.log(`The demo is at ${origin}/demo/`);
  } catch (error) {
    console.error(`mini-games-panel: ${error.message}`);
    process.exitCode = 1;
  }
}
