import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readRecording } from '../../src/center/recording.js';
import { act, agentMove, finish, formatCards, project } from '../../src/holdem/index.js';
import { MatchSlot } from '../../src/holdem/table/saves.js';
import { slotOf } from '../../src/runtime/store.js';
import { readFrozen } from '../support/frozen.js';
import { hostOf } from '../support/storage.js';

const stored = readFrozen('holdem');
globalThis.localStorage = { getItem: (name) => stored.localStorage[name] ?? null };

test('a match saved in version 1 opens at the same cards, and plays on', async () => {
  const { match, ...rest } = finish(new MatchSlot(hostOf(slotOf('holdem'))).load())!;
  const options = { seats: '2', rival: 'mei', stacks: 'turbo', clock: '20' };
  assert.deepEqual(rest, { options, away: false, timeMs: 41_500 });
  const { handNumber, board, seats } = project(match, 0);
  assert.deepEqual([handNumber, formatCards(seats[0].cards!), formatCards(board)], [3, '5sKd', '8h4c4d']);
  assert.deepEqual(
    seats.map(({ stack }) => stack),
    [510, 450],
  );
  act(match, { seat: 0, turn: match.turn, action: { type: 'raise', to: 510 } });
  act(match, await agentMove(match));
  assert.equal(match.hand.phase, 'over');
});

for (const [name, kind] of [
  ['publicReplay', 'public'],
  ['refereeReplay', 'referee'],
  ['handHistories', 'phh'],
]) {
  test(`a ${kind} file of version 1 is accepted, and each hand shows to its end`, async () => {
    const recording = await readRecording(stored[name]);
    assert.equal(recording.kind, kind);
    const ends = Array.from({ length: recording.hands }, (_, hand) => {
      const { seats, board } = recording.frames(hand).at(-1)!;
      return [formatCards(board), seats.find(({ player }) => player.name === 'Ada 梅')?.stack];
    });
    assert.deepEqual(ends, [
      ['3hJdKdAs4s', 2355],
      ['KsKhTs9c2h', 2725],
    ]);
  });
}
