import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import fc from 'fast-check';
import { Dealer } from '../../src/core/dealer.js';
import { finish } from '../../src/core/task.js';
import { regularPlayer, REGULARS } from '../../src/holdem/agents/regulars.js';
import { checkOrCall } from '../../src/holdem/betting.js';
import { MATCH_FORMAT, act, createMatch, type Match } from '../../src/holdem/match.js';
import { project } from '../../src/holdem/projection.js';
import { restoreMatch } from '../../src/holdem/saved.js';
import { beatsSince } from '../../src/holdem/table/beats.js';
import { createHouseMatch, readOptions } from '../../src/holdem/table/house.js';
import { holdemGame, openTable, takeSeat, type TableRecord } from '../../src/holdem/table/room.js';
import { MatchSlot, type HouseRecord } from '../../src/holdem/table/saves.js';
import { scoreOf, type TableState } from '../../src/holdem/table/state.js';
import type { LegalActions } from '../../src/holdem/types.js';
import { slotOf } from '../../src/runtime/store.js';
import { readFrozen } from '../support/frozen.js';
import { hostOf, useStorage } from '../support/storage.js';

const houseMatch = (seats: number, seed = 'table') =>
  createHouseMatch(readOptions({ seats, stacks: 'turbo' }), seed, 'Player');
const shove = (legal: LegalActions) =>
  legal.raise ? { type: 'raise' as const, to: legal.raise.max } : checkOrCall(legal);

/** Puts the test in charge of time, and gives what lets seconds pass. */
function holdTime(context: TestContext) {
  context.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  context.mock.method(performance, 'now', () => Date.now());
  return async (seconds: number) => {
    for (let second = 0; second < seconds; second++) {
      context.mock.timers.tick(1000);
      await new Promise(setImmediate);
    }
  };
}

/** A running table on a clock that only the test moves. */
function sitDown(
  context: TestContext,
  { match = houseMatch(2), turnMs = 60_000, save = (() => {}) as (record: TableRecord) => unknown } = {},
) {
  const pass = holdTime(context);
  const room = openTable({ match, away: false }, { turnMs }, save);
  const states: TableState[] = [];
  room.subscribe(() => states.push(room.view));
  const until = async (isReached: (state: TableState) => unknown) => {
    for (let second = 0; second < 5000 && !isReached(room.view); second++) await pass(1);
    assert.ok(isReached(room.view));
  };
  room.setRunning(true);
  context.after(() => room.leave());
  return { room, match, states, pass, until };
}

function assertOnlyOwnCards(states: TableState[], own: number): void {
  for (const { seats, events } of states.map((state) => state.projection)) {
    const shown = events.flatMap((event) => (event.type === 'show' ? event.seat : []));
    seats.forEach(({ cards }, seat) => assert.ok(!cards || seat === own || shown.includes(seat)));
  }
}

for (const seats of [2, 6, 9]) {
  test(`a match of ${seats} plays to its standings, and no state shows a hidden card`, async (context) => {
    const { room, match, states, until } = sitDown(context, { match: houseMatch(seats) });
    for (;;) {
      await until(({ projection }) => projection.legal || projection.phase === 'finished');
      const { legal } = room.view.projection;
      if (!legal) break;
      await room.act(shove(legal));
    }
    assert.equal(states.at(-2)?.projection.phase, 'between-hands');
    const { projection } = room.view;
    const { place } = projection.standings.find(({ seat }) => seat === 0)!;
    assert.equal(
      scoreOf(projection),
      100 * projection.standings.filter((other) => other.place > place).length,
    );
    assert.ok(!JSON.stringify(states).includes(match.secret));
    assertOnlyOwnCards(states, 0);
  });
}

test('an unattended turn folds, and nothing is dealt until the person returns', async (context) => {
  const saved: boolean[] = [];
  const { room, pass } = sitDown(context, { turnMs: 20_000, save: ({ away }) => saved.push(away) });
  await pass(19);
  assert.deepEqual([room.view.clock, room.view.toMove], [{ totalMs: 20_000, leftMs: 10_000 }, 0]);
  await pass(1);
  assert.equal(room.view.projection.seats[0].status, 'folded');
  await pass(600);
  room.next();
  assert.deepEqual([room.view.away, room.view.projection.handNumber, saved], [true, 1, [true]]);
  await room.returnToTable();
  await pass(1);
  assert.deepEqual([room.view.away, room.view.projection.handNumber], [false, 2]);
});

