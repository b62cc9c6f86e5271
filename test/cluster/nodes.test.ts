import assert from 'node:assert/strict';
import { test } from 'node:test';
import { query, startPostgres } from '../support/postgres.js';
import { arrive, pair, place, refused, spawnServer, startServer, untilView } from '../support/server.js';

const postgres = await startPostgres();
const database = await postgres.database();
const [one, two] = [await startServer({ database }), await startServer({ database })];

const eventsOf = async (room: string) =>
  (await query(database, `select event from mg_entries where room = '${room}' order by place`)).map(
    ({ event }) => JSON.parse(event),
  );

test('moves, presence, names and reactions pass between nodes', async () => {
  const { ada, first, second } = await pair(one.url, 'othello', {}, two.url);
  await place([first, second], 19, 18);
  await untilView(second, ({ members }) => members.every(({ isHere }) => isHere));
  const heard = new Promise((resolve) => second.onSignal(resolve));
  await first.react('wow');
  assert.equal((await heard).reaction, 'wow');
  await ada.rename('Lovelace');
  first.close();
  await untilView(second, ({ members: [owner] }) => owner.name === 'Lovelace' && !owner.isHere);
});

test('of two moves for one turn on two nodes, one is played', async () => {
  const { ada, first, second } = await pair(one.url, 'gomoku', {}, two.url);
  const elsewhere = await (await arrive(two.url, undefined, { token: ada.token })).rooms.open(first.id);
  for (let cell = 0; cell < 24; cell += 6) {
    const { turn } = await untilView(first, ({ toMove }) => toMove === 0);
    const tries = [first.act(['place', cell], turn), elsewhere.act(['place', cell + 1], turn)];
    assert.deepEqual((await Promise.allSettled(tries)).map(({ reason }) => reason?.code).sort(), [
      'stale',
      undefined,
    ]);
    await untilView(first, (view) => view.turn > turn);
    await place([first, second], 200 + cell);
  }
  await untilView(elsewhere, ({ turn }) => turn === 8);
  assert.deepEqual(elsewhere.view.projection, first.view.projection);
  assert.equal(first.view.projection.cells.filter(Boolean).length, 8);
});

test('of many who want the last seat on two nodes, one gets it', async () => {
  const room = await (await arrive(one.url, 'Ada')).rooms.create({ game: 'gomoku' });
  const guests = await Promise.all([one, two, one, two, one, two].map(({ url }) => arrive(url, 'Guest')));
  const joined = await Promise.all(guests.map(({ rooms }) => rooms.join(room.invitation)));
  assert.equal(joined.filter(({ view }) => view.seat === 1).length, 1);
  await untilView(room, ({ members }) => members.length === 7);
});

test('a clock that runs out on two nodes is stored once', async () => {
  const { first, second } = await pair(one.url, 'gomoku', { clock: '0.02+0' }, two.url);
  await place([first, second], 0, 1);
  for (const room of [first, second]) await untilView(room, ({ table }) => table.result?.by === 'time');
  assert.equal((await eventsOf(first.id)).filter(({ event }) => event?.type === 'flag').length, 1);
});

test('a move whose nudge is lost is found in the database', async () => {
  const { first, second } = await pair(one.url, 'gomoku', {}, two.url);
  const move = { type: 'play', member: 1, event: { type: 'move', action: ['place', 7] } };
  const values = `'${first.id}', ${second.view.revision}, ${Date.now()}, '${JSON.stringify(move)}'`;
  await query(database, `insert into mg_entries values (${values})`);
  for (const room of [first, second]) await untilView(room, ({ projection }) => projection.cells[7]);
});

test('those on a node that has died are shown as away, and deleting data reaches every node', async () => {
  const doomed = await spawnServer(['--port', '0', '--database', database]);
  const { ada, bo, second } = await pair(doomed.url, 'gomoku', {}, two.url);
  await untilView(second, ({ members }) => members[0].isHere);
  await doomed.kill();
  await untilView(second, ({ members }) => !members[0].isHere);
  ada.close();
  await (await arrive(one.url, undefined, { token: bo.token })).deleteData();
  await untilView(second, ({ problem }) => problem);
  await refused((await arrive(two.url, undefined, { token: bo.token })).rooms.open(second.id), 'not-member');
  assert.deepEqual([...one.logged, ...two.logged], []);
});

test('without its database a node says so, and it serves again when that is back', async () => {
  const node = await spawnServer(['--port', '0', '--database', database]);
  const me = await arrive(node.url, 'Ada');
  const untilHealth = async (status: number) => {
    while ((await fetch(`${node.url}/health`)).status !== status)
      await new Promise((wake) => setTimeout(wake, 100));
  };
  await postgres.stop();
  await untilHealth(503);
  await refused(arrive(node.url), 'unavailable');
  await assert.rejects(spawnServer(['--port', '0', '--database', database]), /ECONNREFUSED/);
  const made = me.rooms.create({ game: 'gomoku' });
  await postgres.start();
  await untilHealth(200);
  assert.equal((await made).view.status, 'waiting');
  assert.equal(await node.kill('SIGTERM'), 0);
});
