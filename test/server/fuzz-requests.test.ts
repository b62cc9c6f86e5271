// Whole visits to a server, with damaged copies of their requests mixed in. `FUZZ_POSTGRES=1` has them on PostgreSQL.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { packMoves, PROTOCOL, REQUESTS } from 'mini-games-panel/online/serving';
import { io, type Socket } from 'socket.io-client';
import { createRound, nextInt, pick, type Random } from '../../src/core/index.js';
import { drawToken } from '../../src/online/connection.js';
import { loadEngine } from '../support/catalog.js';
import { assertClear, cases, damage, damageJson, damageText } from '../support/damage.js';
import { startPostgres } from '../support/postgres.js';
import { query } from '../support/query.js';
import { holdClock, playFor, solveMemory } from '../support/rounds.js';
import { arrive, pair, place, startServer } from '../support/server.js';

const RATES = ['requests', 'rooms', 'joins', 'guesses', 'reactions', 'chores', 'boards', 'attempts'];
const BY_ADDRESS = ['attempts', 'connections', 'rooms', 'guesses'].map((name) => `${name}ByAddress`);
const limits = Object.fromEntries([...RATES, ...BY_ADDRESS].map((name) => [name, [1e6, 1]]));

const clock = holdClock();
const postgres = process.env.FUZZ_POSTGRES ? await (await startPostgres()).database() : undefined;
const { url, database, logged } = await startServer({ limits, database: postgres });
await clock.vouchFor(database);

const socketWith = (auth: object) =>
  io(url, { transports: ['websocket'], auth, reconnection: false, forceNew: true });

function assertRefusedClearly({ code, message }, name: string): void {
  assert.ok(!['failed', 'unavailable'].includes(code), `${name}: ${logged}`);
  assertClear(message, name);
}

/** A sound request was refused, since a damaged one before it had been taken. */
class Derailed extends Error {}

/** Two people's requests. Given `random`, damaged copies go before each. */
class Visit {
  readonly tokens = [drawToken(), drawToken()];
  readonly sockets = this.tokens.map((token) => socketWith({ protocol: PROTOCOL, token, name: 'Ada' }));
  readonly views = [];
  readonly asked = new Set<string>();
  /** The room or attempt whose log only these requests add to. */
  watched = '';

  constructor(
    readonly random?: Random,
    readonly name = 'sound',
  ) {
    for (const [who, socket] of this.sockets.entries())
      socket.on('view', (view) => (this.views[who] = { ...this.views[who], ...view }));
  }

  async ask(who: number, name: string, request: object = {}) {
    const socket = this.sockets[who];
    this.asked.add(name);
    for (let tries = this.random ? nextInt(this.random, 4) : 0; tries > 0; tries--) {
      const damaged = damage(request, this.random!);
      const what = `${this.name}: ${name} ${JSON.stringify(damaged).slice(0, 300)}`;
      if (Buffer.byteLength(JSON.stringify(damaged)) > 60_000) continue;
      const before = await this.#stored();
      const { answer, refusal } = await socket.emitWithAck(name, damaged);
      if (!refusal) return answer;
      assertRefusedClearly(refusal, what);
      assert.deepEqual(await this.#stored(), before, what);
    }
    const { answer, refusal } = await socket.emitWithAck(name, request);
    if (!refusal) return answer;
    assertRefusedClearly(refusal, `${this.name}: ${name}`);
    throw new Derailed(`${name}: ${refusal.message}`);
  }

  async meet(game: string, options: object, seats?: number): Promise<string> {
    const room = await this.ask(0, 'rooms.create', { key: 'k', game, options, seats, rulesVersion: 1 });
    const { invitation } = this.views[0];
    await this.ask(1, 'rooms.preview', { invitation });
    await this.ask(1, 'rooms.join', {
      invitation: `https://example.com/#mg-room=${invitation}`,
      watch: true,
    });
    await this.ask(1, 'room.sit', { room, seat: 1 });
    await this.ask(1, 'room.ready', { room, isReady: true, match: 0 });
    await this.ask(0, 'room.start', { room, match: 0 });
    return room;
  }

  #stored() {
    const tables = [
      ...['rooms', 'members', 'teams', 'teammates', 'attempts'].map((table) => `mg_${table}`),
      `mg_entries where room = '${this.watched}'`,
      `mg_parts where holder = '${this.watched}'`,
    ];
    return query(database, `select ${tables.map((from, at) => `(select count(*) from ${from}) as n${at}`)}`);
  }
}

/** A round in two uploads. */
async function uploadsOf({ game, seed, options }) {
  const round = createRound(await loadEngine(game), { ...options, seed });
  if (round.engine.tick) playFor(round, 60);
  else solveMemory(round);
  const { log, ticks, score } = round;
  clock.pass(1000);
  return [
    { place: 0, from: 0, moves: packMoves(log.slice(0, 1)), ticks: log[0][0], assisted: false },
    { place: 1, from: 1, moves: packMoves(log.slice(1)), ticks, claim: { seed, options, score } },
  ];
}

async function race(visit: Visit, game: string) {
  const room = (visit.watched = await visit.meet(game, { difficulty: 'easy', bestOf: 1, minutes: '5' }, 4));
  await visit.ask(0, 'room.open', { room });
  const { turn, table } = visit.views[0];
  if (!table) throw new Derailed();
  clock.pass(table.startsInMs);
  for (const upload of await uploadsOf(table.deal))
    await visit.ask(0, 'race.send', { room, turn, ...upload });
  await visit.ask(1, 'race.catchUp', { room, turn, from: [0, 0] });
}

