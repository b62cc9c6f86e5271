import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boardGame, Dealer } from '../../src/core/dealer.js';
import { LocalRoom } from '../../src/core/local-room.js';
import { Listeners } from '../../src/core/room.js';
import { createRound } from '../../src/core/round.js';
import gomoku from '../../src/games/gomoku/engine.js';
import { RoomSession } from '../../src/runtime/room-session.js';
import { Runner } from '../../src/runtime/runner.js';
import { Store } from '../../src/runtime/store.js';

const settle = () => new Promise(setImmediate);

/** Black's seat at a dealer far away: nothing crosses, in either direction, until `deliver` is called. */
async function sitFarAway(played: number[] = [], resumedAtMs?: number) {
  const round = createRound(gomoku, { side: 'friend' });
  for (const cell of played) round.act(['place', cell]);
  const dealer = new Dealer(boardGame(round));
  const [black, white] = [0, 1].map((seat) => new LocalRoom(dealer, seat));
  for (const room of [black, white]) room.setRunning(true);
  const underway: (() => unknown)[] = [];
  const listeners = new Listeners();
  const room = {
    view: black.view,
    subscribe: (listener) => listeners.add(listener),
    act: (action, turn) => new Promise((resolve) => underway.push(() => resolve(black.act(action, turn)))),
    setRunning() {},
    leave() {},
  };
  black.subscribe(() => {
    const { view } = black;
    underway.push(() => ((room.view = view), listeners.call()));
  });
  const deliver = async () => {
    while (underway.length) underway.shift()!();
    await settle();
  };

  const seen = { view: room.view, controls: undefined, refusals: [], events: [] };
  const face = {
    show: (view, controls) => Object.assign(seen, { view, controls }),
    judge: ({ status }) => ({
      score: status === 'finished' ? 1 : 0,
      outcome: status === 'finished' ? 'won' : null,
    }),
  };
  const venue = {
    seat: async () => ({ room, resumedAtMs, replay: async () => round.replay() }),
    refused: ({ code }) => seen.refusals.push(code),
  };
  const runner = new Runner(
    { entry: { id: 'far' }, store: new Store('far', false) },
    { oneRound: true, open: (host) => new RoomSession(host, face, venue) },
    {
      connection: new AbortController().signal,
      emit: (type, detail) => seen.events.push({ type, ...detail }),
      t: String,
      update() {},
      announce() {},
      sound() {},
    },
  );
  await runner.open();
  await runner.play();
  return { runner, round, black, white, seen, deliver };
}

test('a move is pending until the room answers, and a second press meanwhile sends nothing', async () => {
  const { round, seen, deliver } = await sitFarAway();
  void seen.controls.act(['place', 0]);
  void seen.controls.act(['place', 1]);
  await settle();
  assert.deepEqual([seen.controls.isPending, seen.view.turn], [true, 0]);
  await deliver();
  assert.deepEqual(
    [seen.controls.isPending, seen.view.turn, round.log.length, seen.refusals],
    [false, 1, 1, []],
  );
});

test('a move made on a view that has been overtaken is refused aloud', async () => {
  const { round, black, white, seen, deliver } = await sitFarAway();
  await black.act(['place', 0]);
  await white.act(['place', 15]);
  void seen.controls.act(['place', 100]);
  await deliver();
  assert.deepEqual([seen.refusals, seen.view.turn, round.state.cells[100]], [['stale'], 2, 0]);
});

test('a paused session sends no move', async () => {
  const { runner, round, seen, deliver } = await sitFarAway();
  runner.pause();
  void seen.controls.act(['place', 0]);
  await deliver();
  assert.deepEqual(round.log, []);
});

const BLACK_TO_WIN = [0, 15, 1, 16, 2, 17, 3, 18];

test('the round ends once, with its score and replay, when the room says so', async () => {
  const { runner, seen, deliver } = await sitFarAway(BLACK_TO_WIN);
  void seen.controls.act(['place', 4]);
  await settle();
  assert.equal(runner.status, 'playing');
  await deliver();
  await runner.play();
  assert.deepEqual(
    seen.events.map(({ type }) => type),
    ['mg-start', 'mg-score', 'mg-end'],
  );
  const { outcome, score, replay } = seen.events.at(-1);
  assert.deepEqual([runner.status, outcome, score, replay.actions.length], ['ended', 'won', 1, 9]);
});

test('a room that was over before the person came is shown with no event', async () => {
  const { runner, seen } = await sitFarAway([...BLACK_TO_WIN, 4]);
  assert.deepEqual([runner.status, seen.view.status, seen.events], ['ended', 'finished', []]);
});

test('a round that was saved in its last moments ends when it is resumed', async () => {
  const { runner, seen } = await sitFarAway([...BLACK_TO_WIN, 4], 0);
  await settle();
  assert.deepEqual([runner.status, seen.events.at(-1).type], ['ended', 'mg-end']);
});
