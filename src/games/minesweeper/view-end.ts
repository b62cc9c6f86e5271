import { overshoot } from '../shared/tween.js';
import { cross, flower, mine } from './art-mines.js';
import { flag } from './art.js';
import { EXPLODED, FLAGGED } from './engine.js';
import { put, type MineFrame } from './view.js';

/** Shows what lay under a covered cell: on a win flags turn into flowers, and on a loss the mines come up. */
export function drawEnding(frame: MineFrame, cell: number, amount: number) {
  const { cells, mines, outcome } = frame.state;
  const scale = amount && overshoot(amount);
  if (outcome === 'won') {
    put(frame, flag, cell, 0, 1 - amount);
    put(frame, flower, cell, cell % 3, scale);
  } else if (cells[cell] === FLAGGED) {
    put(frame, flag, cell);
    if (!mines.includes(cell)) put(frame, cross, cell);
  } else if (mines.includes(cell)) put(frame, mine, cell, +(cells[cell] === EXPLODED), scale);
}
