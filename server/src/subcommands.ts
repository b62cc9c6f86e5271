// The operator's commands. They work on the database, so a server may be running or not.
import { existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { PERIODS, readChoice } from 'mini-games-panel/online/serving';
import { isPostgres, USUAL_DATABASE } from './database/open.js';
import { createGameServer, type GameServerOptions } from './game-server.js';
import type { Operator } from './operator.js';

export const SUBCOMMANDS_HELP = `  export GAME [NAME=VALUE]…   a board as CSV; difficulty, period, day, or a choice of the game's
  remove ENTRY                take an entry off every board
  rename PLAYER NAME          set a name that its player cannot change
  bar PLAYER, unbar PLAYER    refuse a player and hide their entries, or undo that`;

function exportBoard(operator: Operator, game: string, ...settings: string[]) {
  const pairs = settings.map((setting) => {
    const [, name, value] = /^([^=]+)=(.*)$/.exec(setting) ?? [];
    if (!name) throw new Error(`"${setting}" is not of the form NAME=VALUE`);
    return [name.trim().toLowerCase(), value];
  });
  const { period, day, ...options } = Object.fromEntries(pairs);
  const csv = operator.exportBoard({ game, options, day, period: readChoice('period', period, PERIODS) });
  return pipeline(csv, process.stdout, { end: false });
}

const SUBCOMMANDS: Record<
  string,
  { takes: string; run(operator: Operator, ...words: string[]): Promise<void> }
> = {
  export: { takes: 'GAME …', run: exportBoard },
  remove: { takes: 'ENTRY', run: (operator, entry) => operator.removeEntry(entry) },
  rename: {
    takes: 'PLAYER NAME …',
    run: (operator, player, ...name) => operator.renamePlayer(player, name.join(' ')),
  },
  bar: { takes: 'PLAYER', run: (operator, player) => operator.barPlayer(player) },
  unbar: { takes: 'PLAYER', run: (operator, player) => operator.barPlayer(player, false) },
};

export async function runSubcommand([name, ...words]: string[], options: GameServerOptions): Promise<void> {
  if (!Object.hasOwn(SUBCOMMANDS, name))
    throw new Error(`"${name}" is not one of the commands: ${Object.keys(SUBCOMMANDS).join(', ')}`);
  const { takes, run } = SUBCOMMANDS[name];
  const needed = takes.match(/\w+/g)!.length;
  if (words.length < needed || (words.length > needed && !takes.endsWith('…')))
    throw new Error(`usage: mini-games-server ${name} ${takes}`);
  const database = options.database || USUAL_DATABASE;
  if (!isPostgres(database) && !existsSync(database)) throw new Error(`there is no database ${database}`);
  const server = createGameServer({ ...options, isBesideServer: true });
  await run(server, ...words).finally(() => server.close());
}