test('a stopped table runs no clock and takes no move', async (context) => {
  const { room, pass } = sitDown(context, { turnMs: 20_000 });
  await pass(4);
  room.setRunning(false);
  await assert.rejects(room.act({ type: 'fold' }), { code: 'stopped' });
  await pass(600);
  room.setRunning(true);
  assert.deepEqual([room.view.clock?.leftMs, room.view.projection.turn], [16_000, 0]);
});

test('an illegal move throws and leaves the clock running', async (context) => {
  const { room, pass } = sitDown(context, { turnMs: 20_000 });
  await assert.rejects(room.act({ type: 'raise', to: 21 }), {
    code: 'illegal',
    message: /between 40 and 500/,
  });
  await pass(20);
  assert.ok(room.view.away);
});

test('the table waits for a save, and stops when one fails', async (context) => {
  let refuse = (error: Error): void => assert.fail(error);
  const save = () => new Promise((_, reject) => (refuse = reject));
  const { room, match, pass } = sitDown(context, { save });
  const refused = assert.rejects(room.act({ type: 'call' }), /full/);
  await pass(60);
  refuse(new Error('full'));
  await refused;
  await pass(60);
  assert.deepEqual(
    [match.turn, room.view.running, room.view.connection, room.view.problem],
    [1, false, 'lost', 'full'],
  );
});

test('a late or repeated move is refused, and played once at most', async (context) => {
  const { room, match, until } = sitDown(context);
  const { turn } = room.view;
  const [first, again] = await Promise.allSettled([1, 2].map(() => room.act({ type: 'call' }, turn)));
  assert.deepEqual([first.status, again.reason.code, match.turn], ['fulfilled', 'stale', turn + 1]);
  await assert.rejects(room.act({ type: 'fold' }), { code: 'out-of-turn' });
  await until(({ projection }) => projection.legal);
  await assert.rejects(room.act({ type: 'fold' }, turn), { code: 'stale' });
});

/** Two people, in seats 0 and 2, and an agent. */
function shareTable(context: TestContext, paces: number[], turnMs = 0) {
  const players = [{ name: 'Ada' }, regularPlayer(REGULARS[0]), { name: 'Bo' }];
  const match = createMatch({ players, seed: 'shared', stack: 5000, maxHands: 6 });
  const pass = holdTime(context);
  const dealer = new Dealer(holdemGame(match));
  const rooms = [0, 2].map((seat, index) => takeSeat(dealer, seat, { pace: paces[index], turnMs }));
  const told = rooms.map((room) => {
    const states: TableState[] = [];
    room.subscribe(() => states.push(room.view));
    room.setRunning(true);
    context.after(() => room.leave());
    return states;
  });
  return { match, rooms, told, pass };
}

test('two people share a dealer at different paces, and each is told every event but only their own cards', async (context) => {
  const { match, rooms, told, pass } = shareTable(context, [0, 3]);
  for (let second = 0; second < 5000 && rooms.some(({ view }) => view.status !== 'finished'); second++) {
    for (const room of rooms) {
      const { legal } = room.view.projection;
      assert.equal(!!legal, room.view.toMove === room.view.seat);
      if (legal) await room.act(checkOrCall(legal));
    }
    await pass(1);
  }
  assert.deepEqual(restoreMatch(match), match);
  for (const [index, seat] of [0, 2].entries()) {
    assert.deepEqual(rooms[index].view.projection, project(match, seat));
    assertOnlyOwnCards(told[index], seat);
    const ends = told[index].filter(({ projection }) => projection.phase === 'between-hands');
    assert.deepEqual([...new Set(ends.map(({ projection }) => projection.handNumber))], [1, 2, 3, 4, 5, 6]);
  }
});

