import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound, pick } from '../../src/core/index.js';
import game2048 from '../../src/games/2048/engine.js';
import { SaveSlot } from '../../src/runtime/engine/saves.js';
import { getHistory } from '../../src/runtime/finished-rounds.js';
import { Days, rankedRounds, recentGames } from '../../src/runtime/history.js';
import { packReplay, recordRound } from '../../src/runtime/recording.js';
import { Scoreboard } from '../../src/runtime/scoreboard.js';
import { readScores } from '../../src/runtime/scores.js';
import { noteChanged, saveSettings } from '../../src/runtime/settings.js';
import { standingOf } from '../../src/runtime/standing.js';
import { slotOf, Store } from '../../src/runtime/store.js';
import { dayOf, streakOf } from '../../src/runtime/streak.js';
import { exportData, importData } from '../../src/transfer/index.js';
import { cases, damageJson, damageText, readOrRefuse } from '../support/damage.js';
import { dateOf, playDaily, rowOf } from '../support/history.js';
import { hostOf, useStorage } from '../support/storage.js';

const NOON = Date.UTC(2027, 0, 31, 12);
const store = new Store();
const newSlot = () => new SaveSlot(hostOf(slotOf('2048')));

function saveRound(seed: string, moves: number) {
  const [slot, round] = [newSlot(), createRound(game2048, { seed })];
  while (round.log.length < moves) if (round.act(['slide', 'left'])) round.act(['undo']);
  slot.save(round);
  return { round, end: () => slot.discard(round) };
}

/** A browser with some of everything that a file holds. */
async function usedBrowser(seed: string, best: number) {
  useStorage();
  playDaily(store, ['snake'], 1, NOON - best);
  const scoreboard = new Scoreboard(store, 'snake');
  scoreboard.count('played');
  scoreboard.submit(best, 1000);
  const ended = saveRound('ended', 2);
  ended.end();
  const packed = await packReplay(ended.round.replay());
  store.write('best:snake:normal', { score: best, timeMs: 1000, splits: [400], packed });
  store.write('levels:match3?mode=swap', { 1: 3 });
  saveSettings(store, 'options:snake', { difficulty: 'hard' });
  store.write('sound', true);
  noteChanged(store, ['sound']);
  saveRound(seed, 202);
  return { file: await exportData(), stored: { ...localStorage } };
}

async function assertStatistics(name: string): Promise<void> {
  const records = Object.values(readScores(store)).flatMap((levels) => Object.values(levels));
  const rounds = getHistory();
  const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
  const days = [...new Days(store, 'played').numbers(), ...new Days(store, 'daily').numbers()];
  const figures = [
    sum(records.flatMap(({ played, won }) => [played, won])),
    sum(rounds.flatMap(({ score, timeMs }) => [score, timeMs])),
    ...Object.values(streakOf(days, dateOf(NOON))),
    standingOf(rankedRounds(store, 'snake'), new Scoreboard(store, 'snake').record, 'score')?.gap ?? 0,
  ];
  assert.ok(figures.every(Number.isFinite), `${name}: ${figures}`);
  assert.ok(days.every(dayOf) && rounds.every(({ endedAt }) => dateOf(endedAt)), name);
  assert.ok(recentGames(store).includes('snake'), name);
}

/** Rounds still count, settings still change, and the round that was here can still be had. */
async function assertPlaysOn(name: string): Promise<void> {
  const scoreboard = new Scoreboard(store, 'snake');
  const { played, best } = scoreboard.record;
  assert.ok(played >= 1 && best >= 5, name);
  scoreboard.count('played');
  recordRound(store, rowOf(NOON + 1));
  saveSettings(store, 'options:snake', { difficulty: 'easy' });
  await importData(await exportData(), 'next');
  const next = new Store('next');
  assert.equal(new Scoreboard(next, 'snake').record.played, played + 1, name);
  assert.deepEqual(getHistory('next'), getHistory(), name);
  assert.equal(Object(next.read('options:snake')).difficulty, 'easy', name);
  const offered = [1, 2, 3].map(() => {
    const slot = newSlot();
    const round = slot.load(game2048);
    if (round) slot.discard(round);
    return round?.seed;
  });
  assert.ok(offered.includes('own'), `${name}: only ${offered} are offered`);
}

test('a damaged file is refused with a clear reason and changes nothing, or leaves all in working order', async (t) => {
  // Rounds are told apart by chance, and ordered by the clock.
  let draws = 0;
  t.mock.method(Math, 'random', () => 1 / (2 + draws++));
  t.mock.timers.enable({ apis: ['Date'], now: NOON });
  const { stored } = await usedBrowser('own', 5);
  t.mock.timers.tick(1000);
  const { file } = await usedBrowser('other', 9);
  const taken = new Set<boolean>();
  for (const [random, name] of cases(300)) {
    useStorage(stored);
    const text = pick(random, [1, 1, 1, 0])
      ? damageJson(file, random)
      : damageText(JSON.stringify(file), random);
    const isTaken = !!(await readOrRefuse(name, () => importData(text).then(() => true)));
    taken.add(isTaken);
    const after = { ...localStorage };
    if (isTaken) await importData(text);
    assert.deepEqual({ ...localStorage }, isTaken ? after : stored, name);
    if (!isTaken) continue;
    await assertStatistics(name);
    await assertPlaysOn(name);
  }
  assert.equal(taken.size, 2);
  assert.ok(!('polluted' in {}), 'a file has changed every object');
});
