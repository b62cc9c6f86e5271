import type { Grid } from '../../runtime/controls.js';
import { SYMBOL_NAMES } from './art.js';
import { isFaceUp, isFound, type MemoryAction, type MemoryState } from './engine.js';
import { shapeOf } from './view.js';

export const grid: Grid<MemoryState, MemoryAction> = {
  shape: shapeOf,
  label(state, cell, t) {
    if (!isFaceUp(state, cell)) return t('faceDown');
    const symbol = t(SYMBOL_NAMES[state.cards[cell]]);
    return isFound(state, cell) ? t('match', { symbol }) : symbol;
  },
  select: (cell, play) => play.act(['flip', cell]),
};
