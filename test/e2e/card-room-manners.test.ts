// The kinds of fault in a host page, for the three guests that are made of DOM and not of a canvas.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'puppeteer-core';
import { formatCard } from '../../src/holdem/cards.js';
import { textGame } from '../plugins/support.js';
import { eventsOf, until, untilIdle, useSite, type Visit } from '../support/browser.js';
import { CENTER, Person, scratchFile } from './center-support.js';

const site = useSite();
const HOLDEM = '<mg-holdem seed="manners"></mg-holdem>';
const ON_TURN = `find('[data-command=call][aria-disabled=false]')`;

/** Runs in the page: counts the databases, channels and observers that are open. */
function countOpen() {
  const open = new Set();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...values) {
    open.add(this);
    return transaction.apply(this, values);
  };
  for (const [{ prototype }, begin, end] of [
    [IDBDatabase, '', 'close'],
    [BroadcastChannel, 'postMessage', 'close'],
    [ResizeObserver, 'observe', 'disconnect'],
    [IntersectionObserver, 'observe', 'disconnect'],
  ]) {
    for (const [name, note] of Object.entries({ [begin]: 'add', [end]: 'delete' })) {
      const real = prototype[name];
      prototype[name] = function (...values) {
        open[note](this);
        return real.apply(this, values);
      };
    }
  }
  Object.assign(window, { held: open });
}

interface Guest {
  body: string;
  begin(person: Person): Promise<unknown>;
  /** Expressions for the page: whether play goes on, and what must survive a move. */
  isRunning: string;
  round: string;
  keys: string;
}

const TABLE = {
  isRunning: `find('mg-holdem-table')?.state.running`,
  round: `find('mg-holdem-table').state.projection.seats[0].cards`,
  keys: '2l',
};
const GUESTS: Record<string, Guest> = {
  '<mg-holdem>': { ...TABLE, body: HOLDEM, begin: ({ page }) => page.evaluate('guest.start()') },
  'a room of the Game Center': { ...TABLE, body: CENTER, begin: (person) => person.press('Deal me in') },
  'a text plugin': {
    body: '<mg-game game="probe"></mg-game>',
    async begin({ page }) {
      const fields = 'init: () => Math.random(), render: (state) => [`${state}`]';
      site.files.set('/probe.mjs', { body: `export default ${textGame('probe', fields)}` });
      await page.evaluate(
        `import('/dist/mini-games.js').then(({ loadPlugins }) => loadPlugins(['/probe.mjs'])).then(() => guest.start())`,
      );
    },
    isRunning: `guest.status === 'playing'`,
    round: `find('.terminal').textContent`,
    keys: 'gk',
  },
};

async function arrive({ body, begin, isRunning }: Guest, visit: Visit = {}, around = ''): Promise<Person> {
  const person = await Person.arrive(site, around + body, visit);
  await until(person.page, `(window.guest = document.body.lastElementChild).shadowRoot && true`);
  await begin(person);
  await until(person.page, isRunning);
  return person;
}

async function listenersOf(page: Page): Promise<string[]> {
  const session = await page.createCDPSession();
  const types = ['window', 'document'].map(async (expression) => {
    const { result } = await session.send('Runtime.evaluate', { expression });
    const { listeners } = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId! });
    return listeners.map(({ type }) => type);
  });
  return (await Promise.all(types)).flat().filter((type) => !type.startsWith('mg-'));
}

const HIDE_TAB = `Object.defineProperty(document, 'hidden', { value: true, configurable: true })`;
const TELL = `document.dispatchEvent(new Event('visibilitychange'))`;
const HOSTILE_CSS = `<style>
  html { font-size: 40px; direction: rtl }
  * { box-sizing: content-box; line-height: 3; letter-spacing: 4px; text-transform: uppercase; white-space: pre; color: red }
  button, input, svg, p { all: unset; display: none }
</style>`;

