// Othello's move generator, search and solver. The argument is the most empty squares of an endgame to solve.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Search } from '../../src/games/othello/search.js';
import { PERFT_COUNTS, perft, readEndgames } from '../../test/games/othello-support.js';
import { referencePath, withReference } from '../../test/support/reference.js';
import { atMost, built, figure, note, report, stopwatch, sum } from './harness.js';
import { timeExpert } from './search.js';

const { default: engine, solve } =
  await built<typeof import('../../src/games/othello/engine.js')>('games/othello/engine');
const { prototype } = (
  await built<typeof import('../../src/games/othello/search.js')>('games/othello/search')
).Search;
const bitboard = await built<typeof import('../../src/games/othello/bitboard.js')>('games/othello/bitboard');

const REQUIRED_EMPTIES = 20;
const MAX_EMPTIES = Number(process.argv[2] ?? REQUIRED_EMPTIES);
const LONGEST_SOLVE_MS = 30_000;

// Each search counts its nodes, and is started through `rank`.
const searches = new Set<Search>();
const { rank } = prototype;
prototype.rank = function (...values) {
  searches.add(this);
  return rank.apply(this, values);
};

/** The milliseconds that it takes, or Infinity once it has had the longest time allowed. */
async function timeSolve({
  position,
  score,
  bestMoves,
}: ReturnType<typeof readEndgames>[0]): Promise<number> {
  const elapsed = stopwatch();
  const deadline = new AbortController();
  const watch = setInterval(() => elapsed() > LONGEST_SOLVE_MS && deadline.abort(), 100);
  try {
    const found = await solve(position, { signal: deadline.signal });
    assert.ok(
      found.score === score && bestMoves.includes(found.move),
      `${position}: found ${found.move} ${found.score}`,
    );
    return elapsed();
  } catch (error) {
    if (!deadline.signal.aborted) throw error;
    return Infinity;
  } finally {
    clearInterval(watch);
  }
}

async function solveEndgames(): Promise<void> {
  const endgames = readEndgames(readFileSync(referencePath('othello.txt'), 'utf8'));
  const times = [];
  searches.clear();
  for (const endgame of endgames.filter(({ empties }) => empties <= REQUIRED_EMPTIES))
    times.push(await timeSolve(endgame));
  const nodes = sum([...searches].map((search) => search.nodes));
  note('Othello endgame search', `${figure(nodes / sum(times) / 1000)} million nodes a second`);
  atMost(
    `Othello, ${times.length} endgames of up to ${REQUIRED_EMPTIES} empties`,
    Math.max(...times),
    LONGEST_SOLVE_MS,
    ' ms at most',
  );

  for (const endgame of endgames.filter(
    ({ empties }) => empties > REQUIRED_EMPTIES && empties <= MAX_EMPTIES,
  )) {
    searches.clear();
    const ms = await timeSolve(endgame);
    note(
      `Othello endgame, ${endgame.empties} empties`,
      ms < Infinity ? `${figure(ms / 1000)} s` : 'not solved in time',
    );
  }
}

await timeExpert('Othello', engine, () => [...searches]);
if (withReference.skip) note('Othello endgames', `skipped: ${withReference.skip}`);
else await solveEndgames();

const leaves = perft(PERFT_COUNTS.length, bitboard);
report(
  `Othello perft ${PERFT_COUNTS.length}`,
  `${leaves} lines`,
  `${PERFT_COUNTS.at(-1)}`,
  leaves === PERFT_COUNTS.at(-1),
);
