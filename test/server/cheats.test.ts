// What a contest promises: a test for each cheat, and for the honest player who must not be taken for one.
import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import type { Attempt, Connection } from 'mini-games-panel/online';
import {
  nextInt,
  opponentMove,
  seedRandom,
  verifyReplay,
  type Replay,
  type Round,
} from '../../src/core/index.js';
import { timeScore } from '../../src/games/shared/numbers.js';
import { ACTION_GAMES, botFor } from '../games/bots.js';
import { query } from '../support/query.js';
import {
  anotherRound,
  begin,
  enterMemory,
  holdClock,
  pairsOf,
  playFor,
  solveMemory,
  TICK_MS,
} from '../support/rounds.js';
import { arrive, refused, startServer, Wire } from '../support/server.js';

const clock = holdClock();

const sinceStart = performance.now.bind(performance);
let skippedMs = 0;
performance.now = () => sinceStart() + skippedMs;

/** The client would first gather moves for half a second of real time. */
function sendNow(attempt: Attempt, round: Round): Promise<void> {
  skippedMs += 500;
  return attempt.send(round.replay());
}

let url: string;
before(async () => {
  const server = await startServer();
  url = server.url;
  await clock.vouchFor(server.database);
});

const enter = async (game: string, difficulty?: string) =>
  begin(await arrive(url, 'Eve'), { game, difficulty });

/** Opens every safe cell, with no time passing on the page's clock. */
function sweep(round: Round): void {
  round.act(['reveal', 0]);
  assert.ok('mines' in round.state && Array.isArray(round.state.mines), 'it is no round of Minesweeper');
  for (let cell = 0; cell < 81; cell++) if (!round.state.mines.includes(cell)) round.act(['reveal', cell]);
}

/** Each step plays for so long, while so much time passes, and is then sent. */
async function stream(steps: [playMs: number, realMs: number][]) {
  const { attempt, round } = await enter('dino');
  for (const [playMs, realMs] of steps) {
    playFor(round, playMs / TICK_MS);
    clock.pass(realMs);
    await sendNow(attempt, round);
  }
  return (await attempt.finish(round.replay())).reason;
}

const times = <T>(count: number, step: T) => Array<T>(count).fill(step);

describe('an invented score, another seed or option', () => {
  const forgeries: Record<string, (honest: Replay, forge: (changes: object) => Replay) => Replay> = {
    score: (honest) => ({ ...honest, score: 99_999 }),
    seed: (_, forge) => forge({ seed: 'easier' }),
    difficulty: (_, forge) => forge({ difficulty: 'easy' }),
    'seed, under the name of the true one': ({ seed }, forge) => ({ ...forge({ seed: 'easier' }), seed }),
    'move that the rules refuse': (honest) => ({ ...honest, actions: [[0, 'flip', 0.5], ...honest.actions] }),
  };
  for (const [what, forgery] of Object.entries(forgeries)) {
    it(`leaves a round with a forged ${what} off the board`, async () => {
      const me = await arrive(url, 'Eve');
      const { attempt, engine } = await begin(me, 'memory');
      const forge = (changes: object) => {
        const round = anotherRound(engine, attempt, changes);
        solveMemory(round);
        return round.replay();
      };
      const { ranked, reason } = await attempt.finish(forgery(forge({}), forge));
      assert.deepEqual([ranked, ['mismatch', 'illegal'].includes(reason!)], [false, true]);
      assert.equal((await me.contests.board({ game: 'memory' })).own, null);
    });
  }

  it('works out the opponent’s moves again', async () => {
    const { attempt, round } = await enter('gomoku', 'normal');
    round.act(['place', 112]);
    round.act(await opponentMove(round));
    await attempt.send(round.replay());
    assert.equal(attempt.result, undefined);
    for (let cell = 0; !round.outcome; cell++) for (const row of [0, 210]) round.act(['place', row + cell]);
    assert.deepEqual([round.outcome, (await attempt.finish(round.replay())).reason], ['won', 'illegal']);
  });
});

describe('practising today’s seed', () => {
  it('gives it out only with the one attempt, the same for all, from a secret that each database has', async () => {
    const wire = await Wire.to(url);
    const { attempt } = await enter('memory');
    const me = await arrive(wire.url, 'Eve');
    await enterMemory(await arrive(url, 'Ada'), clock);
    await me.contests.today({ game: 'memory' });
    const { entries } = await me.contests.board({ game: 'memory' });
    await refused(me.contests.replay(entries[0].id), 'not-yet');
    await me.contests.start({ game: 'memory', difficulty: 'easy' });
    assert.equal(wire.received.includes(attempt.seed), false);
    await enterMemory(me, clock);
    assert.equal(wire.received.includes(attempt.seed), true);
    await refused(me.contests.start({ game: 'memory' }), 'spent');
    const elsewhere = await arrive((await startServer()).url, 'Eve');
    assert.notEqual((await elsewhere.contests.start({ game: 'memory' })).seed, attempt.seed);
  });
});

describe('cutting out mistakes, undos or hints', () => {
  it('keeps a mistake that has been sent, through a reload too', async () => {
    const me = await arrive(url, 'Eve');
    const { attempt, engine, round } = await begin(me, 'memory');
    const [first, , third] = pairsOf(round);
    for (const flip of [first, third]) round.act(flip);
    await attempt.send(round.replay());
    const resumed = await me.contests.start({ game: 'memory' });
    assert.deepEqual(resumed.sent.actions, round.log);
    const flawless = anotherRound(engine, resumed);
    solveMemory(flawless);
    assert.equal((await resumed.finish(flawless.replay())).reason, 'rewritten');
  });

  for (const help of ['undo', 'hint'] as const) {
    it(`refuses ${help}, though the page does not own up to it`, async () => {
      const { attempt, round } = await enter('2048');
      for (const way of ['left', 'up', 'right']) round.act(['slide', way]);
      round.act([help]);
      await attempt.send({ ...round.replay(), assisted: false });
      assert.equal(attempt.result?.reason, 'assisted');
    });
  }
});

