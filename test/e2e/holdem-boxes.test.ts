import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { REGULARS, regularPlayer } from '../../src/holdem/agents/regulars.js';
import { act, createMatch } from '../../src/holdem/match.js';
import { project } from '../../src/holdem/projection.js';
import { publicReplay } from '../../src/holdem/replay.js';
import type { TableState } from '../../src/holdem/table/state.js';
import type { Action } from '../../src/holdem/types.js';
import { until, useSite } from '../support/browser.js';
import { Person, scratchFile } from './center-support.js';

const site = useSite();

const LEAST = ['320x420', '568x280'];
const BOXES = [
  ...LEAST,
  '320x700',
  '375x560',
  '460x420',
  '568x350',
  '568x419',
  '844x390',
  '1300x280',
  '1280x720',
];

/** The fullest that a table gets: everybody has a tag and chips, there are side pots, and then every hand is shown. */
function crowded(count: number) {
  const others = Array.from({ length: count - 1 }, (_, index) =>
    regularPlayer(REGULARS[index % REGULARS.length]),
  );
  const stack = [
    20_000,
    ...others.map((_, index) => (count > 2 && [0, 1, 3].includes(index) ? 1010 * (index + 1) : 18_000)),
  ];
  const players = [{ name: 'Me' }, ...others];
  const match = createMatch({ players, stack, button: 0, seed: 'crowded', maxHands: 1 });
  const play = (action: Action) => act(match, { seat: match.hand.toAct, turn: match.turn, action });
  const call = () => play({ type: project(match, match.hand.toAct).legal!.call ? 'call' : 'check' });
  const callToMe = () => {
    while (match.hand.toAct) call();
    return { projection: project(match, 0), running: true };
  };
  if (count === 2) call();
  play({ type: 'raise', to: 4500 });
  const bets = callToMe();
  while (!match.hand.street) call();
  play({ type: 'raise', to: 1250 });
  const flop = callToMe();
  while (!match.finished) call();
  const end = project(match, 0);
  const states: Record<string, TableState> = {
    bets,
    flop,
    showdown: { projection: { ...end, phase: 'between-hands' }, running: true },
    away: { ...flop, away: true },
    standings: { projection: end, running: false },
  };
  return { states, match };
}

/** Runs in the page: what is wrong with the table and the frame round it, and the controls that can be pressed. */
function inspect() {
  const game = find('mg-game, mg-holdem');
  const table = find('mg-holdem-table')?.shadowRoot ?? new DocumentFragment();
  const shown = (root, selector) =>
    [...root.querySelectorAll(selector)].filter(
      (part) =>
        part.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !part.closest('.unseen'),
    );
  const boxOf = (part) => part.getBoundingClientRect();
  const nameOf = (part) => `${part.className} "${wordsOf(part)}"`;
  const depth = (a, b) =>
    Math.min(
      Math.min(a.right, b.right) - Math.max(a.left, b.left),
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    );
  const isWithin = (a, b) =>
    a.left > b.left - 1 && a.top > b.top - 1 && a.right < b.right + 1 && a.bottom < b.bottom + 1;
  const standings = table.querySelector('.standings');
  // In a low box the standings are a card that lies over the table.
  const isCovered =
    standings?.checkVisibility() && isWithin(boxOf(standings), boxOf(table.querySelector('.room')));
  const controls = [table, game.shadowRoot, game].flatMap((root) =>
    shown(root, 'button:not([role=grid] *), input'),
  );
  const figures = shown(game.shadowRoot, '.figure');
  const parts = [
    ...controls,
    ...figures,
    ...shown(table, 'h2, .away p, .standings ol'),
    ...(isCovered
      ? []
      : shown(table, '.name, .plate b, .tag, .open, .board, .pot, .result, .pile > *, .dealer')),
  ];
  const faults = [];
  for (const [index, part] of parts.entries()) {
    const box = boxOf(part);
    if (!isWithin(box, boxOf(game)) || !isWithin(box, new DOMRect(0, 0, innerWidth, innerHeight)))
      faults.push(`${nameOf(part)} leaves the box`);
    if (part.scrollWidth > part.clientWidth + 1 && part.clientWidth)
      faults.push(`${nameOf(part)} is cut short`);
    for (const other of parts.slice(index + 1))
      if (depth(box, boxOf(other)) > 1) faults.push(`${nameOf(part)} overlaps ${nameOf(other)}`);
  }
  for (const figure of figures)
    if (!isWithin(boxOf(figure), boxOf(figure.parentNode))) faults.push(`${nameOf(figure)} is clipped`);
  for (const name of shown(table, '.name')) {
    const pixels = parseFloat(getComputedStyle(name).fontSize);
    if (pixels < 8) faults.push(`a name is ${pixels} pixels high`);
  }
  for (const control of controls.filter((control) => !control.matches(':disabled, [aria-disabled=true]'))) {
    const { x, y, width, height } = boxOf(control);
    if (height < 24 || width < (control.type === 'range' ? 80 : 24))
      faults.push(`${nameOf(control)} is too small`);
    const hit = control.getRootNode().elementFromPoint(x + width / 2, y + height / 2);
    if (!control.contains(hit)) faults.push(`${nameOf(control)} is covered`);
  }
  return {
    faults: [...new Set(faults)],
    controls: controls.map((control) => control.dataset.command ?? wordsOf(control)),
  };
}

