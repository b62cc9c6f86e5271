import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { testBoards } from '../support/boards.js';
import { startPostgres } from '../support/postgres.js';
import { begin, holdClock, playFor, startRace, TICK_MS, until } from '../support/rounds.js';
import { arrive, startServer, untilView } from '../support/server.js';

const postgres = await startPostgres();
const clock = holdClock();
const database = await postgres.database();
const urls = [(await startServer({ database })).url, (await startServer({ database })).url];
await clock.vouchFor(database);

describe('a round on two nodes', () => {
  it('is one attempt with one seed, which goes on from either, and of two uploads for one place takes one', async () => {
    const here = await arrive(urls[0], 'Ada');
    const tabs = [here, await arrive(urls[1], '', { token: here.token })];
    const rivals = await Promise.all(tabs.map((me) => begin(me, 'dino')));
    assert.equal(rivals[0].attempt.seed, rivals[1].attempt.seed);
    rivals.forEach(({ round }, index) => playFor(round, 10 + index));
    await Promise.all(rivals.map(({ attempt, round }) => attempt.send(round.replay())));
    assert.deepEqual(rivals.map(({ attempt }) => attempt.problem?.code).sort(), ['overtaken', undefined]);
    for (let leg = 0; leg < 4; leg++) {
      const { attempt, round } = await begin(tabs[leg % 2], 'dino');
      playFor(round, 300);
      clock.pass(300 * TICK_MS);
      await attempt.send(round.replay());
      if (leg < 3) continue;
      const { score, ranked, timeMs } = await attempt.finish(round.replay());
      assert.deepEqual([score, ranked, Math.round(timeMs / 1000)], [round.score, true, 20]);
    }
  });

  it('is relayed to a rival on the other, and judged once when time is up', async () => {
    const racers = await startRace(urls, 'dino', { minutes: 0.25 });
    clock.pass(4000);
    for (let upload = 0; upload < 3; upload++) {
      clock.pass(200 * TICK_MS);
      racers.forEach(({ round }, seat) => playFor(round, 200 - 20 * seat));
      await Promise.all(racers.map(({ stream, round }) => stream.send(round.replay())));
    }
    for (const [seat, { race }] of racers.entries()) {
      const { round } = racers[1 - seat];
      await until(race, () => race.racers[1 - seat]!.ticks === round.ticks);
      assert.deepEqual(race.replayOf(1 - seat), round.replay());
    }
    clock.pass(10_000);
    await Promise.all(racers.map(({ me, room }) => me.rooms.preview(room.invitation)));
    for (const { room } of racers) {
      const { table, members } = await untilView(room, ({ status }) => status === 'finished');
      assert.deepEqual(
        [table!.results[1]!.score, members.map(({ points }) => points)],
        [racers[1].round.score, [1, 0]],
      );
    }
  });
});

describe('a board on PostgreSQL, with two nodes', () => testBoards(clock, postgres.database, 2));
