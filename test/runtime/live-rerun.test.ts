import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playerFor } from '../../bench/headless/players.js';
import { createRound, seedRandom, type LoggedAction } from '../../src/core/index.js';
import { LiveRerun } from '../../src/runtime/engine/live-rerun.js';
import { loadEngine } from '../support/catalog.js';

const UPLOAD_TICKS = 24;

/** A bot's round, and a viewer to whom `deliver` hands it as far as a tick. */
async function watch(id: string, ticks: number) {
  const engine = await loadEngine(id);
  const played = createRound(engine, { seed: 'live' });
  const play = playerFor(played, seedRandom('live'));
  while (played.ticks < ticks && !played.outcome) play();
  const recording = { actions: [] as LoggedAction[], ticks: 0 };
  const live = new LiveRerun(createRound(engine, { seed: 'live' }), recording);
  const deliver = (until: number) => {
    recording.ticks = Math.min(until, played.ticks);
    recording.actions = played.log.filter(([tick]) => tick <= until);
  };
  return { played, live, deliver };
}

/** How far it moved in each of the viewer's ticks, when each upload is so many ticks late. */
async function stepsUnder(delayOf: (upload: number) => number, ticks: number) {
  const { live, deliver } = await watch('snake', ticks);
  let uploads = 0;
  const steps = Array.from({ length: ticks }, (_, now) => {
    while ((uploads + 1) * UPLOAD_TICKS + delayOf(uploads) <= now) deliver(++uploads * UPLOAD_TICKS);
    const before = live.position;
    live.advance(1);
    return live.position - before;
  });
  return { steps, lag: ticks - live.position };
}

test('a rival runs at an even pace although their moves arrive in jittery pieces', async () => {
  const { steps, lag } = await stepsUnder((upload) => (upload * 7) % 24, 1800);
  const uneven = steps.slice(200).filter((step) => step < 0.99 || step > 1.16);
  assert.ok(uneven.length < 16, `${uneven.length} of 1600 frames were uneven`);
  assert.ok(lag < 2.5 * UPLOAD_TICKS, `it is ${lag} ticks behind`);
});

test('the time that one late piece has cost is given back without a leap', async () => {
  const { steps, lag } = await stepsUnder((upload) => (upload === 5 ? 120 : 0), 1800);
  assert.ok(Math.max(...steps) < 1.16, `it leapt by ${Math.max(...steps)} ticks`);
  assert.ok(lag < UPLOAD_TICKS + 6, `it is still ${lag} ticks behind`);
});

for (const id of ['snake', '2048']) {
  test(`someone who comes late to ${id} catches up in short leaps, to the very same state`, async () => {
    const { played, live, deliver } = await watch(id, 1500);
    deliver(Infinity);
    live.advance(1);
    assert.deepEqual([live.isLeaping, live.isSpent], [true, false]);
    for (let frame = 0; frame < 400; frame++) live.advance(1);
    assert.deepEqual([live.isLeaping, live.isSpent, live.round.state], [false, true, played.state]);
  });
}
