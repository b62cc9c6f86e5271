import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, nextInt, seedRandom, verifyReplay } from '../../src/core/index.js';
import { SaveSlot } from '../../src/runtime/engine/saves.js';
import { Store } from '../../src/runtime/store.js';
import { GAME_IDS, loadEngine } from '../support/catalog.js';
import { assertClear, cases, damage } from '../support/damage.js';
import { randomAction } from '../support/engines.js';
import { hostOf } from '../support/storage.js';

const store = new Store('fuzz', false);

for (const id of GAME_IDS) {
  test(`a damaged save of ${id} opens or counts as none, and never yields a false score`, async () => {
    const engine = await loadEngine(id);
    const hand = seedRandom(id);
    const round = createRound(engine, { seed: 'fuzz', difficulty: engine.difficulties[0], side: 'friend' });
    for (let tries = 0; tries < 100 && round.log.length < 4; tries++) {
      if (round.act(randomAction(engine, hand))) round.step(nextInt(hand, 5));
    }
    new SaveSlot(hostOf(id, { store })).save(round);
    const save = store.read(`save:${id}`);
    const opened = new Set<boolean>();
    for (const [random, name] of cases(150)) {
      store.write(`save:${id}`, damage(save, random));
      const slot = new SaveSlot(hostOf(id, { store }));
      const reopened = slot.load(engine);
      opened.add(!!reopened);
      if (!reopened) continue;
      const { valid, score, reason } = await verifyReplay(engine, reopened.replay());
      if (valid) assert.equal(score, round.score, name);
      else assertClear(reason, name);
      slot.save(reopened);
    }
    assert.equal(opened.size, 2);
  });
}
