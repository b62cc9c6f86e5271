import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { setTimeout as nextTask } from 'node:timers/promises';
import { getHistory } from '../../src/runtime/finished-rounds.js';
import { bestReplayOf, rankedRounds, Days, recentGames, watchProgress } from '../../src/runtime/history.js';
import { packReplay, recordRound, type DayKind } from '../../src/runtime/recording.js';
import { Scoreboard } from '../../src/runtime/scoreboard.js';
import { clearData } from '../../src/runtime/scores.js';
import { Store } from '../../src/runtime/store.js';
import { dayOf } from '../../src/runtime/streak.js';
import { readFrozen } from '../support/frozen.js';
import { DAY_MS, playDaily, rowOf } from '../support/history.js';
import { sizeOf, Tab, useStorage } from '../support/storage.js';

const NOON = Date.UTC(2027, 0, 31, 12);
const store = new Store();
let meter: ReturnType<typeof useStorage>;

beforeEach(() => {
  meter = useStorage();
});

function listed(kind: DayKind): [string, string[]][] {
  const days = new Days(store, kind);
  return days
    .numbers()
    .map(dayOf)
    .map((date) => [date, days.gamesOn(date)]);
}

test('the history has finished rounds newest first, under their own storage key', () => {
  recordRound(store, rowOf(NOON, { score: 3, daily: '2027-01-31' }));
  recordRound(store, rowOf(NOON + 1, { game: 'dino', ranked: false }));
  const common = { difficulty: 'normal', outcome: 'lost', timeMs: 60_000 };
  assert.deepEqual(getHistory(), [
    { ...common, game: 'dino', score: 1, endedAt: NOON + 1, daily: false },
    { ...common, game: 'snake', score: 3, endedAt: NOON, daily: true },
  ]);
  assert.deepEqual(getHistory('other'), []);
  assert.deepEqual(recentGames(store), ['dino', 'snake']);
  assert.deepEqual([rankedRounds(store, 'snake').length, rankedRounds(store, 'dino').length], [1, 0]);
  clearData();
  assert.deepEqual([getHistory(), new Days(store, 'played').numbers().length], [[], 0]);
});

test('a daily round that ends after midnight counts for its own date', () => {
  recordRound(store, rowOf(NOON + DAY_MS, { daily: '2027-01-31' }));
  assert.deepEqual(listed('daily'), [['2027-01-31', ['snake']]]);
  assert.deepEqual(listed('played'), [['2027-02-01', ['snake']]]);
});

test('ten years of daily play keep every day, in little room, and a further round touches little of it', () => {
  const games = Array.from({ length: 19 }, (_, index) => `game-${index}`);
  playDaily(store, games, 3653, NOON);
  const dailies = new Map(listed('daily'));
  assert.deepEqual([dailies.size, new Days(store, 'played').numbers().length], [3653, 3653]);
  assert.deepEqual(new Set([...dailies.values()].map(({ length }) => length)), new Set([3]));
  assert.equal(getHistory().length, 19 * 200);
  assert.deepEqual(recentGames(store), [...new Set(getHistory().map(({ game }) => game))]);
  assert.ok(sizeOf() < 350_000, `${sizeOf()} characters`);
  assert.ok(Object.keys(localStorage).length <= 50, 'too many keys');
  for (let round = 1; round <= 120; round++) {
    // By then the other games' last rounds have been filed.
    if (round === 21) meter.written = 0;
    recordRound(store, rowOf(NOON + round, { game: games[0] }));
  }
  assert.ok(meter.written / 100 < 2500, `${meter.written / 100} characters a round`);
});

test('two tabs that end a round before either sees the other’s writes lose nothing', () => {
  for (let round = 0; round < 60; round++) {
    const before = { ...localStorage };
    const writes = [1, 2].map((score) => {
      useStorage(before);
      recordRound(store, rowOf(NOON + round, { score }));
      return { ...localStorage };
    });
    const after = { ...before };
    for (const seen of writes) {
      for (const name of Object.keys(before)) if (!(name in seen)) delete after[name];
      for (const name of Object.keys(seen)) if (seen[name] !== before[name]) after[name] = seen[name];
    }
    useStorage(after);
  }
  assert.equal(getHistory().length, 120);
});

test('a storage that fills up loses no round that it held', () => {
  for (let round = 0; round < 20; round++) recordRound(store, rowOf(NOON + round));
  meter.quota = sizeOf();
  recordRound(store, rowOf(NOON + 20));
  assert.equal(getHistory().length, 21);
  new Tab().show();
  assert.equal(getHistory().length, 20);
});

test('damaged values are passed over, and recording goes on', () => {
  for (const [index, junk] of [7, 'x', {}, [null, [1]], { 'played:snake': 'x' }].entries()) {
    for (const key of ['history:of:snake', `history:new:${index}`, 'days:2027']) store.write(key, junk);
    assert.deepEqual([getHistory(), new Days(store, 'played').numbers().length], [[], 0]);
  }
  for (let round = 0; round < 30; round++) recordRound(store, rowOf(NOON + round));
  assert.deepEqual([getHistory().length, new Days(store, 'played').numbers().length], [30, 1]);
});

test('a best round’s replay comes back whole until it is beaten, and one past the limit is not kept', async () => {
  const replay = readFrozen('rounds/tetris');
  const scoreboard = new Scoreboard(store, 'tetris');
  scoreboard.submit(5, 1);
  store.write('best:tetris:normal', { score: 5, timeMs: 1, packed: await packReplay(replay) });
  assert.deepEqual(await bestReplayOf(store, 'tetris', 'normal')!(), replay);
  scoreboard.submit(6, null);
  assert.equal(bestReplayOf(store, 'tetris', 'normal'), undefined);
  assert.equal(await packReplay({ actions: Array.from({ length: 5000 }, Math.random) }), undefined);
});

test('a watcher hears once of changes made together, and not of other storage keys or after its end', async () => {
  const watching = new AbortController();
  let heard = 0;
  watchProgress(store, () => heard++, watching.signal);
  recordRound(new Store('other'), rowOf(NOON));
  await nextTask(1);
  assert.equal(heard, 0);
  for (const time of [NOON, NOON + 1]) recordRound(store, rowOf(time));
  await nextTask(1);
  watching.abort();
  recordRound(store, rowOf(NOON + 2));
  await nextTask(1);
  assert.equal(heard, 1);
});
