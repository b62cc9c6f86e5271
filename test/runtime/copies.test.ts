import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { createRound } from '../../src/core/round.js';
import { finish } from '../../src/core/task.js';
import game2048 from '../../src/games/2048/engine.js';
import { act, nextHand } from '../../src/holdem/match.js';
import { createHouseMatch, readOptions } from '../../src/holdem/table/house.js';
import { MatchSlot } from '../../src/holdem/table/saves.js';
import { SaveSlot } from '../../src/runtime/engine/saves.js';
import { Runner } from '../../src/runtime/runner.js';
import { getScores } from '../../src/runtime/scores.js';
import { slotOf, Store } from '../../src/runtime/store.js';
import { hostOf, sizeOf, Tab, useStorage } from '../support/storage.js';

/** The two kinds of save, each with a round that any number of moves cannot end. */
const KINDS = {
  round: {
    Slot: SaveSlot,
    load: (slot) => slot.load(game2048),
    deal: (seed) => createRound(game2048, { seed }),
    move(round) {
      if (round.log.length > 25 && round.act(['undo'])) return;
      ['left', 'down', 'right', 'up'].some((way) => round.act(['slide', way]));
    },
    describe: ({ seed, log, score, ranked }) => ({ id: seed, moves: log.length, score, unranked: !ranked }),
    burst: 70,
  },
  match: {
    Slot: MatchSlot,
    load: (slot) => finish(slot.load()),
    deal(seed) {
      const options = readOptions({ seats: '2' });
      return { match: createHouseMatch(options, seed, 'You'), options, away: false, timeMs: 0 };
    },
    move({ match }) {
      const { hand, turn } = match;
      if (hand.phase === 'over') nextHand(match, turn);
      else act(match, { seat: hand.toAct, turn, action: { type: 'fold' } });
    },
    describe: ({ match }) => ({
      id: match.secret,
      moves: match.turn,
      score: match.turn % 7,
      unranked: false,
    }),
    burst: 9,
  },
};

/** A real runner and a real slot, joined as a session joins them but with nothing to draw. */
async function openCopy(kind, tab: Tab, seed?: string) {
  let slot, round, isRunning;
  const save = () => slot.save(round) || runner.overtaken();
  const session = {
    timeMs: 0,
    get score() {
      return round ? kind.describe(round).score : 0;
    },
    get unranked() {
      return !round || kind.describe(round).unranked;
    },
    get isWorthKeeping() {
      return !!round && kind.describe(round).moves > 0;
    },
    get isBehind() {
      return !!round && slot.isBehind(round);
    },
    async deal(request, reopen) {
      slot = new kind.Slot(runner);
      const saved = reopen && kind.load(slot);
      round = saved || kind.deal(request.seed);
      return !!saved;
    },
    setRunning(running) {
      if (isRunning && !running) save();
      isRunning = running;
    },
    discard: () => round && slot.discard(round),
    destroy() {},
  };
  const events = [];
  const quiet = () => {};
  const shell = { t: String, update: quiet, announce: quiet, sound: quiet };
  const emit = (type, detail) => events.push({ type, ...detail });
  const setup = { entry: { id: 'game' }, store: new Store(), seed };
  tab.show();
  const runner = new Runner(setup, { open: () => session }, { ...shell, emit });
  await runner.open();
  return {
    tab,
    runner,
    events,
    shown: () => placeOf(kind, round),
    move(count = 1) {
      for (let made = 0; made < count; made++) {
        kind.move(round);
        if (!save()) break;
        runner.changed();
      }
      return new Promise(setImmediate);
    },
    finish() {
      session.discard();
      runner.end('lost');
    },
  };
}

const placeOf = (kind, round) => round && `${kind.describe(round).moves} ${kind.describe(round).id}`;

/** What a new tab would be offered. */
function stored(kind, seed?: string) {
  new Tab().show();
  const slot = new kind.Slot(hostOf(slotOf('game', seed)));
  const round = kind.load(slot);
  return { place: placeOf(kind, round), logIsWhole: slot.logIsWhole !== false, round };
}

const storedBest = () => (new Tab().show(), getScores().game?.normal.best ?? 0);

const steps = fc.array(
  fc.record({
    copy: fc.nat(2),
    event: fc.constantFrom(
      ...'play play play burst resume move hide show pause reload crash restart giveUp finish'.split(' '),
    ),
  }),
  { minLength: 5, maxLength: 40, size: 'max' },
);

/** Three copies, of which the last two are in one page. `check` is called after each step. */
async function playOut(kind, events, check) {
  const page = new Tab();
  const copies = [];
  for (const tab of [new Tab(), page, page]) copies.push(await openCopy(kind, tab));
  for (const { copy: index, event } of events) {
    const copy = copies[index];
    const { runner } = copy;
    copy.tab.show();
    const before = { place: copy.shown(), status: runner.status };
    if (event === 'play' || event === 'burst') await runner.play();
    if (event === 'resume') await runner.resume();
    if (event === 'pause') runner.pause();
    if (event === 'hide' || event === 'show') runner.setPaused('hidden', event === 'hide');
    if (event === 'restart') await runner.playAgain();
    if (event === 'giveUp') runner.restart();
    if (event === 'reload') runner.destroy();
    if (event === 'reload' || event === 'crash')
      copies[index] = await openCopy(kind, index ? page : new Tab());
    await new Promise(setImmediate);
    const isPlaying = runner.status === 'playing';
    const start = isPlaying ? copy.shown() : undefined;
    const moved = isPlaying && ['play', 'burst', 'move'].includes(event);
    if (moved) await copy.move(event === 'burst' ? kind.burst : 1);
    const finished = isPlaying && event === 'finish';
    if (finished) copy.finish();
    check({ event, copy: copies[index], before, start, moved, finished });
  }
  for (const { runner } of copies) runner.destroy();
}

