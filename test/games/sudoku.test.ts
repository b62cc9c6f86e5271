import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createRound } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import { range } from '../../src/games/shared/numbers.js';
import engine from '../../src/games/sudoku/engine.js';
import { findHint } from '../../src/games/sudoku/hint.js';
import { digitsIn, isInConflict } from '../../src/games/sudoku/units.js';
import { checkRandomPlay, recordEffects } from '../support/engines.js';
import { referencePath, withReference } from '../support/reference.js';

const DRAWN = `
  . . . | 4 5 6 | 7 8 9
  4 5 6 | 7 8 9 | 1 2 3
  7 8 9 | 1 2 3 | 4 5 6
  ------+-------+------
  . 3 1 | 5 6 4 | 8 9 7
  5 6 4 | 8 9 7 | 2 3 1
  8 9 7 | 2 3 1 | 5 6 4
  ------+-------+------
  . 1 2 | 6 4 5 | 9 7 8
  6 4 5 | 9 7 8 | 3 1 2
  9 7 8 | 3 1 2 | 6 4 5`;
const ANSWERS = [
  [0, 1],
  [1, 2],
  [2, 3],
  [27, 2],
  [54, 3],
];
const drawnRound = () => createRound(engine, { puzzle: DRAWN });

test('givens cannot be written over, noted or erased', () => {
  const round = drawnRound();
  assert.deepEqual(
    [round.act(['write', 3, 1]), round.act(['note', 3, 1]), round.act(['erase', 3])],
    [false, false, false],
  );
});

test('a repeated digit is taken, and both it and its twin are in conflict until it is erased', () => {
  const round = drawnRound();
  const conflicts = () => range(81).filter((cell) => isInConflict(round.state.digits, cell));
  assert.ok(round.act(['write', 1, 3]));
  assert.deepEqual(conflicts(), [1, 28]);
  assert.ok(round.act(['erase', 1]));
  assert.deepEqual(conflicts(), []);
});

test('a full grid wins only without conflicts, and scores 1000 less two a second', () => {
  const round = drawnRound();
  round.step(100 * 60);
  for (const [cell, digit] of ANSWERS) round.act(['write', cell, cell === 54 ? 9 : digit]);
  assert.deepEqual([round.outcome, round.score], [null, 0]);
  round.act(['write', 54, 3]);
  assert.deepEqual([round.outcome, round.score], ['won', 800]);
});

test('finishing a unit is reported with its cells', () => {
  const round = drawnRound();
  const effects = recordEffects(round);
  round.act(['write', 1, 2]);
  assert.deepEqual(effects.at(-1), { type: 'complete', cell: 1, cells: range(9).map((row) => row * 9 + 1) });
});

test('notes toggle, give way to a digit that they see, and come back with undo', () => {
  const round = drawnRound();
  for (const digit of [1, 2, 7, 7]) round.act(['note', 0, digit]);
  assert.deepEqual(digitsIn(round.state.notes[0]), [1, 2]);
  round.act(['write', 1, 2]);
  assert.deepEqual(digitsIn(round.state.notes[0]), [1]);
  round.act(['undo']);
  assert.deepEqual(digitsIn(round.state.notes[0]), [1, 2]);
});

test('a digit in conflict costs no notes', () => {
  const round = drawnRound();
  round.act(['note', 0, 3]);
  round.act(['note', 1, 2]);
  round.act(['write', 1, 3]);
  assert.deepEqual(round.state.notes.slice(0, 2).map(digitsIn), [[3], [2]]);
});

test("filling notes leaves the player's own alone", () => {
  const round = drawnRound();
  round.act(['note', 1, 9]);
  assert.ok(round.act(['noteAll']));
  assert.deepEqual(round.state.notes.slice(0, 4).map(digitsIn), [[1, 2, 3], [9], [3], []]);
  assert.equal(round.act(['noteAll']), false);
});

test('a hint points at a wrong entry before anything else, even one without a conflict', () => {
  const round = drawnRound();
  round.act(['write', 0, 2]);
  assert.deepEqual(finish(findHint(round.state)), {
    text: 'hint.wrong',
    values: { digit: 2 },
    cell: 0,
    digit: 0,
  });
});

test('a hint for a hidden single shows the digits that shut the other cells', () => {
  const { text, cell, digit, because } = finish(findHint(drawnRound().state));
  assert.deepEqual([text, cell, digit, because], ['hint.boxSingle', 0, 1, [55, 29]]);
});

/** Follows hints to the end, and returns the texts that they used. */
function followHints(request: Parameters<typeof createRound>[1]): string[] {
  const round = createRound(engine, request);
  const used = [];
  while (!round.outcome) {
    const { text, cell, digit } = finish(findHint(round.state));
    assert.ok(round.act(['write', cell, digit]));
    used.push(text);
  }
  assert.equal(round.outcome, 'won');
  return used;
}

test('hints finish a dealt puzzle by the techniques of its difficulty, never by trial', () => {
  for (const seed of range(4)) {
    const used = (difficulty: string) => followHints({ seed, difficulty }).join();
    assert.doesNotMatch(used('easy'), /hint\.(?!boxSingle)/);
    assert.doesNotMatch(used('normal'), /hint\.(?!\w+Single)/);
    assert.match(used('hard'), /locked|Pair/);
    assert.match(used('expert'), /Triple|Wing|swordfish/);
    assert.doesNotMatch(used('expert'), /trial/);
  }
});

test('hints finish a given puzzle that is past the techniques', withReference, () => {
  const puzzle = readFileSync(referencePath('sudoku.txt'), 'utf8').split('\n')[100].slice(0, 81);
  assert.ok(followHints({ puzzle }).includes('hint.trial'));
});

test('random play never touches a given or scores early', () =>
  checkRandomPlay(engine, {
    runs: 6,
    invariant({ givens, digits, notes, score, outcome }) {
      givens.forEach((given, cell) => given && assert.deepEqual([digits[cell], notes[cell]], [given, 0]));
      assert.ok(outcome || score === 0);
    },
  }));
