import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nextInt, pick } from '../../src/core/index.js';
import * as gomoku from '../../src/games/gomoku/engine.js';
import { layMines } from '../../src/games/minesweeper/engine.js';
import * as othello from '../../src/games/othello/engine.js';
import { range } from '../../src/games/shared/numbers.js';
import { generate, solve } from '../../src/games/sudoku/engine.js';
import { CELLS, isInConflict } from '../../src/games/sudoku/units.js';
import { evaluate, parseCards } from '../../src/holdem/index.js';
import { cases, damage, damageText, oddValues, readOrRefuse } from '../support/damage.js';

const PUZZLE = generate({ seed: 'fuzz', difficulty: 'hard' });
const ENDGAME = `${'XO'.repeat(12)}${'OOX'.repeat(11)}X${'-'.repeat(6)} X`;
const REQUEST = { difficulty: 'normal', seed: 'fuzz' };

/** Each function, with arguments that it accepts. */
const CALLS: Record<string, [(...values: never[]) => unknown, ...unknown[]]> = {
  'Sudoku solve': [solve, PUZZLE],
  generate: [generate, REQUEST],
  layMines: [layMines, { ...REQUEST, first: 40 }],
  'Othello solve': [othello.solve, ENDGAME],
  'Othello chooseMove': [othello.chooseMove, ENDGAME, REQUEST],
  'Gomoku chooseMove': [gomoku.chooseMove, [112, 113, 97], { ...REQUEST, difficulty: 'easy' }],
  parseCards: [parseCards, 'As Kd 10♥'],
};

for (const [name, [call, ...good]] of Object.entries(CALLS)) {
  test(`${name} answers or gives a clear reason, whatever its arguments`, async () => {
    const attempt = (values: unknown[]) =>
      readOrRefuse(JSON.stringify(values), () => Reflect.apply(call, undefined, values));
    assert.notEqual(await attempt(good), undefined);
    for (const value of [undefined, NaN, 'x'.repeat(10_000), ...oddValues()]) {
      for (const place of good.keys()) await attempt(good.with(place, value));
    }
    for (const [random] of cases(100)) {
      const place = nextInt(random, good.length);
      await attempt(good.with(place, damage(good[place], random)));
    }
  });
}

test('evaluate takes five to seven different cards and nothing else', () => {
  for (const value of [undefined, ...oddValues()]) {
    assert.throws(() => Reflect.apply(evaluate, undefined, [value]), /five to seven different cards/);
  }
  const numbers = [...range(54), -1, 0.5, NaN, 1e9];
  for (const [random] of cases(3000)) {
    const cards = range(nextInt(random, 10)).map(() => pick(random, numbers));
    const isHand = cards.every((card, at) => card in range(52) && cards.indexOf(card) === at);
    if (isHand && cards.length >= 5 && cards.length <= 7) assert.ok(evaluate(cards) > 0);
    else assert.throws(() => evaluate(cards), /five to seven different cards/);
  }
});

function assertSolves(solution: string, puzzle = ''): void {
  const digits = [...solution].map(Number);
  assert.ok(
    CELLS.every((cell) => digits[cell] && !isInConflict(digits, cell)),
    solution,
  );
  assert.ok(
    [...puzzle].every((mark, cell) => mark === '.' || mark === solution[cell]),
    puzzle,
  );
}

test('a damaged grid in any notation is refused with a clear reason, or gets true solutions', async () => {
  const rows = PUZZLE.match(/.{9}/g)!;
  const notations = [
    rows.join('\r\n').replaceAll('.', '-'),
    rows.map((row) => [...row].join().replaceAll('.', '')).join('\n'),
    `Grid 01\n${rows.map((row) => row.replace(/.../g, '$& | ')).join('\n------+------\n')}`,
  ];
  for (const notation of notations) assert.deepEqual(solve(notation), solve(PUZZLE));
  for (const [random, name] of cases(1500)) {
    const solutions = await readOrRefuse(name, () => solve(damageText(pick(random, notations), random)));
    for (const solution of solutions ?? []) assertSolves(solution);
  }
});

test('sparse grids of scattered digits, which can trap a solver for minutes, are all answered', () => {
  const counts = new Set<number>();
  for (const [random] of cases(1500)) {
    const digits = CELLS.map(() => 0);
    for (const cell of range(10 + nextInt(random, 25)).map(() => nextInt(random, 81))) {
      digits[cell] = 1 + nextInt(random, 9);
      if (isInConflict(digits, cell)) digits[cell] = 0;
    }
    const puzzle = digits.join('').replaceAll('0', '.');
    const solutions = solve(puzzle);
    counts.add(solutions.length);
    for (const solution of solutions) assertSolves(solution, puzzle);
  }
  assert.ok(counts.has(0) && counts.has(2));
});