const movesOf = (place?: string) => parseInt(place ?? '0');

for (const [name, kind] of Object.entries(KINDS)) {
  test(`in any order of events, three copies of a ${name} lose no move, fork nothing and revive nothing`, async () => {
    const seen = new Set();
    const property = fc.asyncProperty(steps, async (events) => {
      useStorage();
      let saved: string | undefined;
      let best = 0;
      const ended = new Set();
      await playOut(kind, events, ({ event, copy, before, start, moved, finished }) => {
        const { runner } = copy;
        const { place, logIsWhole } = stored(kind);
        const idOf = (place) => place?.split(' ')[1];
        const wasCurrent = before.place === saved;
        const mayEnd = event === 'restart' || (wasCurrent && (finished || event === 'giveUp'));
        if (movesOf(saved) && !mayEnd) {
          assert.equal(idOf(place), idOf(saved), 'the saved round was replaced');
          assert.ok(movesOf(place) >= movesOf(saved), 'the saved round went back');
          if (start && before.status !== 'playing') assert.equal(start, saved, 'play went on from elsewhere');
        }
        if (movesOf(saved) && mayEnd && !runner.onConfirm) ended.add(idOf(saved));
        assert.ok(!ended.has(idOf(place)), 'an ended round came back');
        if (moved && runner.status === 'playing') assert.equal(place, copy.shown(), 'a move was not saved');
        assert.ok(logIsWhole);
        best = Math.max(best, runner.best);
        assert.ok(storedBest() >= best, 'a best was shown but not stored');
        assert.ok(!copy.events.some(({ type }) => type === 'mg-error' || type === 'mg-storage'));
        seen.add(runner.catchUp.notice).add(copy.events.findLast(({ reason }) => reason)?.reason);
        saved = place;
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
    for (const path of ['continuedElsewhere', 'endedElsewhere', 'overtaken']) assert.ok(seen.has(path), path);
  });

  test(`under any quota, a move in a ${name} is either saved or reported, and what is not ours stays`, async () => {
    const foreign = {
      host: 'x'.repeat(500),
      'mini-games': 'of the host too',
      'mini-games:other:save:["game",null,null,null]': '{"version":1,"data":{"savedAt":1}}',
      'mini-games::save:["newer",null,null,null]': '{"version":2,"data":{}}',
      'mini-games::log:["newer",null,null,null]:0': '{"version":1,"data":[]}',
      'mini-games::save:["holdem",null,null,null]': '{"version":1,"data":{"match":{"format":2}}}',
    };
    const stale = `{"version":1,"data":{"savedAt":1,"state":"${'x'.repeat(900)}"}}`;
    const ours = Object.fromEntries(['a', 'b'].map((game) => [`mini-games::save:${slotOf(game)}`, stale]));
    const seen = new Set();
    const property = fc.asyncProperty(steps, fc.nat(8000), async (events, room) => {
      useStorage({ ...foreign, ...ours }, sizeOf({ ...foreign, ...ours }) + room - 1000);
      await playOut(kind, events, ({ copy, moved }) => {
        const { runner, events } = copy;
        const told = events.findLast(({ type }) => type === 'mg-storage');
        const { place, round, logIsWhole } = stored(kind);
        assert.equal(told?.reason ?? undefined, runner.store.unsaved);
        assert.notEqual(runner.status, 'error');
        if (moved && runner.status === 'playing' && !told?.reason) {
          assert.equal(place, copy.shown());
          assert.ok(storedBest() >= runner.session.score || runner.session.unranked);
        }
        assert.ok(
          logIsWhole && !localStorage[`mini-games::damaged:save:${slotOf('game')}`],
          'a part is missing',
        );
        if (round?.log) {
          const again = kind.deal(round.seed);
          for (const [, ...action] of round.log) again.act(action);
          assert.deepEqual(again.state, round.state, 'the log is of another round');
        }
        for (const [key, text] of Object.entries(foreign)) assert.equal(localStorage[key], text);
        seen.add(told?.saved).add(Object.keys(ours).some((key) => !localStorage[key]) && 'made room');
      });
    });
    await fc.assert(property, { seed: 2, numRuns: 100 });
    for (const path of [true, false, 'made room']) assert.ok(seen.has(path), `${path}`);
  });

  test(`past midnight a daily ${name} that has not begun is today's, and one underway keeps its own day`, async (context) => {
    context.mock.timers.enable({ apis: ['Date'], now: Date.parse('2027-03-01T23:59:00Z') });
    useStorage();
    const [underway, waiting] = [
      await openCopy(kind, new Tab(), 'Daily'),
      await openCopy(kind, new Tab(), 'daily'),
    ];
    await underway.runner.play();
    context.mock.timers.tick(120_000);
    await waiting.runner.play();
    await waiting.move(2);
    const today = kind.describe(kind.deal('2027-03-02')).id;
    assert.equal(stored(kind, '2027-03-02').place, `2 ${today}`);
    await underway.move(3);
    assert.equal(stored(kind, '2027-03-01').place, `3 ${kind.describe(kind.deal('2027-03-01')).id}`);
    underway.finish();
    await underway.runner.play();
    await underway.move();
    assert.equal((await openCopy(kind, new Tab(), 'daily')).shown(), `3 ${today}`);
    for (const { runner } of [underway, waiting]) runner.destroy();
  });
}
