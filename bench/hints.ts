// Follows the hints through Match-3 and Huarong, timing the deals and the longest stretch of work without a break.
// The argument is the number of seeds for each difficulty.
import { createRound } from '../src/core/index.js';
import type { Task } from '../src/core/task.js';
import huarong from '../src/games/huarong/engine.js';
import { findHint as findPush } from '../src/games/huarong/hint.js';
import match3, { LAST_LEVEL } from '../src/games/match3/engine.js';
import { findHint as findGroup } from '../src/games/match3/hint.js';
import { range } from '../src/games/shared/numbers.js';
import { cpuMs } from './stone-match.js';

const SEEDS = Number(process.argv[2] ?? 3);
const PUZZLES_PER_SEED = 10;

/** Other programs inflate wall time and the compiler's threads inflate CPU time, so the smaller is kept. */
function timed<T>(times: number[], work: () => T): T {
  const [wall, cpu] = [performance.now(), cpuMs()];
  const result = work();
  times.push(Math.min(performance.now() - wall, cpuMs() - cpu));
  return result;
}

function run<T>(times: number[], task: Task<T>): T {
  for (;;) {
    const step = timed(times, () => task.next());
    if (step.done) return step.value;
  }
}

function summary(values: number[], digits = 2): string {
  const sorted = [...values].sort((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(digits)}, most ${sorted.at(-1)!.toFixed(digits)}`;
}

for (const difficulty of match3.difficulties) {
  const deals: number[] = [];
  const slices: number[] = [];
  const won = range(SEEDS).filter((seed) => {
    const round = createRound(match3, { seed, difficulty });
    while (!round.outcome) {
      const { level } = round.state;
      const { cell } = run(slices, findGroup(round.state))!;
      timed(deals, () => round.act(['clear', cell!]));
      if (round.state.level === level) deals.pop();
    }
    return round.outcome === 'won';
  }).length;
  console.log(
    `match3 ${difficulty}: ${won} of ${SEEDS} pass all ${LAST_LEVEL} levels; ms a deal: ${summary(deals)}; ms a hint slice: ${summary(slices)}`,
  );
  if (won < SEEDS) process.exitCode = 1;
}

for (const difficulty of huarong.difficulties) {
  const slices: number[] = [];
  const moves = range(SEEDS * PUZZLES_PER_SEED).map((seed) => {
    const round = createRound(huarong, { seed, difficulty });
    while (!round.outcome) round.act(['push', run(slices, findPush(round.state))!.cell!]);
    return round.state.moves;
  });
  console.log(
    `huarong ${difficulty}: moves in ${moves.length} puzzles: ${summary(moves, 0)}; ms a hint slice: ${summary(slices)}`,
  );
}
