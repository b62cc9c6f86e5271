import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { createRound, verifyReplay } from '../../src/core/index.js';
import game2048 from '../../src/games/2048/engine.js';
import gomoku from '../../src/games/gomoku/engine.js';
import { SaveSlot } from '../../src/runtime/engine/saves.js';
import { Scoreboard } from '../../src/runtime/scoreboard.js';
import { clearData, getScores } from '../../src/runtime/scores.js';
import { slotOf, Store } from '../../src/runtime/store.js';
import { hostOf, sizeOf, Tab, useStorage } from '../support/storage.js';

const store = new Store();
let meter: ReturnType<typeof useStorage>;

beforeEach(() => {
  meter = useStorage();
});

/** Slides and undoes, so that the log grows without the round ending. */
function lengthen(round, actions: number) {
  while (round.log.length < actions) {
    if (round.act(['slide', 'left']) || round.act(['slide', 'right'])) round.act(['undo']);
  }
  return round;
}

test('a second tab with an older record cannot lower the best, and equal wins rank by time', () => {
  const [first, second] = [new Scoreboard(store, 'snake'), new Scoreboard(store, 'snake')];
  assert.equal(first.submit(20, 5000), true);
  assert.equal(second.submit(10, 1000), false);
  assert.equal(second.submit(20, 6000, true), false);
  assert.equal(second.submit(20, 4000, true), true);
  first.count('played');
  assert.deepEqual(getScores(), { snake: { normal: { best: 20, bestTimeMs: 4000, played: 1, won: 0 } } });
});

test('an equal score is no new best for losing sooner, nor for matching a round that was given up', () => {
  new Scoreboard(store, 'flappy').submit(3, 5000);
  assert.equal(new Scoreboard(store, 'flappy').submit(3, 4000), false);
  assert.equal(getScores().flappy.normal.bestTimeMs, 5000);
  new Scoreboard(store, 'flappy').submit(4, null);
  assert.equal(new Scoreboard(store, 'flappy').submit(4, 9000), false);
});

test('a round whose score counted before its end is still the new best when it ends, and the next is not', () => {
  const scoreboard = new Scoreboard(store, 'endless');
  scoreboard.submit(7, null);
  assert.equal(scoreboard.submit(7, 5000), true);
  scoreboard.count('played');
  assert.equal(scoreboard.submit(7, 4000), false);
  scoreboard.submit(8, null);
  const afterReload = new Scoreboard(store, 'endless');
  afterReload.goOnFrom(8);
  assert.equal(afterReload.submit(8, 6000), true);
});

test('a best that found no room survives another tab’s lower one, and is stored once there is room', () => {
  const [tab, otherTab] = [new Tab(), new Tab()];
  tab.show();
  meter.quota = 0;
  const scoreboard = new Scoreboard(store, 'snake');
  scoreboard.submit(50, 1);
  meter.quota = Infinity;
  otherTab.show();
  new Scoreboard(store, 'snake').submit(10, 1);
  tab.show();
  scoreboard.count('played');
  otherTab.show();
  assert.equal(getScores().snake.normal.best, 50);
});

test('a newer version’s value is left untouched, and play goes on from memory', () => {
  const newer = (localStorage['mini-games::score:snake:normal'] = '{"version":2,"data":{"best":99}}');
  assert.equal(store.write('score:snake:normal', { best: 5 }), 'newer');
  assert.equal(localStorage['mini-games::score:snake:normal'], newer);
  assert.equal(getScores().snake.normal.best, 5);
});

test('a newer version’s save keeps its log, however long the round that is played beside it', () => {
  const newer = {
    'mini-games::save:a': '{"version":2,"data":{}}',
    'mini-games::log:a:0': '{"version":1,"data":[]}',
  };
  useStorage(newer);
  const [host, round] = [hostOf('a'), lengthen(createRound(game2048), 450)];
  const slot = new SaveSlot(host);
  slot.save(round);
  assert.equal(host.store.unsaved, 'newer');
  assert.deepEqual(new SaveSlot(host).load(game2048).replay(), round.replay());
  assert.deepEqual({ ...localStorage }, newer);
});

