import { createAnsiSequenceParser } from 'ansi-sequence-parser';
import { eastAsianWidth } from 'get-east-asian-width';
import errors from '../../../generated/errors/plugin-play.js';
import { faultsOf } from '../../core/faults.js';
import { readColour, styleOf } from './colours.js';
import type { TextSegment } from './types.js';
import { textOf } from '../../runtime/language.js';

export const MAX_COLUMNS = 400;
export const MAX_ROWS = 200;
/** Room for two true-colour codes before every cell of the widest line. */
const MAX_LINE_LENGTH = MAX_COLUMNS * 64;
const TAB_STOP = 8;

/** A stretch of ASCII, or one other character: only ASCII can be trusted to be as wide as its cells in any font. */
export interface Run {
  text: string;
  columns: number;
  /** CSS declarations. */
  style: string;
}

export interface Row {
  runs: Run[];
  columns: number;
}

/* eslint-disable no-control-regex -- a terminal's own codes are the subject here */
/** Colour codes (the group), then other control sequences, titles and links, and lone control characters. */
const CODES = /(\x1b\[[\d;]*m)|\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|[^\P{Cc}\t\n]/gu;
/* eslint-enable no-control-regex */
const ASCII = /^[ -~]+$/;
const INVISIBLE = /^[\p{Mark}\p{Default_Ignorable_Code_Point}]+$/u;
const EMOJI = /^(?:\p{Emoji_Presentation}|\p{Emoji}[\ufe0f\p{Emoji_Modifier}])/u;

const graphemes = new Intl.Segmenter();

/** The cells that a terminal gives to one character as a reader sees it. */
function widthOf(grapheme: string): number {
  if (INVISIBLE.test(grapheme)) return 0;
  return EMOJI.test(grapheme) ? 2 : eastAsianWidth(grapheme.codePointAt(0)!);
}

/** A code without a number means "reset", which the parser does not know. */
const keepColourCodes = (text: string) =>
  text.replace(CODES, (_, colour = '') => colour.replace(/\[(?=[m;])/, '[0'));

export const withoutCodes = (text: string): string => text.replace(CODES, '');

const fault = faultsOf(errors);

const tooLarge = () => fault('error.play.tooLarge', { columns: MAX_COLUMNS, rows: MAX_ROWS });

/** Writes text into rows, as a terminal would. */
class Page {
  readonly rows: Row[] = [];

  newLine(): void {
    if (this.rows.push({ runs: [], columns: 0 }) > MAX_ROWS) throw tooLarge();
  }

  write(text: string, style: string): void {
    if (ASCII.test(text)) return this.#add(text, text.length, style);
    for (const { segment } of graphemes.segment(text)) {
      if (segment === '\n') this.newLine();
      else if (segment === '\t')
        this.write(' '.repeat(TAB_STOP - (this.rows.at(-1)!.columns % TAB_STOP)), style);
      else this.#add(segment, widthOf(segment), style);
    }
  }

  #add(text: string, columns: number, style: string): void {
    const row = this.rows.at(-1)!;
    const last = row.runs.at(-1);
    if ((row.columns += columns) > MAX_COLUMNS) throw tooLarge();
    if (last?.style === style && ASCII.test(text) && ASCII.test(last.text)) {
      last.text += text;
      last.columns += columns;
    } else if (columns) row.runs.push({ text, columns, style });
  }
}

/** Lays out what `render()` returned. Throws when it is no frame, or is past the limits. */
export function layOut(frame: unknown, language: string): Row[] {
  const lines: unknown = typeof frame === 'string' ? [frame] : frame;
  if (!Array.isArray(lines)) throw fault('error.play.notLines');
  const page = new Page();
  for (const line of lines) {
    const parser = createAnsiSequenceParser();
    page.newLine();
    const parts: Partial<TextSegment>[] = Array.isArray(line) ? line : [{ text: line }];
    for (const part of parts) {
      const { text, color, bold, dim }: Partial<TextSegment> = part instanceof Object ? part : { text: part };
      const written = textOf(text, language);
      if (written.length > MAX_LINE_LENGTH) throw tooLarge();
      for (const token of parser.parse(keepColourCodes(written))) {
        token.foreground ??= readColour(color) ?? null;
        if (bold) token.decorations.add('bold');
        if (dim) token.decorations.add('dim');
        page.write(token.value, styleOf(token));
      }
    }
  }
  return page.rows;
}
