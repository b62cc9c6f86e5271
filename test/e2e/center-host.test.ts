import assert from 'node:assert/strict';
import { test } from 'node:test';
import { axeViolations, eventsOf, sleep, until, untilIdle, useSite } from '../support/browser.js';
import { CENTER, Person } from './center-support.js';

const site = useSite();

/** A sooner press on the same spot would be taken for the second half of a double click. */
const hesitate = () => sleep(500);

/** Runs in the page: a client with a game of its own, and rooms that can be joined, lost and recovered. */
function withServer(client) {
  const listeners = new Set<() => void>();
  const table = {
    id: 'remote',
    gameId: 'nim',
    role: 'guest',
    status: 'playing',
    opponents: [],
    updatedAt: 0,
  };
  const change = (fields, tableFields = {}) => {
    room.view = { ...room.view, ...fields, table: { ...room.view.table, ...tableFields } };
    for (const listener of listeners) listener();
  };
  const room = {
    view: {
      table,
      connection: 'live',
      projection: { heap: 7, last: { by: '<i>Sam</i>' } },
      legalActions: [{ label: 'Take two', action: 2 }],
    },
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    act: (count) => change({ projection: { heap: room.view.projection.heap - count } }),
    setRunning() {},
    leave() {},
    reconnect: async () => change({ connection: 'live' }),
    recover: async () => change({}, { status: 'playing' }),
  };
  Object.assign(window, { change, room });
  const tables = {
    ...client.tables,
    games: [{ id: 'nim', title: 'Nim' }],
    create: async () => (change({}, { role: 'owner', status: 'waiting' }), table),
    join: async (code) => (code === 'sesame' ? table : Promise.reject(new Error('No such room'))),
    open: async () => room,
  };
  return { ...client, tables };
}

const inPage = (person: Person, code: string) =>
  person.page.evaluate(
    `import('/dist/mini-games.js').then(({ registerTable, registerLobbyExtension }) => { ${code} })`,
  );

test("joining and reconnecting appear with a host's client, and a guest gets none of the owner's actions", async () => {
  const person = await Person.arrive(site);
  await person.press('My Tables');
  await person.see('.empty');
  assert.equal(await person.sees('button', 'Join room'), false);
  await person.useClient({}, `${withServer}`);
  await hesitate();
  await person.press('My Tables');
  await person.fill('Invitation code', 'wrong\n');
  await person.see('[role=alert]', 'No such room');
  await person.fill('Invitation code', ' sesame \n');
  assert.match(await person.read('.generic'), /heap 7.*last by <i>Sam<\/i>/);
  assert.deepEqual(await axeViolations(person.page), []);
  await person.page.evaluate(`change({ connection: 'lost' })`);
  await person.press('Reconnect', 'Take two');
  await person.see('.generic', 'heap 5');
  assert.equal(await person.sees('button', 'Room options'), false);
  await person.page.evaluate(`change({}, { status: 'finished' })`);
  await person.press('Download replay');
  await person.see('button', 'Public replay');
  assert.deepEqual(
    [await person.sees('button', 'Referee'), await person.sees('button', 'Rematch')],
    [false, false],
  );
  await person.page.evaluate(`delete room.reconnect; change({ connection: 'lost' })`);
  await person.see('h2', 'has stopped');
  assert.equal(await person.sees('button', 'Reconnect'), false);
});

test('a registered table draws its game, and the generic one stands in when it throws or is gone', async () => {
  const person = await Person.arrive(site);
  await person.useClient({}, `${withServer}`);
  await person.press('Nim', 'Fill the seats and start');
  await person.see('.generic');
  await inPage(
    person,
    `window.unregister = registerTable('nim', ({ projection, act, signal }) => {
    window.signal = signal;
    return Object.assign(document.createElement('button'), { textContent: 'Heap of ' + projection.heap, onclick: () => act(1) });
  })`,
  );
  await person.press('Heap of 7');
  await hesitate();
  await person.press('Heap of 6');
  await person.page.evaluate('unregister()');
  await person.see('.generic', 'heap 5');
  assert.equal(await person.page.evaluate('signal.aborted'), true);
  await inPage(person, `registerTable('nim', () => { throw new Error('Broken renderer') })`);
  await person.see('[role=alert]', 'Broken renderer');
  await person.press('Take two');
  await person.see('.generic', 'heap 3');
});

test("a page's own table pauses on P, keeps the typing in its fields, and has the events of any game", async () => {
  const person = await Person.arrive(site);
  const { page } = person;
  await person.useClient({}, `${withServer}`);
  await inPage(person, `const chat = document.createElement('input'); registerTable('nim', () => chat)`);
  await person.press('Nim', 'Fill the seats and start');
  const chat = await person.see('.slot input');
  await chat.type('prefer 5 ');
  assert.equal(await chat.evaluate(({ value }) => value), 'prefer 5 ');
  await page.evaluate(`find('.stage').focus()`);
  await page.keyboard.press('p');
  await person.press('Resume');
  await page.evaluate(`change({}, { status: 'finished' })`);
  await person.see('button', 'Rematch');
  assert.deepEqual(
    (await eventsOf(page)).map(({ type, game }) => `${game} ${type}`),
    ['nim ready', 'nim start', 'nim pause', 'nim resume', 'nim end'],
  );
});

