import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { Loop } from '../../src/runtime/engine/loop.js';

/** A loop on a display and a clock that the test drives. */
function simulate(context: TestContext, realTime: boolean, animationMs = 0) {
  const counts = { ticks: 0, draws: 0, animatedMs: 0 };
  let now = 0;
  let pending;
  context.mock.timers.enable({ apis: ['setTimeout'] });
  context.mock.method(performance, 'now', () => now);
  globalThis.requestAnimationFrame = (callback) => ((pending = callback), 1);
  globalThis.cancelAnimationFrame = () => (pending = undefined);
  const loop = new Loop({ ownerDocument: { defaultView: globalThis } }, realTime, {
    step: (ticks) => (counts.ticks += ticks),
    draw: (_, elapsedMs) => (counts.draws++, (counts.animatedMs += elapsedMs) < animationMs),
  });
  loop.start();
  const pass = (frames: number, frameMs: number) => {
    for (let frame = 0; frame < frames; frame++) {
      now += frameMs;
      context.mock.timers.tick(frameMs);
      const callback = pending;
      pending = undefined;
      callback?.(now);
    }
  };
  return { loop, counts, pass };
}

for (const hertz of [20, 30, 60, 144, 240]) {
  test(`ten simulated seconds are 600 ticks at ${hertz} Hz`, (context) => {
    const { counts, pass } = simulate(context, true);
    pass(10 * hertz, 1000 / hertz);
    assert.ok(counts.ticks >= 599 && counts.ticks <= 600, `${counts.ticks}`);
  });
}

test('a long stall is dropped rather than played', (context) => {
  const { counts, pass } = simulate(context, true);
  pass(1, 60_000);
  assert.ok(counts.ticks <= 6);
});

test('a waiting board game draws once and keeps its clock, which stands still while it is stopped', (context) => {
  const { loop, counts, pass } = simulate(context, false);
  pass(500, 20);
  loop.stop();
  pass(500, 20);
  assert.equal(counts.draws, 1);
  assert.ok(counts.ticks >= 599 && counts.ticks <= 600, `${counts.ticks}`);
});

test('a finished game reaches the end of its last animation, even after a stall', (context) => {
  const { loop, counts, pass } = simulate(context, false, 2000);
  loop.stop(true);
  pass(2, 20);
  pass(1, 60_000);
  assert.ok(counts.animatedMs >= 2000, `${counts.animatedMs}`);
});
