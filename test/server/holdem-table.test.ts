import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkOrCall, verifyReplay } from 'mini-games-panel/holdem';
import { holdemKind } from '../../server/dist/tables/holdem/kind.js';
import { playOn, seatPeople } from '../support/holdem-room.js';
import { arrive, refused, startServer, untilView } from '../support/server.js';

const { url } = await startServer({ limits: { requests: [1e6, 1] } });

/** A table alone, whose time the test keeps. `gone` says since when each absent seat has been. */
function tableOf(typed: object, players: (string | null)[] = ['a', 'b', 'c']) {
  const kind = holdemKind({ run: async () => ({ action: { type: 'call' }, source: 'solver', audit: {} }) });
  const options = kind.readOptions({ pace: 0, ...typed });
  const table = kind.open({ options, seed: 'seed', match: 1, players, nameOf: () => '', at: 0 });
  const gone: Record<number, number> = {};
  const momentAt = (now: number) => ({ now, awaySince: (seat: number) => gone[seat] ?? null });
  const due = () => table.due(momentAt(0));
  return {
    table,
    gone,
    due,
    fall: () => table.apply(due().event, null, due().at),
    move: (type: string, at = 0, to?: number) =>
      table.apply({ type: 'move', action: { type, to } }, table.toMove, at),
    details: (now = 0) => table.details(null, momentAt(now)),
  };
}

test('a program plays with no options, and sees only its own cards', async () => {
  const [ada, bo] = await seatPeople(url, ['Ada', 'Bo'], { seats: 3 });
  const { projection, toMove, seat } = ada.view;
  assert.deepEqual([toMove, seat, projection.toAct, projection.legal.call], [0, 0, 0, 20]);
  assert.deepEqual(
    projection.seats.map(({ player, cards }) => [player.name.slice(0, 3), !!player.agent, !!cards]),
    [
      ['Ada', false, true],
      ['Bo', false, false],
      [projection.seats[2].player.name.slice(0, 3), true, false],
    ],
  );
  await refused(bo.act({ type: 'call' }), 'out-of-turn');
  await refused(ada.act({ type: 'check' }), 'illegal', /cannot check/);
  await refused(ada.act(['call']), 'illegal');
  await ada.act({ type: 'call' });
  assert.deepEqual([ada.view.toMove, ada.view.projection.pot], [1, 50]);
  await untilView(bo, (view) => view.toMove === 1);
  await bo.act({ type: 'call' });
  await untilView(ada, (view) => view.projection.events.length > 4);
});

test('options are read as people type them, and a bad one is named', async () => {
  const me = await arrive(url, 'Ada');
  const create = (options: object, seats?: number) => me.rooms.create({ game: 'holdem', options, seats });
  const { options } = (await create({ ' SmallBlind': ' 25 ', clock: 'Off', referee: true })).view;
  assert.deepEqual([options.smallBlind, options.clock, options.referee], ['25', '0', 'on']);
  await refused(create({ stack: 1.5 }), 'options', /stack must be a whole number/);
  await refused(create({ stack: 10 }), 'options', /big blind of 20/);
  await refused(create({ maxHands: 1001 }), 'options', /maxHands/);
  await refused(create({ referee: 'maybe' }), 'options', /referee/);
  await refused(create({}, 10), 'options', /2 to 9/);
});

test('a turn runs into the time bank, and whoever runs out is folded until they are back', () => {
  const { table, move, due, fall, details } = tableOf({ clock: 10, timebank: 30 });
  assert.deepEqual(details(4000).clock, { startsInMs: 0, turnMs: 10_000, leftMs: 36_000 });
  move('call', 22_500);
  assert.deepEqual(due(), { at: 22_500 + 40_500, event: { type: 'timeout' } });
  fall();
  assert.deepEqual([details().banksMs, details().away], [[18_000, 0, 30_000], [1]]);
  move('fold', 63_000);
  fall();
  assert.deepEqual([table.toMove, due()], [1, { at: 63_000, event: { type: 'fold' } }]);
  table.apply(table.read({ type: 'back' }), 1, 63_000);
  assert.deepEqual([details().away, details().banksMs], [[], [19_000, 1000, 30_000]]);
  assert.equal(due().event.type, 'timeout');
});

test('a clock starts only once the table has shown what came before', () => {
  const { move, details } = tableOf({ pace: 1, clock: 10, timebank: 0 }, ['a', 'b']);
  move('call');
  move('check', 5000);
  assert.deepEqual(details(5000).clock, { startsInMs: 750, turnMs: 10_000, leftMs: 10_000 });
});

test('someone who has lost their connection is waited for briefly, even with no clock', () => {
  const { gone, due } = tableOf({ clock: 'off' });
  assert.equal(due(), undefined);
  gone[0] = 2000;
  assert.deepEqual(due(), { at: 17_000, event: { type: 'fold' } });
});

test('the table rests while nobody is there, and the turn begins afresh', () => {
  const { table, gone, due, fall, move, details } = tableOf({ clock: 10, timebank: 0 });
  Object.assign(gone, [0, 0, 0]);
  fall();
  assert.deepEqual([due(), table.toMove, details().isResting], [undefined, 0, true]);
  delete gone[0];
  table.apply(due().event, null, 1e7);
  assert.equal(details(1e7).clock.leftMs, 10_000);
  move('fold', 1e7);
  fall();
  table.apply({ type: 'away' }, 0, 1e7);
  assert.deepEqual([table.toMove, due(), details().isResting], [null, undefined, true]);
});

