// What screens read of a player's past. Games are named by their `storageId`, and days are UTC dates as `2027-01-31`.
import type { Difficulty } from '../core/engine.js';
import { isRow, newest, readRows, roundOf, type FinishedRound } from './finished-rounds.js';
import { FILED, markDays, readYear, UNFILED, type BestReplay, type DayKind, type Year } from './recording.js';
import { readScore } from './scores.js';
import { watchStores, type Store } from './store.js';
import { DAY_MS } from './streak.js';

export interface PastRound extends FinishedRound {
  /** False for a round that could not count as a best, such as one with a hint. */
  ranked: boolean;
  /** The date of a daily round, which may have ended after midnight. */
  dailyDate?: string;
}

/** Newest first. A round is there by the time of its `mg-end`. To name a `recordId` reads less. */
export function readRounds(store: Store, game?: string): PastRound[] {
  const rows = readRows(store, game ? [FILED + game, ...store.keys(UNFILED)] : undefined);
  return newest(rows.filter((row) => !game || row[2] === game)).map((row) => ({
    ...roundOf(row),
    ranked: row[7],
    dailyDate: row[8] || undefined,
  }));
}

/** The `recordId`s under which a round has been finished, the latest first. */
export function recentGames(store: Store): string[] {
  const latest = store.keys('history:').map((key) => store.read<unknown[]>(key)?.[0]);
  return [...new Set(newest(latest.filter(isRow)).map((row) => row[2]))];
}

/** The ranked rounds of a game at one difficulty, newest first. On an end screen, a ranked round is itself the first. */
export const rankedRounds = (store: Store, game: string, difficulty = 'normal'): PastRound[] =>
  readRounds(store, game).filter((round) => round.ranked && round.difficulty === difficulty);

export function readYears(store: Store): Map<string, Year> {
  const filed = store.keys('days:').map((key) => key.slice('days:'.length));
  const years = new Map(filed.map((year) => [year, readYear(store, year)]));
  const unfiled = readRows(store, store.keys(UNFILED));
  return new Map([...years, ...markDays(unfiled, (year) => years.get(year) ?? {})]);
}

/** The days on which games were finished (`played`), or whose daily rounds were (`daily`). None is ever dropped. */
export class Days {
  readonly #years = new Map<number, { game: string; months: number[] }[]>();

  constructor(store: Store, kind: DayKind, isWanted: (game: string) => boolean = () => true) {
    for (const [year, marks] of readYears(store)) {
      const games = Object.entries(marks)
        .filter(([name]) => name.startsWith(`${kind}:`))
        .map(([name, months]) => ({ game: name.slice(kind.length + 1), months }));
      this.#years.set(
        +year,
        games.filter(({ game }) => isWanted(game)),
      );
    }
  }

  gamesOn(date: string): string[] {
    const [year, month, day] = date.split('-').map(Number);
    const games = this.#years.get(year) ?? [];
    return games.filter(({ months }) => months[month - 1] & (1 << (day - 1))).map(({ game }) => game);
  }

  has(date: string): boolean {
    return this.gamesOn(date).length > 0;
  }

  /** All of them in order, as `dayNumberOf` counts them: thousands of dates would be slow to write and read. */
  numbers(): number[] {
    const numbers: number[] = [];
    for (const [year, games] of [...this.#years].sort(([one], [other]) => one - other)) {
      for (let month = 0; month < 12; month++) {
        const first = Date.UTC(year, month) / DAY_MS;
        const marked = games.reduce((days, { months }) => days | months[month], 0);
        for (let day = 0; day < 31; day++) if (marked & (1 << day)) numbers.push(first + day);
      }
    }
    return numbers;
  }
}

/** If the round that holds the best score has its replay kept, a function that unpacks it. */
export function bestReplayOf(
  store: Store,
  game: string,
  difficulty: Difficulty,
): (() => Promise<unknown>) | undefined {
  const { score, packed } = store.read<Partial<BestReplay>>(`best:${game}:${difficulty}`) ?? {};
  if (typeof packed !== 'string' || score !== readScore(store, `score:${game}:${difficulty}`).best) return;
  return async () => {
    const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
  };
}

/**
 * Calls the listener after this page or another tab has changed the history, a score or a saved round, and once for
 * all that changes together. A round in play is saved every few seconds, so listen only while on show.
 */
export function watchProgress(
  store: Store,
  listener: () => void,
  signal: AbortSignal,
  keys = /^(history|days|score|best|save):/,
): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tell = () => {
    timer = undefined;
    if (!signal.aborted) listener();
  };
  watchStores((name) => {
    const key = name?.startsWith(store.prefix) ? name.slice(store.prefix.length) : '';
    if (name === null || keys.test(key)) timer ??= setTimeout(tell);
  }, signal);
}
