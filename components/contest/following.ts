// Keeping up with a server that may not be there yet, or may come and go.
import type { Connection } from '../../src/online/connection.js';
import type { ContestChoice, Today } from '../../src/online/contest-protocol.js';
import { OnlineError } from '../../src/online/errors.js';
import { isPassing, type Player } from '../online/player.js';

const RETRY_MS = { first: 2000, longest: 60_000 };

export function after(ms: number, signal: AbortSignal, run: () => void): void {
  const timer = setTimeout(() => signal.aborted || run(), ms);
  signal.addEventListener('abort', () => clearTimeout(timer));
}

interface Follower {
  /** Called each time that the connection is made. The signal aborts when it is lost. */
  live(me: Connection, signal: AbortSignal): void;
  down(problem: unknown): void;
}

export function stayConnected(
  player: Player,
  signal: AbortSignal,
  follower: Follower,
  retryMs = RETRY_MS.first,
): void {
  const follow = (me: Connection) => {
    let spell: AbortController | undefined;
    const look = () => {
      if (me.isLive && !spell)
        follower.live(me, AbortSignal.any([signal, (spell = new AbortController()).signal]));
      if (me.isLive) return;
      spell?.abort();
      spell = undefined;
      follower.down(me.problem ?? new OnlineError('unreachable'));
    };
    signal.addEventListener('abort', me.subscribe(look));
    look();
  };
  const fail = (problem: unknown) => {
    if (signal.aborted) return;
    follower.down(problem);
    const again = () => stayConnected(player, signal, follower, Math.min(2 * retryMs, RETRY_MS.longest));
    if (isPassing(problem)) after(retryMs, signal, again);
  };
  player.connect(signal).then((me) => signal.aborted || follow(me), fail);
}

/** How a player's attempts stand, through outages and midnights. */
export class TodayFeed {
  /** The server's last word, which an outage leaves in place. */
  today?: Today;
  /** Why that may be out of date. */
  problem?: unknown;
  /** On the clock of `performance.now`. */
  nextDayAt = 0;
  #ask?: () => void;

  constructor(player: Player, contests: ContestChoice[], signal: AbortSignal, changed: () => void) {
    const down = (problem: unknown) => {
      this.problem = problem;
      changed();
    };
    const live = (me: Connection, spell: AbortSignal) => {
      let latest: AbortController | undefined;
      const ask = async () => {
        latest?.abort();
        const turn = AbortSignal.any([spell, (latest = new AbortController()).signal]);
        if (turn.aborted) return;
        try {
          const today = await me.contests.today(...contests);
          if (turn.aborted) return;
          [this.today, this.problem, this.nextDayAt] = [today, undefined, performance.now() + today.nextInMs];
          after(today.nextInMs + RETRY_MS.first, turn, ask);
          changed();
        } catch (problem) {
          if (turn.aborted) return;
          if (isPassing(problem)) after(RETRY_MS.first, turn, ask);
          down(problem);
        }
      };
      void (this.#ask = ask)();
    };
    stayConnected(player, signal, { live, down });
  }

  refresh(): void {
    this.#ask?.();
  }
}