test('lobby extensions stand in order, keep their state, and leave cleanly', async () => {
  const person = await Person.arrive(site);
  await inPage(
    person,
    `
    registerLobbyExtension({ id: 'broken', order: 3, render() { throw new Error('Broken extension') } });
    window.unregister = registerLobbyExtension({ id: 'notes', order: 2, render({ signal }) {
      window.signal = signal;
      return document.createElement('textarea');
    } });
    let count = 0;
    registerLobbyExtension({ id: 'count', order: 1, title: 'Counter', render: ({ update }) =>
      Object.assign(document.createElement('button'), { textContent: 'Count ' + count, onclick: () => update(count++) }) });`,
  );
  const ids = () => person.page.evaluate(() => findAll('.extension').map(({ dataset }) => dataset.extension));
  await (await person.see('textarea')).type('kept');
  await person.press('Count 0', 'Count 1', 'Arena', 'Lobby');
  assert.equal(await (await person.see('textarea')).evaluate(({ value }) => value), 'kept');
  assert.deepEqual(await ids(), ['count', 'notes', 'broken']);
  await person.page.evaluate('unregister()');
  assert.deepEqual([await ids(), await person.page.evaluate('signal.aborted')], [['count', 'broken'], true]);
});

test("the demo's extensions open a table and draw it as text", async () => {
  const person = await Person.arrive(site, `${CENTER}<script type="module" src="/demo/center.js"></script>`);
  await (await person.field('plain text')).click();
  await person.press('Ten short hands');
  await person.see('.slot', 'Zuri Okoro: 180 chips');
  await person.press('Fold');
  await person.see('.slot', 'folded');
});

test('another game opens from the lobby, with the focus', async () => {
  const person = await Person.arrive(site);
  await person.press('Snake');
  await until(
    person.page,
    () => find('mg-game')?.status === 'ready' && find('mg-game').matches(':focus-within'),
  );
  assert.deepEqual(
    await person.page.evaluate(() => [findAll('[part~=toolbar], [part~=hud]').length, !!find('.exit')]),
    [1, false],
  );
  await person.press('Back to lobby');
  await person.see('.setup');
});

test('a game that cannot be fetched says so, and leaves a way back to the lobby', async () => {
  const person = await Person.arrive(site);
  await person.see('button', 'Snake');
  site.failing = () => true;
  await person.press('Snake');
  await person.see('[role=alert]', 'could not be loaded');
  await person.press('Back to lobby');
  await person.see('.setup');
});

test('a table runs no timer while collapsed, off screen or removed, and goes on afterwards', async () => {
  const person = await Person.arrive(site);
  const { page } = person;
  await person.press('Deal me in');
  await page.evaluate(`window.center = find('mg-game-center')`);
  const absences = [
    [`center.drawer = 'collapsed'`, `center.drawer = 'open'`],
    [`center.style.marginTop = '300vh'`, `center.style.marginTop = ''`],
    ['center.remove()', 'document.body.append(center)'],
  ];
  for (const [leave, comeBack] of absences) {
    await until(page, `find('mg-holdem-table')?.state.running && waiting.size > 0`);
    await page.evaluate(leave);
    await untilIdle(page);
    await page.evaluate(comeBack);
  }
  await until(page, `find('mg-holdem-table')?.state.running`);
});

test('an Arena run rests without its worker while the center is collapsed, and can be cancelled', async () => {
  const person = await Person.arrive(site);
  const { page } = person;
  const untilWorkers = async (areWanted: boolean) => {
    for (let tries = 0; tries < 400 && page.workers().length > 0 !== areWanted; tries++) await sleep(50);
    assert.equal(page.workers().length > 0, areWanted);
  };
  await person.press('Arena');
  await person.choose('Hands', '1,000,000');
  await person.press('Run the Arena');
  await until(page, `find('progress')?.value > 0`);
  await untilWorkers(true);
  await page.evaluate(`find('mg-game-center').drawer = 'collapsed'`);
  await untilWorkers(false);
  const played = await page.evaluate(`find('progress').value`);
  await page.evaluate(`find('mg-game-center').drawer = 'open'`);
  await until(page, `find('progress').value > ${played}`);
  await person.press('Cancel');
  await person.see('[role=status]', 'cancelled');
  await untilWorkers(false);
  assert.equal(await person.sees('.entry'), false);
});

test('it opens from the panel, keeps typing from the page, and its exit collapses the drawer', async () => {
  const person = await Person.arrive(site, '<mini-games-panel open game="center"></mini-games-panel>');
  const { page } = person;
  await page.evaluate(`window.keys = []; addEventListener('keydown', ({ key }) => keys.push(key))`);
  await person.press('Arena');
  await person.fill('Seeds', 'g/k');
  assert.deepEqual(await page.evaluate('keys'), []);
  await person.press('Lobby', 'Deal me in', 'Room options');
  await page.keyboard.press('Escape');
  await person.press('Exit');
  await until(page, `!find('mini-games-panel').open`);
  await untilIdle(page);
});

test('with no CSS it has a size of its own, and it fetches nothing until it is in view', async () => {
  const person = await Person.arrive(site, `<div><p style="height: 300vh"></p>${CENTER}</div>`);
  await sleep(300);
  assert.equal(await person.sees('.center'), false);
  await person.page.evaluate(`find('mg-game-center').scrollIntoView()`);
  await person.see('.setup');
  assert.ok((await (await person.see('.center')).boundingBox())!.height >= 400);
});
