// What boards must do on either database. With two nodes, players take turns between them.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import type { IncomingMessage } from 'node:http';
import { it } from 'node:test';
import { promisify } from 'node:util';
import type { Board, BoardQuery, Connection } from 'mini-games-panel/online';
import { Ladder, sortKey } from '../../server/src/contests/ladder.js';
import { openDatabase } from '../../server/src/database/open.js';
import { nextInt, pick, seedRandom } from '../../src/core/index.js';
import { query } from './query.js';
import { begin, enterMemory, solveMemory, type Clock } from './rounds.js';
import { arrive, refused, startServer } from './server.js';

const MEMORY = { game: 'memory' };

const identify = ({ headers }: IncomingMessage) => ({ id: `${headers.user}`, name: `${headers.user}` });

const namesOn = async (me: Connection, asked: Partial<BoardQuery> = {}) =>
  (await me.contests.board({ ...MEMORY, ...asked })).entries.map(({ name }) => name).join(' ');

/** Watches a board, and gives a way to wait until these are the names on it. */
function watch(me: Connection) {
  let check: (board?: Board) => void = () => {};
  let latest: Board | undefined;
  const stop = me.contests.watch(
    MEMORY,
    (board) => check((latest = board)),
    () => {},
  );
  const shows = (names: string) =>
    new Promise<void>((resolve) => {
      check = (board) => board?.entries.map(({ name }) => name).join(' ') === names && resolve();
      check(latest);
    });
  return { shows, stop };
}

