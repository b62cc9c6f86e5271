// The longest task of a page's main thread, in that thread's CPU time, which other programs hardly inflate.
import assert from 'node:assert/strict';
import type { Page } from 'puppeteer-core';
import { sleep } from '../../test/support/browser.js';
import { atMost } from '../headless/harness.js';

/** The longest that a task may take, in milliseconds. */
export const MOST_MS = { inPlay: 16, toOpen: 50 };

const AFTERMATH_MS = 200;

type Steps = Record<string, () => Promise<unknown>>;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  /** Microseconds by the clock, and of CPU time. */
  dur?: number;
  tdur?: number;
}

/** The promise callbacks that a task leaves behind can be traced after it, but block the page as part of it. */
function costsOfTasks(events: TraceEvent[]): number[] {
  const costs: number[] = [];
  let endsAt = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of events.toSorted((one, other) => one.ts - other.ts)) {
    if (name.endsWith('RunTask')) costs.push(tdur);
    else if (name.endsWith('MicrotaskCheckpoint') && ts >= endsAt) costs.push((costs.pop() ?? 0) + tdur);
    else continue;
    endsAt = ts + dur;
  }
  return costs;
}

/** Runs the steps in order, and gives the longest task of each, in milliseconds. */
export async function longestTasks(page: Page, steps: Steps): Promise<Record<string, number>> {
  await page.tracing.start({ categories: ['-*', 'toplevel', 'blink.user_timing'] });
  for (const [name, step] of Object.entries(steps)) {
    await page.evaluate((name) => void performance.mark(`step ${name}`), name);
    await step();
    await sleep(AFTERMATH_MS);
  }
  const events: TraceEvent[] = JSON.parse(new TextDecoder().decode(await page.tracing.stop())).traceEvents;
  const marks = Object.keys(steps).map((step) => events.find(({ name }) => name === `step ${step}`)!);
  return Object.fromEntries(
    Object.keys(steps).map((step, index) => {
      const [mark, until] = [marks[index], marks[index + 1]?.ts ?? Infinity];
      const tasks = costsOfTasks(
        events.filter(
          ({ pid, tid, ts }) => pid === mark.pid && tid === mark.tid && ts >= mark.ts && ts < until,
        ),
      );
      assert.ok(tasks.length, `the trace has no tasks for ${step}`);
      return [step, tasks.reduce((longest, cost) => Math.max(longest, cost)) / 1000];
    }),
  );
}

/** Prints a line for each step. */
export async function reportLongest(page: Page, mostMs: number, steps: Steps): Promise<void> {
  for (const [step, ms] of Object.entries(await longestTasks(page, steps)))
    atMost(step, ms, mostMs, ' ms, longest task');
}
