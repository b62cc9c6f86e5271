import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, type RequestListener, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { test, type TestContext } from 'node:test';
import { createApp } from '../../examples/model-decider/app.js';
import { askServer } from '../../examples/model-decider/public/decider.js';
import {
  act,
  agentMove,
  createAgentVersion,
  createMatch,
  formatCard,
  registerDecider,
  REGULARS,
} from '../../src/holdem/index.js';

interface Completion {
  model: string;
  messages: { content: string }[];
}

async function listen(t: TestContext, listener: RequestListener): Promise<string> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`; // It listens on a port, not a pipe.
}

const saying = (content: string) => (response: ServerResponse) =>
  response.end(JSON.stringify({ choices: [{ message: { role: 'assistant', content } }] }));

/** The example's server in front of a mock endpoint, and a match between two model agents. */
async function setUp(t: TestContext, answer: (response: ServerResponse) => unknown) {
  const asked: (Completion & { authorization?: string })[] = [];
  const url = await listen(t, async (request, response) => {
    // The first test checks that this is what was sent.
    asked.push({ ...((await json(request)) as Completion), authorization: request.headers.authorization });
    answer(response);
  });
  const site = await listen(
    t,
    createApp({ url, name: 'mock', key: 'test-key' }, () => {}),
  );
  t.after(registerDecider(askServer(`${site}/decide`)));
  const version = createAgentVersion({ sliders: REGULARS[0].version.sliders, source: 'model' });
  const player = { name: 'Model', agent: { id: 'model', versionId: 'model@1', version } };
  return { asked, site, match: createMatch({ players: [player, player], seed: 'example', maxHands: 2 }) };
}

test("the example plays a hand through a chat-completions endpoint, which sees only the seat's cards", async (t) => {
  const { asked, match } = await setUp(t, saying('I will stay in.\n```json\n{"type": "Call"}\n```'));
  while (match.hand.phase !== 'over') act(match, await agentMove(match));
  assert.deepEqual(
    match.moves[0].map((move) => move.source),
    new Array(8).fill('model'),
  );
  const [{ model, authorization, messages }] = asked;
  assert.deepEqual([model, authorization], ['mock', 'Bearer test-key']);
  assert.deepEqual(
    JSON.parse(messages[1].content).hand.seats.map((seat: { cards: unknown }) => seat.cards),
    [match.hand.seats[0].cards.map(formatCard).join(' '), null],
  );
});

for (const [what, answer, fallback] of [
  ['an error', (response: ServerResponse) => response.writeHead(429).end(), 'failed'],
  ['prose', saying('Tough spot!'), 'failed'],
  ['a raise that is too small', saying('{"type":"raise","to":21}'), 'illegal'],
] as const) {
  test(`${what} from the endpoint falls back to the estimate`, async (t) => {
    const move = await agentMove((await setUp(t, answer)).match);
    assert.deepEqual([move.source, move.fallback], ['estimate', fallback]);
  });
}

test('a table that stops waiting cancels the request to the endpoint', async (t) => {
  const leaving = new AbortController();
  let cancelled: Promise<unknown> | undefined;
  const { match } = await setUp(t, (response) => {
    cancelled = once(response, 'close');
    leaving.abort();
  });
  await assert.rejects(agentMove(match, { signal: leaving.signal }), { name: 'AbortError' });
  assert.deepEqual(await cancelled, []);
});

test('the server serves its page, and refuses what is not a short JSON question', async (t) => {
  const { site, asked } = await setUp(t, saying('{"type":"fold"}'));
  assert.match(await (await fetch(site)).text(), /mg-game-center/);
  const post = async (type: string, body: string) =>
    (await fetch(`${site}/decide`, { method: 'POST', headers: { 'content-type': type }, body })).status;
  assert.equal(await post('text/plain', '{}'), 415);
  assert.equal(await post('application/json', '{'), 400);
  assert.equal(await post('application/json', ' '.repeat(40_000)), 413);
  assert.equal(asked.length, 0);
});
