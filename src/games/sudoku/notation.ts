import errors from '../../../generated/errors/sudoku.js';
import { faultsOf, type Fault } from '../../core/faults.js';
import { SHAPES } from './shapes.js';

export const fault = faultsOf(errors);

const MAX_PUZZLE_LENGTH = 2000;

/** These mean an empty cell wherever they stand. */
const USUAL_MARKS = /[_*?·•]|\b(null|none|nan)\b/gi;
/** So does an x that is not part of a word. */
const CROSSES = /(?<!\p{L})x+(?!\p{L})/giu;
/** Whatever is no digit, space, separator or border could be a writer's own mark for an empty cell. */
const POSSIBLE_MARKS = /[^1-9\s,;|+=\-"'[\]\u2500-\u257f]/gu;
/** A rule between boxes, with the dots that some programs put at its corners. */
const RULE = /\.?-{3,}\.?/g;
/** Where dashes are empty cells, a rule is a line without digits that has a crossing or too many dashes for a row. */
const RULE_AMONG_DASHES = /^(?!.*\d)(.*\+|(.*?-){10}).*/gm;
/** A line that starts with words, or that has letters and no digit. */
const TITLE = /^[^\d.\n]*(\p{L}{2}|\p{Lo}).*|^[^\d.\n]*\p{L}[^\d.\n]*$/gmu;
/** Words before the cells of a line, as in "Row 3:". */
const LABEL = /^[^\d.\n]*\p{L}( ?#?\d+\p{L}?:)?/gmu;
/** Words or a comment after the cells of a line. */
const NOTE = /(\(\d+\)\s*$|#|\/\/|\p{L}{2}|\p{Lo}).*/gmu;
const COUNTING = /^(123456789|012345678|987654321)$/;

const toDigit = (cell: string) => (cell === '.' ? 0 : +cell);
const digitsIn = (text: string) => text.replace(/\D/g, '');

/** As programs write a whole number that they hold as a fraction: 7.0, or 7. alone. */
const WITH_POINT = /(?<![\d.])(\d)\.0*(?![\d.])/g;

/** Only a whole row of them cannot be digits with empty cells between. */
const withoutPoints = (line: string) =>
  [...line.matchAll(WITH_POINT)].length < 9 ? line : line.replace(WITH_POINT, '$1');

/** Undoes full-width digits, an editor's ellipsis, a program's 7.0E+00 and drawn bars, and drops comment lines. */
const plain = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/(\.0+)?e\+00/gi, '')
    .replace(/.+/g, withoutPoints)
    .replace(/^\s*#.*/gm, '')
    .replace(/[│┃║┆┊]/g, '|');

/** The text with "." for every empty cell, once for each guess at how those were marked. */
function withDots(text: string): string[] {
  const dotted = text.replace(USUAL_MARKS, '.').replace(CROSSES, ({ length }) => '.'.repeat(length));
  const counts = new Map<string, number>();
  for (const [mark] of dotted.matchAll(POSSIBLE_MARKS)) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const commonest = [...counts].sort((one, other) => other[1] - one[1])[0]?.[0] ?? '.';
  return [
    dotted,
    dotted.replace(RULE, '--'),
    dotted.replace(RULE_AMONG_DASHES, '').replaceAll('-', '.'),
    dotted.replaceAll(commonest, '.'),
  ];
}

/** Takes off the numbers of the columns above a grid, and those of its rows. */
function withoutNumbering(lines: string[]): string[] {
  const numbered = lines.filter(digitsIn);
  const heading = COUNTING.test(digitsIn(numbered[0] ?? '')) && numbered.length > 9 ? numbered.shift() : null;
  const rows = lines.filter((_, index) => !heading || index !== lines.indexOf(heading));
  if (!COUNTING.test(numbered.map((line) => digitsIn(line)[0]).join(''))) return rows;
  return rows.map((row) => row.replace(/^\D*\d(\.(?=\s)|[,;\t])?/, ''));
}

/** Every way to read a text as rows of cells, the plainest first. */
function readingsOf(text: string): string[][] {
  const guesses = withDots(text);
  const inOneRun = guesses.map((guess) =>
    (guess.match(/[\d.]+/g) ?? []).filter((run) => run.length === 81 && digitsIn(run)),
  );
  const inLines = [TITLE, LABEL]
    .flatMap((words) => guesses.map((guess) => guess.replace(words, '').replace(NOTE, '').split('\n')))
    .flatMap((lines) => [lines, withoutNumbering(lines)])
    .flatMap((lines) => SHAPES.map((read) => read(lines)));
  return [...inOneRun, ...inLines];
}

const isRow = (cells: string) => cells.length === 9;
const isInRows = (lines: string[]) => lines.filter(isRow).length > 4;

/** The whole grids of a reading. Beside nine whole rows, a line of another length is a date or the like. */
function gridsIn(lines: string[]): string[] {
  const rows = lines.filter(isRow);
  const hasStrays = isInRows(lines) && rows.length < lines.length;
  // With a heading among the rows, the odd line would be a row with a slip in it.
  const cells = (hasStrays && !COUNTING.test(rows[0]) ? rows : lines).join('');
  return cells.length % 81 ? [] : (cells.match(/.{81}/g) ?? []);
}

/** A file may go on to the solution, or to a game in progress. Those keep every given of the puzzle. */
function puzzleAmong(found: string[]): number[] {
  const grids = found.map((grid) => [...grid].map(toDigit));
  const puzzle = grids.find((givens) =>
    grids.every((grid) => givens.every((digit, cell) => !digit || digit === grid[cell])),
  );
  if (puzzle) return puzzle;
  throw fault('error.severalPuzzles', { count: grids.length });
}

function refusalOf(readings: string[][], text: string): Fault {
  const distance = (lines: string[]) => Math.abs(lines.join('').length - 81);
  const [lines] = readings.sort((one, other) => distance(one) - distance(other));
  const [letter] =
    text
      .replace(TITLE, '')
      .replace(NOTE, '')
      .match(/(?!x)\p{L}/iu) ?? [];
  const row = lines.length === 9 && isInRows(lines) ? lines.findIndex((line) => !isRow(line)) : -1;
  if (row >= 0) return fault('error.row', { row: row + 1, count: lines[row].length });
  if (letter) return fault('error.letter', { letter });
  return fault('error.cells', { count: lines.join('').length });
}

/** Reads a grid as people type or paste it into 81 digits, with 0 for an empty cell. */
export function parseGrid(typed: string): number[] {
  if (typeof typed !== 'string') throw new TypeError('the puzzle must be text');
  if (typed.length > MAX_PUZZLE_LENGTH) throw fault('error.tooLong', { max: MAX_PUZZLE_LENGTH });
  if (/^[\d.]{81}$/.test(typed)) return typed.split('').map(toDigit);

  const text = plain(typed);
  const readings = readingsOf(text);
  const grids = readings.map(gridsIn).find((found) => found.length);
  if (!grids) throw refusalOf(readings, text);
  return puzzleAmong(grids);
}

export const formatGrid = (digits: readonly number[]): string =>
  String.fromCharCode(...digits.map((digit) => (digit ? 48 + digit : 46)));
