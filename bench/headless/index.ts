// The engines without a page, on the built package. Arguments name the parts to run.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { chosen, SEED } from './harness.js';

const PARTS = ['replays', 'links', 'evaluator', 'holdem', 'sudoku', 'puzzles', 'othello', 'gomoku'];

console.log(`Engines, with SEED=${SEED}`);
// A process for each, so that none runs in code that was compiled for another.
for (const part of chosen(Object.fromEntries(PARTS.map((name) => [name, name])))) {
  const file = fileURLToPath(new URL(`${part}.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', file], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