test('someone who leaves is folded, and cannot win', () => {
  const { table, move, fall } = tableOf({}, ['a', 'b']);
  move('fold');
  fall();
  table.apply({ type: 'leave', isRemoved: false }, 1, 0);
  assert.deepEqual(table.due({ now: 0, awaySince: () => null }).event, { type: 'fold' });
  fall();
  assert.deepEqual([table.isOver, table.points()], [true, [1, 0]]);
});

test('a hand is played out when everyone has left it, or when the owner ends a match that rests', () => {
  for (const event of [{ type: 'leave', isRemoved: false }, { type: 'end' }]) {
    const { table, gone, fall } = tableOf({}, ['a', 'b']);
    Object.assign(gone, [0, 0]);
    for (const seat of [0, 1]) table.apply(event, seat, 0);
    fall();
    assert.equal(table.isOver, true);
  }
});

test('play goes on after a person busts', () => {
  const { table, move, fall } = tableOf({});
  move('raise', 0, 2000);
  move('call');
  move('fold');
  fall();
  const { seats, handNumber, phase } = table.project(null);
  assert.deepEqual(
    [seats.filter(({ status }) => status === 'out').length, handNumber, phase],
    [1, 2, 'playing'],
  );
});

test('a regular plays out the hand of someone who is removed, whose later hands are folded', async () => {
  const { table, move, due, fall } = tableOf({});
  move('raise', 0, 100);
  table.apply({ type: 'leave', isRemoved: true }, 1, 0);
  const event = await due().think();
  assert.deepEqual(event, { type: 'decided', action: { type: 'call' } });
  table.apply(event, null, 0);
  move('fold');
  table.apply({ type: 'decided', action: { type: 'check' } }, null, 0);
  move('fold');
  assert.equal(table.project(null).seats[1].won, 220);
  fall();
  assert.deepEqual([table.toMove, due().event], [1, { type: 'fold' }]);
});

test('a match with regulars ends in a ledger that adds up, and in replays that verify', async () => {
  const options = { pace: 0, stack: 100, handsPerLevel: 2, referee: 'on' };
  const rooms = await seatPeople(url, ['Ada', 'Bo', 'Cy'], { seats: 5, options });
  const [ada, bo] = rooms;
  await refused(ada.replay(), 'in-play');
  await Promise.all(rooms.map((room) => playOn(room, ({ legal }) => checkOrCall(legal))));
  const { ledger } = bo.view.table;
  const { standings, handNumber } = bo.view.projection;
  assert.equal(
    ledger.reduce((sum, { net }) => sum + net, 0),
    0,
  );
  const people = standings.filter(({ seat }) => seat < 3);
  assert.ok(
    people.some(({ outInHand }) => (outInHand ?? handNumber) === handNumber),
    'the match lasts as long as any person does',
  );
  const replay = await bo.replay();
  assert.deepEqual([replay.players[2].name, (await verifyReplay(replay)).valid], ['Cy', true]);
  const dealt = ({ hands }) =>
    hands.flatMap(({ history, seats }) =>
      seats.map((seat, place) => ({ seat, deal: history.actions[place] })),
    );
  const [hidden, all] = [dealt(replay), dealt(await ada.replay('referee'))];
  assert.notDeepEqual(hidden, all);
  assert.deepEqual(
    dealt(await bo.replay('own')),
    all.map((each, index) => (each.seat === bo.view.seat ? each : hidden[index])),
  );
  const verdict = await verifyReplay(await ada.replay('referee'));
  assert.deepEqual([verdict.valid, verdict.unchecked.includes('agents')], [true, false]);
  await refused(bo.replay('referee'), 'no-replay');
});

test('the owner ends the match after the hand, and a later owner gets no referee replay', async () => {
  for (const referee of ['on', 'off']) {
    const [ada, bo] = await seatPeople(url, ['Ada', 'Bo'], { seats: 2, options: { referee } });
    await refused(bo.ask({ type: 'end' }), 'not-owner');
    await ada.ask({ type: 'end' });
    assert.deepEqual([ada.view.status, ada.view.table.isLastHand], ['playing', true]);
    await ada.act({ type: 'fold' });
    assert.deepEqual([ada.view.status, ada.view.table.ledger[0].net], ['finished', 10]);
    if (referee === 'off') await refused(ada.replay('referee'), 'no-replay');
    await ada.leave();
    await untilView(bo, ({ members }) => members.length === 1);
    await refused(bo.replay('referee'), 'no-replay');
  }
});

test('a deleted name is in no view and no replay', async () => {
  const ada = await arrive(url, 'Ada');
  const bo = await arrive(url, 'Bartholomew');
  const room = await ada.rooms.create({ game: 'holdem', seats: 2 });
  await bo.rooms.join(room.invitation);
  await room.start();
  await room.ask({ type: 'end' });
  await room.act({ type: 'fold' });
  await bo.deleteData();
  await untilView(room, (view) => !JSON.stringify(view).includes('Bartholomew'));
  assert.doesNotMatch(JSON.stringify(await room.replay()), /Bartholomew/);
});
