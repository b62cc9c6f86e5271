import type { DrawnHint } from '../shared/drawn-hint.js';
import { mine } from './art-mines.js';
import type { MinesweeperState } from './engine.js';
import { hintTexts } from './hint-texts.js';
import { findHint } from './hint.js';
import { put } from './view.js';

export function advise(state: MinesweeperState): DrawnHint<MinesweeperState> | undefined {
  const hint = findHint(state);
  return (
    hint && {
      ...hint,
      english: hintTexts[hint.text],
      draw: (frame) => hint.mines?.forEach((cell) => put(frame, mine, cell, 0, 0.8)),
    }
  );
}
