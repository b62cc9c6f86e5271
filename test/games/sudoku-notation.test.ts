import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { explain } from '../../src/core/faults.js';
import { fill } from '../../src/core/texts.js';
import { createRound } from '../../src/core/index.js';
import engine, { generate, solve } from '../../src/games/sudoku/engine.js';
import { formatGrid, parseGrid } from '../../src/games/sudoku/notation.js';
import { casePath, withCases } from '../support/reference.js';

const CHINESE = JSON.parse(readFileSync('locales/zh.json', 'utf8'));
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
const GRID = ROWS.join('\n');
const RULED = boxed('+-------+-------+-------+');
const [SOLUTION] = solve(PUZZLE);
const spaced = (rows: string[]) => rows.map((row) => [...row].join(' ')).join('\n');
const markdown = (rows: string[]) =>
  rows
    .map((row) => `| ${[...row.replaceAll('.', ' ')].join(' | ')} |`)
    .toSpliced(1, 0, `|${'---|'.repeat(rows[0].length)}`)
    .join('\n');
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
  'decimal points after the digits': ['$&.0', '$&.00E+00'].map((form) => delimited(',').replace(/\d/g, form)),
  'decimal points after its zeros too': ['$&.0', '$&.', '$&.000'].flatMap((form) =>
    [spaced(ROWS), spaced(ROWS).replaceAll(' ', ','), `[${[...PUZZLE].join(', ')}]`].map((text) =>
      text.replaceAll('.', '0').replace(/\d/g, form),
    ),
  ),
  'full-width digits and ellipses': PUZZLE.replace(/\d/g, (digit) =>
    String.fromCharCode(0xff10 + +digit),
  ).replaceAll('...', '…'),
  'any other mark for an empty cell': [...'・□○o—口〇'].flatMap((mark) =>
    [PUZZLE, GRID, `Sudoku 7\n${RULED}`].map((text) => text.replaceAll('.', mark)),
  ),
  'null or None in a list': ['null', 'None'].map(
    (word) => `[${[...PUZZLE].join(', ').replaceAll('.', word)}]`,
  ),
  'blank cells between rules': [
    RULED,
    RULED.replaceAll('|', '│').replaceAll('-', '─'),
    RULED.replaceAll(' ', ''),
    RULED.replace(/^/gm, '    '),
    RULED.replace(/^..|..$/gm, ''),
  ].map((text) => text.replaceAll('.', ' ').replace(/ +$/gm, '')),
  'blank cells and no rules': [GRID, spaced(ROWS)].map((text) => text.replaceAll('.', ' ')),
  'a Markdown table': [
    markdown(ROWS),
    markdown(ROWS).replace(/\d/g, '**$&**'),
    markdown(ROWS).replaceAll(' ', ''),
    markdown(ROWS).replaceAll('---', ':-:'),
    ...['.........', 'ABCDEFGHI', '123456789'].map((heading) => markdown([heading, ...ROWS])),
    markdown(['.123456789', ...ROWS.map((row, index) => `${index + 1}${row}`)]),
  ],
  'numbers or letters for its rows and columns': [
    spaced([' 123456789', ...ROWS.map((row, index) => `${'ABCDEFGHI'[index]}${row}`)]),
    spaced([' ABCDEFGHI', ...ROWS.map((row, index) => `${9 - index}${row}`)]),
    ...['N: ', 'N. ', 'N) ', 'Row N: ', 'rN ', '第N行：'].map((label) =>
      ROWS.map((row, index) => label.replace('N', `${index + 1}`) + row).join('\n'),
    ),
    `,0,1,2,3,4,5,6,7,8\n${delimited(',')
      .split('\r\n')
      .map((row, index) => `${index},${row}`)
      .join('\n')}`,
  ],
  'a title with digits, or in Chinese': [
    '第1题',
    '数独 2027年1月2日',
    '2027-01-02',
    '12.',
    'No. 123456789, expert',
    'Rating: 7.2/1.2/1.2',
    '2027 championship, round 3',
  ].flatMap((title) => [`${title}\n${GRID}`, `${title}\n${PUZZLE}`, `${RULED}\n${title}`]),
  'a label, a rating or a comment on its line': [
    ...[' ED=7.2/1.2/1.2', ' # 12 hard', '\t7.2', ';26;expert', ' (26)'].map((note) => PUZZLE + note),
    ...['Puzzle 12: ', '12,', 'https://example.com/?p='].map((label) => label + PUZZLE),
    `Puzzle: ${ROWS.join(' ')}`,
    `${ROWS.join(' ')} // 26 givens`,
    GRID.replace('\n', ' # row 1\n'),
  ],
  'its solution, or a game in progress': [
    `quizzes,solutions\n${PUZZLE},${SOLUTION}`,
    `Solution: ${SOLUTION}\nPuzzle: ${PUZZLE}`,
    `[Puzzle]\n${GRID}\n[State]\n${GRID.replace(/.*/, SOLUTION.slice(0, 9))}`,
  ],
};
for (const [name, typed] of Object.entries(SPELLINGS)) {
  test(`a puzzle may be typed with ${name}`, () => {
    for (const puzzle of [typed].flat())
      assert.equal(createRound(engine, { puzzle }).state.givens.join(''), SPELLINGS.zeros, puzzle);
  });
}

