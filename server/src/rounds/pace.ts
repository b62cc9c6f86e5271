// Whether a real-time round kept pace with the server's clock.
import { TICKS_PER_SECOND } from 'mini-games-panel/core';
import type { Unranked } from 'mini-games-panel/online/serving';

/** Two clocks differ a little. */
const LEAD = { ms: 1000, share: 0.01 };
/** What a page may lose to dropped frames and to jitter. */
const DRIFT = { ms: 3000, share: 0.05 };
/** The longest that a move may take to arrive: an outage of ten seconds, and the time to notice and mend it. */
const LATE_MS = 25_000;
/** With more, slow motion could pass for pauses. */
const RACE_PAUSES = 10;

export const msOf = (ticks: number): number => Math.round((ticks * 1000) / TICKS_PER_SECOND);
export const ticksOf = (ms: number): number => Math.floor((ms * TICKS_PER_SECOND) / 1000);

/** The time since a round began, and how much of that no server was up. */
export interface Clock {
  ms: number;
  lostMs: number;
}

/** How far the round had come when an upload arrived. */
export interface Sample {
  ms: number;
  ticks: number;
}

export interface Pauses {
  count: number;
  ms: number;
}

const lagOf = ({ ms, ticks }: Sample) => ms - msOf(ticks);
const driftFor = (ticks: number) => DRIFT.ms + DRIFT.share * msOf(ticks);

export const isAhead = (sample: Sample): boolean => -lagOf(sample) > LEAD.ms + LEAD.share * sample.ms;

/** More time has passed than the pauses allow, so the round could not count if it went on. */
export const isOutOfPauses = (ticks: number, { ms, lostMs }: Clock, pauses: Pauses): boolean =>
  lagOf({ ms, ticks }) - lostMs > pauses.ms + driftFor(ticks);

/**
 * Lag from the network is made up when the next upload gets through; lag from standing still or running slowly never
 * is. So the least lag from an upload on is time that the round has really lost. Its few largest steps are pauses, and
 * the rest is slow motion. In a race, whose clock is common to all, `pauses` is left out: they cost their own time.
 */
export function faultInPace(
  samples: readonly Sample[],
  lostMs: number,
  pauses?: Pauses,
): Unranked | undefined {
  const last = samples.at(-1)!;
  const steps = [];
  let [floor, lateMs] = [Math.max(0, lagOf(last)), 0];
  for (let index = samples.length - 1; index >= 0; index--) {
    const before = samples[index - 1] ?? { ms: 0, ticks: 0 };
    lateMs = Math.max(lateMs, samples[index].ms - msOf(before.ticks) - floor);
    const earlier = Math.max(0, Math.min(floor, lagOf(before)));
    if (earlier < floor) steps.push(floor - earlier);
    floor = earlier;
  }
  const drift = steps.sort((one, other) => other - one).slice((pauses?.count ?? RACE_PAUSES) + +(lostMs > 0));
  const driftMs = drift.reduce((sum, step) => sum + step, 0);
  // Where many steps are each as long as a pause, there were too many of those.
  if (driftMs > driftFor(last.ticks))
    return drift[drift.length >> 1] > DRIFT.ms || drift[0] > driftMs / 2 ? 'paused' : 'too-slow';
  if (!pauses) return;
  if (lateMs > LATE_MS + lostMs) return 'connection';
  if (isOutOfPauses(last.ticks, { ms: last.ms, lostMs }, pauses)) return 'paused';
}
