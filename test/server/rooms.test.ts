import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { verifyReplay } from 'mini-games-panel/core';
import gomoku from 'mini-games-panel/engines/gomoku';
import { arrive, pair, place, refused, startServer, untilView, Wire } from '../support/server.js';

const { url, logged } = await startServer();

const BLACK_WINS = [0, 15, 1, 16, 2, 17, 3, 18, 4];

const seatsOf = ({ members }) => members.map(({ name, seat }) => `${name}:${seat}`).join(' ');

test('two friends play Gomoku to its end, and a third watches', async () => {
  const { first, second } = await pair(url);
  const watcher = await (await arrive(url, 'Cy')).rooms.join(first.invitation);
  assert.deepEqual([first.view.seat, second.view.seat, watcher.view.seat], [0, 1, null]);
  await refused(watcher.act(['place', 7]), 'not-seated');
  await refused(first.replay(), 'in-play');
  await place([first, second], ...BLACK_WINS);

  const view = await untilView(watcher, ({ status }) => status === 'finished');
  assert.deepEqual(view.table.result, { winner: 0, by: 'rules' });
  assert.deepEqual(view.projection.rows, [[0, 1, 2, 3, 4]]);
  assert.deepEqual(
    view.members.map(({ points }) => points),
    [1, 0, 0],
  );
  assert.equal((await verifyReplay(gomoku, await watcher.replay())).outcome, 'finished');
  await refused(second.act(['place', 99]), 'not-playing');
  assert.deepEqual(logged, []);
});

test('a rematch needs both, swaps the colours, keeps the tally and goes on counting turns', async () => {
  const { first, second } = await pair(url);
  await place([first, second], ...BLACK_WINS);
  const lastTurn = first.view.turn;
  await refused(first.start(), 'too-few');
  await first.setReady();
  await second.setReady();
  await untilView(first, ({ match }) => match === 2);
  assert.deepEqual([first.view.seat, second.view.seat, first.view.status], [1, 0, 'playing']);
  await refused(second.act(['place', 0], 0), 'stale');
  assert.ok(second.view.turn > lastTurn, 'the turn has gone up');
  await place([first, second], ...BLACK_WINS);
  assert.deepEqual(
    first.view.members.map(({ points }) => points),
    [1, 1],
  );
});

test('a match begins by itself once every seat is taken and ready', async () => {
  const [ada, bo] = [await arrive(url, 'Ada'), await arrive(url, 'Bo')];
  const room = await ada.rooms.create({ game: ' Othello ', options: { Side: 'WHITE' } });
  await room.setReady();
  await refused(room.start(), 'too-few');
  const guest = await bo.rooms.join(room.invitation);
  assert.equal(guest.view.status, 'waiting');
  await refused(guest.start(), 'not-owner');
  await guest.setReady();
  assert.deepEqual([guest.view.status, guest.view.seat, guest.view.toMove], ['playing', 0, 0]);
});

test('a move that is early, late, illegal or malformed is refused by its cause and changes nothing', async () => {
  const { first, second } = await pair(url);
  await refused(second.act(['place', 0]), 'out-of-turn');
  await place([first, second], 0);
  await refused(second.act(['place', 1], 0), 'stale');
  for (const action of [['place', 0], ['place', 225], ['undo'], ['hint'], [], { type: 'fold' }])
    await refused(second.act(action), 'illegal');
  for (const action of [null, 'place', [['place']], Array(17).fill(1), ['x'.repeat(70_000)]])
    await refused(second.act(action), 'malformed');
  assert.deepEqual([second.view.turn, second.view.pending], [1, null]);
  await place([first, second], 1);
});

test('of two moves sent at once from two tabs, one is played and the other refused', async () => {
  const { ada, first, second } = await pair(url);
  const otherTab = await (await arrive(url, undefined, { token: ada.token })).rooms.join(first.invitation);
  assert.equal(seatsOf(otherTab.view), 'Ada:0 Bo:1');
  const results = await Promise.allSettled([first.act(['place', 0]), otherTab.act(['place', 1])]);
  assert.deepEqual(results.map(({ reason }) => reason?.code).sort(), ['stale', undefined]);
  for (const room of [first, second, otherTab])
    assert.equal((await untilView(room, ({ turn }) => turn)).projection.cells.filter(Boolean).length, 1);
});

