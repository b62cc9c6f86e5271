import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import {
  axeViolations,
  click,
  clickText,
  find,
  PHONE,
  textsOf,
  until,
  untilIdle,
  untilStatus,
  useSite,
  type Visit,
} from '../support/browser.js';

const site = useSite();

/** Runs the page's date from `start`, plus whatever a test adds to `skipped`. */
const clockFrom = (start: string) => `{
  const Real = Date;
  window.skipped = Real.parse('${start}') - Real.now();
  window.Date = class extends Real {
    constructor(...values) { values.length ? super(...values) : super(Date.now()) }
    static now() { return Real.now() + skipped }
  };
}`;

async function openList(attributes = '', options: Visit = {}): Promise<Page> {
  const page = await site.visit(`<mini-games-panel id="panel" ${attributes}></mini-games-panel>`, options);
  await page.evaluate('panel.show()');
  return page;
}

const cardsOf = (page: Page) =>
  page.$$eval('>>> [part=card]', (cards) => cards.map(({ dataset }) => dataset.game));
const focused = (page: Page) =>
  page.evaluate(
    `(({dataset, localName}) => dataset.game ?? dataset.round ?? localName)(panel.shadowRoot.activeElement)`,
  );
const game = (page: Page, code: string) => page.evaluate(`panel.shadowRoot.querySelector('mg-game').${code}`);

async function backToList(page: Page) {
  await page.keyboard.press('Escape');
  await find(page, '[part=picker] :focus');
}

async function beginDaily(page: Page, id: string) {
  await click(page, `[data-round="today ${id}"]`);
  await find(page, 'mg-game:focus');
  await game(page, 'start()');
  await page.keyboard.press('ArrowLeft');
}

/** Playing each round out would take minutes, so the runner is told of its end. */
const finish = (page: Page) => game(page, `late.part.runner.end('lost')`);

test('the whole catalog stands in groups with plugins last, and a list of the page keeps its order', async () => {
  const page = await openList('plugins="/examples/plugins/bullseye.mjs"');
  await until(page, `panel.shadowRoot.querySelectorAll('[part=group]').length === 5`);
  const groups = ['Quick reflexes', 'Arcade', 'Puzzles', 'Board and cards', 'More games'];
  assert.deepEqual(await textsOf(page, 'h3'), ['Today', ...groups]);
  assert.equal((await textsOf(page, '[part=today] button')).length, 3);

  const games = 'sudoku dino center 2048 hop snake othello'.split(' ');
  await page.evaluate((games) => (window.panel.games = games), games);
  assert.deepEqual(await cardsOf(page), games);
  await page.evaluate(`panel.games = 'holdem center'`);
  assert.deepEqual(await textsOf(page, ':is(h3, .search:not(.unseen))'), []);
});

test('the arrow keys walk through every section as it is laid out, and pass over one that the page hides', async () => {
  const page = await openList();
  const walk = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(`Arrow${key}`);
    return focused(page);
  };
  const cards = await cardsOf(page);
  assert.equal(await walk('Right', 'Right'), cards[2]);
  assert.equal(await walk('Down'), cards[4]);
  assert.equal(await walk('Down'), cards[6]);
  assert.match(await walk('Up', 'Up', 'Up'), /^today /);
  assert.equal(await walk('Up'), 'input');
  await page.addStyleTag({ content: '::part(today) { display: none }' });
  assert.equal(await walk('Down'), cards[0]);
});

test('typing on a card filters the list unheard by the page, Enter opens the first, and Escape clears before it closes', async () => {
  const page = await openList();
  await page.evaluate(`heard = []; addEventListener('keydown', ({key}) => heard.push(key))`);
  await page.keyboard.type('SUD');
  assert.deepEqual([await cardsOf(page), await page.evaluate('heard')], [['sudoku'], []]);
  await page.keyboard.type('<b>');
  assert.deepEqual(await textsOf(page, '.none'), ['No game matches “SUD<b>”.']);
  assert.deepEqual(await axeViolations(page), []);
  await page.keyboard.press('Escape');
  assert.deepEqual([(await cardsOf(page)).length, await focused(page)], [20, 'dino']);

  for (const [query, found] of [
    ['pác man', 'pacman'],
    ['２０４８', '2048'],
    ['reversi', 'othello'],
  ]) {
    await page.keyboard.type(query);
    assert.deepEqual(await cardsOf(page), [found]);
    if (found !== 'othello') await page.keyboard.press('Escape');
  }
  await page.keyboard.press('Enter');
  await untilStatus(page, 'ready');
  await backToList(page);
  assert.deepEqual([(await cardsOf(page)).length, await focused(page)], [20, 'othello']);
  await page.keyboard.press('Escape');
  assert.equal(await page.evaluate('panel.open'), false);
});

