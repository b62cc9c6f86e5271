import assert from 'node:assert/strict';
import { test } from 'node:test';
import { classOf } from '../../src/holdem/agents/combos.js';
import { exploitabilityOf, sharedMatchups } from '../../src/holdem/agents/push-fold.js';
import {
  act,
  agentMove,
  createMatch,
  finish,
  parseCards,
  regularPlayer,
  REGULARS,
  solvePushFold,
} from '../../src/holdem/index.js';

const handOf = (text: string) => classOf(parseCards(text)[0], parseCards(text)[1]);
const table = (seats: number, stack: number, seed = 1) =>
  createMatch({ players: new Array(seats).fill(regularPlayer(REGULARS[0])), stack, seed });

test('a solution that is abandoned halfway does not spoil the next', async () => {
  await assert.rejects(agentMove(table(2, 200), { signal: AbortSignal.timeout(20) }), {
    name: 'TimeoutError',
  });
  assert.equal((await agentMove(table(2, 200))).source, 'solver');
});

test('at 10 big blinds about 58% of hands push and 37% call', () => {
  const { pushShare, callShare, exploitability, push, call } = finish(solvePushFold({ stack: 10 }));
  assert.ok(Math.abs(pushShare - 0.583) < 0.015 && Math.abs(callShare - 0.374) < 0.015);
  assert.ok(exploitability >= 0 && exploitability < 0.0001);
  assert.ok(push[handOf('7s6s')] > 0.99 && call[handOf('7s6s')] < 0.01 && push[handOf('7s2d')] < 0.01);
});

test('pushing and calling with everything is measured as exploitable', () => {
  const always = new Float64Array(169).fill(1);
  assert.ok(exploitabilityOf(finish(sharedMatchups()), { stack: 10 }, { push: always, call: always }) > 0.3);
});

test('shorter stacks and antes widen both ranges', () => {
  const [usual, ...wider] = [{ stack: 10 }, { stack: 5 }, { stack: 10, ante: 0.2 }].map((game) =>
    finish(solvePushFold(game)),
  );
  assert.ok(
    wider.every(({ pushShare, callShare }) => pushShare > usual.pushShare && callShare > usual.callShare),
  );
});

test('a solver agent pushes, calls or folds by the equilibrium', async () => {
  const { push, call } = finish(solvePushFold({ stack: 10 }));
  const seen = new Set<string>();
  for (let seed = 0; seed < 40; seed++) {
    const match = table(2, 200, seed);
    while (match.hand.phase !== 'over') {
      const move = await agentMove(match);
      const [one, other] = match.hand.seats[move.seat].cards;
      const chance = (move.seat ? call : push)[classOf(one, other)];
      assert.ok(move.action.type === 'fold' ? chance < 0.99 : chance > 0.01);
      assert.ok(move.source === 'solver' && move.audit!.exploitability! < 0.0001);
      seen.add(Object.values(move.action).join(' '));
      act(match, move);
    }
  }
  assert.deepEqual([...seen].sort(), ['call', 'fold', 'raise 200']);
});

test('elsewhere it estimates, and says so', async () => {
  const limped = table(2, 200);
  act(limped, { seat: 0, turn: 0, action: { type: 'call' } });
  for (const match of [table(2, 2000), table(3, 200), limped])
    assert.equal((await agentMove(match)).source, 'estimate');
});
