// How figures and dates are written for a player. Each takes the element's `t`, which knows the language.
import { formatNumber, intl, type InLanguage } from '../core/texts.js';

export { formatList, formatNumber } from '../core/texts.js';

/** `share` is from 0 to 1. */
export const formatPercent = (t: InLanguage, share: number): string =>
  formatNumber(t, share, { style: 'percent' });

export const formatDecimal = (
  t: InLanguage,
  value: number,
  decimals: number,
  options?: Intl.NumberFormatOptions,
): string =>
  formatNumber(t, value, { minimumFractionDigits: decimals, maximumFractionDigits: decimals, ...options });

/** A play time, such as `1:05`. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** To the hundredth of a second, for rounds that are ranked by time. */
export const formatExactTime = (t: InLanguage, ms: number): string =>
  `${Math.floor(ms / 60_000)}:${formatDecimal(t, Math.floor((ms % 60_000) / 10) / 100, 2, { minimumIntegerDigits: 2 })}`;

/** Days are those of the daily rounds and of the server, so they are the same in every time zone. */
const DATE_STYLES = {
  moment: { dateStyle: 'medium', timeStyle: 'short' },
  date: { dateStyle: 'medium', timeZone: 'UTC' },
  day: { month: 'short', day: 'numeric', timeZone: 'UTC' },
  month: { month: 'short', timeZone: 'UTC' },
} as const;

/** With `until`, it is a range. */
export function formatDate(
  t: InLanguage,
  style: keyof typeof DATE_STYLES,
  time: number,
  until?: number,
): string {
  const dates = intl(Intl.DateTimeFormat, t.language, DATE_STYLES[style]);
  return until === undefined ? dates.format(time) : dates.formatRange(time, until);
}
