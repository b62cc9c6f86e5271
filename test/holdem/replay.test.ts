import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  createMatch,
  MAX_REPLAY_LENGTH,
  project,
  publicReplay,
  readReplay,
  refereeReplay,
  replayFrames,
  verifyReplay,
  type Projection,
  type Replay,
} from '../../src/holdem/index.js';
import { advance, MIXED_TABLE, people, playMatch } from './support.js';

const match = playMatch(MIXED_TABLE);

async function refusal(replay: Replay, forge: (replay: Replay) => unknown): Promise<string> {
  const copy = structuredClone(replay);
  forge(copy);
  return (await verifyReplay(copy)).reason ?? 'valid';
}

test('both kinds of replay verify, as objects and as saved text', async () => {
  const shortStacks = playMatch({
    players: people(9),
    stack: [3, 9, 15, 40, 80, 200, 7, 300, 55],
    ante: 4,
    seed: 3,
  });
  for (const source of [match, shortStacks, createMatch(MIXED_TABLE)]) {
    for (const replay of [publicReplay(source), refereeReplay(source)]) {
      const saved = `\uFEFF${JSON.stringify(replay, null, 2).replaceAll('\n', '\r\n')}`;
      assert.deepEqual(readReplay(saved), replay);
      assert.equal((await verifyReplay(replay)).valid, true);
    }
  }
});

test('a changed result, move or hand does not verify', async () => {
  for (const replay of [publicReplay(match), refereeReplay(match)]) {
    assert.match(await refusal(replay, ({ hands }) => hands[2].history.finishing_stacks![0]++), /hand 3/);
    assert.match(await refusal(replay, ({ hands }) => hands[1].decisions.pop()), /hand 2/);
    assert.match(await refusal(replay, ({ hands }) => hands.splice(3, 1)), /hand 4/);
    assert.match(await refusal(replay, ({ standings }) => standings[0].stack++), /standings/);
  }
});

test("a referee replay pins the cards, each agent's version and its decisions", async () => {
  const replay = refereeReplay(match);
  assert.match(await refusal(replay, (copy) => (copy.secret = '0'.repeat(64))), /hand 1/);
  assert.match(await refusal(replay, (copy) => delete copy.secret), /has a secret/);
  assert.match(
    await refusal(replay, ({ players }) => players[1].agent!.version!.sliders.betSize--),
    /digest/,
  );
  const swapAgents = ({ players }: Replay) => (players[1].agent = players[3].agent);
  assert.match(await refusal(replay, swapAgents), /does not decide as recorded/);
});

test('a verdict says what was checked and what was taken on trust', async () => {
  const whole = { valid: true, hands: match.moves.length, finished: true };
  assert.deepEqual(await verifyReplay(publicReplay(match)), {
    ...whole,
    kind: 'public',
    checked: ['rules', 'standings'],
    unchecked: ['cards', 'agents', 'people', 'models', 'origin'],
  });
  assert.deepEqual(await verifyReplay(refereeReplay(match)), {
    ...whole,
    kind: 'referee',
    checked: ['rules', 'standings', 'cards', 'agents'],
    unchecked: ['people', 'models', 'origin'],
  });
});

test('a match that was cut short is not called finished', async () => {
  const cut = createMatch(MIXED_TABLE);
  while (cut.moves.length < 3) advance(cut);
  const { valid, hands, finished } = await verifyReplay(publicReplay(cut));
  assert.deepEqual([valid, hands, finished], [true, 2, false]);
});

test('a replay with no hands can claim no places, and its verdict claims no play', async () => {
  const fresh = createMatch({ players: people(3), stack: [500, 900, 500] });
  for (const replay of [publicReplay(fresh), refereeReplay(fresh)]) {
    const { valid, hands, finished, checked } = await verifyReplay(replay);
    assert.deepEqual([valid, hands, finished, checked], [true, 0, false, ['standings']]);
    assert.match(await refusal(replay, ({ standings }) => (standings[2].place = 3)), /standings/);
    assert.match(await refusal(replay, ({ standings }) => (standings[2].outInHand = 7)), /standings/);
    assert.match(await refusal(replay, ({ standings }) => standings.reverse()), /standings/);
  }
});

test('checking stops for a signal or for maxMs, and by default', async (context) => {
  const replay = refereeReplay(match);
  for (const options of [{ signal: AbortSignal.abort() }, { maxMs: 0 }]) {
    const { valid, interrupted } = await verifyReplay(replay, options);
    assert.deepEqual([valid, interrupted], [false, true]);
  }
  let now = 0;
  context.mock.method(performance, 'now', () => (now += 1000));
  assert.match((await verifyReplay(replay)).reason!, /30000 ms of maxMs/);
});

test('bad data is refused with the cause, and never throws from verifyReplay', async () => {
  const replay = publicReplay(match);
  const longHand = { ...replay.hands[0], decisions: new Array(10_000).fill({ action: { type: 'call' } }) };
  for (const [data, cause] of [
    ['{"format"', /not JSON/],
    [null, /not a Hold'em replay/],
    [{ format: 1, game: 'snake' }, /not a Hold'em replay/],
    [{ ...replay, version: 2 }, /version: is 2/],
    [{ ...replay, players: undefined }, /players: is missing/],
    [{ ...replay, hands: new Array(1001) }, /at most 1000/],
    [{ ...replay, hands: [{ ...replay.hands[0], seats: [0, 1, 2, 7] }] }, /seats do not fit/],
    [`[${'{},'.repeat(1_000_000)}0]`, /more values than/],
    [{ ...replay, hands: new Array(11).fill(longHand) }, /limit of 100000 moves/],
    [' '.repeat(MAX_REPLAY_LENGTH + 1), /longer than/],
  ] as const) {
    assert.throws(() => readReplay(data), cause);
    assert.match((await verifyReplay(data)).reason ?? '', cause);
  }
});

test("a hand's last frame is the table as a spectator saw it", () => {
  const table = ({ seats, board, button, events }: Projection) => ({
    seats: seats.map(({ player, stack, status, cards, won }) => [player.name, stack, status, cards, won]),
    wins: events.filter((event) => event.type === 'win'),
    board,
    button,
  });
  const seen: Projection[] = [];
  const played = playMatch({ players: people(5), seed: 5, maxHands: 15 }, (state) => {
    if (state.hand.phase === 'over') seen.push(project(state, null));
  });
  const replay = publicReplay(played);
  assert.ok(seen.some(({ seats }) => seats.some((seat) => seat.status === 'out')));
  seen.forEach((view, index) => assert.deepEqual(table(replayFrames(replay, index).at(-1)!), table(view)));
  assert.ok(replayFrames(refereeReplay(played), 0)[0].seats.every((seat) => seat.cards));
});
