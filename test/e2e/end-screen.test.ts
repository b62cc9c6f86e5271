import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { axeViolations, click, find, until, untilStatus, useSite } from '../support/browser.js';
import { hang, inspectAll, openWall, twoFrames } from './layout-support.js';

const site = useSite();

/** Ends a new round of every game with these figures. */
const endWith = (page: Page, outcome: string, figures: object) =>
  page.$$eval(
    'mg-game',
    async (games, outcome, figures) => {
      for (const game of games) {
        await game.restart({ focus: false });
        const { runner } = game.late.part;
        for (const [name, value] of Object.entries(figures))
          Object.defineProperty(runner.session, name, { value, configurable: true });
        runner.end(outcome);
      }
    },
    outcome,
    figures,
  );

const textOf = async (page: Page, selector: string) =>
  (await find(page, selector)).evaluate(({ textContent }) => textContent.trim());

test('the end screen compares by score, time or wins as suits the game, and not a round that had help', async () => {
  const page = await site.visit('<mg-game id="game" style="width: 600px; height: 700px"></mg-game>');
  for (const [id, outcome, figures, expected] of [
    ['snake', 'lost', { score: 30 }, 'Your first round here'],
    ['snake', 'lost', { score: 10 }, '20 short of your best'],
    ['snake', 'lost', { score: 20 }, 'Beats 1 of your last 2'],
    ['snake', 'lost', { score: 99, unranked: true }, 'Your best stays 30'],
    ['huarong', 'won', { score: 900, timeMs: 60_000 }, 'Your first round here'],
    ['huarong', 'won', { score: 800, timeMs: 135_000 }, '1:15 off your best'],
    ['gomoku', 'lost', {}, 'Your first round here'],
    ['gomoku', 'won', { score: 200 }, 'Your first win here!'],
  ] as const) {
    await page.evaluate(`game.game = '${id}'`);
    await endWith(page, outcome, figures);
    assert.equal(await textOf(page, '.standing'), expected);
  }
  assert.deepEqual(await axeViolations(page), []);
});

test('Share uses the share sheet, keeps quiet when that is closed, and otherwise copies, all offline', async () => {
  const page = await site.visit('<mg-game id="game" game="sudoku" seed="daily"></mg-game>');
  await page
    .browserContext()
    .overridePermissions(site.origin, ['clipboard-read', 'clipboard-sanitized-write']);
  await endWith(page, 'won', { score: 700, timeMs: 272_000 });
  await page.setOfflineMode(true);
  const day = await page.evaluate('game.getReplay().then(({seed}) => seed)');
  const text = `Sudoku · ${day} · Easy · Won · 4:32 · Score 700 · New best!`;
  await page.evaluate(`navigator.share = async (data) => {
    window.offered = data;
    throw new DOMException('', 'AbortError');
  }`);
  await click(page, '[title=Share]');
  assert.deepEqual(await until(page, 'window.offered'), { text });
  assert.deepEqual(
    [await page.$('>>> .shared'), await page.evaluate('navigator.clipboard.readText()')],
    [null, ''],
  );

  await page.evaluate('navigator.share = undefined');
  await click(page, '[title=Share]');
  assert.equal(await textOf(page, '.shared'), 'Result copied');
  assert.equal(await page.evaluate('navigator.clipboard.readText()'), text);
  await endWith(page, 'lost', { score: 0 });
  assert.equal(await page.$('>>> .shared'), null);
});

test('where the policy forbids both ways, the result stands selected for copying by hand', async () => {
  const page = await site.visit('<mg-game game="snake"></mg-game>', {
    headers: { 'permissions-policy': 'clipboard-write=()' },
  });
  await endWith(page, 'lost', { score: 30 });
  await click(page, '[title=Share]');
  const selected = await (
    await find(page, '.shared input:focus')
  ).evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd));
  assert.equal(selected, 'Snake · Normal · Score 30 · New best!');
  await click(page, '[part=end] .primary');
  await untilStatus(page, 'playing');
});

test('the standing and each outcome of sharing fit small boxes, also beside a challenge, and the standing shows in a bare one', async () => {
  const page = await openWall(site, true);
  const boxes = ['375x620', '480x540', '240x480', '568x272', '320x200', '240x200', '640x200'];
  const faults = async () => {
    await twoFrames(page);
    return (await inspectAll(page)).flatMap(({ box, faults, overPicture }) =>
      [...faults, ...overPicture].map((fault) => `${box}: ${fault}`),
    );
  };
  for (const id of ['aim', 'sudoku', 'tanks']) {
    await hang(page, id, boxes, { challenges: id === 'tanks' });
    for (const score of [12_000, 34_000, 23_000]) await endWith(page, 'won', { score, timeMs: 1e6 - score });
    assert.deepEqual(await faults(), []);
    // Challenge stands in the place of Share.
    for (const copy of id === 'tanks' ? [] : ['Promise.resolve()', 'Promise.reject()']) {
      await page.evaluate(`navigator.clipboard.writeText = () => ${copy};
        games.forEach(({shadowRoot}) => shadowRoot.querySelector('[title=Share]').click())`);
      assert.deepEqual(await faults(), [], copy);
    }
  }
  await hang(page, 'flappy', ['300x300'], { bare: true });
  for (const score of [9, 5]) await endWith(page, 'lost', { score });
  assert.equal(await textOf(page, '.standing'), '4 short of your best');
  assert.deepEqual((await inspectAll(page))[0].faults, []);
});
