import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import fc from 'fast-check';
import { finish } from '../../src/core/task.js';
import { checkOrCall } from '../../src/holdem/betting.js';
import { act, createMatch, type Match } from '../../src/holdem/match.js';
import { project } from '../../src/holdem/projection.js';
import { restoreMatch } from '../../src/holdem/saved.js';
import { beatsSince } from '../../src/holdem/table/beats.js';
import { TableDriver, type DriverOptions } from '../../src/holdem/table/driver.js';
import { createHouseMatch, readOptions, scoreOf } from '../../src/holdem/table/house.js';
import { MatchSlot } from '../../src/holdem/table/saves.js';
import type { TableState } from '../../src/holdem/table/state.js';
import type { LegalActions } from '../../src/holdem/types.js';
import { Store } from '../../src/runtime/store.js';

const houseMatch = (seats: number, seed = 'table') =>
  createHouseMatch(readOptions({ seats, stacks: 'turbo' }), seed);
const shove = (legal: LegalActions) =>
  legal.raise ? { type: 'raise' as const, to: legal.raise.max } : checkOrCall(legal);

/** A running table on a clock that only the test moves. */
function sitDown(context: TestContext, options: Partial<DriverOptions> = {}) {
  context.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  context.mock.method(performance, 'now', () => Date.now());
  const states: TableState[] = [];
  const failures: unknown[] = [];
  const driver = new TableDriver({
    match: houseMatch(2),
    seat: 0,
    changed: (state) => states.push(state),
    failed: (error) => failures.push(error),
    ...options,
  });
  const pass = async (seconds: number) => {
    for (let second = 0; second < seconds; second++) {
      context.mock.timers.tick(1000);
      await new Promise(setImmediate);
    }
  };
  const until = async (isReached: (state: TableState) => unknown) => {
    for (let second = 0; second < 5000 && !isReached(driver.state); second++) await pass(1);
    assert.ok(isReached(driver.state));
  };
  driver.setRunning(true);
  context.after(() => driver.setRunning(false));
  return { driver, states, failures, pass, until };
}

for (const seats of [2, 6, 9]) {
  test(`a match of ${seats} plays to its standings, and no state shows a hidden card`, async (context) => {
    const { driver, states, failures, until } = sitDown(context, { match: houseMatch(seats) });
    for (;;) {
      await until(({ projection }) => projection.legal || projection.phase === 'finished');
      const { legal } = driver.state.projection;
      if (!legal) break;
      driver.act(shove(legal));
    }
    assert.deepEqual(failures, []);
    assert.equal(states.at(-2)?.projection.phase, 'between-hands');
    const { projection } = driver.state;
    const { place } = projection.standings.find(({ seat }) => seat === 0)!;
    assert.equal(
      scoreOf(projection),
      100 * projection.standings.filter((other) => other.place > place).length,
    );
    assert.ok(!JSON.stringify(states).includes(driver.record.match.secret));
    for (const { seats, events } of states.map((state) => state.projection)) {
      const shown = events.flatMap((event) => (event.type === 'show' ? event.seat : []));
      seats.forEach(({ cards }, seat) => assert.ok(!cards || seat === 0 || shown.includes(seat)));
    }
  });
}

test('an unattended turn folds, and nothing is dealt until the person returns', async (context) => {
  const saved: boolean[] = [];
  const { driver, pass } = sitDown(context, { turnMs: 20_000, save: ({ away }) => saved.push(away) });
  await pass(19);
  assert.deepEqual(driver.state.clock, { totalMs: 20_000, leftMs: 1000 });
  await pass(1);
  assert.equal(driver.state.projection.seats[0].status, 'folded');
  await pass(600);
  driver.next();
  assert.deepEqual([driver.state.away, driver.state.projection.handNumber, saved], [true, 1, [true]]);
  driver.returnToTable();
  assert.deepEqual([driver.state.away, driver.state.projection.handNumber], [false, 2]);
});

test('a stopped table runs no clock and takes no move', async (context) => {
  const { driver, pass } = sitDown(context, { turnMs: 20_000 });
  await pass(4);
  driver.setRunning(false);
  driver.act({ type: 'fold' });
  await pass(600);
  driver.setRunning(true);
  assert.deepEqual([driver.state.clock?.leftMs, driver.state.projection.turn], [16_000, 0]);
});

test('an illegal move throws and leaves the clock running', async (context) => {
  const { driver, pass } = sitDown(context, { turnMs: 20_000 });
  assert.throws(() => driver.act({ type: 'raise', to: 21 }), /between 40 and 500/);
  await pass(20);
  assert.ok(driver.state.away);
});

test('the table waits for a save, and stops when one fails', async (context) => {
  let refuse = (error: Error): void => assert.fail(error);
  const save = () => new Promise((_, reject) => (refuse = reject));
  const { driver, failures, pass } = sitDown(context, { save });
  driver.act({ type: 'call' });
  await pass(60);
  refuse(new Error('full'));
  await pass(60);
  assert.deepEqual(
    [driver.record.match.turn, driver.state.running, `${failures}`],
    [1, false, 'Error: full'],
  );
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
      const beats = beatsSince(match, 0, told);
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

test('a saved match comes back at the same hand, and only the last few are kept', (context) => {
  context.mock.timers.enable({ apis: ['Date'] });
  const store = new Store('several', false);
  for (const seed of 'abcdef') {
    context.mock.timers.tick(1);
    new MatchSlot(store, seed).save(recordOf(houseMatch(6, seed)));
  }
  assert.deepEqual(store.keys(), ['save:c', 'save:d', 'save:e', 'save:f']);
  assert.deepEqual(finish(new MatchSlot(store, 'f').load()), recordOf(restoreMatch(houseMatch(6, 'f'))));
});

test('a damaged save is replaced, and one in a newer format is left as it is', () => {
  const store = new Store('unreadable', false);
  for (const format of [1, 2]) {
    store.write('save:slot', { match: { format } });
    const slot = new MatchSlot(store, 'slot');
    assert.equal(finish(slot.load()), undefined);
    slot.save(recordOf(houseMatch(2)));
    assert.equal(store.read<{ match: Match }>('save:slot')?.match.format, format);
    assert.equal(!!finish(slot.load()), format === 1);
  }
});
