const MAX_PUZZLE_LENGTH = 2000;

const CELL = /[\d._*x?·•]/gi;
/** A comment, or a title such as "Grid 01". A run of x is no word: it is empty cells. */
const HEADING = /^\s*#.*|^(?!(.*\d){9}).*[a-wyz]{2}.*/gim;
/** A rule between boxes, with the dots or stars that some programs put at its corners. */
const RULE = /[.*]?-{3,}[.*]?/g;
/** Where dashes are empty cells, a rule is a line without digits that has a crossing or too many dashes for a row. */
const RULE_AMONG_DASHES = /^(?!.*\d)(.*\+|(.*?-){10}).*/gm;

const toDigit = (cell: string) => (cell > '0' && cell <= '9' ? +cell : 0);
const cellsIn = (text: string): string[] => text.match(CELL) ?? [];

/** The ways to split a text into cells. The first that finds 81 is the one meant. */
const READINGS: ((text: string) => string[])[] = [
  cellsIn,
  (text) => cellsIn(text.replace(RULE, '')),
  (text) => cellsIn(text.replace(RULE_AMONG_DASHES, '').replaceAll('-', '.')),
  // A spreadsheet leaves the fields of empty cells empty.
  (text) =>
    (text.match(/^.*[,;\t].*/gm) ?? []).flatMap((row) =>
      row.split(/[,;\t]/).flatMap((field) => field.match(CELL) ?? '.'),
    ),
];

/** Reads a grid as people type it into 81 digits, with 0 for an empty cell. */
export function parseGrid(typed: string): number[] {
  if (typeof typed !== 'string') throw new TypeError('the puzzle must be text');
  if (typed.length > MAX_PUZZLE_LENGTH)
    throw new RangeError(`the puzzle is longer than ${MAX_PUZZLE_LENGTH} characters`);
  if (/^[\d.]{81}$/.test(typed)) return typed.split('').map(toDigit);

  // Normalising turns full-width digits into plain ones, and an editor's ellipsis back into three dots.
  const text = typed.normalize('NFKC').replace(HEADING, '');
  const cells = READINGS.map((read) => read(text)).find((reading) => reading.length === 81);
  if (cells) return cells.map(toDigit);
  const [letter] = text.match(/(?!x)\p{L}/iu) ?? [];
  const fault = letter ? `"${letter}" in it` : `${cellsIn(text).length} cells, not 81`;
  throw new RangeError(`the puzzle has ${fault}: write 1 to 9 for a given and "." or 0 for an empty cell`);
}

export const formatGrid = (digits: readonly number[]): string =>
  String.fromCharCode(...digits.map((digit) => (digit ? 48 + digit : 46)));
