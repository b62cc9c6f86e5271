import assert from 'node:assert/strict';
import { test } from 'node:test';
import { opponentMove, seedRandom, verifyReplay } from '../../src/core/index.js';
import { SaveSlot } from '../../src/runtime/engine/saves.js';
import { getScores } from '../../src/runtime/scores.js';
import { slotOf } from '../../src/runtime/store.js';
import { loadEngine } from '../support/catalog.js';
import { playAgain, randomAction } from '../support/engines.js';
import { readFrozen } from '../support/frozen.js';
import { hostOf } from '../support/storage.js';

const stored: Record<string, string> = readFrozen('local-storage');
globalThis.localStorage = Object.assign(Object.create({ getItem: (name) => stored[name] ?? null }), stored);

test('scores stored in version 1 are read', () => {
  assert.deepEqual(getScores(), { snake: { hard: { best: 31, bestTimeMs: 84_200, played: 1, won: 0 } } });
});

for (const [, id] of Object.keys(stored)
  .join()
  .matchAll(/save:\["(\w+)"/g)) {
  test(`a round of ${id} saved in version 1 opens with its whole log, and plays on`, async () => {
    const engine = await loadEngine(id);
    const slot = new SaveSlot(hostOf(slotOf(id)));
    const round = slot.load(engine)!;
    assert.ok(slot.logIsWhole, 'the log did not load');
    const { reason } = await verifyReplay(engine, round.replay());
    if (engine.opponent) assert.match(reason!, /an earlier opponent/);
    else assert.equal(reason, undefined);
    assert.equal(JSON.stringify(playAgain(round).state), JSON.stringify(round.state));
    const before = JSON.stringify(round.state);
    const random = seedRandom(id);
    for (let move = 0; move < 300 && JSON.stringify(round.state) === before; move++) {
      round.act(round.awaitsOpponent ? await opponentMove(round) : randomAction(engine, random));
      round.step(1);
    }
    assert.notEqual(JSON.stringify(round.state), before);
  });
}
