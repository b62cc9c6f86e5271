import assert from 'node:assert/strict';
import { test, type TestContext } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { nextInt, seedRandom } from 'mini-games-panel/core';
import { query, startPostgres } from '../support/postgres.js';
import { freshDatabase, spawnServer, Wire, type Spawned } from '../support/server.js';
import { startNginx } from './nginx.js';
import { GOMOKU, HOLDEM, Match } from './players.js';

const SEED = process.env.SEED ?? 'failures';
const random = seedRandom(SEED);

/** Bots ask for replays and rematches far more often than people. */
const LIMITS = JSON.stringify({ chores: [10_000, 1], requests: [10_000, 1] });

const startNode = (database: string, port = 0) =>
  spawnServer(['--database', database, '--port', `${port}`, '--proxy', '127.0.0.1', '--limits', LIMITS]);

/** Plays several rooms through each failure in turn. A failure resolves once service is back. */
async function playThrough(
  t: TestContext,
  url: string,
  failures: [string, () => Promise<unknown>][],
  first?: () => unknown,
) {
  const wires = [await Wire.to(url), await Wire.to(url)];
  const matches: Match[] = [];
  for (const game of [GOMOKU, HOLDEM, GOMOKU, HOLDEM])
    matches.push(
      await Match.begin(
        game,
        wires.map(({ url }) => url),
        `${SEED} ${matches.length}`,
      ),
    );
  await Promise.all(matches.map((match) => match.resumed()));
  await first?.();

  const lose = (direction: 'up' | 'down') => async () => {
    for (const wire of wires) wire.passes[direction] = false;
    await sleep(300);
    for (const wire of wires) wire.cut();
  };
  for (const wire of wires) wire.repeats = () => !nextInt(random, 5);
  const slowest = new Map<string, number>();
  for (const [name, fail] of [
    ...failures,
    ['lost requests', lose('up')],
    ['lost answers', lose('down')],
  ] as const) {
    await sleep(nextInt(random, 500));
    await fail();
    const waits = await Promise.all(matches.map((match) => match.resumed()));
    slowest.set(name, Math.max(slowest.get(name) ?? 0, ...waits));
  }
  await Promise.all(matches.map((match) => match.end()));
  for (const match of matches) assert.equal(match.checkedMoves, match.times.length);
  for (const [name, ms] of slowest) t.diagnostic(`${name}: every room played on within ${Math.round(ms)} ms`);
  t.diagnostic(`${matches.reduce((sum, match) => sum + match.checkedMoves, 0)} moves checked`);
}

function assertNoBug(nodes: Spawned[]): void {
  for (const { errors } of nodes) assert.doesNotMatch(errors, /^\s+at /m);
}

test('on SQLite, no acknowledged move is lost or played twice, whenever the server is killed', async (t) => {
  const database = freshDatabase();
  const nodes = [await startNode(database)];
  const restart = async () => {
    await nodes.at(-1)!.kill();
    nodes.push(await startNode(database, nodes[0].port));
  };
  await playThrough(t, nodes[0].url, Array(6).fill(['a killed server', restart]));
  assertNoBug(nodes);
});

test('nor with two nodes behind nginx, whichever is killed, and when PostgreSQL crashes', async (t) => {
  const postgres = await startPostgres();
  const database = await postgres.database();
  // Both migrate the empty database at once.
  const nodes = await Promise.all([startNode(database), startNode(database)]);
  const all = [...nodes];
  const url = await startNginx(nodes.map(({ port }) => port));

  const revive = async (index: number) =>
    all.push((nodes[index] = await startNode(database, nodes[index].port)));
  const crash = async () => {
    await postgres.stop();
    await sleep(nextInt(random, 3000));
    await postgres.start();
  };
  const failures = [0, 1, 0].flatMap((index): [string, () => Promise<unknown>][] => [
    ['a killed node', () => nodes[index].kill()],
    ['a node that is back', () => revive(index)],
    [
      'both nodes killed',
      () => Promise.all([0, 1].map((each) => nodes[each].kill().then(() => revive(each)))),
    ],
    ['a crashed database', crash],
  ]);
  await playThrough(t, url, [['a crashed database', crash], ...failures], async () => {
    const split = await query(database, 'select room from mg_presence group by room having count(*) = 2');
    assert.ok(split.length, 'no room has its players on different nodes');
  });
  assertNoBug(all);
  for (const { child } of nodes) assert.equal(child.exitCode, null);
});
