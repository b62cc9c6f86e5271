import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import type { RaceRoom } from 'mini-games-panel/online';
import { playerFor } from '../../bench/headless/players.js';
import { seedRandom, verifyReplay } from '../../src/core/index.js';
import { packMoves } from '../../src/online/moves.js';
import { GAME_IDS } from '../support/catalog.js';
import {
  holdClock,
  pairsOf,
  playFor,
  rebuild,
  solveMemory,
  startRace,
  TICK_MS,
  until,
} from '../support/rounds.js';
import { arrive, refused, startServer, untilView, Wire } from '../support/server.js';

const clock = holdClock();
const COUNTDOWN_MS = 4000;

let url: string;
before(async () => {
  const server = await startServer();
  url = server.url;
  await clock.vouchFor(server.database);
});

type Racer = Awaited<ReturnType<typeof startRace>>[number];

/** Lets time pass, and has the room notice. */
async function pass(ms: number, { me, room }: Racer): Promise<void> {
  clock.pass(ms);
  await me.rooms.preview(room.invitation);
}

describe('a race', () => {
  it('can be set up in every game without an opponent', async () => {
    const me = await arrive(url, 'Ada');
    for (const game of GAME_IDS.filter((id) => !['gomoku', 'othello'].includes(id))) {
      const { seats, fewest, options } = (await me.rooms.create({ game, options: { BestOf: 3 } })).view;
      assert.deepEqual([seats, fewest, options.bestOf], [8, 2, '3'], game);
    }
    await refused(me.rooms.create({ game: 'snake', seats: 9 }), 'options', /2 to 8/);
    await refused(me.rooms.create({ game: 'snake', options: { bestOf: 2 } }), 'options', /1, 3, 5/);
    await refused(
      me.rooms.create({ game: 'snake', options: { minutes: 'long' } }),
      'options',
      /minutes must/,
    );
    await refused(me.rooms.create({ game: 'sudoku', options: { puzzle: '1' } }), 'options', /puzzle/);
  });

  it('keeps the seed until the countdown, and takes no move before its end', async () => {
    const wire = await Wire.to(url);
    const [ada, bo] = [await arrive(url, 'Ada'), await arrive(wire.url, 'Bo')];
    const room = await ada.rooms.create({ game: 'memory' });
    const race = bo.race(await bo.rooms.join(room.invitation));
    const heardBefore = wire.received;
    await room.start();
    const stream = await until(race, () => race.round);
    assert.deepEqual([heardBefore.includes(stream.seed), wire.received.includes(stream.seed)], [false, true]);
    await stream.send({ actions: [[0, 'flip', 0]], ticks: 0 });
    assert.equal(stream.problem?.code, 'not-playing');
  });

  it('relays moves, from which rivals, a late spectator and a reloaded racer rebuild the round', async () => {
    const [ada, bo] = await startRace([url, url], 'breakout');
    assert.equal(ada.stream.seed, bo.stream.seed);
    clock.pass(COUNTDOWN_MS);
    for (let upload = 0; upload < 3; upload++) {
      playFor(ada.round, 200);
      clock.pass(200 * TICK_MS);
      await ada.stream.send(ada.round.replay());
    }
    const cy = await arrive(url, 'Cy');
    const again = await arrive(url, '', { token: ada.me.token });
    const races = [
      bo.race,
      cy.race(await cy.rooms.join(ada.room.invitation)),
      again.race(await again.rooms.open(ada.room.id)),
    ];
    for (const race of races) {
      await until(race, () => race.racers[0]?.ticks === 600);
      assert.deepEqual(race.replayOf(0), ada.round.replay());
      assert.deepEqual(race.racers[0]!.actions, ada.round.log);
      assert.deepEqual(
        race.racers.slice(0, 3).map((racer) => racer?.place),
        [1, 2, undefined],
      );
    }
    assert.equal(ada.race.racers[0]!.score, ada.round.score);
    assert.equal(races[1].round, undefined);
    assert.deepEqual(rebuild(ada.round.engine, races[2].round!).state, ada.round.state);
  });

  for (const game of ['sudoku', 'minesweeper', 'memory', 'huarong']) {
    it(`sends others only progress in ${game}, until the heat is over`, async () => {
      const wire = await Wire.to(url);
      const [ada, bo] = await startRace([url, wire.url], game, { difficulty: 'easy' });
      clock.pass(COUNTDOWN_MS);
      ada.round.step();
      const play = playerFor(ada.round, seedRandom(game));
      if (game === 'memory') for (const flip of pairsOf(ada.round).slice(0, 4)) ada.round.act(flip);
      else for (let moves = 0; moves < 8; moves++) play();
      await ada.stream.send(ada.round.replay());
      await ada.stream.finish(ada.round.replay());
      const cy = await arrive(wire.url, 'Cy');
      const late = cy.race(await cy.rooms.join(ada.room.invitation));
      const progress = Math.round(100 * ada.round.engine.progress!(ada.round.state)) / 100;
      for (const race of [bo.race, late]) await until(race, () => race.racers[0]?.ticks);
      assert.deepEqual(
        [late.racers[0]!.progress, late.racers[0]!.actions, late.replayOf(0)],
        [progress, [], undefined],
      );
      const names = new RegExp(`\\b(${Object.keys(ada.round.engine.actions).join('|')})\\b`);
      assert.doesNotMatch(wire.received, names);

      await bo.stream.finish(bo.round.replay());
      await until(bo.race, () => bo.race.racers[0]!.actions.length);
      assert.ok(wire.received.includes(packMoves(ada.round.log)), 'the wire would not have shown the moves');
      assert.match(wire.received, names);
      assert.equal((await verifyReplay(ada.round.engine, bo.race.replayOf(0))).valid, true);
    });
  }

  it('stops an endless game at the limit, where someone who has dropped out keeps their score', async () => {
    const [ada, bo, cy] = await startRace([url, url, url], 'dino', { minutes: 0.25 });
    clock.pass(COUNTDOWN_MS + 10_000);
    playFor(bo.round, 600);
    await bo.stream.send(bo.round.replay());
    bo.me.close();
    playFor(ada.round, 900);
    const atLimit = ada.round.score;
    playFor(ada.round, 40);
    clock.pass(6000);
    assert.equal((await ada.stream.finish(ada.round.replay())).score, atLimit);
    await pass(2000, ada);
    const { table, members } = await untilView(cy.room, ({ status }) => status === 'finished');
    assert.deepEqual(
      table!.results.slice(0, 3).map((result) => result!.score),
      [atLimit, bo.round.score, 0],
    );
    assert.deepEqual([table!.winners, members.map(({ points }) => points)], [[0], [1, 0, 0]]);
    assert.deepEqual(cy.stream.result, table!.results[2]);
  });

  it('waits for nobody who has left, and only a while for someone who is away', async () => {
    const [ada, bo, cy] = await startRace([url, url, url], 'memory');
    clock.pass(COUNTDOWN_MS);
    await refused(ada.room.remove(2), 'in-play');
    await bo.room.leave();
    cy.me.close();
    await untilView(ada.room, ({ members }) => !members[1].isHere);
    solveMemory(ada.round);
    await ada.stream.finish(ada.round.replay());
    await pass(29_000, ada);
    assert.equal(ada.room.view.table!.phase, 'racing');
    await pass(1000, ada);
    assert.deepEqual((await untilView(ada.room, ({ status }) => status === 'finished')).table!.winners, [0]);
  });

  it('takes no move after the limit from someone who plays on while nobody has the room open', async () => {
    const [ada, bo] = await startRace([url, url], 'memory', { minutes: 0.25 });
    clock.pass(COUNTDOWN_MS);
    for (const flip of pairsOf(bo.round).slice(0, 4)) bo.round.act(flip);
    await bo.stream.finish(bo.round.replay());
    for (const { me, room } of [ada, bo]) {
      room.close();
      await me.rooms.list();
    }
    clock.pass(60_000);
    solveMemory(ada.round);
    assert.equal((await ada.stream.finish(ada.round.replay())).outcome, null);
    const again: RaceRoom = await bo.me.rooms.open(bo.room.id);
    assert.deepEqual((await untilView(again, ({ status }) => status === 'finished')).table!.winners, [1]);
  });

  it('does not count an outage of the server as time that a racer was away', async () => {
    // Nobody vouches for this one, so a leap of the clock is an outage.
    const server = await startServer();
    const racers = await startRace([server.url, server.url], 'memory');
    for (const { me, room } of racers) {
      room.close();
      await me.rooms.list();
    }
    clock.pass(60_000);
    const { view }: RaceRoom = await racers[0].me.rooms.open(racers[0].room.id);
    await server.stop();
    assert.deepEqual([view.outageMs > 0, view.table!.phase], [true, 'racing']);
  });

  it('plays the best of three on fresh seeds, and then a rematch', async () => {
    const racers = await startRace([url, url], 'memory', { bestOf: 3 });
    const [ada, bo] = racers;
    const seeds: string[] = [];
    const nextRounds = () =>
      Promise.all(
        racers.map(({ race }) =>
          until(race, () => (race.round && !seeds.includes(race.round.seed) ? race.round : null)),
        ),
      );
    for (const winner of [1, 0, 1]) {
      const streams = await nextRounds();
      seeds.push(streams[0].seed);
      clock.pass(COUNTDOWN_MS);
      // They score alike, so the quicker wins.
      for (const stream of [streams[winner], streams[1 - winner]]) {
        const round = rebuild(ada.round.engine, stream);
        solveMemory(round);
        clock.pass(1000);
        await stream.finish(round.replay());
      }
      await pass(6000, ada);
    }
    const { table, members } = await untilView(ada.room, ({ status }) => status === 'finished');
    assert.deepEqual([table!.wins.slice(0, 2), table!.winners, members[1].points], [[1, 2], [1], 1]);
    await untilView(bo.room, ({ status }) => status === 'finished');
    await Promise.all([ada.room.setReady(), bo.room.setReady()]);
    assert.deepEqual((await nextRounds())[0].sent.actions, []);
    assert.deepEqual(ada.room.view.table!.wins.slice(0, 2), [0, 0]);
  });

  it('places last a round that does not count, and takes no result from a player', async () => {
    const [ada, bo] = await startRace([url, url], 'memory');
    clock.pass(COUNTDOWN_MS);
    await refused(ada.room.ask({ type: 'result' }), 'malformed');
    for (const flip of pairsOf(ada.round).slice(0, 4)) ada.round.act(flip);
    await ada.stream.send(ada.round.replay());
    ada.round.act(['hint']);
    solveMemory(ada.round);
    assert.equal((await ada.stream.finish(ada.round.replay())).reason, 'assisted');
    await bo.stream.finish(bo.round.replay());
    assert.deepEqual((await untilView(bo.room, ({ status }) => status === 'finished')).table!.winners, [1]);
  });
});
