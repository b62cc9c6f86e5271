import { parseArgs } from 'node:util';
import { listen, urlsForOthers } from './standalone.js';
import { runSubcommand, SUBCOMMANDS_HELP } from './subcommands.js';

const HELP = `Usage: mini-games-server [command] [options]

  --port N           8080 by default; 0 picks a free one          MINI_GAMES_PORT or PORT
  --host H           127.0.0.1 by default; 0.0.0.0 for everyone   MINI_GAMES_HOST
  --database D       mini-games.db by default, or postgres://…    MINI_GAMES_DATABASE
  --origin URL       another site whose pages may connect         MINI_GAMES_ORIGIN
  --proxy ADDRESS    a proxy whose forwarded headers count        MINI_GAMES_PROXY
  --path /PATH       serve everything under this path             MINI_GAMES_PATH
  --game FILE        the module of an engine plugin of your own   MINI_GAMES_GAME
  --limits JSON      such as {"rooms": [100, 60]}                 MINI_GAMES_LIMITS

--origin, --proxy and --game may be repeated, or hold several with commas between.

Without a command, it serves. The commands work beside a running server:

${SUBCOMMANDS_HELP}`;

const one = { type: 'string' } as const;
const several = { type: 'string', multiple: true } as const;

function readJson(flag: string, text: string) {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error(`--${flag} is not JSON: ${text}`, { cause });
  }
}

async function run(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      port: one,
      host: one,
      database: one,
      origin: several,
      proxy: several,
      path: one,
      game: several,
      limits: one,
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(HELP);
  const given = (flag: keyof typeof values) =>
    `${values[flag] ?? process.env[`MINI_GAMES_${flag.toUpperCase()}`] ?? ''}`.trim();
  const listed = (flag: 'origin' | 'proxy') => given(flag).match(/[^\s,]+/g) ?? [];
  const shared = {
    database: given('database'),
    games: given('game').match(/[^\s,][^,]*/g) ?? [],
    limits: readJson('limits', given('limits') || '{}'),
  };
  if (positionals.length) return runSubcommand(positionals, shared);
  const port = given('port') || process.env.PORT?.trim() || '8080';
  if (!/^\d+$/.test(port) || +port >= 2 ** 16) throw new Error(`"${port}" is no port number`);

  const { url, close } = await listen({
    port: +port,
    host: given('host') || '127.0.0.1',
    ...shared,
    origins: listed('origin'),
    proxies: listed('proxy'),
    path: given('path'),
  });
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => close().then(() => process.exit()));
  console.log(`listening on ${url}`);
  for (const other of urlsForOthers(url)) console.log(`other devices can open ${other}`);
}

await run().catch((error: Error) => {
  // A refused connection to a name with two addresses has no message of its own.
  const [{ message }] = error instanceof AggregateError ? error.errors : [error];
  console.error(`mini-games-server: ${message}`);
  process.exit(1);
});
