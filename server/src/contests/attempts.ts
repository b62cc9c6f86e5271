import { createHmac, randomBytes } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import { OnlineError, type Deal, type RoundResult, type Upload } from 'mini-games-panel/online/serving';
import { Batches } from '../batches.js';
import type { Db } from '../database/schema.js';
import type { Player } from '../players.js';
import { dealOf } from '../rounds/deal.js';
import { isOutOfPauses, type Clock, type Pauses } from '../rounds/pace.js';
import { IDLE_MS, Recent } from '../rounds/rounds.js';
import type { Services } from '../services.js';
import { isClosed, today } from './calendar.js';
import type { Contest } from './contest.js';
import { changeBoards, placePlayer, reviseEntries, type AttemptRow } from './entries.js';
import { sortKey } from './ladder.js';

const ATTEMPT_FORMAT = 1;

const SWEEP_MS = 60_000;
const SETTLED_AT_ONCE = 10;

export const REMOVED: RoundResult = { score: 0, timeMs: 0, outcome: null, ranked: false, reason: 'removed' };

export interface Attempt extends Omit<AttemptRow, 'deal' | 'result'> {
  deal: Deal;
  result?: RoundResult;
}

const read = (row: AttemptRow): Attempt => ({
  ...row,
  deal: JSON.parse(row.deal),
  result: row.result ? JSON.parse(row.result) : undefined,
});

export const shelfOf = ({ id }: Pick<Attempt, 'id'>) => ({ holder: id, lane: '' });

interface Ending {
  attempt: Attempt;
  result: RoundResult;
  at: number;
}

/** Each player's one attempt at each contest on each day. */
export class Attempts {
  readonly pauses: Pauses;
  readonly #services: Services;
  readonly #db: Db;
  /** So that an upload reads nothing. */
  readonly #recent = new Recent<Attempt>();
  readonly #settling = new Batches(SETTLED_AT_ONCE, (endings: Ending[]) => this.#settleAll(endings));
  #secret?: string;