test('in Japanese the search takes hiragana for katakana, and the browser knows the language of every part', async () => {
  const page = await openList('', { lang: 'ja' });
  await (await find(page, '[aria-label=ゲームを検索]')).focus();
  for (const query of ['てとりす', 'ﾃﾄﾘｽ']) {
    await page.keyboard.sendCharacter(query);
    assert.deepEqual(await cardsOf(page), ['tetris']);
    await page.keyboard.press('Escape');
  }
  await click(page, '[data-game=tetris]');
  await find(page, '.goal');
  for (const part of ['[part=launcher]', '.collapse', '.goal']) {
    const locale = await page.$eval(`>>> ${part}`, (found) => getComputedStyle(found).webkitLocale);
    assert.equal(locale, '"ja"', part);
  }
});

test('on a phone the field waits to be tapped, and an input method neither empties nor closes the list', async () => {
  const page = await openList('', { viewport: PHONE, lang: 'zh' });
  assert.equal(await focused(page), 'dino');
  await (await find(page, '[part=search]')).tap();
  const session = await page.createCDPSession();
  const compose = (text: string) =>
    session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await compose('ㄕㄨ');
  assert.equal((await cardsOf(page)).length, 20);
  await compose("shu'du");
  assert.deepEqual(await cardsOf(page), ['sudoku']);
  for (const key of ['Escape', 'Enter'])
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, windowsVirtualKeyCode: 229 });
  assert.deepEqual(await cardsOf(page), ['sudoku']);
  await session.send('Input.insertText', { text: '扫雷' });
  assert.deepEqual(await cardsOf(page), ['minesweeper']);
});

test('unfinished rounds come first and are one press from play, but a page keeps those of its own seed', async () => {
  const embeds = ['difficulty="hard"', 'seed="lesson"'].map((extra) => `<mg-sudoku ${extra}></mg-sudoku>`);
  const page = await site.visit(
    `<mini-games-panel id="panel" games="2048 sudoku"></mini-games-panel>${embeds.join('')}`,
  );
  await page.$$eval('mg-sudoku', async (all) => {
    for (const embed of all) {
      embed.scrollIntoView();
      await embed.start();
      await embed.hint();
      embed.remove();
    }
  });
  await page.evaluate('panel.show()');
  await beginDaily(page, '2048');
  const { actions, seed } = await game(page, 'getReplay()');
  await page.reload();
  await page.evaluate('panel.show()');
  const rows = await textsOf(page, '[part=continue] button');
  assert.match(rows.join('|'), /^2048 Daily[^|]*\|Sudoku Hard$/);
  assert.deepEqual(await axeViolations(page), []);

  await page.keyboard.press('Enter');
  await untilStatus(page, 'playing');
  const resumed = await game(page, 'getReplay()');
  assert.deepEqual([resumed.seed, resumed.actions], [seed, actions]);
  await backToList(page);
  await clickText(page, 'Hard');
  await untilStatus(page, 'playing');
  assert.equal((await game(page, 'getReplay()')).options.difficulty, 'hard');

  await page.evaluate(`panel.storageKey = 'other'; panel.game = ''`);
  await find(page, '[part=picker]');
  assert.deepEqual(await textsOf(page, '[part=continue]'), []);
});

