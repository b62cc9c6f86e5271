export const DAY_MS = 86_400_000;

/** Counts UTC days from 1970. A day is named as a daily round's seed names it, such as `2027-01-02`. */
export const dayNumberOf = (day: string): number => Date.parse(day) / DAY_MS;

export const dayOf = (dayNumber: number): string => new Date(dayNumber * DAY_MS).toISOString().slice(0, 10);

export const isDay = (seed: string): boolean => /^\d{4}-\d\d-\d\d$/.test(seed) && dayNumberOf(seed) >= 0;

export interface Streak {
  /** Up to today, or up to yesterday while today can still be played. */
  current: number;
  longest: number;
}

/** Runs of days in a row, from the numbers of the days of finished daily rounds in any order. Days that are yet to come do not count. */
export function streakOf(finishedDays: Iterable<number>, today: string): Streak {
  const last = dayNumberOf(today);
  const days = [...new Set(finishedDays)].filter((day) => day <= last);
  let [run, longest, previous] = [0, 0, -Infinity];
  for (const day of days.sort((one, other) => one - other)) {
    run = day === previous + 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
    previous = day;
  }
  return { current: previous >= last - 1 ? run : 0, longest };
}
