// Rounds that are sent as they are played: many at once, the worst one, and the bytes of a race.
import { once } from 'node:events';
import { connect as connectTcp, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type Connection, type StreamedRound } from 'mini-games-panel/online';
import { createRound, nextInt, opponentMove, seedRandom, type Round } from '../../src/core/index.js';
import { botFor } from '../../test/games/bots.js';
import { loadEngine } from '../../test/support/catalog.js';
import { atMost, figure, note, quantile, report, SEED } from '../headless/harness.js';
import { cpuPerMove, startOurs } from './processes.js';
import { drawGame, ourBoard } from './tables.js';

const STREAMS = 1000;
const STREAMED_GAMES = ['dino', 'breakout', 'tanks', 'aim', 'pacman'];
const SECONDS = 10;
const UPLOAD_MS = 500;
const TICK_MS = 1000 / 60;

/** Plays the whole round at once, so that the benchmark's own bots take no time from the server later. */
async function playAhead(game: string, { seed, options }: StreamedRound, steer = botFor): Promise<Round> {
  const round = createRound(await loadEngine(game), { ...options, seed });
  const play = steer(round);
  for (; round.ticks < 60 * SECONDS && !round.outcome; round.step()) play();
  return round;
}

const soFar = ({ log }: Round, ticks: number) => ({ ticks, actions: log.filter(([tick]) => tick < ticks) });

/** Sends a round as a page would, at its true pace, and gives how long each upload took. */
async function stream(
  to: StreamedRound,
  round: Round,
  startedAt: number,
  everyMs: number,
): Promise<number[]> {
  const waits = new Map<Promise<void>, Promise<number>>();
  for (;;) {
    await sleep(everyMs);
    const now = performance.now();
    const ticks = Math.floor((now - startedAt) / TICK_MS);
    if (ticks >= round.ticks) return Promise.all(waits.values());
    // Calls that go as one upload share a promise.
    const stored = to.send(soFar(round, ticks));
    if (!waits.has(stored))
      waits.set(
        stored,
        stored.then(() => performance.now() - now),
      );
  }
}

export async function streams(): Promise<void> {
  const server = await startOurs();
  const people: Connection[] = [];
  while (people.length < STREAMS)
    people.push(...(await Promise.all(Array.from({ length: 100 }, () => connect(server.url)))));
  const label = `${figure(STREAMS)} streamed rounds`;
  async function startAll(difficulty: string) {
    const gameOf = (index: number) => STREAMED_GAMES[index % STREAMED_GAMES.length];
    const attempts = await Promise.all(
      people.map((me, index) => me.contests.start({ game: gameOf(index), difficulty })),
    );
    const rounds = await Promise.all(STREAMED_GAMES.map((game, index) => playAhead(game, attempts[index])));
    return attempts.map((attempt, index) => ({
      attempt,
      round: rounds[index % rounds.length],
      delay: (index * UPLOAD_MS) / STREAMS,
    }));
  }

  const played = await Promise.all(
    (await startAll('normal')).map(async ({ attempt, round, delay }) => {
      await sleep(delay);
      const waits = await stream(attempt, round, performance.now(), UPLOAD_MS + 10);
      return { waits, ...(await attempt.finish(round.replay())) };
    }),
  );
  const refused = played.filter(({ ranked }) => !ranked).length;
  const waits = played.flatMap((each) => each.waits);
  report(`${label}: unranked`, `${refused}`, 'none', !refused);
  note(
    `${label}: upload stored`,
    `median ${figure(quantile(waits, 0.5))} ms, p99 ${figure(quantile(waits, 0.99))} ms`,
  );

  // On a busy machine a page's uploads merge, and so cost less. Here each waits for the one before.
  const players = await startAll('easy');
  const cpuMs = await cpuPerMove(server, async () => {
    let uploads = 0;
    const sendAll = async ({ attempt, round, delay }: (typeof players)[number]) => {
      await sleep(delay + UPLOAD_MS);
      for (let ticks = UPLOAD_MS / TICK_MS; ticks < round.ticks; ticks += UPLOAD_MS / TICK_MS, uploads++)
        await attempt.send(soFar(round, Math.round(ticks)));
      if (attempt.result) throw new Error(`a round has stopped: ${attempt.result.reason}`);
    };
    await Promise.all(players.map(sendAll));
    return uploads;
  });
  atMost(`${label}: load`, (cpuMs * STREAMS) / UPLOAD_MS, 1, ` of a core (${figure(cpuMs)} ms an upload)`);
  note(`${label}: peak memory`, `${figure((await server.usage()).peakMb)} MB`);
  for (const me of people) me.close();
  await server.stop();
}

