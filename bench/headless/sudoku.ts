// Sudoku's `solve` against klsudoku (native C++: installing it needs a compiler and Python), and the cost of a deal.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { seedRandom, shuffle } from '../../src/core/random.js';
import { range } from '../../src/games/shared/numbers.js';
import { referencePath, withReference } from '../../test/support/reference.js';
import { atLeast, built, figure, median, note, peers, race, SEED, timed } from './harness.js';

const {
  default: engine,
  generate,
  solve,
} = await built<typeof import('../../src/games/sudoku/engine.js')>('games/sudoku/engine');

const DEALS = 100;
const DISGUISES = 5;
const random = seedRandom(SEED);

/** The same puzzle with its bands, stacks, rows, columns and digits in another order. */
function disguise(puzzle: string): string {
  const [rows, columns] = range(2).map(() =>
    shuffle(random, range(3)).flatMap((band) => shuffle(random, range(3)).map((line) => 3 * band + line)),
  );
  const digits = shuffle(random, [...'123456789']);
  return rows
    .flatMap((row) => columns.map((column) => digits[+puzzle[9 * row + column] - 1] ?? '.'))
    .join('');
}

function racePeer(name: string, originals: string[]): void {
  const peer = peers('sudoku', { klsudoku: '1.3.5' }, { native: true })('klsudoku');
  const puzzles = range(DISGUISES).flatMap(() => originals.map(disguise));
  for (const puzzle of puzzles) assert.deepEqual(solve(puzzle), [peer.solve(puzzle).solution]);
  const [ours, theirs] = race(puzzles.length, [
    () => puzzles.forEach((puzzle) => solve(puzzle)),
    () => puzzles.forEach((puzzle) => peer.solve(puzzle)),
  ]);
  atLeast(`Sudoku solver, ${name}`, ours / theirs, 2, `× klsudoku, ${figure(ours)} a second`);
}

for (const difficulty of engine.difficulties) {
  const times = range(DEALS).map((deal) => timed(() => generate({ seed: `${SEED} ${deal}`, difficulty })));
  note(
    `Sudoku deal, ${difficulty}`,
    `median ${figure(median(times))} ms, most ${figure(Math.max(...times))}`,
  );
}

if (withReference.skip) note('Sudoku solver, hard puzzles', `skipped: ${withReference.skip}`);
else {
  const lines = readFileSync(referencePath('sudoku.txt'), 'utf8').trim().split('\n');
  racePeer(
    'hard puzzles',
    lines.map((line) => line.split(' ')[0]),
  );
}
racePeer(
  'our expert deals',
  range(DEALS).map((deal) => generate({ seed: `${SEED} ${deal}`, difficulty: 'expert' })),
);
