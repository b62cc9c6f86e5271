import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, nextInt, seedRandom, verifyReplay } from '../../src/core/index.js';
import { rulesOf } from '../../src/core/modes.js';
import { SaveSlot } from '../../src/runtime/engine/saves.js';
import { Preferences } from '../../src/runtime/preferences.js';
import { Scoreboard } from '../../src/runtime/scoreboard.js';
import { Store } from '../../src/runtime/store.js';
import { loadEngine, PLAYS } from '../support/catalog.js';
import { assertClear, cases, damage } from '../support/damage.js';
import { randomAction } from '../support/engines.js';
import { hostOf } from '../support/storage.js';

const store = new Store('fuzz', false);

for (const { id, mode, name: game } of PLAYS) {
  test(`a damaged save of ${game} opens or counts as none, and never yields a false score`, async () => {
    const engine = rulesOf(await loadEngine(id), { mode });
    const hand = seedRandom(id);
    const round = createRound(engine, { seed: 'fuzz', difficulty: engine.difficulties[0], side: 'friend' });
    for (let tries = 0; tries < 100 && round.log.length < 4; tries++) {
      if (round.act(randomAction(engine, hand))) round.step(nextInt(hand, 5));
    }
    store.remove(`save:${id}`);
    new SaveSlot(hostOf(id, { store })).save(round);
    const save = store.read(`save:${id}`);
    const opened = new Set<boolean>();
    for (const [random, name] of cases(mode ? 50 : 150)) {
      store.write(`save:${id}`, damage(save, random));
      new SaveSlot(hostOf('neighbour', { store })).save(round);
      store.remove('save:neighbour');
      const slot = new SaveSlot(hostOf(id, { store }));
      const reopened = slot.load(engine);
      opened.add(!!reopened);
      if (!reopened) {
        assert.ok(slot.save(round), name);
        continue;
      }
      assert.ok(!slot.isBehind(reopened), name);
      const { valid, score, reason } = await verifyReplay(engine, reopened.replay());
      if (valid) assert.equal(score, round.score, name);
      else assertClear(reason, name);
      slot.save(reopened);
    }
    assert.equal(opened.size, 2);
  });
}

test('a damaged score or setting gives way to a sound one', () => {
  const game = {
    difficulties: ['easy', 'hard'],
    controls: { settings: { speed: { min: 1, max: 9, initial: 5 } } },
  };
  for (const [random, name] of cases(300)) {
    store.write('score:a:normal', damage({ best: 3, bestTimeMs: 4, played: 2, won: 1 }, random));
    store.write('options:a', damage({ difficulty: 'hard', speed: 2 }, random));
    const scoreboard = new Scoreboard(store, 'a');
    scoreboard.submit(7, 1);
    const { best, played, won } = new Scoreboard(store, 'a').record;
    assert.ok(best >= 7 && [best, played, won].every(Number.isFinite), name);
    const { options, settings } = new Preferences(store, 'a', game);
    assert.ok([undefined, 'easy', 'hard'].includes(options.difficulty), name);
    assert.ok(settings.speed >= 1 && settings.speed <= 9, name);
  }
});