export function testBoards(clock: Clock, freshDatabase: () => string | Promise<string>, nodes: number): void {
  async function open(options: Parameters<typeof startServer>[0] = {}) {
    const database = await freshDatabase();
    const servers = [await startServer({ ...options, database })];
    await clock.vouchFor(database);
    while (servers.length < nodes) servers.push(await startServer({ ...options, database }));
    let arrived = 0;
    const next = (name: string) => arrive(servers[arrived++ % nodes].url, name, { headers: { user: name } });
    const people = async (names: string) => Promise.all(names.split(' ').map(next));
    return { ...servers[0], next, people };
  }
  const patiently = { timeout: 60_000 };

  it('ranks by score, then time, then who finished first, alike in every period and in a team', async () => {
    const [ada, bo, cy, di, ed, flo, guest] = await (await open()).people('Ada Bo Cy Di Ed Flo Guest');
    const team = await ada.contests.teams.create('All');
    for (const [me, misses, ms] of [
      [ada, 3, 500],
      [bo, 1, 2000],
      [cy, 1, 1000],
      [di, 1, 2000],
      [ed, 0, 9000],
      [flo, 4, 1],
    ] as const) {
      await enterMemory(me, clock, misses, ms);
      await me.contests.teams.join(team.invitation);
    }
    for (const period of ['today', 'day', 'week', 'all'] as const)
      for (const id of [undefined, team.id]) {
        assert.equal(await namesOn(ada, { period, team: id }), 'Ed Cy Bo Di Ada Flo');
        const { total, entries, own, around } = await ada.contests.board({
          ...MEMORY,
          period,
          team: id,
          limit: 2,
          offset: 1,
        });
        const ranks = (some: Board['entries']) => some.map(({ rank, name }) => rank + name).join(' ');
        assert.deepEqual([total, ranks(entries), ranks(around)], [6, '2Cy 3Bo', '3Bo 4Di 5Ada 6Flo']);
        assert.deepEqual([own!.rank, own!.percentile, own!.timeMs, own!.isOwn], [5, 20, 500, true]);
      }
    const { own, around } = await guest.contests.board(MEMORY);
    assert.deepEqual([own, around], [null, []]);
  });

  it('holds each player’s best day in the week and in all time, and the next best once that is removed', async () => {
    const { people, games } = await open();
    const [ada, bo] = await people('Ada Bo');
    while (new Date(clock.now).getUTCDay() !== 6) clock.passDays();
    const saturday = (await enterMemory(ada, clock, 0)).day;
    await enterMemory(bo, clock, 2);
    clock.passDays();
    const sunday = (await enterMemory(ada, clock, 3)).day;
    clock.passDays();
    await enterMemory(bo, clock, 5);
    const views = [
      {},
      { period: 'day', day: sunday },
      { period: 'week' },
      { period: 'week', day: sunday },
      { period: 'all' },
    ] as const;
    const shown = () => Promise.all(views.map((view) => namesOn(ada, view)));
    assert.deepEqual(await shown(), ['Bo', 'Ada', 'Bo', 'Ada Bo', 'Ada Bo']);
    assert.deepEqual((await ada.contests.today(MEMORY)).contests[0]!.days, [saturday, sunday]);
    await games.removeEntry((await ada.contests.board({ ...MEMORY, period: 'all' })).own!.id);
    assert.deepEqual(await shown(), ['Bo', 'Ada', 'Bo', 'Bo Ada', 'Bo Ada']);
  });

  it('counts ranks and pages rightly while its runs are cut and emptied', async () => {
    const { db } = openDatabase((await open()).database, assert.ifError);
    const random = seedRandom('ladder');
    const kept: { key: string; order: number[] }[] = [];
    await db
      .transaction()
      .execute(async (held) => {
        const ladder = new Ladder(held, 'list', 3);
        for (let step = 0; step < 200; step++) {
          if (kept.length && nextInt(random, 10) < (step < 120 ? 2 : 7)) {
            await ladder.remove(kept.splice(nextInt(random, kept.length), 1)[0].key);
          } else {
            const [score, outcome] = [
              pick(random, [-7, -0.5, 0, 0, 2.5, 1e12]),
              pick(random, ['won', 'lost'] as const),
            ];
            const timeMs = pick(random, [9, 10, 70_000]);
            const key = sortKey({ score, outcome, timeMs, ranked: true }, step, 'id');
            await ladder.add({ key, player: `${step}`, attempt: '', day: 0, score, time_ms: timeMs });
            kept.push({ key, order: [-score, +(outcome === 'lost'), timeMs, step] });
            kept.sort(
              (one, other) => one.order.map((value, at) => value - other.order[at]).find(Boolean) ?? 0,
            );
          }
          const offset = nextInt(random, kept.length + 1);
          assert.equal(await ladder.total(), kept.length);
          assert.deepEqual(
            (await ladder.page(offset, 4)).map(({ key }) => key),
            kept.slice(offset, offset + 4).map(({ key }) => key),
          );
          if (kept[offset]) assert.equal(await ladder.rankOf(kept[offset].key), offset + 1);
        }
      })
      .finally(() => db.destroy());
  });

  it('gives each of many who finish at once one place', async () => {
    const crowd = await (
      await open()
    ).people(Array.from({ length: 24 }, (_, index) => `P${index}`).join(' '));
    await Promise.all(crowd.map((me, index) => enterMemory(me, clock, index % 3)));
    const boards = await Promise.all(crowd.map((me) => me.contests.board({ ...MEMORY, limit: 100 })));
    for (const { own, entries, total } of boards)
      assert.deepEqual([total, entries[own!.rank - 1].id], [24, own!.id]);
  });

  it('opens a replay once the viewer’s own attempt is over, or no attempt of its day can go on', async () => {
    const [ada, bo, cy] = await (await open()).people('Ada Bo Cy');
    const { day } = await enterMemory(ada, clock);
    const entryFor = async (me: Connection) =>
      (await me.contests.board({ ...MEMORY, period: 'day', day })).entries[0];
    const { id } = await entryFor(ada);
    const { attempt, round } = await begin(bo, 'memory');
    for (const me of [bo, cy]) await refused(me.contests.replay(id), 'not-yet');
    solveMemory(round, 1);
    await attempt.finish(round.replay());
    assert.deepEqual([(await entryFor(bo)).mayWatch, (await entryFor(cy)).mayWatch], [true, false]);
    assert.equal((await bo.contests.replay(id)).seed, attempt.seed);
    clock.passDays(1, 0.9);
    await refused(cy.contests.replay(id), 'not-yet');
    clock.passDays(0, 1);
    assert.equal((await cy.contests.replay(id)).seed, attempt.seed);
    await refused(cy.contests.replay('nothing'), 'no-entry');
  });

  it('shows a team’s board to its members only', async () => {
    const [ada, bo, cy] = await (await open({ limits: { teamMembers: 2, teams: 1 } })).people('Ada Bo Cy');
    for (const me of [cy, bo, ada]) await enterMemory(me, clock);
    const { id: team, invitation } = await ada.contests.teams.create(' Third\u202e floor ');
    const { name, size, isMember } = await bo.contests.teams.preview(invitation);
    assert.deepEqual([name, size, isMember], ['Third floor', 1, false]);
    await refused(bo.contests.board({ ...MEMORY, team }), 'no-team');
    await bo.contests.teams.join(invitation.toLowerCase());
    assert.equal(await namesOn(bo, { team }), 'Bo Ada');
    await refused(cy.contests.teams.join(invitation), 'team-full');
    await refused(bo.contests.teams.create('Another'), 'too-many-teams');
    await bo.contests.teams.leave(team);
    assert.deepEqual([await namesOn(ada, { team }), await bo.contests.teams.list()], ['Ada', []]);
    await ada.deleteData();
    await refused(cy.contests.teams.join(invitation), 'no-team');
  });

  it('forgets a player who deletes their data, which buys no second attempt under a sign-in', async () => {
    const { people, next, database } = await open({ identify });
    const [ada, bo] = await people('Ada Bo');
    for (const me of [ada, bo]) await enterMemory(me, clock);
    await ada.contests.start({ game: 'sudoku' });
    const { id } = (await ada.contests.board(MEMORY)).own!;
    await ada.deleteData();
    for (const period of ['today', 'week', 'all'] as const) assert.equal(await namesOn(bo, { period }), 'Bo');
    await refused(bo.contests.replay(id), 'no-entry');
    assert.deepEqual(await query(database, `select place from mg_parts where holder = '${id}'`), []);
    const again = await next('Ada');
    for (const game of ['memory', 'sudoku']) await refused(again.contests.start({ game }), 'spent');
    clock.passDays(2);
    await (await startServer({ database })).stop();
    assert.equal((await query(database, 'select id from mg_attempts')).length, 1);
  });

  it(
    'updates a watched board as others finish, and as the operator’s commands change it',
    patiently,
    async () => {
      const { people, database } = await open();
      const [watcher, ada, bo] = await people('Watcher Ada =1+"2"');
      const command = async (...words: string[]) =>
        (
          await promisify(execFile)(process.execPath, [
            'server/bin/main.mjs',
            ...words,
            '--database',
            database,
          ])
        ).stdout;
      const { shows, stop } = watch(watcher);
      await shows('');
      const { score, day } = await enterMemory(ada, clock);
      await enterMemory(bo, clock, 1);
      await shows('Ada =1+"2"');
      const [head, first, second] = (
        await command('export', 'Memory', `day=${day}`, 'difficulty=normal')
      ).split('\r\n');
      assert.equal(head, '\uFEFF"rank","name","score","time_ms","day","entry","player"');
      assert.ok(first.startsWith(`1,"Ada",${score},1000,`) && second.startsWith(`2,"'=1+""2""",`), second);
      const idsIn = (line: string) => line.replaceAll('"', '').split(',').slice(-2);
      for (const id of idsIn(second)) assert.match(id, /^'?[\da-f]+$/, 'an id could be taken for a flag');
      await command('rename', idsIn(second)[1], 'Plain', 'Bo');
      await refused(bo.rename('Rude'), 'fixed-name');
      await command('remove', idsIn(first)[0]);
      await shows('Plain Bo');
      assert.equal((await ada.contests.today(MEMORY)).contests[0]!.result!.reason, 'removed');
      await refused(ada.contests.start(MEMORY), 'spent');
      await command('bar', idsIn(second)[0]);
      await shows('');
      await assert.rejects(command('bar', 'nobody'), /there is no player or entry "nobody"/);
      stop();
    },
  );

  it('refuses a barred player and hides their entries, until the bar is lifted', async () => {
    const { people, next, games } = await open({ identify });
    const [bo, ada] = await people('Bo Ada');
    for (const me of [ada, bo]) await enterMemory(me, clock);
    await games.barPlayer('site:Ada');
    await refused(next('Ada'), 'barred');
    assert.equal(await namesOn(bo, { period: 'all' }), 'Bo');
    await games.barPlayer('site:Ada', false);
    await games.renamePlayer('site:Ada', 'Lovelace');
    assert.equal(await namesOn(await next('Ada'), { period: 'all' }), 'Lovelace Bo');
  });
}
