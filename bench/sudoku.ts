// Sudoku: the cost of a deal, and `solve` against klsudoku (native C++) on $REFERENCE_DIR/sudoku.txt.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { range } from '../src/games/shared/numbers.js';
import engine, { generate, solve } from '../src/games/sudoku/engine.js';
import { referencePath, withReference } from '../test/support/reference.js';
import { cpuMs } from './stone-match.js';

const DEALS = 200;
const TURNS = 9;
const PASSES_A_TURN = 5;
const TARGET_RATIO = 2;

const median = (values: number[]) => values.toSorted((one, other) => one - other)[values.length >> 1];

function timed(work: () => unknown): number {
  const before = cpuMs();
  work();
  return cpuMs() - before;
}

/** Installing it needs a C++ compiler and Python. */
function loadPeer(): { solve(puzzle: string): { solution: string } } {
  const folder = fileURLToPath(new URL('../.cache/peers/sudoku/', import.meta.url));
  if (!existsSync(`${folder}node_modules/klsudoku/build/Release/klsudoku.node`)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}package.json`, JSON.stringify({ private: true }));
    execSync('npm install klsudoku@1.3.5', { cwd: folder, stdio: 'inherit' });
  }
  return createRequire(folder)('klsudoku');
}

function race() {
  const peer = loadPeer();
  const lines = readFileSync(referencePath('sudoku.txt'), 'utf8').trim().split('\n');
  const puzzles = lines.map((line) => {
    const [puzzle, solution] = line.split(' ');
    assert.deepEqual(solve(puzzle), [solution]);
    assert.equal(peer.solve(puzzle).solution, solution);
    return puzzle;
  });
  const rateOf = (solver: (puzzle: string) => unknown) =>
    (1000 * PASSES_A_TURN * puzzles.length) /
    timed(() => range(PASSES_A_TURN).forEach(() => puzzles.forEach((puzzle) => solver(puzzle))));
  // Taking turns spreads any other load on the machine over both.
  const turns = range(TURNS).map(() => [rateOf(solve), rateOf(peer.solve)]);
  const [ours, theirs] = [0, 1].map((side) => Math.round(median(turns.map((turn) => turn[side]))));
  console.log(`solve: ${ours} puzzles a second; klsudoku: ${theirs}; ratio ${(ours / theirs).toFixed(2)}`);
  if (ours < TARGET_RATIO * theirs) process.exitCode = 1;
}

if (withReference.skip) console.log(`solve is not measured: ${withReference.skip}`);
else race();

for (const difficulty of engine.difficulties) {
  const times = range(DEALS).map((seed) => timed(() => generate({ seed, difficulty })));
  console.log(
    `${difficulty} deal: median ${median(times).toFixed(1)} ms, longest ${Math.max(...times).toFixed(1)}`,
  );
}
