import { OnlineError } from 'mini-games-panel/online/serving';
import type { Services } from '../services.js';
import type { Visitor } from '../visitor.js';
import { isClosed, today } from './calendar.js';

const LOOK_MS = 500;

/** Tells connections that a board has changed. It asks the database, so it hears of every node and of the command. */
export class Watchers {
  readonly #services: Services;
  readonly #watched = new Map<Visitor, Set<string>>();
  readonly #seen = new Map<string, string>();

  constructor(services: Services) {
    this.#services = services;
    services.every(LOOK_MS, () => this.#look());
  }

  /** Call it before reading the board, so that no change falls between the two. */
  add(visitor: Visitor, contest: string): void {
    const { openRooms: most } = this.#services.limits;
    const contests = this.#watched.get(visitor) ?? new Set();
    if (contests.size >= most && !contests.has(contest)) throw new OnlineError('too-many-open', { most });
    this.#watched.set(visitor, contests.add(contest));
  }

  delete(visitor: Visitor, contest: string): void {
    this.#watched.get(visitor)?.delete(contest);
  }

  /** A contest's mark changes with any of its boards, at midnight, and when yesterday closes and its replays open. */
  async #marksOf(contests: string[]): Promise<Map<string, string>> {
    const query = this.#services.db.selectFrom('mg_contests').selectAll().where('contest', 'in', contests);
    const revisions = new Map((await query.execute()).map(({ contest, revision }) => [contest, revision]));
    const calendar = `${today()} ${isClosed(today() - 1, this.#services.uptime)}`;
    return new Map(contests.map((contest) => [contest, `${calendar} ${revisions.get(contest)}`]));
  }

  async #look(): Promise<void> {
    for (const visitor of this.#watched.keys()) if (!visitor.socket.connected) this.#watched.delete(visitor);
    const wanted = new Set([...this.#watched.values()].flatMap((contests) => [...contests]));
    if (!wanted.size) return;
    const marks = await this.#marksOf([...wanted]);
    for (const [{ socket }, contests] of this.#watched)
      for (const contest of contests)
        if (marks.has(contest) && marks.get(contest) !== this.#seen.get(contest))
          socket.emit('board', contest);
    for (const [contest, mark] of marks) this.#seen.set(contest, mark);
  }
}