for (const damaged of ['', '{broken', 'null', '7', '[]', '{"data":{}}', '{"version":"x"}', '{"version":0}']) {
  test(`a stored value of '${damaged}' is set aside, and saving goes on`, () => {
    const keys = ['score:snake:normal', 'save:a', 'log:a:0', 'ended', 'sound'];
    useStorage(Object.fromEntries(keys.map((key) => [`mini-games::${key}`, damaged])));
    const round = lengthen(createRound(game2048), 250);
    new Scoreboard(store, 'snake').submit(5, 1);
    new SaveSlot(hostOf('a')).save(round);
    store.write('sound', true);
    new Tab().show();
    assert.deepEqual([getScores().snake.normal.best, store.read('sound')], [5, true]);
    assert.deepEqual(new SaveSlot(hostOf('a')).load(game2048).replay(), round.replay());
    for (const key of keys.slice(0, 2)) assert.equal(store.read(`damaged:${key}`) ?? '', damaged);
  });
}

test('a save that cannot be played is set aside, however far it claims to have come', () => {
  store.write('save:a', { moves: 999, state: null });
  const slot = new SaveSlot(hostOf('a'));
  assert.equal(slot.load(game2048), undefined);
  assert.equal(slot.save(lengthen(createRound(game2048), 2)), true);
  assert.match(store.read('damaged:save:a'), /999/);
});

test('blocked storage is told from full, and no-storage is neither', () => {
  meter.quota = 0;
  assert.equal(store.write('sound', true), 'full');
  globalThis.localStorage = null;
  assert.equal(store.write('sound', true), 'blocked');
  assert.equal(new Store('', false).write('sound', true), undefined);
});

test('a setting that finds no room is no loss of progress, but a score is', () => {
  meter.quota = 0;
  const { store: own } = hostOf('a');
  own.merge('options:snake', { difficulty: 'hard' });
  assert.equal(own.unsaved, undefined);
  new Scoreboard(own, 'snake').submit(1, 1);
  assert.equal(own.unsaved, 'full');
});

test('clearData removes its own storage key and nothing else', () => {
  localStorage.hostKey = 'kept';
  new Scoreboard(store, 'snake').submit(1, 1);
  new Scoreboard(new Store('docs'), 'snake').submit(2, 1);
  clearData();
  assert.deepEqual(Object.keys(localStorage), ['hostKey', 'mini-games:docs:score:snake:normal']);
});

test('a long round comes back whole, with a replay that verifies', async () => {
  const round = lengthen(createRound(game2048), 450);
  const slot = new SaveSlot(hostOf('a'));
  slot.save(round);
  slot.save(lengthen(round, 1000));
  const reopened = new SaveSlot(hostOf('a')).load(game2048);
  assert.deepEqual(reopened.replay(), round.replay());
  assert.ok((await verifyReplay(game2048, reopened.replay())).valid);
});

test('a saved round remembers which version of the opponent it began against', () => {
  const against = (version: number) => ({ ...gomoku, opponent: { ...gomoku.opponent, version } });
  new SaveSlot(hostOf('a')).save(createRound(against(2)));
  assert.equal(new SaveSlot(hostOf('a')).load(against(3)).replay().opponentVersion, 2);
});

test('saving reads and writes no more late in a round than early', () => {
  const round = createRound(game2048, { seed: 1 });
  const slot = new SaveSlot(hostOf('a'));
  const [early, late] = [1000, 20_000].map((actions) => {
    slot.save(lengthen(round, actions));
    meter.read = meter.written = 0;
    slot.save(lengthen(round, actions + 20));
    return meter.read + meter.written;
  });
  assert.ok(late < early * 1.1, `${early} then ${late}`);
});

test('two rounds that began in one slot never mix their logs, and the further one stands', () => {
  const [one, other] = ['one', 'other'].map((seed) => lengthen(createRound(game2048, { seed }), 300));
  const [slot, otherSlot] = [new SaveSlot(hostOf('a')), new SaveSlot(hostOf('a'))];
  other.log[0] = [0, 'hint'];
  assert.deepEqual([slot.save(one), otherSlot.save(other)], [true, false]);
  assert.deepEqual([otherSlot.save(lengthen(other, 302)), slot.save(one)], [true, false]);
  assert.equal(slot.save(lengthen(one, 304)), true);
  otherSlot.discard(other);
  assert.deepEqual(new SaveSlot(hostOf('a')).load(game2048).replay(), one.replay());
});

test('a copy with the same moves cannot turn the clock back', () => {
  const [slot, otherSlot] = [new SaveSlot(hostOf('a')), new SaveSlot(hostOf('a'))];
  const round = lengthen(createRound(game2048), 2);
  slot.save(round);
  const other = otherSlot.load(game2048);
  round.step(600);
  slot.save(round);
  assert.deepEqual([slot.isBehind(round), otherSlot.isBehind(other)], [false, true]);
  otherSlot.save(other);
  assert.equal(new SaveSlot(hostOf('a')).load(game2048).ticks, 600);
});

