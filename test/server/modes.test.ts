import assert from 'node:assert/strict';
import { test } from 'node:test';
import tetris from '../../generated/engines/tetris.js';
import { anotherRound, until } from '../support/rounds.js';
import { arrive, refused, startServer } from '../support/server.js';

const { url } = await startServer();

test('each mode has a contest of its own, which is checked by its own rules', async () => {
  const me = await arrive(url, 'Ada');
  const seeds = new Set();
  for (const mode of tetris.choices!.mode) {
    const attempt = await me.contests.start({ game: 'tetris', options: { mode } });
    const round = anotherRound(tetris, attempt);
    assert.equal(round.engine.mode ?? 'classic', mode);
    round.act(['drop']);
    await attempt.send(round.replay());
    while (!round.outcome) round.act(['drop']);
    const { score, ranked, total } = await attempt.finish(round.replay());
    assert.deepEqual([score, ranked, total], [round.score, true, 1], mode);
    seeds.add(attempt.seed);
  }
  assert.equal(seeds.size, tetris.choices!.mode.length);
  await refused(me.contests.start({ game: 'tetris' }), 'spent');
  await refused(me.contests.start({ game: 'tetris', options: { mode: 'none' } }), 'contest', /sprint/);
});

test('a race can be in any mode', async () => {
  const [ada, bo] = [await arrive(url, 'Ada'), await arrive(url, 'Bo')];
  for (const mode of ['classic', 'sprint']) {
    const room = await ada.rooms.create({ game: 'tetris', options: { mode } });
    const race = bo.race(await bo.rooms.join(room.invitation));
    await room.start();
    assert.equal((await until(race, () => race.round)).options.mode ?? 'classic', mode);
  }
});
