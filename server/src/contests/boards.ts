import type { Board, BoardEntry, BoardQuery, ContestResult } from 'mini-games-panel/online/serving';
import type { Player } from '../players.js';
import type { Services } from '../services.js';
import type { Attempt, Attempts } from './attempts.js';
import { isClosed, nameOfDay, readDay, spanOf, today, type Span } from './calendar.js';
import { readContest } from './contest.js';
import { ladderOf } from './entries.js';
import { isWin, type Ladder, type Place } from './ladder.js';

const USUAL_PAGE = 10;
const NEIGHBOURS = 2;

type Ranked = Place & { name: string | null; rank: number };

/** The part of a board that one viewer is shown. */
interface Excerpt {
  total: number;
  page: Ranked[];
  around: Ranked[];
}

const ranking = (places: Omit<Ranked, 'rank'>[], first: number): Ranked[] =>
  places.map((place, index) => ({ ...place, rank: first + index }));

const percentileOf = (rank: number, total: number) =>
  total > 1 ? Math.max(0, Math.floor((100 * (total - rank)) / (total - 1))) : 100;

export const spanAsked = ({ period = 'today', day }: BoardQuery): Span => spanOf(period, readDay(day));

async function publicExcerpt(ladder: Ladder, viewer: string | undefined, offset: number, limit: number) {
  const [total, page, [own]] = await Promise.all([
    ladder.total(),
    ladder.page(offset, limit),
    ladder.of(viewer ? [viewer] : []),
  ]);
  const excerpt: Excerpt = { total, page: ranking(page, offset + 1), around: [] };
  if (!own) return excerpt;
  const [rank, before, after] = await Promise.all([
    ladder.rankOf(own.key),
    ladder.before(own.key, NEIGHBOURS),
    ladder.after(own.key, NEIGHBOURS),
  ]);
  const around = ranking([...before, own, ...after], Math.max(1, rank - before.length));
  // Somebody may have finished between two of these reads.
  return { ...excerpt, total: Math.max(total, around.at(-1)!.rank), around };
}

async function teamExcerpt(
  ladder: Ladder,
  members: string[],
  viewer: string | undefined,
  offset: number,
  limit: number,
) {
  const all = ranking(
    (await ladder.of(members)).sort((one, other) => (one.key < other.key ? -1 : 1)),
    1,
  );
  const own = all.findIndex(({ player }) => player === viewer);
  const around = own < 0 ? [] : all.slice(Math.max(0, own - NEIGHBOURS), own + NEIGHBOURS + 1);
  return { total: all.length, page: all.slice(offset, offset + limit), around };
}

/** What a player is shown of the boards. */
export class Boards {
  readonly #services: Services;
  readonly #attempts: Attempts;

  constructor(services: Services, attempts: Attempts) {
    this.#services = services;
    this.#attempts = attempts;
  }

  /** With `members`, the board holds only those. */
  async read(query: BoardQuery, viewer: Player, members?: string[]): Promise<Board & { key: string }> {
    const { db, games } = this.#services;
    const { offset = 0, limit = USUAL_PAGE } = query;
    const { engine, options, key } = await readContest(games, query);
    const span = spanAsked(query);
    const ladder = ladderOf(db, key, span);
    const { total, page, around } = await (members
      ? teamExcerpt(ladder, members, viewer.id, offset, limit)
      : publicExcerpt(ladder, viewer.id, offset, limit));

    const open = new Set<number>();
    for (const day of new Set([...page, ...around].map(({ day }) => day)))
      if (await this.mayWatch(viewer, key, day)) open.add(day);
    const show = ({ attempt, rank, name, score, time_ms, day, player, key }: Ranked): BoardEntry => ({
      id: attempt,
      rank,
      name: name ?? '',
      score,
      timeMs: time_ms,
      isWin: isWin(key),
      day: nameOfDay(day),
      isOwn: player === viewer.id,
      mayWatch: open.has(day),
    });
    const own = around.find(({ player }) => player === viewer.id);
    return {
      key,
      game: engine.id,
      options,
      rankedByTime: !!engine.rankedByTime,
      days: span.days && [nameOfDay(span.days[0]), nameOfDay(span.days[1])],
      today: nameOfDay(today()),
      total,
      entries: page.map(show),
      own: own ? { ...show(own), percentile: percentileOf(own.rank, total) } : null,
      around: around.map(show),
    };
  }

  /** A replay holds the day's seed, and a way through it. */
  async mayWatch(viewer: Player, contest: string, day: number): Promise<boolean> {
    return isClosed(day, this.#services.uptime) || !!(await this.#attempts.of(viewer, contest, day))?.result;
  }

  async resultOf({ result, day, contest, player, key }: Attempt): Promise<ContestResult | undefined> {
    if (!result) return;
    const shown = { ...result, day: nameOfDay(day) };
    if (!key) return shown;
    const ladder = ladderOf(this.#services.db, contest, spanOf('day', day));
    if (!(await ladder.of([player])).length) return { ...shown, ranked: false, reason: 'removed' };
    const rank = await ladder.rankOf(key);
    const total = await ladder.total();
    return { ...shown, rank, total, percentile: percentileOf(rank, total) };
  }
}
