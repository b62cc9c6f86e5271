import { runSliced } from '../../core/scheduler.js';
import type { DrawnHint } from '../shared/drawn-hint.js';
import { shape } from '../shared/paint.js';
import { hintTexts } from './hint-texts.js';
import { findHint, type SudokuHint } from './hint.js';
import type { SudokuState } from './rules.js';
import { drawGhost, drawNote, noteOffset, put, tint, type SudokuFrame, type SudokuUi } from './view.js';

function draw({ cell, digit, area = [], pattern = [], strike = [] }: SudokuHint, frame: SudokuFrame) {
  const { theme, state } = frame;
  for (const place of area) tint(frame, place, theme.yellow, 0.18);
  for (const mark of pattern) drawNote(frame, ...mark, theme.green);
  for (const [place, struck] of strike) {
    const [x, y] = noteOffset(struck);
    drawNote(frame, place, struck, theme.red);
    put(frame, place, `strike ${struck}`, (picture) =>
      shape(picture, `M${x - 5} ${y + 5}l10-10`, '#141626', 0.8),
    );
  }
  if (!digit) return;
  // A large digit would hide the marks in its cell.
  if (state.notes[cell] || strike.some(([place]) => place === cell))
    drawNote(frame, cell, digit, theme.yellow);
  else drawGhost(frame, cell, digit);
}

export async function advise(
  state: SudokuState,
  signal: AbortSignal,
): Promise<DrawnHint<SudokuState, SudokuUi>> {
  const hint = await runSliced(findHint(state), signal);
  return { ...hint, english: hintTexts[hint.text], draw: (frame) => draw(hint, frame) };
}