for (const [name, guest] of Object.entries(GUESTS)) {
  test(`${name} keeps its round when moved, rests when unseen, and leaves nothing when removed`, async () => {
    const { page } = await arrive(guest, { before: `(${countOpen})()` });
    const round = await page.evaluate(guest.round);
    await page.evaluate('document.body.prepend(guest)');
    for (const [leave, comeBack] of [
      ['guest.hidden = true', 'guest.hidden = false'],
      [`${HIDE_TAB}; ${TELL}`, `delete document.hidden; ${TELL}`],
    ]) {
      await page.evaluate(`(find('mg-game') ?? guest).resume()`);
      await until(page, guest.isRunning);
      assert.deepEqual(await page.evaluate(guest.round), round);
      await page.evaluate(leave);
      await until(page, `!(${guest.isRunning}) && ![...held].some((open) => open instanceof IDBDatabase)`);
      await untilIdle(page);
      await page.evaluate(comeBack);
    }
    await page.evaluate('guest.remove()');
    await until(page, '!held.size && !waiting.size');
    assert.deepEqual(await listenersOf(page), []);
  });

  test(`${name} keeps its keys from the page, and leaves the page's typing alone`, async () => {
    const { page } = await arrive(guest, {}, '<input aria-label="Chat">');
    await page.evaluate(`window.heard = '';
      for (const type of ['keydown', 'keypress', 'keyup']) addEventListener(type, ({ key }) => (heard += key))`);
    await until(page, `focused() !== document.body && guest.matches(':focus-within')`);
    await page.keyboard.type(guest.keys);
    assert.equal(await page.evaluate('heard'), '');
    await page.type('input', 'fcr 5hp');
    assert.equal(await page.evaluate(`document.querySelector('input').value`), 'fcr 5hp');
  });

  test(`${name} is laid out the same under hostile CSS`, async () => {
    const boxes = `findAll('.toolbar button, .tools button, .presets button, .room, .terminal-bar, .terminal-status')
      .map((part) => { const { x, y, width, height } = part.getBoundingClientRect(); return [x, y, width, height] })`;
    const person = await arrive(guest);
    const { page } = person;
    await until(page, `${boxes}.length > 1 && !find('.waiting')`);
    const plain = await page.evaluate(boxes);
    await page.evaluate((css) => document.head.insertAdjacentHTML('beforeend', css), HOSTILE_CSS);
    assert.deepEqual(await page.evaluate(boxes), plain);
  });
}

test('<mg-holdem> plays on where storage is blocked or full', async () => {
  for (const before of [
    `Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError') } })`,
    `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }`,
  ]) {
    const { page } = await arrive(GUESTS['<mg-holdem>'], { before });
    await until(page, ON_TURN);
    await page.keyboard.press('f');
    await until(page, `find('mg-holdem-table').state.projection.seats[0].status === 'folded'`);
    assert.deepEqual(await eventsOf(page, 'error'), []);
  }
});

test("an opponent's cards are in no element, property, event or replay of <mg-holdem>", async () => {
  const person = await arrive(GUESTS['<mg-holdem>']);
  const { page } = person;
  await until(page, ON_TURN);
  const { hand } = JSON.parse(
    (await page.evaluate(`Object.entries(localStorage).find(([key]) => key.includes('save:'))[1]`)) as string,
  ).data.match;
  const known = `find('mg-holdem-table').state.projection.seats.flatMap(({ cards }) => cards ?? [])`;
  assert.deepEqual(await page.evaluate(known), hand.seats[0].cards);
  assert.equal(await page.evaluate(`findAll('.face').length`), 2);
  await page.keyboard.press('f');
  await until(page, 'guest.getReplay().then(({ hands }) => hands.length)');
  const replay = await page.evaluate('guest.getReplay().then(JSON.stringify)');
  const told = JSON.stringify([JSON.parse(replay as string).hands[0], await eventsOf(page)]);
  const hidden = hand.seats
    .map(({ cards }) => cards.map(formatCard).join(''))
    .filter((cards) => !told.includes(`sm ${cards}`));
  assert.ok(hidden.length > 1);
  for (const cards of hidden) assert.ok(!told.includes(cards), cards);
  assert.doesNotMatch(replay as string, /secret|manners/);

  await page.reload();
  await until(page, `find('mg-holdem')?.status === 'paused'`);
  const reloaded = JSON.parse(
    (await page.evaluate(`find('mg-holdem').getReplay().then(JSON.stringify)`)) as string,
  );
  assert.deepEqual(reloaded.hands[0], JSON.parse(replay as string).hands[0]);
});

test("the names in a person's file stay text at the table and in its log", async () => {
  const name = '<img src=x>';
  const hand = `variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [9, 9]
    players = ['${name}', 'B']\nactions = ['d dh p1 AsKs', 'd dh p2 ????', 'p2 f']`;
  const person = await Person.arrive(site);
  await person.press('My Tables');
  await person.upload('Open a replay', scratchFile('hand.phh', hand));
  await person.see('.plate', '<img');
  await (await person.see('button', 'This hand')).click();
  await person.see('.log', '<img');
  assert.equal(await person.sees('img'), false);
});

test('two centers in one page never both drive a table', async () => {
  const person = await Person.arrive(site, CENTER + CENTER);
  await person.press('Deal me in');
  await person.see('mg-holdem-table');
  await person.page.evaluate(() => findAll('mg-game-center')[1].scrollIntoView());
  await person.press('Resume');
  await person.see('h2', 'open in another tab');
  await until(person.page, `findAll('mg-holdem-table').length === 1`);
});

test('the forms of the Game Center work in a frame that may not submit any', async () => {
  const person = await Person.arrive(site, CENTER, {
    headers: { 'content-security-policy': 'sandbox allow-scripts' },
  });
  await person.press('My Agents', 'Clone');
  await person.fill('Name', 'Boxed\n');
  await person.see('.dock', 'All changes saved');
  await person.press('Lobby', 'Deal me in');
  await person.see('mg-holdem-table');
});