test('a puzzle that cannot be played is refused with the reason, in any language', () => {
  const refusals: [string, RegExp][] = [
    ['.'.repeat(81), /several solutions/],
    ['12345678.........9'.padEnd(81, '.'), /no solution\.?$/],
    ['99'.padEnd(81, '.'), /no solution: the 9 in row 1, column 1 is repeated/],
    [SOLUTION, /no empty cell/],
    [`${PUZZLE}\n${generate({ seed: 'other' })}`, /2 puzzles/],
    [`${GRID}\n\n${ROWS.toReversed().join('\n')}`, /2 puzzles/],
    [delimited(',').replace(',,', ',,,'), /row 1 has 10 cells/],
    // The two slips add up to 81 cells.
    [ROWS.with(3, `${ROWS[3]}.`).with(6, ROWS[6].slice(1)).join('\n'), /row 4 has 10 cells/i],
    [`123456789\n${GRID.slice(0, -1)}`, /row 9 has 8 cells/i],
    // A web page has run the blanks together.
    [RULED.replace(/[. ]+/g, ' '), /cells, not 81/],
    [PUZZLE.slice(1), /80 cells, not 81/],
    [`${PUZZLE}.`, /82 cells, not 81/],
    [delimited(',').replace(',,', ','), /row 1 has 8 cells/i],
    // With its first row blank, this grid could start on either of two lines.
    [`${delimited(',').replace(/.*/, ',,,,,,,,')}\n,,,,,,,,`, /90 cells, not 81/],
    [PUZZLE.replace('.', 'q'), /"q" in it/],
    ['1'.repeat(1e6), /longer than 2000/],
  ];
  for (const [puzzle, reason] of refusals)
    assert.throws(() => createRound(engine, { puzzle }), reason, puzzle);
  for (const [puzzle] of refusals) {
    assert.throws(
      () => createRound(engine, { puzzle }),
      (error) => /^[^a-pr-z]+$/.test(explain(error, (key, values) => fill(CHINESE[`sudoku.${key}`], values))),
    );
  }
  assert.throws(() => solve(JSON.parse('null')), /must be text/);
});

test('rules place the blanks even where a whole row and a whole column are empty', () => {
  const emptied = RULED.replace(/^\| ./gm, '| .').replace(/\n.*/, (row) => row.replace(/\d/g, '.'));
  assert.deepEqual(parseGrid(emptied.replaceAll('.', ' ')), parseGrid(emptied));
});

test('a first row or column that counts from 1 to 9 is not taken for labels', () => {
  const counting = [...'123456789'].map((digit, row) => (row ? digit.padEnd(9, '.') : '123456789'));
  assert.equal(formatGrid(parseGrid(counting.join('\n'))), counting.join(''));
});

test('every sample file is the same puzzle', withCases, () => {
  const names = readdirSync(casePath('sudoku'));
  assert.ok(names.length);
  for (const name of names) {
    assert.equal(
      engine.readPuzzle?.(readFileSync(casePath(`sudoku/${name}`), 'utf8')),
      '.9.4....1..4..68......9..5.4.6.71.8...16.93...3.84.1.6.6..2......25..4..7....8.1.',
      name,
    );
  }
});
