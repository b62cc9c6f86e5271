import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boardGame, Dealer } from '../../src/core/dealer.js';
import { createRound, verifyReplay } from '../../src/core/index.js';
import { LocalRoom } from '../../src/core/local-room.js';
import gomoku from '../../src/games/gomoku/engine.js';
import othello from '../../src/games/othello/engine.js';
import snake from '../../src/games/snake/engine.js';

function seatTwo(engine, save?: () => unknown) {
  const round = createRound(engine, { side: 'friend', seed: 'room' });
  const dealer = new Dealer(boardGame(round), { save });
  const rooms = [0, 1, null].map((seat) => new LocalRoom(dealer, seat));
  for (const room of rooms) room.setRunning(true);
  return { round, rooms };
}

test('two people play Gomoku to five in a row, and seat 0 moves first', async () => {
  const { round, rooms } = seatTwo(gomoku);
  for (const [index, cell] of [0, 15, 1, 16, 2, 17, 3, 18, 4].entries()) {
    for (const { view } of rooms)
      assert.deepEqual([view.status, view.turn, view.toMove], ['playing', index, index % 2]);
    await rooms[index % 2].act(['place', cell]);
  }
  for (const { view } of rooms)
    assert.deepEqual([view.status, view.toMove, view.projection.rows], ['finished', null, [[0, 1, 2, 3, 4]]]);
  assert.equal((await verifyReplay(gomoku, round.replay())).valid, true);
  await assert.rejects(rooms[1].act(['place', 99]), { code: 'out-of-turn' });
});

test('in Othello a seat moves twice running when the other has to pass', async () => {
  const { rooms } = seatTwo(othello);
  const movers: number[] = [];
  while (rooms[0].view.status === 'playing') {
    const { toMove, projection } = rooms[0].view;
    assert.equal(toMove, projection.turn - 1);
    await rooms[toMove!].act(['place', projection.legal[0]]);
    movers.push(toMove!);
  }
  assert.ok(movers.some((seat, index) => seat === movers[index - 1]));
  assert.deepEqual(rooms[1].view.projection, rooms[0].view.projection);
});

test('a move that is early, late, illegal, from a spectator or no move at all is refused with its code', async () => {
  const { round, rooms } = seatTwo(gomoku);
  const [black, white, spectator] = rooms;
  await black.act(['place', 7]);
  const before = structuredClone(round.state);
  await assert.rejects(black.act(['place', 8]), { code: 'out-of-turn' });
  await assert.rejects(black.act(['place', 7], 0), { code: 'stale' });
  await assert.rejects(spectator.act(['place', 8]), { code: 'out-of-turn' });
  for (const action of [['place', 7], ['place', 225], ['undo'], ['hint'], 'place', null])
    await assert.rejects(white.act(action), { code: 'illegal' });
  white.view.projection.cells.fill(1);
  assert.deepEqual([round.state, round.log.length], [before, 1]);
});

test('a move resolves only once it is stored', async () => {
  const happened: string[] = [];
  const { rooms } = seatTwo(gomoku, () => new Promise(setImmediate).then(() => happened.push('stored')));
  await rooms[0].act(['place', 7]).then(() => happened.push('resolved'));
  assert.deepEqual(happened, ['stored', 'resolved']);
});

test('an engine that does not say whose turn it is gets no room', () => {
  assert.throws(() => boardGame(createRound(snake)), /snake does not say whose turn/);
});
