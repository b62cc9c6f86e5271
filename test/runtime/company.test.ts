import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Runner } from '../../src/runtime/runner.js';
import { Store } from '../../src/runtime/store.js';

test('a start that is held leaves the round at its start screen, unannounced and uncounted, until it is let through', async () => {
  const quiet = () => {};
  const events: string[] = [];
  const session = { score: 0, timeMs: 0, deal: async () => false, setRunning: quiet, destroy: quiet };
  const shell = {
    t: String,
    update: quiet,
    announce: quiet,
    sound: quiet,
    emit: (type) => events.push(type),
  };
  let isHeld = true;
  const setup = { entry: { id: 'game' }, store: new Store('held', false) };
  const runner = new Runner(setup, { open: () => session }, shell, { holdsStart: () => isHeld });
  await runner.open();
  for (const start of [() => runner.play(), () => runner.playAgain()]) {
    await start();
    assert.deepEqual([runner.status, events, runner.scores.board.record.played], ['ready', [], 0]);
  }
  isHeld = false;
  runner.begin();
  assert.deepEqual([runner.status, events], ['playing', ['mg-start']]);
  assert.equal(runner.scores.board.record.played, 1);
});
