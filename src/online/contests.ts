import type { Replay } from '../core/replay.js';
import type {
  Board,
  BoardQuery,
  ContestChoice,
  ContestResult,
  StartedAttempt,
  Team,
  Today,
} from './contest-protocol.js';
import { OnlineError } from './errors.js';
import { drawKey, type Link } from './link.js';
import { replayOf, StreamedRound } from './streamed-round.js';

/** A move on a board goes at once, so that a reload cannot take it back. */
const REST_MS = { realTime: 500, board: 50 };
/** A busy board is read no more often than this. */
const REFRESH_MS = 1500;

/** A player's one ranked round of a day. */
export class Attempt extends StreamedRound<ContestResult> {
  readonly day: string;
  /** It had begun before: `sent` holds what was played. */
  readonly isResumed: boolean;
  /** On the server's clock, when this was opened. A puzzle's own clock can be set forward to it. */
  readonly elapsedMs: number;
  /** How often, and for how long in all, a real-time round may stand still. */
  readonly pauses: StartedAttempt['pauses'];

  /** @internal */
  constructor(link: Link, { id, day, deal, log, isResumed, elapsedMs, pauses }: StartedAttempt) {
    super(deal, log, {
      upload: (part) => link.ask('contests.send', { id, ...part }),
      restMs: () => REST_MS[deal.isRealTime ? 'realTime' : 'board'],
    });
    this.day = day;
    this.isResumed = isResumed;
    this.elapsedMs = elapsedMs;
    this.pauses = pauses;
  }
}

/** Private boards. Pass a team's `id` as the `team` of a board. */
export class Teams {
  readonly #link: Link;

  /** @internal */
  constructor(link: Link) {
    this.#link = link;
  }

  create(name: string): Promise<Team> {
    return this.#link.ask('teams.create', { name, key: drawKey() });
  }

  /** Looks at an invitation, and joins nothing. */
  preview(invitation: string): Promise<Team> {
    return this.#link.ask('teams.preview', { invitation });
  }

  join(invitation: string): Promise<Team> {
    return this.#link.ask('teams.join', { invitation });
  }

  list(): Promise<Team[]> {
    return this.#link.ask('teams.list', {});
  }

  /** Hears when someone joins or leaves one of the player's teams. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.#link.on('teams', listener);
  }

  leave(team: string): Promise<void> {
    return this.#link.ask('teams.leave', { team });
  }
}

/** The daily contests of one player. */
export class Contests {
  readonly teams: Teams;
  readonly #link: Link;
  readonly #watchers = new Set<{ key?: string; refresh(): void }>();

  /** @internal */
  constructor(link: Link) {
    this.#link = link;
    this.teams = new Teams(link);
    link.on('board', (key) =>
      this.#watchers.forEach((watcher) => (watcher.key ?? key) === key && watcher.refresh()),
    );
    link.changes.add(
      () => (link.isLive || link.problem) && this.#watchers.forEach(({ refresh }) => refresh()),
    );
  }

  /** How today's attempts stand. It spends none. */
  today(...contests: ContestChoice[]): Promise<Today> {
    return this.#link.ask('contests.today', { contests });
  }

  /**
   * Spends today's attempt, or resumes one that is under way; once that is over, it rejects with `spent`.
   * Given the versions of the page's engine, a server that has others refuses with `reload`.
   */
  async start(choice: ContestChoice & { rulesVersion?: number; opponentVersion?: number }): Promise<Attempt> {
    const started = await this.#link.ask('contests.start', choice);
    return this.#link.read(() => new Attempt(this.#link, started));
  }

  board(query: BoardQuery): Promise<Board> {
    return this.#link.ask('contests.board', query);
  }

  /** Gives the board now, and again after each change. Returns a function that stops it. */
  watch(query: BoardQuery, show: (board: Board) => void, fail: (why: OnlineError) => void): () => void {
    let [isStale, isBusy] = [false, false];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const read = async () => {
      [isBusy, isStale] = [isStale, false];
      if (!isBusy) return;
      const board = await this.#link
        .ask('contests.board', { ...query, watch: true })
        .then((board) => {
          watcher.key = this.#link.read(() => board.key);
          return board;
        })
        .catch((why: OnlineError) => why);
      if (!this.#watchers.has(watcher)) return stop();
      timer = setTimeout(read, REFRESH_MS);
      if (!(board instanceof OnlineError)) return show(board);
      isStale ||= ['unreachable', 'too-often'].includes(board.code);
      if (!isStale) stop();
      fail(board);
    };
    const refresh = () => {
      isStale = true;
      if (!isBusy) void read();
    };
    const watcher: { key?: string; refresh(): void } = { refresh };
    const stop = () => {
      const { key } = watcher;
      clearTimeout(timer);
      this.#watchers.delete(watcher);
      if (key && ![...this.#watchers].some((other) => other.key === key))
        this.#link.tell('contests.unwatch', { key });
    };
    this.#watchers.add(watcher);
    refresh();
    return stop;
  }

  /** Of an entry on a board. It rejects with `not-yet` while it would give away a round that the player can still play. */
  async replay(entry: string): Promise<Replay> {
    const sent = await this.#link.ask('contests.replay', { entry });
    return this.#link.read(() => replayOf(sent.deal, sent.log));
  }
}
