import type { Grid } from '../../runtime/controls.js';
import { describeStone, type PlaceAction } from '../shared/stones.js';
import { SHAPE } from './art.js';
import type { GomokuState } from './engine.js';

export const grid: Grid<GomokuState, PlaceAction> = {
  shape: () => SHAPE,
  label: describeStone,
  select: (cell, play) => play.act(['place', cell]),
};
