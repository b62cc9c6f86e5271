import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finish, mergeTotals, playDuplicate, REGULARS, winRate } from '../../src/holdem/index.js';
import { alwaysCall, BASELINES, checkOrFold, raising } from './baselines.js';

const players = REGULARS.map((regular) => regular.version);
const session = (seed: string) => playDuplicate({ players, seed, deals: 30 });

test('the same seed gives the same result, even while another run takes turns with it', () => {
  const [task, other] = [session('a'), session('b')];
  let step = task.next();
  for (; !step.done; step = task.next()) other.next();
  assert.deepEqual(step.value, finish(session('a')));
  assert.notDeepEqual(step.value, finish(session('b')));
});

test('policy version 1 still plays as it did', () => {
  // If this changes, published digests no longer describe their play: raise POLICY_VERSION.
  const { won } = finish(playDuplicate({ players, seed: 'policy', deals: 100 })).totals;
  assert.deepEqual(
    won.map(({ sum }) => sum),
    [653, -2476, -365, 5217, -4404, 1375],
  );
});

test('luck cancels: equal players end level on every deal', () => {
  const { byDeal } = finish(
    playDuplicate({ players: [alwaysCall, alwaysCall, alwaysCall], seed: 'a', deals: 50 }),
  );
  assert.deepEqual(new Set(byDeal.flat()), new Set([0]));
});

test('a player who always folds loses 75 big blinds per 100 hands to the one who raises', () => {
  const { totals } = finish(playDuplicate({ players: [raising(1), checkOrFold], seed: 'a', deals: 20 }));
  assert.deepEqual(winRate(totals.won[1], totals), { rate: -75, margin: 0 });
  assert.deepEqual(totals.flows[0][1], totals.won[0]);
});

test("the interval is Student's, over deals", () => {
  // Deals of 0, 40 and 80 chips: a mean of 40 and a standard error of 23.09.
  const { rate, margin } = winRate({ sum: 120, squares: 8000 }, { deals: 3, hands: 6 });
  assert.deepEqual([rate, Math.round(margin)], [100, 248]);
});

test('totals merge in any order, and winnings add up to nothing', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((seed) => finish(session(seed)).totals);
  const merged = mergeTotals(mergeTotals(a, b), c);
  assert.deepEqual(mergeTotals(c, mergeTotals(b, a)), merged);
  assert.deepEqual([merged.hands, merged.tallies[0].hands], [540, 540]);
  assert.equal(
    merged.won.reduce((total, { sum }) => total + sum, 0),
    0,
  );
});

test('every regular beats always-call, always-raise and random play', () => {
  for (const { id, version } of REGULARS) {
    for (const name of ['always call', 'always min-raise', 'random']) {
      const deals = name === 'random' ? 1200 : 150;
      const { totals } = finish(playDuplicate({ players: [version, BASELINES[name]], seed: 'test', deals }));
      const { rate, margin } = winRate(totals.won[0], totals);
      assert.ok(rate > margin, `${id} against ${name}: ${rate} ± ${margin}`);
    }
  }
});
