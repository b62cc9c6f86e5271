import texts from '../../../generated/texts/sudoku.js';
import { runSliced } from '../../core/scheduler.js';
import { engineGame } from '../../runtime/engine-game.js';
import { controls, grid, label } from './controls.js';
import engine from './engine.js';
import { findHint } from './hint.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  grid,
  view,
  texts,
  timed: true,
  legend: [
    ['digitKeys', 'write'],
    [['erase'], 'erase'],
    [['notes'], 'notes'],
    [['noteAll'], 'noteAll'],
    [['difficulty'], 'difficulty'],
  ],
  touchLegend: [['tap', 'tapThenDigit']],
  sounds: {
    write: 'place',
    conflict: 'wrong',
    note: 'tick',
    noteAll: 'tick',
    erase: 'move',
    complete: 'clear',
  },
  createUi: () => ({ isNoting: false, heldDigit: 0 }),
  hud: ({ digits }) => ({ toFill: digits.filter((digit) => !digit).length }),
  message({ difficulty, outcome }, t, ui) {
    if (ui.isNoting && !outcome) return t('notesOn');
    if (difficulty) return t(`difficulty.${difficulty}`);
  },
  announce: (effect, state, t) => ('cell' in effect ? label(state, effect.cell, t) : t('noteAll')),
  hint: (state, signal) => runSliced(findHint(state), signal),
});