  constructor(services: Services) {
    const { db, limits, every } = services;
    this.#services = services;
    this.#db = db;
    this.pauses = { count: limits.pauses, ms: 1000 * limits.pauseSeconds };
    every(IDLE_MS, () => this.#recent.sweep());
    every(SWEEP_MS, () => this.sweep());
  }

  async byId(id: string): Promise<Attempt | undefined> {
    const row = await this.#db.selectFrom('mg_attempts').selectAll().where('id', '=', id).executeTakeFirst();
    // A node of a later release has begun it, and only such a node can tell what its log means.
    if (row && row.format !== ATTEMPT_FORMAT) throw new OnlineError('reload');
    return row && read(row);
  }

  /** Its id follows from who they proved to be, so that it stays spent when they delete their data. */
  async of(player: Player, contest: string, day: number): Promise<Attempt | undefined> {
    const attempt = await this.byId(await this.#derive('attempt', player.key, contest, day));
    return attempt && this.#upToDate(attempt);
  }

  /** Yesterday's while that is under way, and otherwise today's. */
  async current(player: Player, contest: string, day: number): Promise<Attempt | undefined> {
    const earlier = isClosed(day - 1, this.#services.uptime)
      ? undefined
      : await this.of(player, contest, day - 1);
    return earlier && !earlier.result ? earlier : this.of(player, contest, day);
  }

  /** Of two who begin at once, both get the attempt that was stored. */
  async begin(player: Player, { engine, options, key: contest }: Contest, day: number): Promise<Attempt> {
    const id = await this.#derive('attempt', player.key, contest, day);
    const deal = JSON.stringify(dealOf(engine, options, await this.#derive('seed', contest, day)));
    const blank = { format: ATTEMPT_FORMAT, status: 'playing', result: '', key: '' } as const;
    await this.#db
      .insertInto('mg_attempts')
      .values({ id, player: player.id!, contest, day, deal, began_at: Date.now(), ...blank })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return this.#recent.set(id, (await this.byId(id))!);
  }

  /** Gives the attempt, which has a result once it is over. */
  async take(id: string, player: string | undefined, upload: Upload): Promise<Attempt> {
    const { uptime } = this.#services;
    const attempt = this.#recent.get(id) ?? (await this.byId(id));
    if (!attempt || attempt.player !== player) throw new OnlineError('no-attempt');
    if (attempt.result) return attempt;
    this.#recent.set(id, attempt);
    if (!uptime.isCurrent) await uptime.beat();
    const [round, clock] = [this.#roundOf(attempt), this.clockOf(attempt)];
    const { part } = await (isClosed(attempt.day, uptime) ? round.stop(clock) : round.take(upload, clock));
    return part.result ? this.#settle(attempt, part.result) : attempt;
  }

  clockOf({ began_at }: Attempt): Clock {
    return { ms: Math.max(0, Date.now() - began_at), lostMs: this.#services.uptime.lostSince(began_at) };
  }

  /** Oldest first. */
  async finishedDays(player: string, contest: string, since: number): Promise<number[]> {
    const rows = await this.#db
      .selectFrom('mg_attempts')
      .select('day')
      .where('player', '=', player)
      .where('contest', '=', contest)
      .where('day', '>=', since)
      .where('status', '=', 'finished')
      .orderBy('day')
      .execute();
    return rows.map(({ day }) => day);
  }

  /** All that stays of an attempt is that it is spent, and that only until its day has closed. */
  forget(player: string): Promise<void> {
    return reviseEntries(this.#db, player, async (db, id) => {
      await db.deleteFrom('mg_parts').where('holder', '=', id).execute();
      const blank = {
        player: '',
        key: '',
        began_at: 0,
        status: 'deleted',
        result: JSON.stringify(REMOVED),
      } as const;
      await db.updateTable('mg_attempts').set(blank).where('id', '=', id).execute();
    });
  }

  /** Ends the attempts of closed days that were never finished, and drops those that were deleted. */
  async sweep(): Promise<void> {
    const db = this.#db;
    const { uptime } = this.#services;
    await uptime.beat();
    const left = db
      .selectFrom('mg_attempts')
      .select(['id', 'day'])
      .where('format', '=', ATTEMPT_FORMAT)
      .where('status', 'in', ['playing', 'deleted']);
    for (const { id, day } of await left.where('day', '<', today()).execute()) {
      const attempt = isClosed(day, uptime) && (await this.byId(id));
      if (!attempt) continue;
      if (attempt.status === 'deleted') {
        await db.deleteFrom('mg_parts').where('holder', '=', id).execute();
        await db.deleteFrom('mg_attempts').where('id', '=', id).execute();
      } else await this.#upToDate(attempt);
      await breathe();
    }
  }

  #roundOf(attempt: Attempt) {
    return this.#services.rounds.get({ ...shelfOf(attempt), deal: attempt.deal, pauses: this.pauses });
  }

  /** Ends an attempt that cannot go on, and settles one whose node stopped before it had. */
  async #upToDate(attempt: Attempt): Promise<Attempt> {
    if (attempt.result) return attempt;
    const { rounds, uptime } = this.#services;
    if (!uptime.isCurrent) await uptime.beat();
    const clock = this.clockOf(attempt);
    const [, last] = (await rounds.parts.last(shelfOf(attempt))) ?? [];
    const isLeft = attempt.deal.isRealTime && isOutOfPauses(last?.ticks ?? 0, clock, this.pauses);
    if (!last?.result && !isLeft && !isClosed(attempt.day, uptime)) return attempt;
    return this.#settle(attempt, (await this.#roundOf(attempt).stop(clock)).part.result!);
  }

  async #settle(attempt: Attempt, result: RoundResult): Promise<Attempt> {
    await this.#settling.add({ attempt, result, at: Date.now() });
    return this.#recent.set(attempt.id, (await this.byId(attempt.id)) ?? { ...attempt, result: REMOVED });
  }

  #settleAll(endings: Ending[]): Promise<void[]> {
    const contests = endings.map(({ attempt }) => attempt.contest);
    return changeBoards(this.#db, contests, async (db) => {
      for (const { attempt, result, at } of endings) {
        const key = result.ranked ? sortKey(result, at, attempt.id) : '';
        await db
          .updateTable('mg_attempts')
          .set({ status: result.outcome ? 'finished' : 'stopped', result: JSON.stringify(result), key })
          .where('id', '=', attempt.id)
          .where('status', '=', 'playing')
          .execute();
        if (key) await placePlayer(db, attempt);
      }
      return [];
    });
  }

  /** What nobody can work out without the database. */
  async #derive(...words: (string | number)[]): Promise<string> {
    if (!this.#secret) {
      const name = 'contests';
      await this.#db
        .insertInto('mg_secrets')
        .values({ name, secret: randomBytes(32).toString('hex') })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const stored = this.#db.selectFrom('mg_secrets').select('secret').where('name', '=', name);
      this.#secret = (await stored.executeTakeFirstOrThrow()).secret;
    }
    return createHmac('sha256', this.#secret).update(words.join(' ')).digest('hex').slice(0, 20);
  }
}
