// A board of a million, all on one day and with one score and time, read by the player who is last.
import { join } from 'node:path';
import { connect } from 'mini-games-panel/online';
import { spanOf, today } from '../../server/src/contests/calendar.js';
import { createRound } from '../../src/core/index.js';
import { loadEngine } from '../../test/support/catalog.js';
import { startPostgres } from '../../test/support/postgres.js';
import { query } from '../../test/support/query.js';
import { scratchFolder } from '../../test/support/scratch.js';
import { atMost, figure, quantile } from '../headless/harness.js';
import { startOurs } from './processes.js';

const ENTRIES = 1_000_000;
/** The shortest runs that entries can leave as they arrive, and so the most. */
const RUN = 1000;
const READS = 100;
const PERIODS = ['today', 'week', 'all'] as const;

/** Writes the rows that so many players would have left, since playing their rounds would take an hour. */
async function fill(database: string): Promise<void> {
  const numbers = (step: number) =>
    `with recursive numbers(n) as (select ${ENTRIES} union all select n + ${step} from numbers where n + ${step} < ${2 * ENTRIES})`;
  const key = `'${'0'.repeat(37)}' || n`;
  const statements = [
    `${numbers(1)} insert into mg_players select 'p' || n, 'k' || n, 'Player ' || n, 0, 0, 0 from numbers`,
  ];
  for (const period of PERIODS) {
    const list = `'memory/1/normal ${spanOf(period, today()).name}'`;
    statements.push(
      `${numbers(1)} insert into mg_places select ${list}, ${key}, 'p' || n, 'a' || n, ${today()}, 1000, 9000 from numbers`,
      `${numbers(RUN)} insert into mg_runs select ${list}, case n when ${ENTRIES} then '' else ${key} end, ${RUN} from numbers`,
    );
  }
  for (const statement of [...statements, 'analyze']) await query(database, statement);
}

async function measure(name: string, database: string): Promise<void> {
  await (await startOurs(database)).stop();
  await fill(database);
  const server = await startOurs(database);
  const me = await connect(server.url, { name: 'Last' });
  const attempt = await me.contests.start({ game: 'memory' });
  const round = createRound(await loadEngine('memory'), { seed: attempt.seed });
  while (!round.outcome)
    for (let cell = 0; cell < 16; cell++) round.act(['flip', Math.floor(16 * Math.random())]);
  await attempt.finish(round.replay());
  for (const period of PERIODS) {
    const waits = [];
    for (let read = 0; read < READS; read++) {
      const start = performance.now();
      const offset = read % 2 ? ENTRIES - 10 : 0;
      const { own, entries } = await me.contests.board({ game: 'memory', period, offset });
      waits.push(performance.now() - start);
      if (own?.rank !== ENTRIES + 1 || entries[0].name !== `Player ${ENTRIES + offset}`)
        throw new Error(`the board is wrong: ${JSON.stringify([own, entries[0]])}`);
    }
    atMost(
      `A page and own rank, ${name}, ${period}: p95`,
      quantile(waits, 0.95),
      20,
      ` ms (median ${figure(quantile(waits, 0.5))})`,
    );
  }
  me.close();
  await server.stop();
}

export async function boards(): Promise<void> {
  await measure('SQLite', join(scratchFolder(), 'games.db'));
  const postgres = await startPostgres();
  await measure('PostgreSQL', await postgres.database());
  await postgres.stop();
}
