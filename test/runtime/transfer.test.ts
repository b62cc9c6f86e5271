import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import fc from 'fast-check';
import { createRound, verifyReplay } from '../../src/core/index.js';
import game2048 from '../../src/games/2048/engine.js';
import { onDataChange } from '../../src/runtime/data-changes.js';
import { SaveSlot } from '../../src/runtime/engine/saves.js';
import { getHistory } from '../../src/runtime/finished-rounds.js';
import { Days } from '../../src/runtime/history.js';
import { recordRound } from '../../src/runtime/recording.js';
import { Scoreboard } from '../../src/runtime/scoreboard.js';
import { clearData, getScores } from '../../src/runtime/scores.js';
import { saveSettings } from '../../src/runtime/settings.js';
import { slotOf, Store } from '../../src/runtime/store.js';
import type { Progress } from '../../src/transfer/format.js';
import { exportData, importData } from '../../src/transfer/index.js';
import { mergeProgress } from '../../src/transfer/merge.js';
import { newBrowser, publishAgent } from '../center/support.js';
import { loadEngine } from '../support/catalog.js';
import { readFrozen } from '../support/frozen.js';
import { DAY_MS, dateOf, playDaily, rowOf } from '../support/history.js';
import { hostOf, sizeOf, useStorage } from '../support/storage.js';

const NOON = Date.UTC(2027, 0, 31, 12);
const SLOT = slotOf('2048');
/** Each storage key stands for a browser. */
const storeOf = (browser: string) => new Store(browser);
const slotIn = (browser: string, slot = SLOT) => new SaveSlot(hostOf(slot, { store: storeOf(browser) }));
const send = async (from: string, to: string) => importData(await exportData(from), to);
let meter: ReturnType<typeof useStorage>;

beforeEach(() => {
  meter = useStorage();
});

function finish(browser: string, score: number, endedAt = Date.now(), game = 'snake') {
  const scoreboard = new Scoreboard(storeOf(browser), game);
  scoreboard.count('played');
  scoreboard.submit(score, 1000);
  recordRound(storeOf(browser), rowOf(endedAt, { score, game, daily: dateOf(endedAt) }));
}

/** Goes on with the browser's round of 2048, or begins one, until it has so many more moves. */
async function playOn(browser: string, moves: number, seed = 'a') {
  const slot = slotIn(browser);
  const round = slot.load(game2048) ?? (await createRound(game2048, { seed }));
  for (const goal = round.log.length + moves; round.log.length < goal;) {
    if (round.act(['slide', 'left']) || round.act(['slide', 'right'])) round.act(['undo']);
  }
  slot.save(round);
  return { round, end: () => slot.discard(round) };
}

const offeredIn = (browser: string) => {
  const round = slotIn(browser).load(game2048);
  return round && `${round.seed}${round.log.length}`;
};

const few = fc.nat(3);
const tableOf = <T>(keys: string[], value: fc.Arbitrary<T>) =>
  fc.dictionary(fc.constantFrom(...keys), value, { noNullPrototype: true });
const BOARDS = ['snake:easy', 'dino:normal'];
const pair = fc.tuple(few, few);

const anyProgress: fc.Arbitrary<Progress> = fc
  .record({
    scores: tableOf(
      BOARDS,
      fc.record({ best: few, bestTimeMs: fc.option(few), shares: tableOf(['a', 'b'], pair) }),
    ),
    replays: tableOf(BOARDS, fc.record({ score: few, timeMs: few, packed: fc.constantFrom('AAAA', 'BBBB') })),
    // Runs that are long enough to pass the limit of a game together.
    history: fc
      .tuple(fc.nat(300), fc.nat(150), few)
      .map(([from, length, score]) => Array.from({ length }, (_, at) => rowOf(from + at, { score }))),
    levels: fc.dictionary(
      fc.constantFrom('a?mode=x', 'b?mode=y'),
      fc.dictionary(fc.constantFrom('1', '2'), fc.nat(3)),
    ),
    days: tableOf(['2026/played:snake', '2027/daily:dino'], fc.array(few, { minLength: 12, maxLength: 12 })),
    settings: tableOf(['sound', 'options:snake/difficulty'], fc.tuple(few, fc.constantFrom('easy', true))),
    rounds: fc.array(
      fc.record({
        slot: fc.constantFrom(SLOT, slotOf('snake')),
        save: fc.record({ savedAt: few, round: few, moves: few, ticks: few }),
        log: fc.constant([]),
      }),
    ),
    closed: fc.array(pair, { maxLength: 3 }),
  })
  .map((progress) => JSON.parse(JSON.stringify(mergeProgress(progress, progress))));

