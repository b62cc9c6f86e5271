import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import gomoku from 'mini-games-panel/engines/gomoku';
import { createGameServer } from 'mini-games-server';
import { createRound, type Engine } from '../../src/core/index.js';
import { begin, solveMemory } from '../support/rounds.js';
import { scratchFolder } from '../support/scratch.js';
import {
  arrive,
  freshDatabase,
  pair,
  place,
  refused,
  spawnServer,
  startServer,
  untilView,
} from '../support/server.js';

/** A site's own game. `wait` has its opponent think until the file `go` is there, `break` throws and `hang` never ends. */
function writePlugin() {
  const folder = scratchFolder();
  const [file, thinking, go] = ['tally.mjs', 'thinking', 'go'].map((name) => join(folder, name));
  writeFileSync(
    file,
    `import { existsSync, writeFileSync } from 'node:fs';
    import { isMainThread } from 'node:worker_threads';
    function* think() {
      writeFileSync(${JSON.stringify(thinking)}, isMainThread ? 'main' : 'thread');
      while (!existsSync(${JSON.stringify(go)})) yield;
      return ['reply'];
    }
    export const applied = { count: 0 };
    export default { id: 'tally', engine: {
      id: 'tally', rulesVersion: 1, difficulties: ['normal'], defaultDifficulty: 'normal',
      actions: { add: [{ min: 0, max: 9 }], wait: [], reply: [], break: [], hang: [] },
      opponent: { isToMove: (state) => state.isWaiting, load: async () => ({ think }) },
      init: () => ({ score: 0, outcome: null, isWaiting: false }),
      apply(state, [name, points = 0]) {
        if (name === 'break') throw new Error('it broke');
        while (name === 'hang');
        applied.count++;
        state.isWaiting = name === 'wait';
        state.score += points;
        return true;
      },
    } };`,
  );
  const load = (): Promise<{ default: { engine: Engine }; applied: { count: number } }> =>
    import(pathToFileURL(file).href);
  return { file, thinking, go, load };
}

async function enter(url: string, engine: Engine, ...actions: [string, ...number[]][]) {
  const attempt = await (await arrive(url, 'Eve')).contests.start({ game: 'tally' });
  const replay = createRound(engine, { seed: attempt.seed }).replay();
  const score = actions.reduce((sum, [, points = 0]) => sum + points, 0);
  return attempt.finish({ ...replay, score, actions: actions.map((action) => [0, ...action]) });
}

for (const form of ['module', 'object']) {
  test(`long checks of a plugin given as ${form === 'module' ? 'a module' : 'an object'} hold up no room, round or bot`, async () => {
    const { file, thinking, go, load } = writePlugin();
    const plugin = (await load()).default;
    const { url } = await startServer({ games: [form === 'module' ? file : plugin] });
    let finished = 0;
    const long = Array.from({ length: 8 }, () =>
      enter(url, plugin.engine, ['add', 3], ['wait'], ['reply']).finally(() => finished++),
    );
    while (!existsSync(thinking)) await sleep(5);

    const { ada, first, second } = await pair(url);
    await place([first, second], 0, 1, 2);
    const { attempt, round } = await begin(ada, 'memory');
    solveMemory(round);
    assert.equal((await attempt.finish(round.replay())).ranked, true);
    assert.equal((await enter(url, plugin.engine, ['add', 5])).score, 5);
    const poker = await ada.rooms.create({ game: 'holdem', seats: 4 });
    await poker.start();
    const { turn, toMove } = await untilView(poker, (view) => view.toMove !== null);
    if (toMove === 0) await poker.act({ type: 'fold' });
    await untilView(poker, (view) => view.turn > turn + +(toMove === 0));

    assert.equal(finished, 0);
    writeFileSync(go, '');
    for (const { ranked, score } of await Promise.all(long)) assert.deepEqual([ranked, score], [true, 3]);
    assert.equal(readFileSync(thinking, 'utf8'), form === 'module' ? 'thread' : 'main');
  });
}

test('a check that throws, or passes its budget, leaves the round unranked and tells the operator', async () => {
  const { file, load } = writePlugin();
  const { engine } = (await load()).default;
  const { url, logged } = await startServer({ games: [pathToFileURL(file)], limits: { checkSeconds: 0.02 } });
  assert.equal((await enter(url, engine, ['add', 1], ['break'])).reason, 'unchecked');
  assert.equal((await enter(url, engine, ['wait'], ['reply'])).reason, 'unchecked');
  assert.match(logged.join('\n'), /tally was not checked: Error: it broke\n.*it takes too long/);
});

test('rules that never return are stopped, in a thread or not, and the next round is checked', async () => {
  const { file, load } = writePlugin();
  const plugin = (await load()).default;
  for (const game of [file, plugin]) {
    const { url, logged } = await startServer({ games: [game], limits: { stepSeconds: 1 } });
    assert.equal((await enter(url, plugin.engine, ['add', 1], ['hang'])).reason, 'unchecked');
    assert.match(logged.join(), /tally was not checked: .*did not return within 1 s/);
    assert.equal((await enter(url, plugin.engine, ['add', 5])).rank, 1);
  }
});

test('a move at a table that never returns is refused, and the game goes on', async () => {
  const apply: typeof gomoku.apply = (state, action, ...rest) => {
    while (action[1] === 13);
    return gomoku.apply(state, action, ...rest);
  };
  const { url } = await startServer({ games: [{ ...gomoku, apply }], limits: { stepSeconds: 1 } });
  const { first, second } = await pair(url);
  await refused(first.act(['place', 13]), 'failed');
  await refused(second.act(['place', 0]), 'out-of-turn');
  await place([first, second], 0);
  await refused(second.act(['place', 0]), 'illegal');
});

test('an upload is checked without playing the round’s earlier moves again', async () => {
  const { default: plugin, applied } = await writePlugin().load();
  const { url } = await startServer({ games: [plugin], limits: { roundActions: 5000 } });
  const attempt = await (await arrive(url, 'Eve')).contests.start({ game: 'tally' });
  const actions = Array.from({ length: 4500 }, () => [0, 'add', 1] as const);
  await attempt.send({ actions, ticks: 0 });
  applied.count = 0;
  await attempt.send({ actions: [...actions, [0, 'add', 2]], ticks: 0 });
  // A short check that is cut off is begun again among the long ones.
  assert.ok([1, 2].includes(applied.count), `${applied.count} moves were played`);
  await attempt.send({ actions: [...actions, [0, 'add', 2], ...actions], ticks: 0 });
  assert.equal(attempt.result?.reason, 'too-long');
});

test('the command takes a plugin’s module, and a module that is no plugin is named', async () => {
  const { file, load } = writePlugin();
  const { url } = await spawnServer(['--port', '0', '--game', file]);
  assert.equal((await enter(url, (await load()).default.engine, ['add', 7])).rank, 1);
  const other = join(scratchFolder(), 'other.mjs');
  writeFileSync(other, 'export default {}');
  const server = createGameServer({ database: freshDatabase(), games: [other], log() {} });
  await assert.rejects(server.ready, /other\.mjs is no engine plugin/).finally(() => server.close());
});

test('a round that was dealt under other rules is not judged by the new ones', async () => {
  const { engine } = (await writePlugin().load()).default;
  const changing = { ...engine };
  const { url } = await startServer({ games: [changing] });
  const attempt = await (await arrive(url, 'Eve')).contests.start({ game: 'tally' });
  changing.rulesVersion++;
  await attempt.send({ actions: [[0, 'add', 1]], ticks: 0 });
  assert.equal(attempt.result?.reason, 'unchecked');
});
