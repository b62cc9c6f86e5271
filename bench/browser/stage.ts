// What the browser rows share: pages with nothing injected, a game that plays by itself, and the thread's clock.
import type { Page, Viewport } from 'puppeteer-core';
import type { Replay } from '../../src/core/index.js';
import { sleep, until, type Site } from '../../test/support/browser.js';

/** Each is a file here, whose default export measures it. */
export const ROWS = [
  'start',
  'screens',
  'calls',
  'review',
  'idle',
  'frames',
  'modes',
  'race',
  'dom',
  'input',
  'tasks',
  'many',
  'leaks',
  'home',
  'center',
  'long-table',
];

export const HOST: Viewport = { width: 800, height: 600 };
export const SCRIPT_TAG = '/dist/mini-games.js';

/** Unlike `site.visit`, it wraps no timer. It only counts frames, in `framesDrawn`, and offers `library`. */
export async function openPlain(site: Site, body: string, script = SCRIPT_TAG): Promise<Page> {
  const path = `/plain-${site.files.size}.html`;
  site.files.set(path, {
    body: `<!doctype html><html lang="en" style="height:100%"><title>Host</title><script>
      let framesDrawn = 0;
      const requestFrame = requestAnimationFrame;
      requestAnimationFrame = (draw) => (framesDrawn++, requestFrame(draw));
      const __name = (value) => value;
      let library = ${script ? `import('${script}')` : 'Promise.resolve()'};
    </script><body style="margin:0;height:100%">${body}`,
  });
  const page = await (await site.browser.createBrowserContext()).newPage();
  page.on('pageerror', (error) => site.errors.push(`${error}`));
  await page.setViewport(HOST);
  await page.goto(site.origin + path);
  await page.evaluate('library.then(() => {})');
  return page;
}

/** An application awaits a call in a task of the page; the debugger's own calls are not traced as one. */
export const inTask = (code: string) =>
  `new Promise((done) => setTimeout(() => done(${code}))).then(() => {})`;

/** Makes the page's rounds of this game repeat the replay's actions, each on its tick, and begin `skipped` ticks in. */
export async function repeatActions(page: Page, { game, actions }: Replay, skipped = 0): Promise<void> {
  await page.evaluate(
    async (id, actions, skipped) => {
      const { engine } = (await (await library).getGame(id).load()).default;
      const { tick } = engine;
      let next = 0;
      let act;
      let own;
      const isRace = !!document.querySelector('[server]');
      engine.tick = (state, round) => {
        tick(state, round);
        // In a race, the rounds that begin after the player's are the rivals'.
        if (isRace && round !== (own ??= round)) return;
        if (round.ticks === 1) {
          next = 0;
          act = round.act.bind(round);
          // A pause lets go of the keys, which would put the round off its script.
          round.act = () => false;
        }
        while (actions[next]?.[0] === round.ticks) act(actions[next++].slice(1));
        if (round.ticks === 1) round.step(skipped);
      };
    },
    game,
    actions,
    skipped,
  );
}

/** Waits until the game that the expression names has its picture on show. */
export const untilDrawn = (page: Page, game: string) =>
  until(
    page,
    `{ const canvas = ${game}.shadowRoot?.querySelector('canvas'); canvas?.style.width === canvas?.width + 'px' }`,
  );

/** A page whose `game` is on its start screen, and will play the replay once started. */
export async function openPlayed(site: Site, replay: Replay, script?: string, skipped = 0): Promise<Page> {
  const page = await openPlain(site, `<mg-${replay.game} id="game" seed="${replay.seed}">`, script);
  await repeatActions(page, replay, skipped);
  await untilDrawn(page, 'game');
  return page;
}

/** The floor: a loop that clears and fills one 800×600 canvas, from `run(true)` to `run(false)`. */
export const openFloor = (site: Site): Promise<Page> =>
  openPlain(
    site,
    `<canvas id="canvas" width="800" height="600" style="display:block"></canvas><script>
      const context = canvas.getContext('2d');
      let request;
      function draw() {
        context.clearRect(0, 0, 800, 600);
        context.fillRect(0, 0, 800, 600);
        request = requestAnimationFrame(draw);
      }
      const run = (on) => (on ? draw() : cancelAnimationFrame(request));
    </script>`,
    '',
  );

/** A clock of the milliseconds of CPU time that the page's main thread has spent on tasks. */
export async function threadClock(page: Page): Promise<() => Promise<number>> {
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  };
}

const clocks = new WeakMap<Page, () => Promise<number>>();

/** The main thread's CPU time over a window, and the frames that were drawn in it. */
export async function busyTime(page: Page, windowMs: number) {
  const clock = clocks.get(page) ?? (await threadClock(page));
  clocks.set(page, clock);
  await page.evaluate('framesDrawn = 0');
  const before = await clock();
  await sleep(windowMs);
  const ms = (await clock()) - before;
  return { ms, frames: (await page.evaluate('framesDrawn')) as number };
}

/** Takes the page's frames and clock over: `advance(frames, ms)` then runs frames that are `ms` apart, at once. */
export async function simulateTime(page: Page): Promise<void> {
  await page.evaluate(`{
    const waiting = new Map();
    let now = Math.ceil(performance.now());
    let requests = 0;
    performance.now = () => now;
    requestAnimationFrame = (draw) => (waiting.set(++requests, draw), requests);
    cancelAnimationFrame = (request) => waiting.delete(request);
    window.advance = async (frames, ms) => {
      for (let frame = 0; frame < frames; frame++) {
        const due = [...waiting.values()];
        waiting.clear();
        now += ms;
        for (const draw of due) draw(now);
        await undefined;
      }
    };
  }`);
}
