// Players for rounds that a server deals, and a clock that they can hurry.
import assert from 'node:assert/strict';
import type { Connection, ContestChoice, RaceRoom, StreamedRound } from 'mini-games-panel/online';
import { createRound, type Engine, type Round } from '../../src/core/index.js';
import { playThrough } from '../../src/core/play-through.js';
import { finish } from '../../src/core/task.js';
import { botFor } from '../games/bots.js';
import { loadEngine } from './catalog.js';
import { query } from './query.js';
import { arrive } from './server.js';

export const DAY_MS = 24 * 3600_000;
export const TICK_MS = 1000 / 60;

/** The date of this process, and so of its servers. It stands still until it is moved, and is always a Wednesday's noon at first. */
export function holdClock() {
  const clock = {
    now: Date.parse('2030-01-02T12:00Z'),
    pass: (ms: number) => void (clock.now += Math.round(ms)),
    /** To a time of the next day, or of a later one. */
    passDays: (days = 1, hour = 12) =>
      void (clock.now = (Math.floor(clock.now / DAY_MS) + days) * DAY_MS + hour * 3600_000),
    /** A server takes a leap in time for an outage, unless some node says that it was up. */
    vouchFor: (database: string) => query(database, `insert into mg_nodes values ('witness', 1e15)`),
  };
  Date.now = () => clock.now;
  return clock;
}

export type Clock = ReturnType<typeof holdClock>;

/** The round as the server has it. */
export const rebuild = (engine: Engine, { sent }: StreamedRound): Round => finish(playThrough(engine, sent));

export async function begin(me: Connection, choice: ContestChoice | string) {
  const asked = typeof choice === 'string' ? { game: choice } : choice;
  const attempt = await me.contests.start(asked);
  const engine = await loadEngine(asked.game);
  return { attempt, engine, round: rebuild(engine, attempt) };
}

/** Lets a game's bot play for so many ticks. */
export function playFor(round: Round, ticks: number): void {
  const play = botFor(round);
  for (const until = round.ticks + ticks; round.ticks < until && !round.outcome; round.step()) play();
}

/** The flips that solve a round of Memory. */
export function pairsOf(round: Round): ['flip', number][] {
  assert.ok('cards' in round.state && Array.isArray(round.state.cards), 'it is no round of Memory');
  const { cards } = round.state;
  return [...cards.keys()].sort((one, other) => cards[one] - cards[other]).map((cell) => ['flip', cell]);
}

/** Solves Memory after so many misses, each of which costs points. */
export function solveMemory(round: Round, misses = 0): void {
  const flips = pairsOf(round);
  for (let miss = 0; miss < misses; miss++) for (const flip of [flips[0], flips[2]]) round.act(flip);
  for (const flip of flips) round.act(flip);
}

/** Today's Memory from start to finish, in so long. */
export async function enterMemory(me: Connection, clock: Clock, misses = 0, ms = 1000) {
  const { attempt, round } = await begin(me, 'memory');
  solveMemory(round, misses);
  clock.pass(ms);
  return attempt.finish(round.replay());
}

export const anotherRound = (engine: Engine, { options, seed }: StreamedRound, changes = {}): Round =>
  createRound(engine, { ...options, seed, ...changes });

/** Resolves to the first thing that `look` finds, asking again at each change. */
export function until<T>(source: { subscribe(listener: () => void): () => void }, look: () => T) {
  return new Promise<NonNullable<T>>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`it never came to ${look}`)), 30_000);
    const check = () => {
      const found = look();
      if (!found) return;
      clearTimeout(timer);
      stop();
      resolve(found);
    };
    const stop = source.subscribe(check);
    check();
  });
}

/** A race whose countdown has begun, with a player at each address. */
export async function startRace(urls: string[], game: string, options = {}) {
  const engine = await loadEngine(game);
  const people = await Promise.all(urls.map((url, seat) => arrive(url, `Racer ${seat}`)));
  const rooms = [await people[0].rooms.create({ game, options })];
  for (const me of people.slice(1)) rooms.push(await me.rooms.join(rooms[0].invitation));
  const races = people.map((me, seat) => me.race(rooms[seat]));
  await rooms[0].start();
  return Promise.all(
    races.map(async (race, seat) => {
      const stream = await until(race, () => race.round);
      // Each is a race's room.
      return {
        me: people[seat],
        room: rooms[seat] as RaceRoom,
        race,
        stream,
        round: rebuild(engine, stream),
      };
    }),
  );
}