test('a daily round has a fixed difficulty and is marked when done, while a game that the page opens is as it comes', async () => {
  const page = await openList('games="snake sudoku"', { before: clockFrom('2027-03-01T10:00:10Z') });
  assert.deepEqual(await textsOf(page, '.next'), ['New in 14 h 0 min']);
  await click(page, '[data-round="today sudoku"]');
  await untilStatus(page, 'ready');
  assert.equal(await page.$('>>> .choice'), null);
  const { seed, options } = await game(page, 'getReplay()');
  assert.deepEqual([seed, options], ['2027-03-01', { difficulty: 'normal' }]);
  await game(page, 'start()');
  await finish(page);
  await backToList(page);
  assert.deepEqual(await textsOf(page, '[part=today] :is(button, .streak)'), [
    '1-day streak',
    'Snake Play',
    'Sudoku Done',
  ]);

  for (const opening of [`panel.game = 'sudoku'`, `panel.show('snake')`]) {
    await beginDaily(page, 'snake');
    await page.evaluate(opening);
    await find(page, '.choice');
    assert.match((await game(page, 'getReplay()')).seed, /^random:/);
    await clickText(page, 'Choose game');
  }
});

test('midnight brings new rounds to an open list, a round left overnight counts for its own day, and a collapsed list runs nothing', async () => {
  const page = await openList('games="2048"', { before: clockFrom('2027-03-01T10:00Z') });
  await beginDaily(page, '2048');
  await page.evaluate(`skipped += Date.parse('2027-03-01T23:59:59Z') - Date.now()`);
  await backToList(page);
  await until(page, `panel.shadowRoot.querySelector('.next').textContent === 'New in 24 h 0 min'`);
  assert.deepEqual(await textsOf(page, '[part=today] button'), ['2048 Play']);
  await clickText(page, 'Yesterday’s daily');
  await untilStatus(page, 'playing');
  await finish(page);
  await backToList(page);
  assert.deepEqual(await textsOf(page, '[part=today] :is(button, .streak)'), ['1-day streak', '2048 Play']);

  await page.evaluate('panel.hide()');
  await untilIdle(page);
  await page.evaluate('panel.show().then(() => panel.remove())');
  await untilIdle(page);
});

test('a round that ends in another tab shows in the open list, unless the panel keeps no storage', async () => {
  const page = await openList();
  const forgetful = await openList('no-storage', { beside: page });
  const other = await site.visit('<mg-flappy id="flappy"></mg-flappy>', { beside: page });
  await other.evaluate('flappy.start()');
  await other.keyboard.press('Space');
  await until(page, `!!panel.shadowRoot.querySelector('[data-round="recent flappy"]')`);
  await forgetful.evaluate('panel.hide().then(() => panel.show())');
  assert.deepEqual(await textsOf(forgetful, '[part=recent]'), []);
});

test('the statistics are a screen of the panel, which Escape leaves and a game of the page replaces', async () => {
  const page = await openList('games="snake" storage-key="mine"');
  await beginDaily(page, 'snake');
  await finish(page);
  await backToList(page);
  await clickText(page, 'Statistics');
  await find(page, '[part=record]');
  await page.keyboard.press('Escape');
  await find(page, 'button.stats:focus');
  await page.keyboard.press('Enter');
  await find(page, '[part=record]');
  await page.evaluate(`panel.game = 'snake'`);
  await untilStatus(page, 'ready');
  assert.equal(await page.$('>>> mg-stats'), null);
});

test('a drawer that opens at a game fetches the list only later, and offers a retry if that fails', async () => {
  const page = await site.visit('<mini-games-panel id="panel" open game="snake"></mini-games-panel>');
  await untilStatus(page, 'ready');
  site.failing = (path) => path.includes('/chunks/');
  await clickText(page, 'Choose game');
  assert.match(
    await (await find(page, '.missing')).evaluate(({ textContent }) => textContent),
    /not be loaded/,
  );
  await site.recover(page);
  await clickText(page, 'Try again');
  await find(page, '[data-game=snake]:focus');
});

test('an unfinished round of a mode without difficulties names none', async () => {
  const page = await site.visit(
    '<mini-games-panel id="panel"></mini-games-panel><mg-tetris options="mode=sprint"></mg-tetris>',
  );
  await page.$eval('mg-tetris', async (embed) => {
    await embed.start();
    await embed.act(['drop']);
    embed.remove();
  });
  await page.evaluate('panel.show()');
  await find(page, '[part=continue] button');
  assert.deepEqual(await textsOf(page, '[part=continue] button'), ['Tetris Sprint']);
});
