// The shapes that a grid takes in text. Each reader is given lines in which "." is an empty cell, and returns rows of cells.

const cellsIn = (line: string) => line.replace(/[^\d.]/g, '');
const placesOf = (line: string, sought: RegExp) => [...line.matchAll(sought)].map(({ index }) => index);
const isRule = (line: string) => !/\d/.test(line) && /--|==|:-|[─━═]/.test(line);

/** Every cell is written out, in lines of any length. */
const written = (lines: string[]) => lines.map(cellsIn).filter(Boolean);

/** The nine rows or columns that hold every filled one. Where blank ones leave that in doubt, all of them. */
function withoutMargins<T>(lines: T[], isFilled: boolean[]): T[] {
  const earliest = Math.max(0, isFilled.lastIndexOf(true) - 8);
  const latest = Math.min(isFilled.indexOf(true), lines.length - 9);
  return earliest === latest ? lines.slice(earliest, earliest + 9) : lines;
}

/** A field for each cell, as in a spreadsheet or a Markdown table, perhaps with blank rows and columns round it. */
function tabled(lines: string[]): string[] {
  const table = lines
    .filter((line) => !isRule(line))
    .map((line) => line.replace(/^ *\|(.*)\|[^|\d]*$/, '$1').split(/[,;\t|]/))
    .filter((fields) => fields.length > 3)
    // Some programs write 7 as 7.0 in a column with gaps.
    .map((fields) => fields.map((field) => field.replace(/(?<=\d)\.0$|\D/g, '')));
  const rows = withoutMargins(
    table,
    table.map((row) => row.some(Boolean)),
  );
  const isEven = rows.length % 9 === 0 && rows.every((row) => row.length === rows[0].length);
  // In an uneven table that marks its empty cells, a blank field is a border or a slip.
  if (!isEven && lines.some((line) => /(?<!\d)[.0]/.test(line))) return [];
  return rows.map((row) => {
    const isFilled = row.map((_, column) => rows.some((other) => other[column]));
    return (isEven ? withoutMargins(row, isFilled) : row).map((field) => field || '.').join('');
  });
}

/** Where the nine cells stand in a line that is ruled into three boxes. */
function ruledColumns(line = ''): number[] {
  const bars = placesOf(line, /\|/g);
  const [left, right] = bars.slice(bars.length > 2 ? 1 : 0);
  const [middle, box] = [(left + right) / 2, right - left];
  const cell = Math.round((box - 1) / 3);
  return [-box, 0, box].flatMap((shift) => [-cell, 0, cell].map((step) => middle + shift + step));
}

/** Empty cells are left blank, and the digits stand under one another. */
function aligned(lines: string[]): string[] {
  const rows = lines.filter((line) => /\d|\|.*\|/.test(line) && !isRule(line));
  const used = [...new Set(rows.flatMap((row) => placesOf(row, /\d/g)))].sort((one, other) => one - other);
  const ruled = ruledColumns(rows[0]);
  const columns = used.every((column) => ruled.includes(column)) ? ruled : used;
  if (columns.length !== 9 || rows.some((row) => /[.0-]/.test(row))) return [];
  return rows.map((row) => columns.map((column) => cellsIn(row[column] ?? '') || '.').join(''));
}

export const SHAPES = [written, tabled, aligned];