async function resize(page: Page, box: string) {
  const [width, height] = box.split('x').map(Number);
  await page.setViewport({ ...page.viewport(), width, height });
}

/** The frame and then the table each take a frame to follow their box. */
const settle = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });

async function faultsOf(page: Page, where: string, wanted: string[]): Promise<string[]> {
  await settle(page);
  const { faults, controls } = await page.evaluate(inspect);
  const missing = wanted.filter((name) => !controls.some((control) => control.includes(name)));
  return [...faults, ...missing.map((name) => `${name} is missing`)].map((fault) => `${where}: ${fault}`);
}

const WANTED = {
  bets: ['fold', 'call', 'raise', 'least', 'all', 'Coach', 'Pause'],
  flop: ['fold', 'call', 'raise', 'least', 'all', 'Coach', 'Pause'],
  showdown: ['next', 'Pause'],
  away: ['Return to table', 'Pause'],
  standings: ['Rematch', 'Download'],
};

const untilTurn = (page: Page) => until(page, `find('mg-holdem-table')?.state.projection.legal`);

/** A table that is waiting for the person keeps whatever state it is given. */
const lay = (page: Page, state: TableState) =>
  page.evaluate((state) => void (find('mg-holdem-table').state = state), state);

async function sweep({ page }: Person, boxes: string[], also: string[] = []) {
  const tables = [2, 6, 9].map((count) => [count, crowded(count).states] as const);
  const faults = [];
  for (const box of boxes) {
    await resize(page, box);
    await settle(page);
    for (const [count, states] of tables) {
      for (const [name, state] of Object.entries(states)) {
        await lay(page, state);
        faults.push(...(await faultsOf(page, `${box} ${count} ${name}`, [...WANTED[name], ...also])));
      }
    }
  }
  assert.deepEqual(faults, []);
}

async function arrive(body: string, hasTouch: boolean) {
  const person = await Person.arrive(site, body, { viewport: { width: 800, height: 600, hasTouch } });
  await person.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  return person;
}

async function startMatch(person: Person) {
  for (const choice of ['Heads-up', 'No clock']) {
    await (await person.see('label', choice)).click();
    await until(person.page, `find('mg-game, mg-holdem').status === 'ready'`);
  }
  await person.press('Start');
  await untilTurn(person.page);
}

async function openRoom(person: Person) {
  await person.choose('Seats', '2');
  await person.choose('Turn clock', 'No clock');
  await person.press('Deal me in');
  await untilTurn(person.page);
}

test('in an element of its own, all of a table is in reach and nothing overlaps in any box', async () => {
  const person = await arrive('<mg-holdem seed="felt"></mg-holdem>', false);
  await startMatch(person);
  await sweep(person, BOXES);
});

test('so it is in the panel on the smallest phone, by touch', async () => {
  const person = await arrive('<mini-games-panel open game="holdem"></mini-games-panel>', true);
  await startMatch(person);
  await sweep(person, LEAST);
});

test("so it is in the Game Center, with the Center's buttons in the bar", async () => {
  const person = await arrive('<mg-game-center exit-label="Back to chat"></mg-game-center>', true);
  await openRoom(person);
  await sweep(person, LEAST, ['Back to lobby', 'Back to chat', 'Room options']);
});

