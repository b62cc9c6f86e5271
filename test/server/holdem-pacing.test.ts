import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PacedRoom } from '../../components/online/holdem/paced-room.js';
import { changesOf, withChanges } from '../../src/online/changes.js';
import { seatPeople } from '../support/holdem-room.js';
import { startServer, untilView } from '../support/server.js';

const { url } = await startServer();

test('changes make any JSON value into any other, and leave the first as it was', () => {
  const lists = [[], [1], [[1], 2], [{ a: 1 }, null, 3]];
  const values = [null, 0, 'a', false, ...lists, {}, { a: null }, { a: [1, 2], length: 1 }, { a: { b: [] } }];
  for (const before of values) {
    for (const after of values) {
      const kept = structuredClone(before);
      const { sent } = JSON.parse(JSON.stringify({ sent: changesOf(before, structuredClone(after)) }));
      assert.deepEqual([withChanges(before, sent), before], [after, kept]);
    }
  }
});

test('an all-in is shown a street at a time, and the result last', async (t) => {
  const options = { pace: 0.02, maxHands: 1 };
  const [ada, bo] = await seatPeople(url, ['Ada', 'Bo'], { seats: 2, options });
  const life = new AbortController();
  t.after(() => life.abort());
  await ada.act({ type: 'raise', to: 2000 });
  await untilView(bo, ({ toMove }) => toMove === 1);
  const paced = new PacedRoom(bo, life.signal);
  assert.deepEqual([paced.view.mover.seat, paced.view.clock.totalMs], [1, 90_000]);
  const shown = new Set<string>();
  paced.subscribe(() => {
    const { board, phase, seats } = paced.view.projection;
    shown.add(`${phase} ${board.length} ${seats[0].cards ? 'open' : 'shut'}`);
  });
  await paced.act({ type: 'call' });
  await untilView(paced, ({ projection }) => projection.phase === 'finished');
  assert.deepEqual(
    [...shown],
    ['playing 0 shut', 'playing 0 open', 'playing 3 open', 'playing 4 open', 'playing 5 open'].concat([
      'between-hands 5 open',
      'finished 5 open',
    ]),
  );
});
