import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { createRound, verifyReplay } from '../../src/core/index.js';
import game2048 from '../../src/games/2048/engine.js';
import gomoku from '../../src/games/gomoku/engine.js';
import { SaveSlot } from '../../src/runtime/engine/saves.js';
import { Scoreboard } from '../../src/runtime/scoreboard.js';
import { clearData, getScores } from '../../src/runtime/scores.js';
import { Store } from '../../src/runtime/store.js';

let written = 0;
const storageMethods = {
  getItem(name) {
    return this[name] ?? null;
  },
  setItem(name, text) {
    written += (this[name] = text).length;
  },
  removeItem(name) {
    delete this[name];
  },
};

const store = new Store();

beforeEach(() => {
  globalThis.localStorage = Object.create(storageMethods);
  clearData();
});

/** Slides and undoes, so that the log grows without the round ending. */
function lengthen(round, actions: number) {
  while (round.log.length < actions) {
    if (round.act(['slide', 'left']) || round.act(['slide', 'right'])) round.act(['undo']);
  }
  return round;
}

test('a second tab with an older record cannot lower the best, and equal scores rank by time', () => {
  const [first, second] = [new Scoreboard(store, 'snake'), new Scoreboard(store, 'snake')];
  assert.equal(first.submit(20, 5000), true);
  assert.equal(second.submit(10, 1000), false);
  assert.equal(second.submit(20, 6000), false);
  assert.equal(second.submit(20, 4000), true);
  first.count('played');
  assert.deepEqual(getScores(), { snake: { normal: { best: 20, bestTimeMs: 4000, played: 1, won: 0 } } });
});

test('a value that is unreadable or from a newer version is left untouched, and play goes on from memory', () => {
  for (const foreign of ['{broken', '{"version":2,"data":{"best":99}}']) {
    clearData();
    localStorage['mini-games::score:snake:normal'] = foreign;
    new Scoreboard(store, 'snake').submit(5, 1);
    assert.equal(localStorage['mini-games::score:snake:normal'], foreign);
    assert.equal(getScores().snake.normal.best, 5);
  }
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
  const slot = new SaveSlot(store, 'a');
  slot.save(round);
  slot.save(lengthen(round, 1000));
  const reopened = new SaveSlot(store, 'a').load(game2048);
  assert.deepEqual(reopened.replay(), round.replay());
  assert.ok((await verifyReplay(game2048, reopened.replay())).valid);
});

test('a saved round remembers which version of the opponent it began against', () => {
  const against = (version: number) => ({ ...gomoku, opponent: { ...gomoku.opponent, version } });
  new SaveSlot(store, 'a').save(createRound(against(2)));
  assert.equal(new SaveSlot(store, 'a').load(against(3)).replay().opponentVersion, 2);
});

test('saving writes no more late in a round than early', () => {
  const round = createRound(game2048, { seed: 1 });
  const slot = new SaveSlot(store, 'a');
  const [early, late] = [1000, 20_000].map((actions) => {
    slot.save(lengthen(round, actions));
    written = 0;
    slot.save(lengthen(round, actions + 20));
    return written;
  });
  assert.ok(late < early * 1.1, `${early} then ${late}`);
});

test('two embeds that share a slot never mix their logs', () => {
  const [one, other] = ['one', 'other'].map((seed) => lengthen(createRound(game2048, { seed }), 300));
  const [slot, otherSlot] = [new SaveSlot(store, 'a'), new SaveSlot(store, 'a')];
  other.log[0] = [0, 'hint'];
  slot.save(one);
  otherSlot.save(other);
  slot.save(one);
  otherSlot.discard();
  assert.deepEqual(new SaveSlot(store, 'a').load(game2048).replay(), one.replay());
});

test('a save opens after the rules change, though it can no longer give a replay', () => {
  const round = lengthen(createRound(game2048), 10);
  new SaveSlot(store, 'a').save(round);
  const slot = new SaveSlot(store, 'a');
  assert.deepEqual(slot.load({ ...game2048, rulesVersion: 2 }).state, round.state);
  assert.equal(slot.logIsWhole, false);
});

test('the oldest saves make way so that all of them stay within their share of the quota', (context) => {
  context.mock.timers.enable({ apis: ['Date'], now: 1 });
  const round = lengthen(createRound(game2048), 20_000);
  for (let slot = 0; slot < 10; slot++) {
    context.mock.timers.tick(1);
    new SaveSlot(store, `${slot}`).save(round);
  }
  assert.ok(Object.values(localStorage).join('').length < 1_600_000);
  assert.ok(store.read('save:9') && store.read('save:8') && !store.read('save:0'));
});
