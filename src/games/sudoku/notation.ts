const MAX_PUZZLE_LENGTH = 2000;

const CELL = /[\d._*x?·•]/gi;
/** A comment, or a title such as "Grid 01". A run of x is no word: it is empty cells. */
const HEADING = /^\s*#.*|^(?!(.*\d){9}).*[a-wyz]{2}.*/gim;
/** A rule between boxes, with the dots or stars that some programs put at its corners. */
const RULE = /[.*]?-{3,}[.*]?/g;
/** Where dashes are empty cells, a rule is a line without digits that has a crossing or too many dashes for a row. */
const RULE_AMONG_DASHES = /^(?!.*\d)(.*\+|(.*?-){10}).*/gm;
/** A field such as `7.0`, from a program that keeps a column with gaps as decimals. */
const DECIMAL_FIELD = /(?<=^|[,;\t])(\d)\.0(?=[,;\t]|$)/gm;

const toDigit = (cell: string) => (cell > '0' && cell <= '9' ? +cell : 0);
const cellsIn = (text: string): string[] => text.match(CELL) ?? [];

/** The nine rows or columns that hold every filled one. Where blank ones leave that in doubt, all of them. */
function withoutMargins<T>(lines: T[], isFilled: boolean[]): T[] {
  const earliest = Math.max(0, isFilled.lastIndexOf(true) - 8);
  const latest = Math.min(isFilled.indexOf(true), lines.length - 9);
  return earliest === latest ? lines.slice(earliest, earliest + 9) : lines;
}

/** A spreadsheet leaves the fields of empty cells empty, and may save blank rows and columns round the grid. */
function cellsInSheet(text: string): string[] {
  const sheet = (text.match(/^.*[,;\t].*/gm) ?? []).map((row) => row.split(/[,;\t]/).map(cellsIn));
  const rows = withoutMargins(
    sheet,
    sheet.map((row) => row.flat().length > 0),
  );
  return rows.flatMap((row) => {
    const isFilled = row.map((_, column) => rows.some((other) => other[column]?.length));
    const fields = rows.length === 9 ? withoutMargins(row, isFilled) : row;
    return fields.flatMap((field) => (field.length ? field : '.'));
  });
}

/** The ways to split a text into cells. The first that comes nearest to 81 is the one meant. */
const READINGS: ((text: string) => string[])[] = [
  cellsIn,
  (text) => cellsIn(text.replace(RULE, '')),
  (text) => cellsIn(text.replace(RULE_AMONG_DASHES, '').replaceAll('-', '.')),
  cellsInSheet,
];

/** Reads a grid as people type it into 81 digits, with 0 for an empty cell. */
export function parseGrid(typed: string): number[] {
  if (typeof typed !== 'string') throw new TypeError('the puzzle must be text');
  if (typed.length > MAX_PUZZLE_LENGTH)
    throw new RangeError(`the puzzle is longer than ${MAX_PUZZLE_LENGTH} characters`);
  if (/^[\d.]{81}$/.test(typed)) return typed.split('').map(toDigit);

  // Normalising turns full-width digits into plain ones, and an editor's ellipsis back into three dots.
  const text = typed.normalize('NFKC').replace(HEADING, '').replace(DECIMAL_FIELD, '$1');
  const [cells] = READINGS.map((read) => read(text)).sort(
    (one, other) => Math.abs(one.length - 81) - Math.abs(other.length - 81),
  );
  if (cells.length === 81) return cells.map(toDigit);
  const [letter] = text.match(/(?!x)\p{L}/iu) ?? [];
  const fault = letter ? `"${letter}" in it` : `${cells.length} cells, not 81`;
  throw new RangeError(`the puzzle has ${fault}: write 1 to 9 for a given and "." or 0 for an empty cell`);
}

export const formatGrid = (digits: readonly number[]): string =>
  String.fromCharCode(...digits.map((digit) => (digit ? 48 + digit : 46)));
