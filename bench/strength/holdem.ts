// The regulars' strength, in big blinds per 100 duplicate-dealt hands with 95% intervals.
// Arguments name the parts: `baselines`, `regulars`, `sliders` and `solver`. Fails if a claim does not hold.
import type { DuplicateOptions, Totals } from '../../src/holdem/index.js';
import { BASELINES } from '../../test/holdem/baselines.js';
import { SLIDER_STATISTICS } from '../../test/holdem/slider-statistics.js';
import { built, chosen, SEED } from '../headless/harness.js';

const { finish, mergeTotals, playDuplicate, REGULARS, solvePushFold, styleOf, winRate } =
  await built<typeof import('../../src/holdem/index.js')>('holdem/index');
const { sampleMatchups } =
  await built<typeof import('../../src/holdem/agents/matchups.js')>('holdem/agents/matchups');
const { exploitabilityOf } =
  await built<typeof import('../../src/holdem/agents/push-fold.js')>('holdem/agents/push-fold');

/** The players forget each other after this many deals. */
const SESSION_DEALS = 250;
const HEADS_UP_SESSIONS = 20;
const RING_SESSIONS = 120;
const SLIDER_DEALS = 1500;
const FRESH_BOARDS = 30_000;
const EVERY_REGULAR_BEATS = [
  'always call',
  'always raise the pot',
  'always min-raise',
  'always shove',
  'random',
];

function play(players: DuplicateOptions['players'], sessions: number): Totals {
  return Array.from(
    { length: sessions },
    (_, session) =>
      finish(playDuplicate({ players, seed: `${SEED}/${session}`, deals: SESSION_DEALS })).totals,
  ).reduce(mergeTotals);
}

function claim(holds: boolean, text: string): string {
  if (!holds) process.exitCode = 1;
  return holds ? text : `${text} MISSED`;
}

function rateOf(totals: Totals, player: number, mustWin = false): string {
  const { rate, margin } = winRate(totals.won[player], totals);
  return claim(!mustWin || rate > margin, `${rate.toFixed(0)} ± ${margin.toFixed(0)}`);
}

const percent = (share: number) => Math.round(100 * share);

function baselines(): void {
  const rows = Object.entries(BASELINES).map(([name, baseline]) => {
    const cells = REGULARS.flatMap(({ id, version }, index) =>
      !index || EVERY_REGULAR_BEATS.includes(name)
        ? [[id, rateOf(play([version, baseline], HEADS_UP_SESSIONS), 0, true)]]
        : [],
    );
    return [name, Object.fromEntries(cells)];
  });
  console.log(`Heads-up, ${2 * HEADS_UP_SESSIONS * SESSION_DEALS} hands each`);
  console.table(Object.fromEntries(rows));
}

function regulars(): void {
  const versions = REGULARS.map((regular) => regular.version);
  const ring = play(versions, RING_SESSIONS);
  const rows = REGULARS.map(({ id, version }, player) => [
    id,
    {
      'six-handed': rateOf(ring, player),
      [`${REGULARS[0].id} heads-up`]: player
        ? rateOf(play([versions[0], version], 4 * HEADS_UP_SESSIONS), 0)
        : '',
      ...Object.fromEntries(
        Object.entries(styleOf(ring.tallies[player])).map(([name, share]) => [name, percent(share)]),
      ),
    },
  ]);
  console.log(`${ring.hands} hands six-handed, ${8 * HEADS_UP_SESSIONS * SESSION_DEALS} heads-up`);
  console.table(Object.fromEntries(rows));
}

function sliders(): void {
  for (const [slider, { statistic, measure }] of Object.entries(SLIDER_STATISTICS)) {
    const values = [0, 25, 50, 75, 100].map((value) => measure(value, SLIDER_DEALS));
    const rises = values.every((value, index) => !index || value > values[index - 1]);
    console.log(`${slider}, ${statistic}: ${claim(rises, values.map(percent).join(', '))}`);
  }
}

/** The solver's own figure trusts its sample of boards, so the strategy is also tried on a larger, fresh one. */
function solver(): void {
  const fresh = finish(sampleMatchups(FRESH_BOARDS, SEED));
  const rows = [2, 5, 10, 15].map((stack) => {
    const solution = finish(solvePushFold({ stack }));
    return {
      stack,
      'push %': (100 * solution.pushShare).toFixed(1),
      'call %': (100 * solution.callShare).toFixed(1),
      'exploitability, bb/100': (100 * solution.exploitability).toFixed(4),
      'on fresh boards': (100 * exploitabilityOf(fresh, { stack }, solution)).toFixed(4),
    };
  });
  console.table(rows);
}

console.log(`SEED=${SEED}`);
for (const part of chosen({ baselines, regulars, sliders, solver })) part();
