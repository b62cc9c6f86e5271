/** The byte order mark makes spreadsheets read a file as UTF-8. */
export const CSV_START = '\uFEFF';

/** Text that a spreadsheet would take for a formula, a number, a truth value or a date. */
const LOOKS_LIKE_A_VALUE =
  /^(?:\P{L}|(?:true|false)$|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d)/iu;

function cell(value: string | number): string {
  if (typeof value === 'number') return Number.isFinite(value) ? `${+value.toFixed(4)}` : '';
  return `"${LOOKS_LIKE_A_VALUE.test(value) ? "'" : ''}${value.replaceAll('"', '""')}"`;
}

/** One line of a file in which text stays text. */
export const csvLine = (values: readonly (string | number)[]): string => `${values.map(cell).join()}\r\n`;