test('a round whose log was lost still counts as ahead of its earlier self', () => {
  const [slot, round] = [new SaveSlot(hostOf('a')), lengthen(createRound(game2048), 10)];
  slot.save(round);
  const laterSlot = new SaveSlot(hostOf('a'));
  laterSlot.save(lengthen(laterSlot.load({ ...game2048, rulesVersion: 2 }), 2));
  assert.equal(slot.save(round), false);
});

test('a save opens after the rules change, though it can no longer give a replay', () => {
  const round = lengthen(createRound(game2048), 10);
  new SaveSlot(hostOf('a')).save(round);
  const slot = new SaveSlot(hostOf('a'));
  assert.deepEqual(slot.load({ ...game2048, rulesVersion: 2 }).state, round.state);
  assert.equal(slot.logIsWhole, false);
});

test('the oldest saves make way so that all of them stay within their share of the quota', (context) => {
  context.mock.timers.enable({ apis: ['Date'], now: 1 });
  const round = lengthen(createRound(game2048), 20_000);
  for (let slot = 0; slot < 10; slot++) {
    context.mock.timers.tick(1);
    new SaveSlot(hostOf(`${slot}`)).save(round);
  }
  assert.ok(Object.values(localStorage).join('').length < 1_600_000);
  assert.ok(store.read('save:9') && store.read('save:8') && !store.read('save:0'));
});

/** A save of about a thousand characters, as 0.1.0 left it. */
const oldSave = (savedAt: number) => ({ savedAt, state: 'x'.repeat(1000) });
const dayOf = (days: number) => new Date(days * 86_400_000).toISOString().slice(0, 10);

test('full storage gives up damaged values, past dailies and then the oldest rounds, and no more than it must', () => {
  const order = ['damaged:sound', `save:${slotOf('snake', dayOf(0))}`, 'save:old', 'save:recent'];
  for (const [index, savedAt] of [9, 8, 1, 2].entries()) store.write(order[index], oldSave(savedAt));
  meter.quota = sizeOf();
  const host = hostOf('own');
  for (let dropped = 1; dropped <= order.length; dropped++) {
    assert.equal(host.store.write('save:own', 'x'.repeat(dropped * 1000)), undefined);
    assert.deepEqual(store.keys(), [...order.slice(dropped), 'save:own']);
  }
});

test('no round is dropped for a value that would not fit anyway, which is stored once there is room', () => {
  store.write('save:old', oldSave(1));
  const before = { ...localStorage };
  meter.quota = sizeOf();
  const { store: own } = hostOf('own');
  own.write('save:own', 'x'.repeat(5000));
  assert.deepEqual([own.unsaved, { ...localStorage }], ['full', before]);
  meter.quota = Infinity;
  own.write('sound', true);
  new Tab().show();
  assert.deepEqual([own.unsaved, store.read<string>('save:own').length], [undefined, 5000]);
});

test('a segment of the log that finds no room stays in the save, which is still whole', () => {
  const [host, round] = [hostOf('a'), lengthen(createRound(game2048), 198)];
  const slot = new SaveSlot(host);
  slot.save(round);
  meter.quota = sizeOf() + 500;
  slot.save(lengthen(round, 204));
  new Tab().show();
  assert.deepEqual([host.store.unsaved, store.keys()], [undefined, ['save:a', 'unexported']]);
  assert.deepEqual(new SaveSlot(hostOf('a')).load(game2048).replay(), round.replay());
});

test('of 601 past dailies the last five stay, as do today’s and a date that the page named', (context) => {
  context.mock.timers.enable({ apis: ['Date'], now: 601 * 86_400_000 });
  const keyOf = (day: number) => `save:${slotOf('snake', dayOf(day))}`;
  const round = createRound(game2048);
  new SaveSlot(hostOf(slotOf('sudoku', dayOf(0)))).save(round);
  for (let day = 0; day <= 601; day++) store.write(keyOf(day), oldSave(day + 1));
  store.write(`log:${slotOf('snake', dayOf(3))}:0`, []);
  new SaveSlot(hostOf('own')).save(round);
  const kept = [`save:${slotOf('sudoku', dayOf(0))}`, ...[596, 597, 598, 599, 600, 601].map(keyOf)];
  assert.deepEqual(store.keys().sort(), [...kept, 'save:own', 'unexported'].sort());
});
