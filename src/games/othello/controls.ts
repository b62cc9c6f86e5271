import type { Grid } from '../../runtime/controls.js';
import { describeStone, isPersonToMove, type PlaceAction } from '../shared/stones.js';
import { SHAPE } from './art.js';
import { flipsAt, type OthelloState } from './engine.js';

export const grid: Grid<OthelloState, PlaceAction> = {
  shape: () => SHAPE,
  label: (state, cell, t) =>
    isPersonToMove(state) && state.legal.includes(cell)
      ? t('playable', { count: flipsAt(state, cell).length })
      : describeStone(state, cell, t),
  select(cell, { act, state, ui }) {
    if (!act(['place', cell]) && isPersonToMove(state)) ui.hint = { text: 'mustFlip' };
  },
};
