import { setTimeout as sleep } from 'node:timers/promises';
import type { Report } from './report.js';

/** Does a job after each rest, one run at a time, until the signal aborts. Resolves when the last run has ended. */
export async function repeat(
  restMs: number,
  job: () => Promise<unknown>,
  signal: AbortSignal,
  report: Report,
) {
  while (await sleep(restMs, true, { signal, ref: false }).catch(() => false)) await job().catch(report);
}
