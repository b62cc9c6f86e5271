import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { GameCenterClient, Room } from '../../src/center/index.js';
import { readRecording } from '../../src/center/recording.js';
import type { Projection } from '../../src/holdem/projection.js';
import {
  finishedTable,
  newBrowser,
  newClient,
  play,
  refused,
  settled,
  untilTurn,
  untilView,
} from './support.js';

const DEEP = { opponents: ['bruno@1', 'otto@1'], stack: 1_000_000, seed: 'tables' };
const projectionOf = (room: Room) => room.view.projection as Projection;
const inHand =
  (number: number) =>
  ({ table }: Room['view']) =>
    table.handNumber! >= number;

test('each of several tables resumes at the same turn after a reload', async () => {
  const { tab } = newBrowser();
  const client = tab();
  for (const hand of [2, 3]) {
    const { id } = await client.tables.create(DEEP);
    const room = await client.tables.open(id);
    await play(room, inHand(hand));
    room.leave();
    await settled(client);
    const reopened = await tab().tables.open(id);
    reopened.leave();
    assert.deepEqual(projectionOf(reopened), projectionOf(room));
  }
  assert.deepEqual(
    (await tab().tables.list()).map(({ handNumber }) => handNumber),
    [3, 2],
  );
});

test('a room shows the exact versions, and neither their cards nor their sliders', async () => {
  const client = newClient();
  const room = await client.tables.open((await client.tables.create({ opponents: ['mei@1', 'mei@1'] })).id);
  room.leave();
  const [, ...others] = projectionOf(room).seats;
  assert.deepEqual(
    others.map(({ player, cards }) => [player.name, player.agent?.versionId, cards]),
    [
      ['Mei Lanting', 'mei@1', null],
      ['Mei Lanting 2', 'mei@1', null],
    ],
  );
  assert.doesNotMatch(JSON.stringify(room.view), /secret|sliders/);
});

test('a table open in two tabs is driven by the one that took it last', async () => {
  const { tab } = newBrowser();
  const [first, second] = [tab(), tab()];
  const { id } = await first.tables.create(DEEP);
  const here = await first.tables.open(id);
  await play(here, inHand(1));
  const there = await second.tables.open(id);
  await untilView(here, ({ connection }) => connection === 'elsewhere');
  await assert.rejects(async () => here.act({ type: 'fold' }), { code: 'elsewhere' });
  await play(there, inHand(2));
  await settled(second);
  await here.takeOver!();
  await untilView(there, ({ connection, running }) => connection === 'elsewhere' && !running);
  assert.deepEqual(projectionOf(here), projectionOf(there));
  here.leave();
  there.leave();
});

test('a tab that never heard that it lost the lease cannot write', async () => {
  const { tab, database } = newBrowser();
  const client = tab();
  const { id } = await client.tables.create(DEEP);
  const room = await client.tables.open(id);
  await play(room, inHand(1));
  await settled(client);
  const raw = await database();
  await raw.put('records', { key: `leases/${id}`, version: 1, data: { holder: 'another' } });
  const before = await raw.getAll('records');
  await assert.rejects(async () => room.act({ type: 'fold' }), { code: 'elsewhere' });
  assert.equal(room.view.connection, 'elsewhere');
  room.leave();
  assert.deepEqual(await raw.getAll('records'), before);
});

test('an unattended turn folds, and even after a reload nothing is dealt until the person returns', async () => {
  const { tab } = newBrowser();
  const hasty = tab({ turnMs: 1 });
  const { id } = await hasty.tables.create(DEEP);
  const left = await hasty.tables.open(id);
  left.setRunning(true);
  await untilView(left, ({ away }) => away && projectionOf(left).phase === 'between-hands');
  left.leave();
  await settled(hasty);
  assert.equal((await hasty.tables.list())[0].isAway, true);
  const room = await tab().tables.open(id);
  room.setRunning(true);
  assert.deepEqual(
    [room.view.away, projectionOf(room).handNumber, projectionOf(room).seats[0].status],
    [true, 1, 'folded'],
  );
  await room.returnToTable!();
  await untilTurn(room);
  room.leave();
  assert.equal(room.view.away, false);
  assert.ok(projectionOf(room).handNumber > 1);
});

