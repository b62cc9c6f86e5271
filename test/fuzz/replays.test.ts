import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, nextInt, opponentMove, seedRandom, verifyReplay } from '../../src/core/index.js';
import type { Engine } from '../../src/core/index.js';
import { rulesOf } from '../../src/core/modes.js';
import { loadEngine, PLAYS } from '../support/catalog.js';
import { assertClear, cases, damage } from '../support/damage.js';
import { playAgain, randomAction } from '../support/engines.js';

async function played(engine: Engine) {
  const random = seedRandom(engine.id);
  const round = createRound(engine, { seed: 'fuzz', difficulty: engine.difficulties[0] });
  for (let tries = 0; tries < 200 && round.log.length < 12 && !round.outcome; tries++) {
    const action = round.awaitsOpponent ? await opponentMove(round) : randomAction(engine, random);
    if (round.act(action)) round.step(nextInt(random, 30));
  }
  return round;
}

for (const { id, mode, name: game } of PLAYS) {
  test(`a damaged replay of ${game} is refused with a clear reason, or earns just what it claims`, async () => {
    const engine = await loadEngine(id);
    const replay = (await played(rulesOf(engine, { mode }))).replay();
    const verdicts = new Set<boolean>();
    for (const [random, name] of cases(mode ? 50 : 120)) {
      const damaged = damage(replay, random);
      const { valid, score, reason } = await verifyReplay(engine, JSON.stringify(damaged));
      verdicts.add(valid);
      if (!valid) assertClear(reason, name);
      else {
        const { seed, options, actions: log, ticks } = damaged;
        const again = playAgain(Object.assign(createRound(engine, { ...options, seed }), { log, ticks }));
        assert.deepEqual([score, damaged.score, ticks], [again.score, again.score, again.ticks], name);
        assert.equal(options.difficulty.trim(), again.options.difficulty, name);
      }
    }
    assert.equal(verdicts.size, 2);
  });
}
