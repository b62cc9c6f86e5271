// What screens read of a player's past. Games are named by their `storageId`, and days are UTC dates as `2027-01-31`.
import type { Difficulty } from '../core/engine.js';
import { newest, readRows, roundOf, type FinishedRound } from './finished-rounds.js';
import { FILED, markDays, readYear, UNFILED, type BestReplay, type DayKind, type Year } from './recording.js';
import { readScore } from './scores.js';
import { watchStores, type Store } from './store.js';

export interface PastRound extends FinishedRound {
  /** False for a round that could not count as a best, such as one with a hint. */
  ranked: boolean;
  /** The date of a daily round, which may have ended after midnight. */
  dailyDate?: string;
}

/** Newest first. A round is there by the time of its `mg-end`. To name a game reads less. */
export function readRounds(store: Store, game?: string): PastRound[] {
  const rows = readRows(store, game ? [FILED + game, ...store.keys(UNFILED)] : undefined);
  return newest(rows.filter((row) => !game || row[2] === game)).map((row) => ({
    ...roundOf(row),
    ranked: row[7],
    dailyDate: row[8] || undefined,
  }));
}

/** The games in which a round has been finished, the latest first. */
export const recentGames = (store: Store): string[] => [
  ...new Set(newest(readRows(store)).map((row) => row[2])),
];

/** The ranked rounds of a game at one difficulty, newest first. On an end screen, a ranked round is itself the first. */
export const rankedRounds = (store: Store, game: string, difficulty = 'normal'): PastRound[] =>
  readRounds(store, game).filter((round) => round.ranked && round.difficulty === difficulty);

export function readYears(store: Store): Map<string, Year> {
  const filed = store.keys('days:').map((key) => key.slice('days:'.length));
  const years = new Map(filed.map((year) => [year, readYear(store, year)]));
  const unfiled = readRows(store, store.keys(UNFILED));
  return new Map([...years, ...markDays(unfiled, (year) => years.get(year) ?? {})]);
}

const twoDigits = (index: number) => `${index + 1}`.padStart(2, '0');

/**
 * By day, in order, the games in which a round was finished on it (`played`), or whose daily round of that date was
 * (`daily`). Days are never dropped.
 */
export function readDays(store: Store, kind: DayKind): Map<string, string[]> {
  const days = new Map<string, string[]>();
  for (const [year, marks] of [...readYears(store)].sort(([one], [other]) => +one - +other)) {
    const games = Object.entries(marks)
      .filter(([name]) => name.startsWith(`${kind}:`))
      .map(([name, months]) => ({ game: name.slice(kind.length + 1), months }));
    for (let month = 0; month < 12; month++) {
      for (let day = 0; day < 31; day++) {
        const marked: string[] = [];
        for (const { game, months } of games) if (months[month] & (1 << day)) marked.push(game);
        if (marked.length) days.set(`${year}-${twoDigits(month)}-${twoDigits(day)}`, marked);
      }
    }
  }
  return days;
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