describe('editing the time', () => {
  it('times and scores a puzzle by the server’s clock, in its replay too', async () => {
    const me = await arrive(url, 'Eve');
    const { attempt, engine, round } = await begin(me, 'minesweeper');
    sweep(round);
    clock.pass(100_000);
    const { score, timeMs, ranked } = await attempt.finish(round.replay());
    assert.deepEqual([round.score, score, timeMs, ranked], [timeScore(0), timeScore(6000), 100_000, true]);
    const { own } = await me.contests.board({ game: 'minesweeper' });
    assert.equal((await verifyReplay(engine, await me.contests.replay(own!.id))).score, score);
  });
});

describe('slow motion, or a run worked out beforehand', () => {
  const runs: Record<string, [steps: [number, number][], reason: string | undefined]> = {
    'quarter speed': [times(40, [125, 500]), 'too-slow'],
    'three quarters of the speed': [times(60, [375, 500]), 'too-slow'],
    'half speed, sent seldom': [times(12, [10_000, 20_000]), 'paused'],
    'a minute’s play at once': [[[60_000, 1000]], 'too-fast'],
    'a minute’s play after a minute’s silence': [[[60_000, 60_000]], 'connection'],
    'full speed after five minutes’ preparation': [
      [[500, 300_000], ...times<[number, number]>(20, [500, 500])],
      'paused',
    ],
    'ten pauses': [
      times<[number, number][]>(10, [
        [500, 500],
        [500, 5000],
      ]).flat(),
      'paused',
    ],
    'five pauses': [
      times<[number, number][]>(5, [
        [500, 500],
        [500, 17_000],
      ]).flat(),
      undefined,
    ],
    'a few dropped frames': [times(60, [500, 520]), undefined],
  };
  for (const [what, [steps, reason]] of Object.entries(runs))
    it(`${reason ? `gives the reason "${reason}" for` : 'ranks'} ${what}`, async () =>
      assert.equal(await stream(steps), reason));
});

describe('a program that plays, and a second identity', () => {
  it('gives a second anonymous token an attempt, but not a second browser of someone who has signed in', async () => {
    for (const me of [await arrive(url, 'Eve'), await arrive(url, 'Eve')])
      assert.equal((await enterMemory(me, clock)).ranked, true);
    const site = await startServer({ identify: () => ({ id: 7, name: 'Eve' }) });
    await enterMemory(await arrive(site.url), clock, 0, 0);
    await refused((await arrive(site.url)).contests.start({ game: 'memory' }), 'spent');
  });
});

describe('an honest player', () => {
  /** Up to 400 ms of delay each way, three pauses, and an outage of ten seconds that takes ten more to mend. */
  async function playBadly(me: Connection, game: string, wire: Wire) {
    const random = seedRandom(game);
    const { attempt, round } = await begin(me, game);
    const play = botFor(round);
    let pageTime = clock.now + 400;
    const outageAt = 4 + nextInt(random, 30);
    const pauses = [2, 1 + outageAt, 39];
    for (let upload = 0; upload < 40 && !round.outcome; upload++) {
      const before = round.ticks;
      // A bot that may move in every tick would soon be done with a game that a person plays for minutes.
      for (
        const end = before + (upload === outageAt ? 1200 : 30);
        round.ticks < end && !round.outcome;
        round.step()
      )
        if (game !== 'tetris' || round.ticks % 30 === 0) play();
      pageTime += (round.ticks - before) * TICK_MS + (pauses.includes(upload) ? 8000 : 0);
      clock.now = Math.max(clock.now, Math.round(pageTime) + nextInt(random, 800));
      if (upload === outageAt) wire.cut();
      await sendNow(attempt, round);
    }
    const { score, reason } = await attempt.finish(round.replay());
    assert.deepEqual([score, reason], [round.score, undefined], game);
  }

  it('is ranked in every real-time game under jitter, an outage and a few pauses', async () => {
    const wire = await Wire.to(url);
    const me = await arrive(wire.url, 'Ada');
    for (const game of ACTION_GAMES) await playBadly(me, game, wire);
  });

  it('is not charged for time in which no server was up', async () => {
    const first = await startServer();
    const me = await arrive(first.url, 'Ada');
    const { attempt, round } = await begin(me, 'dino');
    playFor(round, 30);
    await attempt.send(round.replay());
    await me.contests.start({ game: 'minesweeper' });
    await first.stop();
    clock.pass(600_000);
    const second = await startServer({ database: first.database });
    await clock.vouchFor(first.database);
    assert.equal((await query(first.database, 'select began_at from mg_outages')).length, 1);
    const again = await arrive(second.url, '', { token: me.token });
    const [dino, mines] = [await begin(again, 'dino'), await begin(again, 'minesweeper')];
    playFor(dino.round, 600);
    sweep(mines.round);
    clock.pass(10_000);
    assert.equal((await dino.attempt.finish(dino.round.replay())).ranked, true);
    assert.equal((await mines.attempt.finish(mines.round.replay())).timeMs, 10_000);
  });
});
