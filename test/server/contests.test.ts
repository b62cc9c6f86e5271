import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { UNRANKED } from 'mini-games-panel/online';
import { playerFor } from '../../bench/headless/players.js';
import { opponentMove, seedRandom, verifyReplay } from '../../src/core/index.js';
import { GAME_IDS } from '../support/catalog.js';
import { query } from '../support/query.js';
import { begin, enterMemory, holdClock, pairsOf, playFor, solveMemory, TICK_MS } from '../support/rounds.js';
import { arrive, refused, startServer, Wire } from '../support/server.js';

const clock = holdClock();
const MEMORY = { game: 'memory' };

let url: string;
let database: string;
before(async () => {
  ({ url, database } = await startServer({ limits: { attempts: [1000, 1] } }));
  await clock.vouchFor(database);
});

const statusOf = async (me: Awaited<ReturnType<typeof arrive>>, choice = MEMORY) =>
  (await me.contests.today(choice)).contests[0]!;

describe('a daily contest', () => {
  it('follows a round of every game to the score that the page has', async () => {
    const me = await arrive(url, 'Ada');
    await Promise.all(
      GAME_IDS.map(async (game) => {
        const { attempt, round } = await begin(me, { game, difficulty: game === '2048' ? '' : 'easy' });
        const play = playerFor(round, seedRandom(game));
        // All run at once on a clock that stands still, and so stay within the lead that is allowed.
        for (let turn = 0; turn < 6 && !round.outcome && !(round.engine.tick && round.ticks > 30); turn++) {
          if (round.awaitsOpponent) round.act(await opponentMove(round));
          else play();
          if (round.assisted) break;
          if (turn === 2) await attempt.send(round.replay());
        }
        const { score, reason } = await attempt.finish(round.replay());
        assert.equal(score, round.score, game);
        assert.equal(reason, round.score || round.outcome ? undefined : 'unfinished', game);
      }),
    );
  });

  it('says how an attempt stands without spending it, and gives the seed only afterwards', async () => {
    clock.passDays();
    const me = await arrive(url, 'Ada');
    const { day, nextInMs, contests } = await me.contests.today(
      MEMORY,
      { game: ' Snake ' },
      { game: 'holdem' },
    );
    assert.deepEqual([day, nextInMs], [new Date(clock.now).toISOString().slice(0, 10), 12 * 3600_000]);
    assert.deepEqual(contests, [
      { game: 'memory', options: { difficulty: 'normal' }, status: 'unspent', day, days: [] },
      { game: 'snake', options: { difficulty: 'normal' }, status: 'unspent', day, days: [] },
      null,
    ]);
    const { attempt, round } = await begin(me, 'memory');
    assert.deepEqual(await statusOf(me), { ...contests[0], status: 'under-way' });
    solveMemory(round);
    clock.pass(5000);
    const result = await attempt.finish(round.replay());
    const expected = { score: round.score, timeMs: 5000, outcome: 'won', ranked: true, day };
    assert.deepEqual(result, { ...expected, rank: 1, total: 1, percentile: 100 });
    assert.deepEqual(await statusOf(me), {
      ...contests[0],
      status: 'done',
      result,
      seed: attempt.seed,
      days: [day],
    });
    await refused(me.contests.start(MEMORY), 'spent');
    const { own } = await me.contests.board(MEMORY);
    const replay = await me.contests.replay(own!.id);
    assert.equal((await verifyReplay(round.engine, replay, { seed: attempt.seed })).score, round.score);
  });

  it('resumes with what was sent, on a server that has restarted', async () => {
    const first = await startServer();
    await clock.vouchFor(first.database);
    const me = await arrive(first.url, 'Ada');
    const { attempt, round } = await begin(me, 'tetris');
    playFor(round, 50);
    clock.pass(round.ticks * TICK_MS);
    await attempt.send(round.replay());
    await first.stop();
    const again = await arrive((await startServer({ database: first.database })).url, '', {
      token: me.token,
    });
    const resumed = await begin(again, 'tetris');
    assert.deepEqual([attempt.isResumed, resumed.attempt.isResumed], [false, true]);
    assert.deepEqual(resumed.attempt.sent, round.replay());
    assert.deepEqual(resumed.round.state, round.state);
    playFor(resumed.round, 5);
    clock.pass(5000);
    assert.equal((await resumed.attempt.finish(resumed.round.replay())).score, resumed.round.score);
  });

  it('lets the tab that plays first go on, and tells the other to open the round again', async () => {
    const one = await arrive(url, 'Ada');
    const other = await arrive(url, '', { token: one.token });
    const tabs = await Promise.all([begin(one, 'memory'), begin(other, 'memory')]);
    for (const [cell, { attempt, round }] of tabs.entries()) {
      round.act(['flip', cell]);
      await attempt.send(round.replay());
    }
    assert.deepEqual(
      tabs.map(({ attempt }) => attempt.problem?.code),
      [undefined, 'overtaken'],
    );
    await refused(tabs[1].attempt.finish(tabs[1].round.replay()), 'overtaken');
    const { attempt, round } = await begin(other, 'memory');
    assert.deepEqual(round.log, [[0, 'flip', 0]]);
    round.act(['flip', 1]);
    solveMemory(round);
    for (const flip of pairsOf(round)) round.act(flip);
    assert.equal((await attempt.finish(round.replay())).reason, undefined);
  });

  it('takes an upload once when its answer is lost, the last one too', async () => {
    clock.passDays();
    const wire = await Wire.to(url);
    const me = await arrive(wire.url, 'Ada');
    const { attempt, round } = await begin(me, 'memory');
    async function loseAnswer<T>(ask: () => Promise<T>): Promise<T> {
      const heard = wire.received.length;
      wire.passes.down = false;
      const answered = ask();
      while (!wire.received.includes('answer', heard)) await new Promise((resolve) => setTimeout(resolve, 5));
      wire.cut();
      return answered;
    }
    for (const flip of pairsOf(round).slice(0, 2)) round.act(flip);
    await loseAnswer(() => attempt.send(round.replay()));
    for (const flip of pairsOf(round)) round.act(flip);
    const { ranked, total } = await loseAnswer(() => attempt.finish(round.replay()));
    assert.deepEqual([ranked, total], [true, 1]);
    const { own } = await me.contests.board(MEMORY);
    assert.deepEqual((await me.contests.replay(own!.id)).actions, round.log);
  });

  it('belongs to the day on which it began, and is resumed after midnight', async () => {
    clock.passDays(1, 23.99);
    const me = await arrive(url, 'Ada');
    const { attempt } = await begin(me, 'memory');
    clock.pass(600_000);
    const { day, contests } = await me.contests.today(MEMORY);
    assert.deepEqual([contests[0]!.status, contests[0]!.day], ['under-way', attempt.day]);
    assert.notEqual(day, attempt.day);
    assert.equal((await enterMemory(me, clock)).day, attempt.day);
    assert.equal((await me.contests.board({ ...MEMORY, period: 'day', day: attempt.day })).total, 1);
    assert.equal((await me.contests.board(MEMORY)).total, 0);
    assert.notEqual((await me.contests.start(MEMORY)).seed, attempt.seed);
  });

  it('ends one that is never finished with its score so far, and takes nothing after its day has closed', async () => {
    clock.passDays(2);
    const [ada, bo] = [await arrive(url, 'Ada'), await arrive(url, 'Bo')];
    const left = await begin(ada, 'tetris');
    playFor(left.round, 600);
    clock.pass(left.round.ticks * TICK_MS);
    await left.attempt.send(left.round.replay());
    const late = await begin(bo, 'memory');
    clock.passDays(1, 1);
    solveMemory(late.round);
    assert.equal((await late.attempt.finish(late.round.replay())).reason, 'unfinished');
    // A server sweeps as it starts.
    await (await startServer({ database })).stop();
    const { entries } = await bo.contests.board({ game: 'tetris', period: 'day', day: left.attempt.day });
    assert.deepEqual(
      entries.map(({ name, score }) => [name, score]),
      [['Ada', left.round.score]],
    );
    assert.deepEqual(await query(database, `select id from mg_attempts where status = 'playing'`), []);
  });

  it('refuses an attempt that a later release has stored, and leaves it as it is', async () => {
    const server = await startServer();
    await clock.vouchFor(server.database);
    const me = await arrive(server.url, 'Ada');
    await begin(me, 'memory');
    await query(server.database, 'update mg_attempts set format = 2');
    const stored = await query(server.database, 'select * from mg_attempts');
    await refused(me.contests.start(MEMORY), 'reload');
    clock.passDays(2);
    await (await startServer({ database: server.database })).stop();
    assert.deepEqual(await query(server.database, 'select * from mg_attempts'), stored);
  });

  it('ends a real-time one whose pauses have run out when its player comes back', async () => {
    const me = await arrive(url, 'Ada');
    const { attempt, round } = await begin(me, 'dino');
    playFor(round, 50);
    await attempt.send(round.replay());
    clock.pass(80_000);
    assert.equal((await me.contests.start({ game: 'dino' })).isResumed, true);
    clock.pass(20_000);
    await refused(me.contests.start({ game: 'dino' }), 'spent');
    const { result, days } = await statusOf(me, { game: 'dino' });
    assert.deepEqual([result!.score, result!.outcome, result!.ranked, days], [round.score, null, true, []]);
  });

  it('has a text for each reason that a round has no rank', () => {
    const texts = JSON.parse(readFileSync('locales/en.json', 'utf8'));
    for (const reason of UNRANKED) assert.match(texts[`online.unranked.${reason}`], /^Not ranked: /);
  });

  it('gives each set of options a seed and a board of its own, and refuses those that are never ranked', async () => {
    const me = await arrive(url, 'Ada');
    const asked = [
      {},
      { difficulty: 'easy' },
      { options: { side: 'white' } },
      { options: { ' Side': 'BLACK ' } },
    ];
    const seeds = [];
    for (const choice of asked) seeds.push((await me.contests.start({ game: 'othello', ...choice })).seed);
    assert.deepEqual([new Set(seeds).size, seeds[3]], [3, seeds[0]]);
    await refused(
      me.contests.start({ game: 'othello', options: { side: 'friend' } }),
      'contest',
      /never ranked/,
    );
    await refused(
      me.contests.start({ game: 'sudoku', options: { puzzle: '1' } }),
      'contest',
      /puzzle is not one/,
    );
    await refused(me.contests.start({ game: 'snake', difficulty: 'silly' }), 'contest', /easy, normal, hard/);
    await refused(me.contests.start({ game: 'snake', rulesVersion: 99 }), 'reload');
    await refused(me.contests.start({ game: 'othello', opponentVersion: 99 }), 'reload');
    await refused(me.contests.board({ game: 'snake', day: '2030-02-30' }), 'contest', /a date such as/);
  });
});