/** Nothing costs more to check than an expert's moves, all in one upload. */
export async function worstLog(): Promise<void> {
  const server = await startOurs();
  const choice = { game: 'othello', difficulty: 'expert' };
  const people = await Promise.all(Array.from({ length: 4 }, () => connect(server.url)));
  const attempts = await Promise.all(people.map((me) => me.contests.start(choice)));
  const round = createRound(await loadEngine(choice.game), { ...choice, seed: attempts[0].seed });
  while (!round.outcome) {
    if (round.awaitsOpponent) round.act(await opponentMove(round));
    else for (let cell = 0; !round.act(['place', cell]);) cell++;
  }
  async function timeMoves(): Promise<string> {
    const waits = [];
    for (let game = 0; game < 4; game++) {
      const board = await ourBoard(server.url);
      for (const cell of drawGame(SEED, 50)) {
        await sleep(10);
        const start = performance.now();
        await board.place(cell);
        waits.push(performance.now() - start);
      }
      board.close();
    }
    return `median ${figure(quantile(waits, 0.5))} ms, p99 ${figure(quantile(waits, 0.99))} ms`;
  }
  note('A room’s move, on a quiet server', await timeMoves());
  // They are cut off when the moves have been timed.
  for (const attempt of attempts) attempt.finish(round.replay()).catch(() => {});
  const beside = await timeMoves();
  note(`The same, beside ${attempts.filter(({ result }) => !result).length} of the worst logs`, beside);
  for (const me of people) me.close();
  await server.stop();
}

/** A hand that never rests: the mouse moves in every tick, by an amount that keeps changing. */
function restlessMouse(round: Round): () => void {
  const random = seedRandom(SEED);
  const shake = () => nextInt(random, 13) - 6;
  return () => {
    const sway = (period: number, most: number) =>
      Math.round(most * Math.sin(round.ticks / period)) + shake();
    if (round.engine.id === 'breakout') return void round.act(['place', 200 + sway(15, 150)]);
    round.act(['turn', sway(10, 60), sway(17, 30)]);
    round.act(['fire']);
  };
}

export async function raceBytes(): Promise<void> {
  const server = await startOurs();
  for (const [game, steer] of [
    ['aim', restlessMouse],
    ['breakout', restlessMouse],
    ['tanks', botFor],
  ] as const) {
    let bytes = 0;
    const meter = createServer((client) => {
      const upstream = connectTcp(+new URL(server.url).port, '127.0.0.1');
      for (const socket of [client, upstream])
        socket.on('data', (data) => (bytes += data.length)).on('error', () => {});
      client.pipe(upstream).pipe(client);
    });
    await once(meter.listen(0, '127.0.0.1'), 'listening');
    const urls = [`http://127.0.0.1:${meter.address().port}`, ...Array<string>(7).fill(server.url)];
    const people = await Promise.all(urls.map((url) => connect(url)));
    const room = await people[0].rooms.create({ game });
    const races = await Promise.all(people.map(async (me) => me.race(await me.rooms.join(room.invitation))));
    await room.start();
    while (!races.every((race) => race.round)) await sleep(10);
    const round = await playAhead(game, races[0].round!, steer);
    await sleep(races[0].startsInMs);
    bytes = 0;
    const start = performance.now();
    await Promise.all(races.map((race) => stream(race.round!, round, start, 50)));
    const moves = figure((60 * round.log.length) / round.ticks);
    atMost(
      `A race of eight in ${game}, up and down`,
      bytes / (performance.now() - start),
      2,
      ` KB/s at ${moves} moves a second`,
    );
    for (const me of people) me.close();
    meter.close();
  }
  await server.stop();
}
