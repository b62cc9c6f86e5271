// Keeps the boards in step with the attempts, from which alone they follow.
import { setImmediate as breathe } from 'node:timers/promises';
import { sql } from 'kysely';
import type { RoundResult } from 'mini-games-panel/online/serving';
import type { Db, Schema } from '../database/schema.js';
import { spanOf, type Span } from './calendar.js';
import { Ladder } from './ladder.js';

export type AttemptRow = Schema['mg_attempts'];

export const ladderOf = (db: Db, contest: string, { name }: Span): Ladder =>
  new Ladder(db, `${contest} ${name}`);

/** Changes contests' boards as one transaction. Their rows are its locks, and tell whoever watches them. */
export function changeBoards<T>(
  db: Db,
  contests: readonly string[],
  change: (db: Db) => Promise<T>,
): Promise<T> {
  return db.transaction().execute(async (held) => {
    for (const contest of [...new Set(contests)].sort()) {
      await held
        .insertInto('mg_contests')
        .values({ contest, revision: 1 })
        .onConflict((conflict) =>
          conflict.column('contest').doUpdateSet({ revision: sql`mg_contests.revision + 1` }),
        )
        .execute();
    }
    return change(held);
  });
}

/** Gives a player the place of their best attempt, or none, on each board that holds a day. */
export async function placePlayer(
  db: Db,
  { player, contest, day }: Pick<AttemptRow, 'player' | 'contest' | 'day'>,
) {
  const ranked = db
    .selectFrom('mg_attempts')
    .innerJoin('mg_players', 'mg_players.id', 'player')
    .select(['mg_attempts.id', 'mg_attempts.key', 'day', 'result'])
    .where('player', '=', player)
    .where('contest', '=', contest)
    .where('mg_attempts.key', '<>', '')
    .where('is_barred', '=', 0)
    .orderBy('mg_attempts.key')
    .limit(1);
  for (const period of ['day', 'week', 'all'] as const) {
    const span = spanOf(period, day);
    const ladder = ladderOf(db, contest, span);
    const within = span.days
      ? ranked.where('day', '>=', span.days[0]).where('day', '<=', span.days[1])
      : ranked;
    const best = await within.executeTakeFirst();
    const [placed] = await ladder.of([player]);
    if (best?.key === placed?.key) continue;
    if (placed) await ladder.remove(placed.key);
    if (!best) continue;
    const { score, timeMs }: RoundResult = JSON.parse(best.result);
    await ladder.add({ key: best.key, player, attempt: best.id, day: best.day, score, time_ms: timeMs });
  }
}

/** Brings each of a player's entries up to date, after `change` has done something to its attempt. */
export async function reviseEntries(
  db: Db,
  player: string,
  change?: (db: Db, id: string) => Promise<unknown>,
) {
  const attempts = db.selectFrom('mg_attempts').select(['id', 'player', 'contest', 'day']);
  for (const attempt of await attempts.where('player', '=', player).execute()) {
    await changeBoards(db, [attempt.contest], async (held) => {
      await change?.(held, attempt.id);
      await placePlayer(held, attempt);
    });
    await breathe();
  }
}

/** Has whoever watches a board with this player on it read it again. */
export async function announceEntries(db: Db, player: string): Promise<void> {
  const rows = await db
    .selectFrom('mg_attempts')
    .select('contest')
    .distinct()
    .where('player', '=', player)
    .execute();
  if (rows.length)
    await changeBoards(
      db,
      rows.map(({ contest }) => contest),
      async () => {},
    );
}