test('a move whose answer is lost looks pending, is sent again, and is played once', async () => {
  const wire = await Wire.to(url);
  const { first, second } = await pair(wire.url, 'gomoku', {}, url);
  wire.passes.down = false;
  const acted = first.act(['place', 0]);
  assert.deepEqual(first.view.pending, ['place', 0]);
  await untilView(second, ({ turn }) => turn === 1);
  await second.act(['place', 1]);
  wire.cut();
  await untilView(first, ({ connection }) => connection === 'lost');
  await acted;
  const view = await untilView(first, ({ connection, turn }) => connection === 'live' && turn === 2);
  assert.deepEqual([view.projection.cells.slice(0, 3), view.pending], [[1, 2, 0], null]);
});

test('a room or a reaction whose answer is lost is made once', async () => {
  const server = await startServer({ limits: { rooms: [1, 600] } });
  const wire = await Wire.to(server.url);
  const ada = await arrive(wire.url, 'Ada');
  const otherTab = await arrive(server.url, 'Ada', { token: ada.token });
  async function withoutAnswer<T>(ask: () => Promise<T>, hasArrived: () => unknown): Promise<T> {
    wire.passes.down = false;
    const asked = ask();
    while (!(await hasArrived())) await sleep(200);
    wire.cut();
    return asked;
  }
  const listed = async () => (await otherTab.rooms.list()).map(({ id }) => id);
  const room = await withoutAnswer(
    () => ada.rooms.create({ game: 'gomoku' }),
    async () => (await listed()).length,
  );
  assert.deepEqual(await listed(), [room.id]);

  const heard: string[] = [];
  (await otherTab.rooms.open(room.id)).onSignal(({ reaction }) => heard.push(reaction));
  await withoutAnswer(
    () => room.react('wow'),
    () => heard.length,
  );
  await room.react('thanks');
  await listed();
  assert.deepEqual(heard, ['wow', 'thanks']);
});

test('a move that is lost on its way is played when the connection has mended', async () => {
  const wire = await Wire.to(url);
  const { first, second } = await pair(wire.url, 'gomoku', {}, url);
  wire.passes.up = false;
  const acted = first.act(['place', 0]);
  await second.react('hello');
  wire.cut();
  await acted;
  assert.equal((await untilView(second, ({ turn }) => turn)).table.moves, 1);
});

test('presence is by room, and a seat is retaken while its old socket is still open', async () => {
  const { ada, first, second } = await pair(url);
  const isAdaHere = ({ members }) => members[0].isHere;
  const again = await arrive(url, undefined, { token: ada.token });
  assert.equal(again.name, 'Ada');
  const reopened = await again.rooms.open(first.id);
  ada.close();
  await reopened.act(['place', 0]);
  assert.equal(isAdaHere(await untilView(second, ({ turn }) => turn)), true);
  await again.rooms.create({ game: 'othello' });
  reopened.close();
  await untilView(second, (view) => !isAdaHere(view));
  assert.deepEqual(
    (await again.rooms.list()).map(({ game, status, seat }) => [game, status, seat]),
    [
      ['othello', 'waiting', 0],
      ['gomoku', 'playing', 0],
    ],
  );
});

test('looking at an invitation takes no seat, however the code is typed', async () => {
  const room = await (await arrive(url, 'Ada')).rooms.create({ game: 'gomoku' });
  const { invitation } = room;
  const bo = await arrive(url, 'Bo');
  const typed = [
    invitation.toLowerCase(),
    ` ${invitation.replace('-', ' ')}\r\n`,
    `\ufeff${invitation.replace('-', '').replaceAll('0', 'o').replaceAll('1', 'l')}`,
    `https://example.com/a?b#/c&mg-room=${invitation}.`,
  ];
  for (const text of typed) assert.equal(seatsOf(await bo.rooms.preview(text)), 'Ada:0');
  assert.deepEqual(await bo.rooms.list(), []);
  await refused(bo.rooms.preview('hello'), 'bad-code');
  await refused(bo.rooms.open(room.id), 'not-member');
  await refused(bo.rooms.open('nothing'), 'no-room');
});

