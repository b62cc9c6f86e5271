import assert from 'node:assert/strict';
import { test } from 'node:test';
import gomoku from 'mini-games-panel/engines/gomoku';
import othello from 'mini-games-panel/engines/othello';
import { boardKind } from '../../server/dist/tables/board.js';
import { pair, place, refused, startServer, untilView } from '../support/server.js';

const { url } = await startServer();

const DAY_MS = 24 * 3600_000;

/** A table alone, whose time the test keeps. */
function tableOf(typed: object, engine = gomoku) {
  const kind = boardKind(engine);
  const table = kind.open({ options: kind.readOptions(typed), seed: 'seed', at: 0 });
  const move = (cell: number, at = 0) =>
    table.apply({ type: 'move', action: ['place', cell] }, table.toMove, at);
  const details = (seat: number, now: number, awaySince: number | null = null) =>
    table.details(seat, { now, awaySince: () => awaySince });
  return { table, move, details };
}

test('clocks wait for both first moves, forgive half a second, and add the increment', () => {
  const { table, move, details } = tableOf({ clock: ' 1 + 2 ' });
  move(0, 100_000);
  assert.equal(table.due(), undefined);
  move(1, 200_000);
  move(2, 210_500);
  assert.deepEqual(details(0, 215_500).clocks, { leftMs: [52_000, 55_000], running: 1, incrementMs: 2000 });
  const { at, event } = table.due();
  assert.equal(at, 210_500 + 60_500);
  table.apply(event, null, at);
  assert.deepEqual(details(0, at).result, { winner: 0, by: 'time' });
  assert.deepEqual(details(0, at + 9000).clocks.leftMs, [52_000, 0]);
});

test('a timed game can be claimed from someone gone for a minute, and an untimed one after three days', () => {
  const timed = tableOf({ clock: '30' });
  timed.move(0);
  timed.move(1);
  assert.equal(timed.details(1, 500_000).claimInMs, null);
  assert.equal(timed.details(1, 500_000, 480_000).claimInMs, 40_000);
  assert.equal(timed.details(0, 500_000, 0).claimInMs, null);
  const claim = (table, now) => table.read({ type: 'claim' }, 1, { now, awaySince: () => 0 });
  assert.deepEqual(claim(timed.table, 60_000), { type: 'claim' });

  const { table, details } = tableOf({});
  assert.throws(() => claim(table, 3 * DAY_MS - 1), { code: 'not-abandoned' });
  table.apply(claim(table, 3 * DAY_MS), 1, 3 * DAY_MS);
  assert.deepEqual(details(1, 0).result, { winner: 1, by: 'abandonment' });
});

test('a timed game can be claimed from someone who is there but makes no first move', () => {
  const { table, move, details } = tableOf({ clock: '5' });
  const claim = (seat, now) => table.read({ type: 'claim' }, seat, { now, awaySince: () => null });
  assert.deepEqual([details(0, 60_000).claimInMs, details(1, 60_000).claimInMs], [null, 0]);
  move(0, 70_000);
  assert.throws(() => claim(0, 129_999), { code: 'not-abandoned' });
  table.apply(claim(0, 130_000), 0, 130_000);
  assert.deepEqual(details(0, 130_000).result, { winner: 0, by: 'abandonment' });
});

test('a take-back returns to the last decision of whoever asked, across a pass in Othello', () => {
  const { table, move } = tableOf({}, othello);
  const before = [];
  while (!table.project().passed) {
    before[table.toMove] = table.project();
    move(table.project().legal[0]);
  }
  const passer = 1 - table.toMove;
  move(table.project().legal[0]);
  table.apply({ type: 'takeback' }, passer, 0);
  table.apply({ type: 'accept' }, 1 - passer, 0);
  assert.deepEqual(table.project(), before[passer]);
});

test('the server ends a game on time, with nobody asking', async () => {
  const { first, second } = await pair(url, 'gomoku', { clock: '0.01+0' });
  await place([first, second], 0, 1);
  const { table } = await untilView(second, ({ status }) => status === 'finished');
  assert.deepEqual(table.result, { winner: 1, by: 'time' });
});

test('a take-back needs consent, cannot be asked twice, and makes a move on its way stale', async () => {
  const { first, second } = await pair(url);
  await refused(first.ask({ type: 'takeback' }), 'offered');
  await place([first, second], 0, 1, 2);
  await first.ask({ type: 'takeback' });
  await refused(first.ask({ type: 'accept' }), 'no-offer');
  await second.ask({ type: 'decline' });
  await refused(first.ask({ type: 'takeback' }), 'offered');
  await second.ask({ type: 'takeback' });
  const { turn } = second.view;
  await first.ask({ type: 'accept' });
  await refused(second.act(['place', 9], turn), 'stale');
  assert.deepEqual([second.view.projection.cells.slice(0, 3), second.view.toMove], [[1, 0, 0], 1]);
});

test('a draw offer outlasts its maker’s move, and lapses with the other’s', async () => {
  const { first, second } = await pair(url);
  await first.ask({ type: 'draw' });
  await place([first, second], 0);
  assert.deepEqual(second.view.table.offer, { type: 'draw', seat: 0 });
  await place([first, second], 1);
  await refused(second.ask({ type: 'accept' }), 'no-offer');
  await Promise.all([first.ask({ type: 'draw' }), second.ask({ type: 'draw' })]);
  const { table, members } = await untilView(first, ({ status }) => status === 'finished');
  assert.deepEqual([table.result.by, members[0].points, members[1].points], ['agreement', 0.5, 0.5]);
});

test('leaving resigns, and the owner cannot win by removing the other player', async () => {
  const { first, second } = await pair(url);
  await refused(first.remove(second.view.you), 'in-play');
  await refused(first.ask({ type: 'claim' }), 'not-abandoned');
  await refused(first.ask({ type: 'flag' }), 'malformed');
  await second.leave();
  const { table, lineup } = await untilView(first, ({ status }) => status === 'finished');
  assert.deepEqual([table.result, lineup[1].name], [{ winner: 0, by: 'resignation' }, 'Bo']);
});