test('the merge is commutative, associative and idempotent', () => {
  const same = (one: Progress, other: Progress) => assert.equal(JSON.stringify(one), JSON.stringify(other));
  fc.assert(
    fc.property(anyProgress, anyProgress, anyProgress, (a, b, c) => {
      const both = mergeProgress(a, b);
      same(both, mergeProgress(b, a));
      same(mergeProgress(both, c), mergeProgress(a, mergeProgress(b, c)));
      same(mergeProgress(both, b), both);
      same(mergeProgress(a, a), a);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('the merge loses nothing that is better, newer or further', () => {
  fc.assert(
    fc.property(anyProgress, anyProgress, (a, b) => {
      const { scores, replays, history, days, settings, rounds, closed } = mergeProgress(a, b);
      for (const [name, { best, shares }] of Object.entries(a.scores)) {
        assert.equal(scores[name].best, Math.max(best, b.scores[name]?.best ?? 0));
        for (const [id, [played]] of Object.entries(shares))
          assert.ok(scores[name].shares[id][0] >= played, 'a count');
      }
      for (const [name, { score }] of Object.entries(a.replays))
        assert.ok(replays[name].score >= score, 'a replay');
      for (const [name, [at]] of Object.entries(a.settings)) assert.ok(settings[name][0] >= at, 'a setting');
      for (const [name, months] of Object.entries(a.days))
        assert.deepEqual(
          months.map((bits, at) => bits & days[name][at]),
          months,
        );
      const kept = new Set(history.map(String));
      for (const row of a.history)
        assert.ok(kept.has(`${row}`) || (kept.size === 200 && row[0] <= history[199][0]), 'a finished round');
      for (const { slot, save } of a.rounds) {
        const isKept = rounds.some(
          (round) =>
            round.slot === slot && round.save.round === save.round && round.save.moves! >= save.moves!,
        );
        assert.ok(
          isKept || closed.some(([id, moves]) => id === save.round && moves >= save.moves!),
          'a saved round',
        );
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('three browsers that play and swap old and new files at random end up alike, with every round counted once', async () => {
  const BROWSERS = ['a', 'b', 'c'];
  const step = fc.tuple(
    fc.constantFrom('finish', 'move', 'giveUp', 'set', 'save', 'load'),
    fc.constantFrom(...BROWSERS),
    fc.nat(50),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), async (steps) => {
      useStorage();
      const files: unknown[] = [];
      for (const [index, [what, browser, number]] of steps.entries()) {
        if (what === 'finish') finish(browser, number, NOON + index * DAY_MS);
        if (what === 'move') await playOn(browser, 2, browser);
        if (what === 'giveUp') (await playOn(browser, 0, browser)).end();
        if (what === 'set') saveSettings(storeOf(browser), 'options:aim', { speed: number });
        if (what === 'save') files.push(await exportData(browser));
        if (what === 'load' && files.length) await importData(files[number % files.length], browser);
      }
      for (const [from, to] of ['ab', 'bc', 'ca', 'ab']) await send(from, to);
      const scores = steps.filter(([what]) => what === 'finish').map(([, , score]) => score);
      for (const browser of BROWSERS) {
        assert.deepEqual(await exportData(browser), await exportData('a'));
        const { played = 0, best = 0 } = getScores(browser).snake?.normal ?? {};
        assert.deepEqual([played, best], [scores.length, Math.max(0, ...scores)]);
        assert.deepEqual(
          getHistory(browser).map(({ score }) => score),
          scores.toReversed(),
        );
        assert.equal(new Days(storeOf(browser), 'daily').numbers().length, scores.length);
        const before = { ...localStorage };
        for (const file of files) await importData(file, browser);
        assert.deepEqual({ ...localStorage }, before);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a browser that was cleared gets its counts back once, beside those made since', async () => {
  finish('a', 5);
  const file = await exportData('a');
  clearData('a');
  finish('a', 3);
  for (const data of [file, JSON.stringify(file), new Blob([`\ufeff${JSON.stringify(file)}`])])
    await importData(data, 'a');
  assert.deepEqual(getScores('a').snake.normal, { best: 5, bestTimeMs: 1000, played: 2, won: 0 });
});

for (const [whose, stored] of [
  ['new', {}],
  ['0.1.0’s', readFrozen('local-storage')],
] as const) {
  test(`a first export made while storage is full counts ${whose} rounds once, here and elsewhere`, async () => {
    useStorage(stored);
    const play = () => new Scoreboard(storeOf(''), 'snake', 'hard').count('played');
    if (whose === 'new') play();
    useStorage({ ...localStorage }, 0);
    const first = await exportData();
    useStorage({ ...localStorage });
    play();
    await importData(first);
    for (const file of [first, await exportData(), first]) await importData(file, 'b');
    for (const browser of ['', 'b']) assert.equal(getScores(browser).snake.hard!.played, 2);
  });
}

test('a finished round stays so however many follow it, and those that never left take no room', async () => {
  const { end } = await playOn('a', 2);
  useStorage({ ...localStorage }, 0);
  const old = await exportData('a');
  useStorage({ ...localStorage });
  end();
  for (let round = 0; round < 250; round++) {
    const { end } = await playOn('a', 1);
    await exportData('a');
    end();
  }
  for (let round = 0; round < 20; round++) (await playOn('a', 1)).end();
  const late = await exportData('a');
  assert.equal((late.closed as unknown[]).length, 251);
  for (const [browser, files] of Object.entries({ a: [old], b: [old, late], c: [late, old] })) {
    for (const file of files) await importData(file, browser);
    assert.equal(offeredIn(browser), undefined);
  }
});

test('every round that meets others in a slot is offered in its turn', async ({ mock }) => {
  mock.timers.enable({ apis: ['Date'], now: NOON });
  const browsers = [...'abcdefg'];
  for (const browser of browsers) {
    mock.timers.tick(1);
    await playOn(browser, 2, browser);
    await send(browser, 'all');
  }
  for (const browser of browsers.toReversed()) {
    assert.equal(offeredIn('all'), `${browser}2`);
    (await playOn('all', 0)).end();
  }
});

test('each setting takes its latest value, even after one from a clock that runs ahead', async ({ mock }) => {
  mock.timers.enable({ apis: ['Date'], now: NOON + DAY_MS });
  saveSettings(storeOf('a'), 'options:aim', { speed: 1, difficulty: 'hard' });
  mock.timers.setTime(NOON);
  await send('a', 'b');
  saveSettings(storeOf('b'), 'options:aim', { speed: 0.5 });
  await send('a', 'b');
  await send('b', 'a');
  for (const browser of 'ab')
    assert.deepEqual(storeOf(browser).read('options:aim'), { speed: 0.5, difficulty: 'hard' });
});

test('a round goes on in another browser with its whole log, and an old file neither rewinds nor revives it', async () => {
  await playOn('a', 450);
  const old = await exportData('a');
  await importData(old, 'b');
  const { round, end } = await playOn('b', 10);
  assert.equal((await verifyReplay(game2048, round.replay())).reason, undefined);
  await importData(old, 'b');
  assert.equal(offeredIn('b'), 'a460');
  end();
  await importData(old, 'b');
  await send('b', 'a');
  assert.deepEqual([offeredIn('a'), offeredIn('b')], [undefined, undefined]);
});

test('giving up an early copy of a round does not end one that went further', async () => {
  await playOn('a', 10);
  await send('a', 'b');
  await playOn('a', 10);
  (await playOn('b', 0)).end();
  await send('b', 'a');
  assert.equal(offeredIn('a'), 'a20');
});

test('of two rounds in one slot the one played last is offered, and the other after it', async ({ mock }) => {
  mock.timers.enable({ apis: ['Date'], now: NOON });
  await playOn('a', 250, 'long');
  mock.timers.setTime(NOON + 1);
  await playOn('b', 2, 'short');
  await send('b', 'a');
  assert.equal(offeredIn('a'), 'short2');
  (await playOn('a', 0)).end();
  assert.equal(offeredIn('a'), 'long250');
});

test('the scores and saved rounds of 0.1.0 travel whole', async () => {
  const stored: Record<string, string> = readFrozen('local-storage');
  useStorage(stored);
  await send('', 'b');
  await send('b', '');
  for (const browser of ['', 'b'])
    assert.deepEqual(getScores(browser), {
      snake: { hard: { best: 31, bestTimeMs: 84_200, played: 1, won: 0 } },
    });
  for (const [name, text] of Object.entries(stored)) {
    assert.equal(localStorage[name], text);
    if (name.includes(':score:')) continue;
    assert.deepEqual(JSON.parse(localStorage[name.replace('::', ':b:')]), JSON.parse(text), name);
  }
  const slot = slotIn('b', slotOf('tanks'));
  assert.ok(slot.load(await loadEngine('tanks')) && slot.logIsWhole, 'the round did not open');
});

test('secrets, other storage keys and damaged values stay out of a file, which still loads', async () => {
  finish('a', 5);
  finish('other', 1, NOON, 'secret');
  for (const key of ['online:token', 'online:score:x:easy', 'damaged:online:token'])
    storeOf('a').write(key, 'secret');
  for (const key of [
    'best:x:easy',
    'options:x',
    `save:${SLOT}`,
    `spare:${SLOT}`,
    'closed',
    'unexported',
    'changed',
    'sound',
    'score:x:y',
  ])
    storeOf('a').write(key, [[{}]]);
  const file = await exportData('a');
  assert.doesNotMatch(JSON.stringify(file), /secret|online/);
  await importData({ ...file, 'online:token': 'planted' }, 'b');
  assert.deepEqual([getScores('b').snake.normal.best, storeOf('b').keys('online')], [5, []]);
});

test('a bad file is refused with its cause, and changes nothing', async () => {
  finish('a', 5);
  finish('b', 1);
  const file = await exportData('a');
  const circle = { file: {} };
  circle.file = circle;
  const cases: [unknown, RegExp][] = [
    [JSON.stringify(file).slice(0, -9), /not JSON, or is cut short/],
    [circle, /not JSON/],
    ...[undefined, null, 7, [], {}, getScores('a')].map((data): [unknown, RegExp] => [
      data,
      /not a file of saved progress/,
    ]),
    [{ size: 3e8, text: assert.fail }, /larger than 200 MB/],
    [{ ...file, version: 2 }, /newer version/],
    [{ ...file, days: undefined }, /days: is missing/],
    [{ ...file, scores: { 'snake:easy': { best: '9' } } }, /scores\.snake:easy\.best: .*number/],
    [{ ...file, settings: { 'online:token': [1, 'x'] } }, /expected a setting/],
    [{ ...file, history: [rowOf(1e300)] }, /history\.0\.0/],
    [
      {
        ...file,
        scores: { 'snake:easy': { ...file.scores['snake:normal'], shares: { a: [2 ** 53 - 1, 0] } } },
      },
      /shares\.a\.0/,
    ],
    [
      `${JSON.stringify(file).slice(0, -1)},"center":${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
      /nested over 100/,
    ],
    [{ ...file, center: {} }, /not a Game Center backup/],
  ];
  const before = { ...localStorage };
  for (const [data, cause] of cases) {
    await assert.rejects(importData(data, 'b'), cause);
    assert.deepEqual({ ...localStorage }, before);
  }
});

test('a round that was changed in its file is refused, but its fields may come in any order', async () => {
  await playOn('a', 4);
  const text = JSON.stringify(await exportData('a'));
  await assert.rejects(
    importData(text.replace('"state":{', '"state":{"side":1e9,'), 'b'),
    /not as they were saved/,
  );
  const backwards = (_: string, value: object) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  await importData(JSON.parse(text, backwards), 'b');
  assert.equal(offeredIn('b'), 'a4');
});

test('whatever room is left, an import is whole or is refused and changes nothing', async () => {
  playDaily(storeOf('a'), ['snake', 'dino'], 30, NOON);
  finish('a', 5);
  await playOn('a', 250);
  finish('b', 1);
  const [file, own] = [await exportData('a'), await exportData('b')];
  const before = { ...localStorage };
  const outcomes = new Set();
  for (let room = 0; room < 24_000; room += 500) {
    useStorage(before, sizeOf(before) + room);
    const error = await importData(file, 'b').catch((error) => error);
    outcomes.add(error?.message);
    if (error) assert.deepEqual([{ ...localStorage }, await exportData('b')], [before, own]);
    useStorage({ ...localStorage });
    assert.equal(getHistory('b').length, error ? 1 : 152);
  }
  assert.deepEqual([...outcomes], ["This browser's storage is full, so nothing was loaded.", undefined]);
});

test('the Game Center’s records travel too, and one that is damaged or finds no room refuses the whole file', async ({
  mock,
}) => {
  const [from, to] = [newBrowser(), newBrowser()];
  const namesAt = async () => JSON.parse(await to.tab().backup()).agents.map(({ name }) => name);
  await publishAgent(from.tab(), 'Ada');
  finish(from.storageKey, 5);
  const file = await exportData(from.storageKey);
  await assert.rejects(
    importData({ ...file, center: { ...file.center!, tables: [{}] } }, to.storageKey),
    /tables\.0/,
  );
  meter.quota = 0;
  await assert.rejects(importData(file, to.storageKey), /is full/);
  meter.quota = Infinity;
  const put = mock.method(IDBObjectStore.prototype, 'put', () => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await assert.rejects(importData(file, to.storageKey), /is full/);
  put.mock.restore();
  assert.deepEqual(
    [await namesAt(), getScores(to.storageKey), (await exportData(to.storageKey)).center],
    [[], {}, undefined],
  );
  await importData(file, to.storageKey);
  await importData(file, to.storageKey);
  assert.deepEqual([await namesAt(), getScores(to.storageKey).snake.normal.played], [['Ada'], 1]);
});

test('onDataChange gathers the changes of play, and is silent for an export or an import of nothing new', async ({
  mock,
}) => {
  mock.timers.enable({ apis: ['setTimeout', 'Date'], now: NOON });
  mock.method(performance, 'now', Date.now);
  const heard: unknown[] = [];
  const unsubscribe = onDataChange((change) => heard.push(change));
  try {
    for (let tenth = 0; tenth < 100; tenth++) {
      finish('a b', tenth);
      mock.timers.tick(100);
    }
    mock.timers.tick(5000);
    assert.deepEqual(heard.splice(0), Array(6).fill({ storageKey: 'a b' }));
    await send('a b', 'a b');
    new Store('', false).write('sound', true);
    new Store().write('online:token', 'x');
    mock.timers.tick(5000);
    assert.deepEqual(heard, []);
    await send('a b', '');
    mock.timers.tick(5000);
    assert.deepEqual(heard.splice(0), [{ storageKey: undefined }]);
    finish('', 1);
  } finally {
    unsubscribe();
  }
  mock.timers.tick(5000);
  assert.deepEqual(heard, []);
});