test("one person's time running out folds only their hand, and the others play on", async (context) => {
  const { match, rooms, pass } = shareTable(context, [1, 1], 20_000);
  const [ada, bo] = rooms;
  for (let second = 0; second < 500 && match.moves.length < 3; second++) {
    if (bo.view.projection.legal) await bo.act(checkOrCall(bo.view.projection.legal));
    await pass(1);
  }
  assert.deepEqual([match.moves.length, ada.view.away, bo.view.away], [3, true, false]);
});

test('beats tell a hand in order, with every chip accounted for', () => {
  const stacks = fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 2, maxLength: 9 });
  const property = fc.property(stacks, fc.nat(3), fc.infiniteStream(fc.nat(3)), (stack, ante, picks) => {
    const match = createMatch({ players: stack.map(() => ({ name: 'A' })), stack, ante, seed: `${stack}` });
    const total = stack.reduce((sum, chips) => sum + chips);
    while (match.hand.phase !== 'over') {
      const { toAct: seat, events } = match.hand;
      const legal = project(match, seat).legal!;
      let [told, board] = [events.length, match.hand.board.length];
      const action = [{ type: 'fold' } as const, shove(legal)][picks.next().value] ?? checkOrCall(legal);
      act(match, { seat, turn: match.turn, action });
      const beats = beatsSince(project(match, 0), told);
      assert.deepEqual(beats.at(-1), project(match, 0));
      for (const beat of beats) {
        assert.ok(beat.events.length >= told && beat.board.length <= Math.max(3, board + 1));
        [told, board] = [beat.events.length, beat.board.length];
        const held = [
          ...beat.seats.map(({ stack, bet }) => stack + bet),
          ...beat.pots.map(({ amount }) => amount),
        ];
        assert.equal(
          held.reduce((sum, chips) => sum + chips),
          total,
        );
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

const recordOf = (match: Match) => ({ match, away: true, options: readOptions({}), timeMs: 5 });

test('a saved match comes back at the same hand', () => {
  useStorage();
  new MatchSlot(hostOf('f')).save(recordOf(houseMatch(6, 'f')));
  assert.deepEqual(finish(new MatchSlot(hostOf('f')).load()), recordOf(restoreMatch(houseMatch(6, 'f'))));
});

test('a long match of 0.1.0 is saved again whole, and then costs no more to save than it did early on', () => {
  const meter = useStorage(readFrozen('holdem-long-save'));
  const host = hostOf(slotOf('holdem'));
  const slot = new MatchSlot(host);
  const record = finish(slot.load())!;
  const costOf = (slot: MatchSlot, record: HouseRecord) => {
    slot.save(record);
    meter.read = meter.written = 0;
    slot.save(record);
    return meter.read + meter.written;
  };
  const late = costOf(slot, record);
  assert.deepEqual(finish(new MatchSlot(host).load()), record);
  const early = { ...record, match: { ...record.match, moves: record.match.moves.slice(0, 5) } };
  assert.ok(late <= costOf(new MatchSlot(hostOf('early')), early));
});

test('saved matches stay within the share of the quota that all saves have', (context) => {
  context.mock.timers.enable({ apis: ['Date'], now: 100 });
  useStorage();
  const { store } = hostOf('new');
  for (const savedAt of [1, 2, 3]) store.write(`save:${savedAt}`, { savedAt, match: 'x'.repeat(600_000) });
  new MatchSlot(hostOf('new')).save(recordOf(houseMatch(6)));
  assert.deepEqual(store.keys('save:'), ['save:2', 'save:3', 'save:new']);
});

test('a damaged save is set aside, and one in a newer format is left as it is', () => {
  for (const format of [MATCH_FORMAT, MATCH_FORMAT + 1]) {
    const text = JSON.stringify({ version: 1, data: { match: { format } } });
    useStorage({ 'mini-games::save:slot': text });
    const host = hostOf('slot');
    const slot = new MatchSlot(host);
    assert.equal(finish(slot.load()), undefined);
    slot.save(recordOf(houseMatch(2)));
    assert.ok(finish(new MatchSlot(host).load()));
    assert.deepEqual(
      [
        localStorage['mini-games::save:slot'] === text,
        host.store.read('damaged:save:slot'),
        host.store.unsaved,
      ],
      format === MATCH_FORMAT ? [false, text, undefined] : [true, undefined, 'newer'],
    );
  }
});
