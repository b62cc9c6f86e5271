import { setTimeout as sleep } from 'node:timers/promises';
import { atMost, figure, note, quantile } from '../headless/harness.js';
import { startOurs } from './processes.js';
import { drawGame, ourBoard, type Board } from './tables.js';

const ROOMS = 5000;
const OPENED_AT_ONCE = 100;
const EVERY_MS = 5000;
const MOVES = 8;

export async function capacity(): Promise<void> {
  const server = await startOurs();
  const boards: Board[] = [];
  while (boards.length < ROOMS)
    boards.push(...(await Promise.all(Array.from({ length: OPENED_AT_ONCE }, () => ourBoard(server.url)))));
  const games = boards.map((_, index) => drawGame(`room ${index}`, MOVES));

  const waits: number[] = [];
  const before = await server.usage();
  const start = performance.now();
  await Promise.all(
    boards.map(async (board, index) => {
      for (const [move, cell] of games[index].entries()) {
        // Counted from when the move was due, so that a slow answer cannot hide by delaying the next.
        const dueAt = start + (move + (index + 1) / ROOMS) * EVERY_MS;
        await sleep(Math.max(0, dueAt - performance.now()));
        await board.place(cell);
        waits.push(performance.now() - dueAt);
      }
    }),
  );
  const { cpuMs, peakMb } = await server.usage();
  const label = `${figure(ROOMS)} rooms, ${figure(2 * ROOMS)} sockets`;
  atMost(`${label}: p99`, quantile(waits, 0.99), 100, ` ms (median ${figure(quantile(waits, 0.5))})`);
  atMost(`${label}: peak memory`, peakMb, 1000, ' MB');
  note(`${label}: load`, `${figure((cpuMs - before.cpuMs) / (performance.now() - start))} of a core`);
  for (const board of boards) board.close();
  await server.stop();
}
