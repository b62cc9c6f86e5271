import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createRound } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import { range } from '../../src/games/shared/numbers.js';
import engine, { generate, solve } from '../../src/games/sudoku/engine.js';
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

const PUZZLE = generate({ seed: 'typed', difficulty: 'expert' });
const ROWS = PUZZLE.match(/.{9}/g)!;
const boxed = (rule: string, edge = rule) => {
  const lines = ROWS.map(
    (row) =>
      `| ${row
        .match(/.../g)!
        .map((part) => [...part].join(' '))
        .join(' | ')} |`,
  );
  return [edge, ...lines.slice(0, 3), rule, ...lines.slice(3, 6), rule, ...lines.slice(6), edge].join('\n');
};
const delimited = (mark: string) => ROWS.map((row) => [...row].join(mark).replaceAll('.', '')).join('\r\n');
const SPELLINGS = {
  zeros: PUZZLE.replaceAll('.', '0'),
  'underscores, stars, dashes or x': ['_', '*', '-', 'x', 'X'].map((mark) => PUZZLE.replaceAll('.', mark)),
  'rows, CRLF and a byte order mark': `\uFEFF${ROWS.join('\r\n')}\r\n`,
  'box borders': [boxed('+-------+-------+-------+'), boxed('├───────┼───────┼───────┤')],
  'borders with dots or stars for corners': [
    boxed(':-------+-------+-------:', '.-------.-------.-------.'),
    boxed('|-------+-------+-------|', '*-----------------------*'),
  ],
  'borders on one line': boxed('+-------+-------+-------+').replaceAll('\n', ' '),
  'dashes inside borders': boxed('+-------+-------+-------+').replaceAll('.', '-'),
  'a title or a comment': [`Grid 01\n${ROWS.join('\n')}`, `# 2027-01-01\n${PUZZLE}`],
  'nested lists': JSON.stringify(ROWS.map((row) => [...row].map((cell) => +cell || 0))),
  'a spreadsheet': [',', ';', '\t'].map(delimited),
  'a title, blank rows and blank columns round it in a spreadsheet': [
    `${delimited(',').replaceAll('\r', ',\r')},`,
    `${delimited(',')}\n,,,,,,,,\n,,,,,,,,`,
    `Monday's puzzle;;;;;;;;;\n;;;;;;;;;\n${delimited(';').replaceAll('\r', '').replace(/^/gm, ';')}`,
  ],
  'decimal points after the digits': delimited(',').replace(/\d/g, '$&.0'),
  'full-width digits and ellipses': PUZZLE.replace(/\d/g, (digit) =>
    String.fromCharCode(0xff10 + +digit),
  ).replaceAll('...', '…'),
};
for (const [name, typed] of Object.entries(SPELLINGS)) {
  test(`a puzzle may be typed with ${name}`, () => {
    for (const puzzle of [typed].flat())
      assert.equal(createRound(engine, { puzzle }).state.givens.join(''), SPELLINGS.zeros);
  });
}

test('a puzzle that cannot be played is refused with the reason', () => {
  const refusals: [string, RegExp][] = [
    ['.'.repeat(81), /several solutions/],
    [DRAWN.replace('. . .', '2 . .'), /no solution$/],
    [DRAWN.replace('. . .', '9 . .'), /no solution: the 9 in row 1, column 1 is repeated/],
    [solve(DRAWN)[0], /no empty cell/],
    [PUZZLE.slice(1), /80 cells, not 81/],
    [`${PUZZLE}.`, /82 cells, not 81/],
    [delimited(',').replace(',,', ','), /80 cells, not 81/],
    // With its first row blank, this grid could start on either of two lines.
    [`${delimited(',').replace(/.*/, ',,,,,,,,')}\n,,,,,,,,`, /90 cells, not 81/],
    [PUZZLE.replace('.', 'q'), /"q" in it/],
    ['1'.repeat(1e6), /longer than 2000/],
  ];
  for (const [puzzle, reason] of refusals) assert.throws(() => createRound(engine, { puzzle }), reason);
  assert.throws(() => solve(JSON.parse('null')), /must be text/);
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
