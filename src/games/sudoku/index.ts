import { engineGame } from '../../runtime/engine-game.js';
import { controls, grid, label } from './controls.js';
import { dealSimple, isSimple } from './deal.js';
import { rulesWith } from './rules.js';
import { texts } from './texts.js';
import { view } from './view.js';

export default engineGame({
  engine: rulesWith(dealSimple),
  fullEngine: ({ difficulty, puzzle }) =>
    puzzle || !isSimple(difficulty) ? import('./engine.js').then((module) => module.default) : undefined,
  controls,
  grid,
  view,
  texts,
  chinese: () => import('./chinese.js'),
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
  hint: async (state, signal) => (await import('./view-hint.js')).advise(state, signal),
});
