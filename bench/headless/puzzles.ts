// Minesweeper, Match-3 and Huarong: whether their deals are fair, and the longest work without a break.
import { range } from '../../src/games/shared/numbers.js';
import { isClearable } from '../../test/games/minesweeper-logic.js';
import { atMost, built, figure, median, note, report, SEED, timed, timeSteps } from './harness.js';

const { createRound, nextInt, seedRandom } =
  await built<typeof import('../../src/core/index.js')>('core/index');
const { FIELDS, layMines } =
  await built<typeof import('../../src/games/minesweeper/engine.js')>('games/minesweeper/engine');
const { default: match3, LAST_LEVEL } =
  await built<typeof import('../../src/games/match3/engine.js')>('games/match3/engine');
const { default: huarong } =
  await built<typeof import('../../src/games/huarong/engine.js')>('games/huarong/engine');
const { findHint: findGroup } =
  await built<typeof import('../../src/games/match3/hint.js')>('games/match3/hint');
const { findHint: findPush } =
  await built<typeof import('../../src/games/huarong/hint.js')>('games/huarong/hint');

const MINEFIELDS = 200;
const HUARONG_BOARDS = 5;
const LONGEST_TASK_MS = 16;

const reportLongest = (what: string, times: number[]) =>
  atMost(
    what,
    times.reduce((one, other) => Math.max(one, other)),
    LONGEST_TASK_MS,
    ` ms at most, median ${figure(median(times))}`,
  );

const random = seedRandom(SEED);
const layings: number[] = [];
const fair = Object.entries(FIELDS).flatMap(([difficulty, { width, height }]) =>
  range(MINEFIELDS).filter((board) => {
    const request = { seed: `${SEED} ${board}`, difficulty, first: nextInt(random, width * height) };
    layings.push(timed(() => layMines(request)));
    return isClearable(layMines(request), request.first);
  }),
);
report(
  'Minesweeper boards that need no guess',
  `${fair.length} of ${layings.length}`,
  'all',
  fair.length === layings.length,
);
reportLongest('Minesweeper, laying a board', layings);

const round = createRound(match3, { seed: SEED, difficulty: 'hard' });
const [deals, groupSteps]: number[][] = [[], []];
while (!round.outcome) {
  const { level } = round.state;
  const { cell } = timeSteps(findGroup(round.state), groupSteps)!;
  const ms = timed(() => round.act(['clear', cell!]));
  if (round.state.level > level) deals.push(ms);
}
report(
  'Match-3 on hard, by its hints',
  `${round.outcome} on level ${round.state.level}`,
  `all ${LAST_LEVEL}`,
  round.outcome === 'won',
);
reportLongest('Match-3, dealing a level', deals);
reportLongest('Match-3, a step of a hint', groupSteps);

const pushSteps: number[] = [];
const moves = huarong.difficulties.map((difficulty) =>
  range(HUARONG_BOARDS).map((board) => {
    const round = createRound(huarong, { seed: `${SEED} ${board}`, difficulty });
    while (!round.outcome) round.act(['push', timeSteps(findPush(round.state), pushSteps)!.cell!]);
    return round.state.moves;
  }),
);
note('Huarong by its hints, 3×3 to 5×5', `a median of ${moves.map(median).join(', ')} moves`);
reportLongest('Huarong, a step of a hint', pushSteps);
