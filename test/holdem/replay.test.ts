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
import { MIXED_TABLE, people, playMatch } from './support.js';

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
      assert.deepEqual(await verifyReplay(replay), { valid: true });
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

test('bad data is refused with the cause, and never throws from verifyReplay', async () => {
  const replay = publicReplay(match);
  for (const [data, cause] of [
    ['{"format"', /not JSON/],
    [null, /not a Hold'em replay/],
    [{ format: 1, game: 'snake' }, /not a Hold'em replay/],
    [{ ...replay, version: 2 }, /version: is 2/],
    [{ ...replay, players: undefined }, /players: is missing/],
    [{ ...replay, hands: new Array(1001) }, /at most 1000/],
    [{ ...replay, hands: [{ ...replay.hands[0], seats: [0, 1, 2, 7] }] }, /seats do not fit/],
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
