import { OnlineError, type ContestChoice, type ContestStatus } from 'mini-games-panel/online/serving';
import type { Server } from 'socket.io';
import { findInvited } from '../invitations.js';
import type { Player } from '../players.js';
import { demandVersion } from '../refusals.js';
import { DAY_MS } from '../rooms/live-room.js';
import type { Services } from '../services.js';
import type { Handlers, Visitor } from '../visitor.js';
import { Attempts, shelfOf } from './attempts.js';
import { Boards } from './boards.js';
import { nameOfDay, today } from './calendar.js';
import { readContest } from './contest.js';
import { Teams } from './teams.js';
import { Watchers } from './watchers.js';

const LISTED_DAYS = 1000;

/** Daily contests, their boards and teams: the answer to each request, and a way to forget a player. */
export function createContests(services: Services, io: Server) {
  const { db, games, players, rates, rounds, limits, uptime } = services;
  const attempts = new Attempts(services);
  const boards = new Boards(services, attempts);
  const teams = new Teams(db, limits, io);
  const watchers = new Watchers(services);

  /** Pays for a request that reads, and gives the player's id if they have one. */
  async function look({ player }: Visitor): Promise<string | undefined> {
    await rates.spend('boards', player.key);
    if (!uptime.isCurrent) await uptime.beat();
    return players.idOf(player);
  }

  async function statusOf(choice: ContestChoice, player: Player, day: number): Promise<ContestStatus | null> {
    const contest = await readContest(games, choice).catch((error) =>
      error instanceof OnlineError && error.code === 'no-game' ? null : Promise.reject(error),
    );
    if (!contest) return null;
    const attempt = await attempts.current(player, contest.key, day);
    const result = attempt && (await boards.resultOf(attempt));
    const days = player.id ? await attempts.finishedDays(player.id, contest.key, day - LISTED_DAYS) : [];
    return {
      game: contest.engine.id,
      options: contest.options,
      status: !attempt ? 'unspent' : result ? 'done' : 'under-way',
      day: nameOfDay(attempt?.day ?? day),
      ...(result && { result, seed: attempt.deal.seed }),
      days: days.map(nameOfDay),
    };
  }

  const findTeam = (invitation: string, visitor: Visitor) =>
    findInvited(invitation, visitor, rates, (code) => teams.find(code), 'no-team');

  const handlers = {
    async 'contests.today'({ contests: asked }, visitor) {
      const day = today();
      const contests = [];
      for (const choice of asked) {
        await look(visitor);
        contests.push(await statusOf(choice, visitor.player, day));
      }
      return { day: nameOfDay(day), nextInMs: Math.max(0, (day + 1) * DAY_MS - Date.now()), contests };
    },

    async 'contests.start'(request, { player, address }) {
      await rates.spend('attempts', player.key);
      await rates.spend('attemptsByAddress', address);
      const contest = await readContest(games, request);
      const { rulesVersion, opponent } = contest.engine;
      demandVersion(request.rulesVersion, rulesVersion);
      demandVersion(request.opponentVersion, opponent?.version ?? 1);
      await players.enrol(player);
      const day = today();
      const earlier = await attempts.current(player, contest.key, day);
      const attempt = earlier ?? (await attempts.begin(player, contest, day));
      if (attempt.result) throw new OnlineError('spent');
      const { ms, lostMs } = attempts.clockOf(attempt);
      return {
        id: attempt.id,
        day: nameOfDay(attempt.day),
        deal: attempt.deal,
        log: await rounds.logOf(shelfOf(attempt)),
        isResumed: !!earlier,
        elapsedMs: ms - lostMs,
        pauses: attempts.pauses,
      };
    },

    async 'contests.send'({ id, ...upload }, { player }) {
      const attempt = await attempts.take(id, player.id ?? (await players.idOf(player)), upload);
      return (await boards.resultOf(attempt)) ?? null;
    },

    async 'contests.board'(query, visitor) {
      const player = await look(visitor);
      const members = query.team ? await teams.membersOf(query.team) : undefined;
      if (members && !members.includes(player ?? '')) throw new OnlineError('no-team');
      if (query.watch) watchers.add(visitor, (await readContest(games, query)).key);
      return boards.read(query, visitor.player, members);
    },

    'contests.unwatch': async ({ key }, visitor) => watchers.delete(visitor, key),

    async 'contests.replay'({ entry }, visitor) {
      await rates.spend('chores', visitor.player.key);
      await look(visitor);
      const attempt = await attempts.byId(entry);
      if (!attempt || !(await boards.resultOf(attempt))?.ranked) throw new OnlineError('no-entry');
      if (!(await boards.mayWatch(visitor.player, attempt.contest, attempt.day)))
        throw new OnlineError('not-yet');
      return { deal: attempt.deal, log: await rounds.logOf(shelfOf(attempt)) };
    },

    async 'teams.create'({ name, key }, { player, address }) {
      await rates.spend('rooms', player.key);
      await rates.spend('roomsByAddress', address);
      return teams.create(await players.enrol(player), name, key);
    },

    async 'teams.preview'({ invitation }, visitor) {
      return teams.show(await findTeam(invitation, visitor), await look(visitor));
    },

    async 'teams.join'({ invitation }, visitor) {
      await rates.spend('joins', visitor.player.key);
      return teams.join(await findTeam(invitation, visitor), await players.enrol(visitor.player));
    },

    async 'teams.list'(_, visitor) {
      const player = await look(visitor);
      return Promise.all((player ? await teams.idsOf(player) : []).map((team) => teams.show(team, player)));
    },

    async 'teams.leave'({ team }, visitor) {
      await rates.spend('joins', visitor.player.key);
      const player = await players.idOf(visitor.player);
      if (player) await teams.leave(team, player);
    },
  } satisfies Partial<Handlers>;

  async function forget(player: string): Promise<void> {
    await attempts.forget(player);
    for (const team of await teams.idsOf(player)) await teams.leave(team, player);
  }

  return { handlers, forget, sweep: () => attempts.sweep() };
}

export type Contests = ReturnType<typeof createContests>;
