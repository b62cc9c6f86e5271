// Days are counted from 1970, in UTC, by the server's clock.
import { OnlineError, type Period } from 'mini-games-panel/online/serving';
import type { Uptime } from '../cluster/uptime.js';
import { DAY_MS } from '../rooms/live-room.js';

/** An attempt that began before midnight can be played for this long after it. */
const GRACE_MS = 3600_000;

export const today = (): number => Math.floor(Date.now() / DAY_MS);

export const nameOfDay = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export function readDay(typed = ''): number {
  if (!typed.trim()) return today();
  const day = Date.parse(typed.trim()) / DAY_MS;
  if (!Number.isInteger(day) || nameOfDay(day) !== typed.trim())
    throw new OnlineError('contest', { cause: `day must be a date such as 2027-01-02, not "${typed}"` });
  return day;
}

/** No attempt of that day can go on. Once true it stays so, since an outage only stops the clock. */
export function isClosed(day: number, uptime: Uptime): boolean {
  const midnight = (day + 1) * DAY_MS;
  return Date.now() - uptime.lostSince(midnight) >= midnight + GRACE_MS;
}

/** The days that a board covers. */
export interface Span {
  name: string;
  days: [first: number, last: number] | null;
}

export function spanOf(period: Period, day: number): Span {
  if (period === 'all') return { name: 'all', days: null };
  if (period !== 'week') return { name: `d${day}`, days: [day, day] };
  // Day 4 was a Monday.
  const monday = 4 + 7 * Math.floor((day - 4) / 7);
  return { name: `w${monday}`, days: [monday, monday + 6] };
}
