import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  act,
  agentMove,
  createAgentVersion,
  createMatch,
  deciderNames,
  project,
  publicReplay,
  refereeReplay,
  registerDecider,
  REGULARS,
  verifyReplay,
  type Decider,
  type DecisionSource,
} from '../../src/holdem/index.js';

function table(source: DecisionSource = 'model', decider?: string) {
  const version = createAgentVersion({ sliders: REGULARS[0].version.sliders, source, decider });
  const player = { name: 'Model', agent: { id: 'model', versionId: 'model@1', version } };
  return createMatch({ players: [player, player], seed: 'model', maxHands: 1 });
}

const never = () => new Promise<never>(() => {});

test("a decider gets its seat's projection, and its answer is marked as the model's", async (t) => {
  const match = table();
  let seen;
  t.after(
    registerDecider(async (projection) => {
      seen = projection;
      return { type: 'raise', to: 77, comment: 'not kept' };
    }),
  );
  assert.deepEqual(await agentMove(match), {
    seat: 0,
    turn: 0,
    action: { type: 'raise', to: 77 },
    source: 'model',
  });
  assert.deepEqual(seen, project(match, 0));
});

test('a late, failed or illegal answer falls back to the estimate and is marked so', async () => {
  const estimated = await agentMove(table('estimate'));
  const cases: [Decider, string][] = [
    [never, 'late'],
    [() => Promise.reject(new Error('down')), 'failed'],
    [() => JSON.parse('{'), 'failed'],
    [() => JSON.parse('null'), 'illegal'],
    [() => ({ type: 'check' }), 'illegal'],
    [(projection) => ({ type: 'raise', to: (projection.legal!.raise!.max *= 2) }), 'illegal'],
  ];
  for (const [decider, fallback] of cases) {
    const unregister = registerDecider(decider);
    assert.deepEqual(await agentMove(table(), { timeoutMs: 20 }), { ...estimated, fallback });
    unregister();
  }
  assert.deepEqual(await agentMove(table()), { ...estimated, fallback: 'unregistered' });
});

test("a decider's signal aborts when it is late or the table gives up", async (t) => {
  const signals: AbortSignal[] = [];
  t.after(registerDecider((_, { signal }) => (signals.push(signal), never())));
  await agentMove(table(), { timeoutMs: 1 });
  const leaving = new AbortController();
  const move = agentMove(table(), { signal: leaving.signal });
  leaving.abort(new Error('left'));
  await assert.rejects(move, /left/);
  assert.deepEqual(
    signals.map((signal) => signal.aborted),
    [true, true],
  );
});

test('deciders go by name, and unregistering uncovers the one before', async (t) => {
  t.after(registerDecider('House', () => ({ type: 'fold' })));
  const unregister = registerDecider(' house', () => ({ type: 'call' }));
  assert.deepEqual(deciderNames(), ['house']);
  assert.equal((await agentMove(table('model', 'HOUSE'))).action.type, 'call');
  unregister();
  assert.equal((await agentMove(table('model', 'house'))).action.type, 'fold');
});

test('a replay keeps the source of each decision, and verifies', async (t) => {
  t.after(registerDecider(() => ({ type: 'call' })));
  const match = table();
  while (!match.finished) act(match, await agentMove(match));
  assert.deepEqual(
    publicReplay(match)
      .hands[0].decisions.slice(0, 2)
      .map(({ source, fallback }) => [source, fallback]),
    [
      ['model', undefined],
      ['estimate', 'illegal'],
    ],
  );
  assert.equal((await verifyReplay(refereeReplay(match))).valid, true);
});