async function contest(visit: Visit, game: string) {
  const choice = { game, difficulty: 'easy', options: { difficulty: 'easy' } };
  const { id, deal } = await visit.ask(0, 'contests.start', { ...choice, rulesVersion: 1 });
  visit.watched = id;
  for (const upload of await uploadsOf(deal)) await visit.ask(0, 'contests.send', { id, ...upload });
  await visit.ask(0, 'contests.today', { contests: [choice, { game: '2048', options: { mode: '3x3' } }] });
  const board = { ...choice, period: 'week', day: '2030-01-02', limit: 3, offset: 0, watch: true };
  const { key } = await visit.ask(1, 'contests.board', board);
  await visit.ask(1, 'contests.unwatch', { key });
  if (game === 'memory') await visit.ask(0, 'contests.replay', { entry: id });
}

const SCENES: ((visit: Visit) => Promise<unknown>)[] = [
  async (visit) => {
    const room = (visit.watched = await visit.meet('gomoku', { side: 'black', clock: '5+3' }));
    await visit.ask(0, 'room.act', { room, key: 'a', turn: 0, action: ['place', 112] });
    await visit.ask(1, 'room.act', { room, key: 'b', turn: 1, action: ['place', 113] });
    await visit.ask(1, 'room.react', { room, key: 'c', reaction: 'nice' });
    await visit.ask(1, 'me.rename', { name: 'Bo' });
    await visit.ask(1, 'room.ask', { room, key: 'd', match: 1, request: { type: 'draw' } });
    await visit.ask(0, 'room.ask', { room, key: 'e', match: 1, request: { type: 'accept' } });
    await visit.ask(0, 'room.replay', { room, kind: 'public' });
    await visit.ask(0, 'room.remove', { room, member: 2 });
    await visit.ask(0, 'room.close', { room });
    await visit.ask(0, 'rooms.list');
  },
  async (visit) => {
    const room = await visit.meet('holdem', { stack: 500, smallBlind: '5', pace: 0, referee: true }, 2);
    await visit.ask(0, 'room.act', { room, key: 'a', turn: 0, action: { type: 'raise', to: 40 } });
    await visit.ask(0, 'room.ask', { room, key: 'b', match: 1, request: { type: 'end' } });
    await visit.ask(1, 'room.leave', { room });
  },
  (visit) => race(visit, 'memory'),
  (visit) => race(visit, 'tetris'),
  (visit) => contest(visit, 'memory'),
  (visit) => contest(visit, 'tetris'),
  async (visit) => {
    const { id: team, invitation } = await visit.ask(0, 'teams.create', { name: 'Office', key: 'k' });
    await visit.ask(1, 'teams.preview', { invitation });
    await visit.ask(1, 'teams.join', { invitation });
    await visit.ask(1, 'contests.board', { game: 'memory', team });
    await visit.ask(1, 'teams.list');
    await visit.ask(1, 'teams.leave', { team });
    await visit.ask(1, 'me.delete');
  },
];

const closeAll = (sockets: Socket[]) => sockets.forEach((socket) => socket.close());

test('the visits ask for everything that can be asked, and are granted all of it', async () => {
  const asked = new Set<string>();
  for (const scene of SCENES) {
    const visit = new Visit();
    await scene(visit).finally(() => closeAll(visit.sockets));
    for (const name of visit.asked) asked.add(name);
  }
  assert.deepEqual([...asked].sort(), Object.keys(REQUESTS).sort());
});

test('a damaged request is refused clearly and stores nothing, or leaves what another node can open', async () => {
  const tokens = new Map<string, string>();
  for (const [random, name] of cases(25)) {
    const visit = new Visit(random, name);
    tokens.set(name, visit.tokens[0]);
    await pick(
      random,
      SCENES,
    )(visit)
      .catch((error) => error instanceof Derailed || Promise.reject(error))
      .finally(() => closeAll(visit.sockets));
  }
  const other = await startServer({ limits, database });
  for (const token of tokens.values()) {
    const me = await arrive(other.url, undefined, { token });
    for (const { id } of await me.rooms.list()) await me.rooms.open(id);
    await me.contests.today({ game: 'memory', difficulty: 'easy' }, { game: 'tetris', difficulty: 'easy' });
    await me.deleteData();
  }
  await other.stop();
  assert.deepEqual([...logged, ...other.logged], []);
});

test('a damaged handshake or frame ends at most its own connection', async () => {
  const { first, second } = await pair(url);
  const request = ['rooms.create', { key: 'k', game: 'snake', options: { difficulty: 'easy' } }];
  for (const [random, name] of cases(40)) {
    const socket = socketWith(
      Object(damage({ protocol: PROTOCOL, token: drawToken(), name: 'Ada' }, random)),
    );
    const refusal = await new Promise((resolve) => {
      socket.on('connect', () => resolve(null)).on('connect_error', ({ data }) => resolve(data));
      socket.io.on('close', () => resolve(null));
    });
    if (refusal) assertRefusedClearly(refusal, name);
    for (let frames = 0; frames < 10 && socket.connected; frames++) {
      // An event, and the number that its answer is to have.
      const frame = `2999${damageJson(request, random)}`;
      socket.io.engine.write(nextInt(random, 3) ? frame : damageText(frame, random));
      await socket.emitWithAck('teams.list', {}).catch(() => {});
    }
    socket.close();
  }
  await place([first, second], 0, 1);
  assert.deepEqual(logged, []);
});