test('portraits and cards take a new size with their box, and do not lag behind over the bar', async () => {
  const person = await arrive('<mg-holdem seed="felt"></mg-holdem>', false);
  const { page } = person;
  await startMatch(person);
  await page.emulateMediaFeatures([]);
  const { flop } = crowded(6).states;
  const seats = flop.projection.seats.map((seat, index) =>
    index === 3 ? { ...seat, status: 'folded' } : seat,
  );
  await lay(page, { ...flop, projection: { ...flop.projection, seats } } as TableState);
  await page.evaluate(`window.eased = new Set(); find('mg-holdem-table').shadowRoot.addEventListener(
    'transitionrun', ({ propertyName }) => eased.add(propertyName))`);
  for (const box of ['1280x720', '320x420']) {
    await resize(page, box);
    await settle(page);
  }
  const eased = (await page.evaluate('[...eased]')) as string[];
  assert.ok(eased.includes('left'), 'the dealer button slides');
  assert.deepEqual(
    eased.filter((name) => /width|height|size|margin|bottom/.test(name)),
    [],
  );
});

test("a replay's table and its hand and step controls fit in any box", async () => {
  const person = await arrive('<mg-game-center exit-label="Back to chat"></mg-game-center>', true);
  await person.press('My Tables');
  await person.upload(
    'Open a replay',
    scratchFile('nine.json', JSON.stringify(publicReplay(crowded(9).match))),
  );
  await (await person.see('[aria-label=Position]')).press('End');
  await person.see('.result');
  const faults = [];
  for (const box of BOXES) {
    await resize(person.page, box);
    faults.push(
      ...(await faultsOf(person.page, `${box} replay`, [
        'Previous step',
        'Next step',
        'Position',
        'Back to',
      ])),
    );
  }
  assert.deepEqual(faults, []);
});

test('the downloads and the question about closing open within the smallest panel', async () => {
  const person = await arrive('<mini-games-panel open game="center"></mini-games-panel>', true);
  const { page } = person;
  async function assertInReach(count: number) {
    for (const box of LEAST) {
      await resize(page, box);
      await settle(page);
      const reached = await page.evaluate(() =>
        findAll('.disclosed button').map((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          return button.contains(button.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
        }),
      );
      assert.deepEqual(reached, Array(count).fill(true), box);
    }
  }
  await openRoom(person);
  await lay(page, crowded(2).states.standings);
  await person.press('Download');
  await assertInReach(3);
  await person.press('Room options', 'Close room');
  await assertInReach(2);
});

test('a page may hide the felt, the dock or the standings, and the rest stays in order', async () => {
  const person = await arrive('<style id="hiding"></style><mg-holdem seed="felt"></mg-holdem>', false);
  const { page } = person;
  await startMatch(person);
  const { flop, standings } = crowded(6).states;
  const faults = [];
  for (const box of LEAST) {
    await resize(page, box);
    for (const part of ['felt', 'dock', 'end']) {
      await page.evaluate(`hiding.textContent = 'mg-holdem::part(${part}) { display: none }'`);
      for (const [state, own, wanted] of [
        [flop, 'dock', WANTED.flop],
        [standings, 'end', WANTED.standings],
      ] as const) {
        await lay(page, state);
        faults.push(...(await faultsOf(page, `${box} no ${part} ${own}`, part === own ? ['Pause'] : wanted)));
        const [isShown, roomShare] = await page.evaluate((own) => {
          const table = find('mg-holdem-table');
          const { clientWidth, clientHeight } = table.shadowRoot.querySelector('.room');
          const share = (clientWidth * clientHeight) / (table.clientWidth * table.clientHeight);
          return [table.shadowRoot.querySelector(`[part=${own}]`).checkVisibility(), share];
        }, own);
        assert.equal(isShown, part !== own);
        if (part === own) assert.equal(roomShare, 1);
      }
    }
  }
  assert.deepEqual(faults, []);
});

test("a game from the lobby keeps the Center's buttons in reach, on its end screen too", async () => {
  const person = await arrive('<mg-game-center exit-label="Back to chat"></mg-game-center>', true);
  const { page } = person;
  const faults = [];
  for (const game of ['sudoku', 'tetris', 'tanks', 'dino', 'gomoku']) {
    await (await person.see(`[data-game=${game}]`)).evaluate((card) => card.click());
    await until(page, `find('mg-game')?.status === 'ready'`);
    for (const change of ['start()', `late.part.runner.end('lost')`]) {
      await page.evaluate(`find('mg-game').${change}`);
      for (const box of LEAST) {
        await resize(page, box);
        faults.push(
          ...(await faultsOf(page, `${box} ${game} ${change.slice(0, 4)}`, [
            'Back to lobby',
            'Back to chat',
          ])),
        );
      }
    }
    await page.evaluate(`find('.back').click()`);
  }
  assert.deepEqual(faults, []);
});
