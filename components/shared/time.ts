/** A play time, such as `1:05`. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** To the hundredth of a second, for rounds that are ranked by time. */
export const formatExactTime = (ms: number): string =>
  `${formatTime(ms)}.${`${Math.floor((ms % 1000) / 10)}`.padStart(2, '0')}`;