test('closing ends a match as of its last finished hand, and removes a table without one', async () => {
  const client = newClient();
  await client.tables.close((await client.tables.create(DEEP)).id);
  assert.deepEqual(await client.tables.list(), []);
  const { id } = await client.tables.create(DEEP);
  const room = await client.tables.open(id);
  await play(room, inHand(3));
  await refused(client.tables.replay(id, 'referee'), 'unfinished');
  await client.tables.close(id);
  await untilView(room, ({ running }) => !running);
  room.leave();
  const [{ status, handNumber }] = await client.tables.list();
  assert.deepEqual([status, handNumber], ['finished', 2]);
  assert.equal((await readRecording(await client.tables.replay(id, 'referee'))).hands, 2);
});

test('all three downloads open in the viewer and end on the same stacks; only the referee has secrets', async () => {
  const client = newClient();
  const id = await finishedTable(client);
  const [{ chips, handNumber }] = await client.tables.list();
  for (const kind of ['public', 'referee', 'phh'] as const) {
    const text = await client.tables.replay(id, kind);
    const recording = await readRecording(new Blob(['\uFEFF', text.replaceAll('\n', '\r\n')]));
    const { seats } = recording.frames(recording.hands - 1).at(-1)!;
    assert.deepEqual([recording.kind, recording.hands], [kind, handNumber]);
    assert.equal(seats.find(({ player }) => player.name === 'You')?.stack, chips);
    assert.equal(/secret|sliders/.test(text), kind === 'referee');
    assert.doesNotMatch(text, /bakery/);
  }
});

test('the viewer refuses a replay that was tampered with', async () => {
  const client = newClient();
  const replay = JSON.parse(await client.tables.replay(await finishedTable(client), 'public'));
  replay.standings[0].stack++;
  await refused(readRecording(JSON.stringify(replay)), 'altered-replay');
});

test('a rematch has the same players and stakes, and new cards', async () => {
  const client = newClient();
  const id = await finishedTable(client);
  const again = await client.tables.rematch(id);
  const { tables } = JSON.parse(await client.backup());
  const [first, second] = [id, again.id].map(
    (wanted) => tables.find(({ table }) => table.id === wanted).match,
  );
  assert.deepEqual([second.players, second.structure], [first.players, first.structure]);
  assert.notEqual(second.secret, first.secret);
});

test("a table keeps its turn clock through a reload, a backup and a rematch, and one without has the client's", async () => {
  const { tab } = newBrowser();
  const clockAt = async ({ tables }: GameCenterClient, id: string) => {
    const room = await tables.open(id);
    await play(room, inHand(2));
    room.leave();
    return room.view.clock?.totalMs;
  };
  const client = tab({ turnMs: 45_000 });
  for (const [turnMs, expected] of [
    [20_000, 20_000],
    [0, undefined],
    [undefined, 45_000],
  ]) {
    const { id } = await client.tables.create({ ...DEEP, turnMs });
    assert.equal(await clockAt(client, id), expected);
    assert.equal(await clockAt(tab({ turnMs: 45_000 }), id), expected);
    const elsewhere = newClient({ turnMs: 45_000 });
    await elsewhere.restore(await client.backup());
    assert.equal(await clockAt(elsewhere, id), expected);
    await client.tables.close(id);
    assert.equal((await client.tables.rematch(id)).turnMs, turnMs);
  }
});

test('a bad request names its cause and makes no table', async () => {
  const { tables } = newClient();
  await refused(tables.create({ opponents: ['ines@2'] }), 'unknown-version', /ines@2/);
  await refused(tables.create({ gameId: 'chess' }), 'unknown-game');
  await assert.rejects(tables.create({ opponents: [] }), /number of players/);
  await assert.rejects(tables.create({ opponents: ['ines@1'], stack: 1.5 }), /stack/);
  await assert.rejects(tables.create({ opponents: ['ines@1'], turnMs: -1 }), /turnMs/);
  assert.deepEqual(await tables.list(), []);
});
