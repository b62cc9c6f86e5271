// What a page's own calls cost its main thread, through each way of taking the library in.
import type { Page } from 'puppeteer-core';
import { untilStatus, type Site } from '../../test/support/browser.js';
import { atMost, figure, note } from '../headless/harness.js';
import { storedAfter, TEN_YEARS } from './home.js';
import { wholeLibrary } from './interfaces.js';
import { inTask, openPlain, threadClock } from './stage.js';
import { longestTasks, MOST_MS } from './trace.js';

const HISTORIES = { 'a month': 30, 'ten years': TEN_YEARS };

const DATA_CALLS = {
  getHistory: 'library.then(({ getHistory }) => getHistory())',
  exportData: 'library.then(async ({ exportData }) => (window.data = JSON.stringify(await exportData())))',
  importData: `library.then(({ importData }) => importData(data, 'other'))`,
};

const CONTROL_CALLS = {
  act: `panel.current.act(['place', 112])`,
  notify: `panel.notify('Done', { action: 'Read it' })`,
  during: 'panel.during(Promise.resolve())',
};

/** Each call's CPU time up to the next painted frame, and its longest task. */
async function costsOf(page: Page, calls: Record<string, string>) {
  const clock = await threadClock(page);
  const totals: Record<string, number> = {};
  const stepOf = (name: string, code: string) => async () => {
    const before = await clock();
    await page.evaluate(inTask(code));
    await page.evaluate('new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))');
    totals[name] = (await clock()) - before;
  };
  const steps = Object.entries(calls).map(([name, code]) => [name, stepOf(name, code)]);
  const longest = await longestTasks(page, Object.fromEntries(steps));
  return Object.keys(calls).map((name) => ({ name, total: totals[name], longest: longest[name] }));
}

export default async function calls(site: Site): Promise<void> {
  const histories = Object.entries(HISTORIES).map(([span, days]) => [span, storedAfter(days)] as const);
  for (const [way, [script]] of Object.entries(await wholeLibrary(site))) {
    for (const [span, stored] of histories) {
      const page = await openPlain(site, 'Host', script);
      await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
      for (const { name, total, longest } of await costsOf(page, DATA_CALLS)) {
        const unit = ` ms at a stretch, ${figure(total)} in all`;
        atMost(`${name}, ${span}, ${way}`, longest, MOST_MS.toOpen, unit);
      }
    }
    const page = await openPlain(site, '<mini-games-panel id="panel" open game="gomoku">', script);
    await untilStatus(page, 'ready');
    await page.evaluate(`panel.current.options = 'side=friend', panel.current.start()`);
    await untilStatus(page, 'playing');
    for (const { name, total } of await costsOf(page, CONTROL_CALLS))
      note(`${name}, ${way}`, `${figure(total)} ms of CPU`);
    await site.closePages();
  }
}