test('ownership passes on, and whoever leaves or is removed has no rights left', async () => {
  const [ada, bo, cy] = [await arrive(url, 'Ada'), await arrive(url, 'Bo'), await arrive(url, 'Cy')];
  const made = await ada.rooms.create({ game: 'gomoku' });
  const watching = await cy.rooms.join(made.invitation, { watch: true });
  const seated = await bo.rooms.join(made.invitation);
  await refused(watching.sit(), 'seat-taken');
  await refused(seated.remove(watching.view.you), 'not-owner');
  await made.leave();
  await refused(made.start(), 'not-member');
  assert.deepEqual(await ada.rooms.list(), []);
  await watching.sit();
  const { members } = await untilView(seated, (view) => seatsOf(view) === 'Cy:0 Bo:1');
  assert.equal(members.find(({ isOwner }) => isOwner).name, 'Bo');

  await seated.remove(watching.view.you);
  const { connection, fault } = await untilView(watching, ({ problem }) => problem);
  assert.deepEqual([connection, fault.text], ['lost', 'online.error.removed']);
  await refused(watching.react('wow'), 'removed');
  await refused(cy.rooms.join(made.invitation), 'removed');
});

test('nothing that others can see is a credential', async () => {
  const wire = await Wire.to(url);
  const { ada, first, second } = await pair(url, 'gomoku', {}, wire.url);
  await place([first, second], 0, 1);
  assert.ok(!wire.received.includes(ada.token), 'the token was sent to another player');
  for (const seen of new Set(wire.received.match(/[\w-]{16,}/g))) {
    const intruder = await arrive(url, 'Eve', { token: seen.padEnd(32, '0') });
    await refused(intruder.rooms.open(first.id), 'not-member');
  }
});

test('names are cleaned, twins are told apart, and a new name shows in the room', async () => {
  const room = await (await arrive(url, ' \u202eAda\u200b\n')).rooms.create({ game: 'gomoku' });
  const twin = await arrive(url, 'ａｄａ');
  await twin.rooms.join(room.invitation);
  await (await arrive(url, 'ada (2)')).rooms.join(room.invitation);
  await untilView(room, (view) => seatsOf(view) === 'Ada:0 ada (2):1 ada (2) (2):null');
  await refused(twin.rename('\u3164\u2800'), 'name');
  await twin.rename('<b>Bo</b>');
  await untilView(room, (view) => seatsOf(view) === 'Ada:0 <b>Bo</b>:1 ada (2):null');
});

test('reactions reach the room, and only the fixed ones', async () => {
  const { first, second } = await pair(url);
  const heard = new Promise((resolve) => second.onSignal(resolve));
  await first.react('nice');
  assert.deepEqual(await heard, { type: 'reaction', from: first.view.you, reaction: 'nice' });
  await refused(first.react('anything at all'), 'malformed');
});

test('a room that cannot be set up is refused with the cause', async () => {
  const { rooms } = await arrive(url, 'Ada');
  await refused(rooms.create({ game: '../core' }), 'no-game', /\.\.\/core/);
  await refused(rooms.create({ game: 'gomoku', seats: 3 }), 'options', /seats must be 2/);
  await refused(rooms.create({ game: 'gomoku', options: { side: 'red' } }), 'options', /black, white/);
  await refused(rooms.create({ game: 'gomoku', options: { clock: 'soon' } }), 'options', /5\+3/);
  await refused(rooms.create({ game: 'gomoku', options: { clok: '5+3' } }), 'options', /clok is not/);
  await refused(rooms.create({ game: 'gomoku', rulesVersion: 2 }), 'reload');
  assert.deepEqual(await rooms.list(), []);
});
