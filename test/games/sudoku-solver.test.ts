import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createRound, nextInt, seedRandom, shuffle } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import { range } from '../../src/games/shared/numbers.js';
import { gradeOf } from '../../src/games/sudoku/deal.js';
import engine, { generate, solve } from '../../src/games/sudoku/engine.js';
import { parseGrid } from '../../src/games/sudoku/notation.js';
import { TECHNIQUES, nextStep, takeStep } from '../../src/games/sudoku/techniques.js';
import { candidatesOf } from '../../src/games/sudoku/units.js';
import { referencePath, withReference } from '../support/reference.js';

const placeOf = (cell: number) => [
  cell % 9,
  Math.floor(cell / 9),
  `${Math.floor(cell / 27)}${Math.floor(cell / 3) % 3}`,
];
const SEEN = range(81).map((cell) =>
  range(81).filter(
    (other) => other !== cell && placeOf(cell).some((unit, at) => unit === placeOf(other)[at]),
  ),
);
const optionsAt = (grid: string[], cell: number) =>
  [...'123456789'].filter((digit) => SEEN[cell].every((other) => grid[other] !== digit));

/** Plain backtracking that shares nothing with the game's solver. It stops at two. */
function countSolutions(grid: string[]): number {
  const empty = range(81).filter((cell) => grid[cell] === '.');
  if (!empty.length) return 1;
  const [cell, options] = empty
    .map((at) => [at, optionsAt(grid, at)] as const)
    .reduce((best, next) => (next[1].length < best[1].length ? next : best));
  let count = 0;
  for (const digit of options) if (count < 2) count += countSolutions(grid.with(cell, digit));
  return Math.min(count, 2);
}

const completes = (puzzle: string, solution: string) =>
  [...solution].every(
    (digit, cell) => `${optionsAt([...solution], cell)}` === digit && ['.', digit].includes(puzzle[cell]),
  );

test('solve finds the published solution of each hard puzzle, and no other', withReference, () => {
  const lines = readFileSync(referencePath('sudoku.txt'), 'utf8').trim().split('\n');
  assert.equal(lines.length, 200);
  for (const [puzzle, solution] of lines.map((line) => line.split(' ')))
    assert.deepEqual(solve(puzzle), [solution]);
});

test('solve agrees with plain backtracking on grids with no solution, one and several', () => {
  const random = seedRandom('grids');
  const counts = range(60).map((seed) => {
    const grid = [...generate({ seed })];
    for (const cell of shuffle(random, range(81)).slice(0, 12)) grid[cell] = '.';
    const options = optionsAt(grid, grid.indexOf('.'));
    grid[grid.indexOf('.')] = options[nextInt(random, options.length)];
    const solutions = solve(grid.join(''));
    assert.equal(new Set(solutions).size, countSolutions(grid));
    assert.ok(solutions.every((solution) => completes(grid.join(''), solution)));
    return solutions.length;
  });
  assert.deepEqual([...new Set(counts)].sort(), [0, 1, 2]);
});

test('solve copes with an empty grid, repeated givens and a well-hidden contradiction', () => {
  assert.equal(solve('0'.repeat(81)).length, 2);
  for (const cell of [1, 9, 10, 72])
    assert.deepEqual(solve([...'5'.padEnd(81, '.')].with(cell, '5').join('')), []);
  // In the bottom middle box, 1, 2 and 3 have only two cells between them.
  const crowded = `
    ... 1.. ...
    ... 2.. ...
    ... 3.. ...
    ... ..1 ...
    ... ..2 ...
    ... ..3 ...
    ... ... ...
    ... ... ...
    ... .4. ...`;
  assert.deepEqual(solve(crowded), []);
});

Object.entries({ easy: 45, normal: 35, hard: 30, expert: 26 }).forEach(([difficulty, givens], grade) => {
  test(`${difficulty} puzzles have ${givens} givens, one solution and the grade of their name`, () => {
    for (const seed of range(4)) {
      const puzzle = generate({ seed, difficulty });
      assert.equal(puzzle.replaceAll('.', '').length, givens);
      assert.equal(countSolutions([...puzzle]), 1);
      assert.equal(finish(gradeOf(parseGrid(puzzle))), grade);
    }
  });
});

test('a seed fixes the puzzle, which generate and a round agree on', () => {
  const request = { seed: 'club', difficulty: 'hard' };
  assert.deepEqual(createRound(engine, request).state.givens, parseGrid(generate(request)));
  // If this changes, so must rulesVersion.
  assert.equal(
    generate(request),
    '.9.4....1..4..68......9..5.4.6.71.8...16.93...3.84.1.6.6..2......25..4..7....8.1.',
  );
  assert.notEqual(generate(), generate());
  assert.throws(() => generate({ difficulty: 'evil' }), /"evil" is not one of/);
});

test('every technique is met, and none ever strikes out a true digit or writes a false one', () => {
  const fruitful = new Set<string>();
  for (const seed of range(8)) {
    const puzzle = generate({ seed, difficulty: 'expert' });
    const solution = parseGrid(solve(puzzle)[0]);
    const candidates = candidatesOf(parseGrid(puzzle));
    for (let step; (step = nextStep(candidates)); takeStep(candidates, step)) {
      for (const { name, find } of step.write ? [step.technique] : TECHNIQUES) {
        for (const { write, strike } of find(candidates)) {
          if (write) assert.equal(write[1], solution[write[0]], name);
          for (const [cell, digit] of strike) assert.notEqual(digit, solution[cell], name);
          if (write || strike.length) fruitful.add(name);
        }
      }
    }
  }
  assert.deepEqual([...fruitful].sort(), TECHNIQUES.map(({ name }) => name).sort());
});
